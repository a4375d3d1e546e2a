//! New puzzles.

use ninefold::{Level, Puzzle, Solver, Variant};
use serde::Deserialize;
use tsify::Tsify;

use crate::grid::Shape;
use crate::{Reply, words};

#[derive(Deserialize, Tsify)]
pub struct Wish {
    shape: Shape,
    /// None for plain Sudoku.
    variant: Option<Variant>,
    /// None for any.
    level: Option<Level>,
    seed: u64,
}

impl Wish {
    pub fn puzzles(&self, count: usize) -> Reply<Vec<Puzzle>> {
        let wish = ninefold::Wish::new(self.shape.try_into()?);
        let wish = self.variant.into_iter().fold(wish, ninefold::Wish::variant);
        let wish = self.level.into_iter().fold(wish, ninefold::Wish::level);
        let generator = Solver::new().generate(&wish, self.seed).map_err(words)?;
        let puzzles = Vec::from_iter(generator.take(count));
        if puzzles.len() < count {
            return Err("such puzzles are too rare; choose another level or size".into());
        }
        Ok(puzzles)
    }
}

//! New puzzles.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use js_sys::Date;
use ninefold::{Level, Puzzle, Solver, Variant};
use serde::Deserialize;
use tsify::Tsify;

use crate::grid::Shape;
use crate::{Reply, words};

#[derive(Deserialize, Tsify)]
pub struct Wish {
    pub shape: Shape,
    /// None for plain Sudoku.
    pub variant: Option<Variant>,
    /// None for any.
    pub level: Option<Level>,
    pub seed: u64,
}

impl Wish {
    /// False if it is known at once that no puzzle meets the wish.
    #[cfg(feature = "engine")]
    pub fn is_possible(&self) -> bool {
        self.for_library().is_ok_and(|wish| Solver::new().generate(&wish, self.seed).is_ok())
    }

    pub fn puzzles(&self, count: usize) -> Reply<Vec<Puzzle>> {
        let (wish, patience) = (self.for_library()?, patience(self.shape.try_into()?));
        // A worksheet may take long, so the clock starts again with each puzzle.
        let deadline = AtomicU64::new(0);
        let restart_clock = || deadline.store(Date::now() as u64 + patience, Relaxed);
        let solver = Solver::new().stop_when(|_| Date::now() as u64 > deadline.load(Relaxed));
        let generator = solver.generate(&wish, self.seed).map_err(words)?;
        restart_clock();
        let puzzles = Vec::from_iter(generator.take(count).inspect(|_| restart_clock()));
        match puzzles.len() {
            found if found == count => Ok(puzzles),
            0 => Err("no such puzzle was found; choose another level, kind or size".into()),
            found => Err(format!("only {found} such puzzles were found; ask for fewer")),
        }
    }

    fn for_library(&self) -> Reply<ninefold::Wish> {
        let wish = ninefold::Wish::new(self.shape.try_into()?);
        let wish = self.variant.into_iter().fold(wish, ninefold::Wish::variant);
        Ok(self.level.into_iter().fold(wish, ninefold::Wish::level))
    }
}

/// How many milliseconds to search for one puzzle. Small grids are made quickly, if at all.
fn patience(shape: ninefold::Shape) -> u64 {
    match shape.side() {
        ..=6 => 4_000,
        7..=9 => 15_000,
        _ => 60_000,
    }
}

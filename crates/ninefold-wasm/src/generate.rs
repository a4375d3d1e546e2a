//! New puzzles.

use ninefold::{Level, Puzzle, Solver, Variant, Wish};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::grid::{Form, Grid};
use crate::{Reply, words};

/// A [`Wish`] and a seed, as the page sends them.
#[derive(Deserialize)]
pub struct WishRequest {
    shape: Form,
    /// Empty for plain Sudoku.
    variant: String,
    /// Empty for any.
    level: String,
    seed: u64,
}

impl WishRequest {
    pub fn puzzles(&self, count: usize) -> Reply<Vec<Puzzle>> {
        let generator = Solver::new().generate(&self.wish()?, self.seed).map_err(words)?;
        let puzzles = Vec::from_iter(generator.take(count));
        if puzzles.len() < count {
            return Err("such puzzles are too rare; choose another level or size".into());
        }
        Ok(puzzles)
    }

    fn wish(&self) -> Reply<Wish> {
        let mut wish = Wish::new(self.shape.shape()?);
        if !self.variant.is_empty() {
            wish = wish.variant(self.variant.parse().map_err(words)?);
        }
        if !self.level.is_empty() {
            wish = wish.level(self.level.parse().map_err(words)?);
        }
        Ok(wish)
    }
}

/// What a new puzzle may be: each variant with the levels that it can have.
pub fn kinds() -> Value {
    let kind = |name: &str, has_levels: bool| {
        let levels = Level::all().filter(|_| has_levels).map(Level::id);
        json!({"variant": name, "levels": Vec::from_iter(levels)})
    };
    let variants = Variant::all().map(|variant| kind(variant.id(), variant != Variant::Killer));
    [kind("", true)].into_iter().chain(variants).collect()
}

pub fn generate(request: &WishRequest) -> Reply {
    Ok(json!(Grid::of(&request.puzzles(1)?[0], Vec::new())?))
}

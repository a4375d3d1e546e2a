//! New puzzles.

use ninefold::{Level, Puzzle, Solver, Variant, Wish};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::grid::{Form, Grid};
use crate::{Reply, words};

const VARIANTS: [(&str, Variant); 3] =
    [("diagonal", Variant::Diagonal), ("jigsaw", Variant::Jigsaw), ("killer", Variant::Killer)];

#[derive(Deserialize)]
pub struct Commission {
    shape: Form,
    /// Empty for plain Sudoku.
    variant: String,
    /// Empty for any.
    level: String,
    seed: u64,
}

impl Commission {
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
            let variant = VARIANTS.into_iter().find(|(name, _)| *name == self.variant);
            wish = wish.variant(variant.ok_or("there is no such variant")?.1);
        }
        if !self.level.is_empty() {
            wish = wish.level(Level::from_id(&self.level).ok_or("there is no such level")?);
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
    let variants = VARIANTS.map(|(name, variant)| kind(name, variant != Variant::Killer));
    [kind("", true)].into_iter().chain(variants).collect()
}

pub fn generate(commission: &Commission) -> Reply {
    Ok(json!(Grid::of(&commission.puzzles(1)?[0], Vec::new())?))
}

//! Deduction without guessing, by the general engine or, for a puzzle with rules, the variant one.

use super::{general, variant};
use crate::{DigitSet, Puzzle};

/// Deduces without guessing, in a puzzle and in copies of it that have more givens.
pub struct Deducer(Option<variant::Deducer>);

impl Deducer {
    pub fn new(puzzle: &Puzzle) -> Deducer {
        Deducer(puzzle.is_variant().then(|| variant::Deducer::new(puzzle)))
    }

    /// Each cell's candidates once nothing more can be deduced, or `None` at a contradiction.
    /// `part` is the puzzle, or a copy of it with more givens.
    pub fn deduce(&self, part: &Puzzle) -> Option<Vec<DigitSet>> {
        self.0.as_ref().map_or_else(|| general::deduce(part), |rules| rules.deduce(part))
    }
}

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

    /// Whether deduction fills `part`, which is the puzzle or a copy of it with more givens.
    pub fn solves(&self, part: &Puzzle) -> bool {
        self.deduce(part).is_some_and(|cells| cells.iter().all(|digits| digits.len() == 1))
    }
}

/// Whether deduction alone finds a solution, which is then the only one.
pub fn yields_to_deduction(puzzle: &Puzzle) -> bool {
    Deducer::new(puzzle).solves(puzzle)
}

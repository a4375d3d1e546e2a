//! Kropki: every dot that the full grid allows, and the rule that no dot is missing.

use rand::prelude::*;

use crate::{Puzzle, Rule};

pub fn dots(full: &Puzzle, random: &mut impl Rng) -> Vec<Rule> {
    let shape = full.shape();
    let dots = shape.neighbours().into_iter().filter_map(|cells| {
        let [one, other] = cells.map(|cell| full.values()[shape.index_of(cell)]);
        let (white, black) =
            (Rule::Difference { cells, difference: 1 }, Rule::Ratio { cells, ratio: 2 });
        match (one.min(other), one.max(other)) {
            // Both colours fit. If it were always white, a black dot would secretly rule out a 1.
            (1, 2) => Some(if random.random() { white } else { black }),
            (low, high) if high == low + 1 => Some(white),
            (low, high) if high == low * 2 => Some(black),
            _ => None,
        }
    });
    dots.chain([Rule::NegativeDifference, Rule::NegativeRatio]).collect()
}

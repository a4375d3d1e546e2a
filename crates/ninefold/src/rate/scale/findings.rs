//! How the Explainer ranks the chains that one search finds, and which of them it keeps.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::{Move, tenths};
use crate::logic::Technique;
use crate::logic::forcing::{Claim, Graph};
use crate::logic::position::{Base, Cand, Effect};

/// The kinds of chain, in the order that breaks a tie of rating and complexity.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Kind {
    /// The same conclusion from a candidate being true and from its being false.
    Double,
    OneDigit,
    PairCells,
    Mixed,
    Cell,
    House,
    Contradiction,
}

/// Compared field by field. The lowest is the best.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub struct Rank {
    rating: f64,
    /// The number of nodes, summed over the branches and the chains inside them.
    pub complexity: u32,
    kind: Kind,
    /// When the Explainer would have found the chain, for searches that go in a different order.
    search_order: u32,
}

impl Rank {
    pub fn new(base_rating: f64, complexity: u32, kind: Kind, search_order: u32) -> Rank {
        // Length adds 0.1 for each of 4, 6, 8, 12, 16, 24 and so on that `complexity - 2` exceeds.
        // The float rounding must match the Explainer's, where 6.6 + 0.1 is slightly less than 6.5
        // + 0.2.
        let (mut bonus, mut threshold) = (0.0, 4_u64);
        while u64::from(complexity) > threshold + 2 {
            bonus += 0.1;
            threshold =
                if threshold.is_power_of_two() { threshold / 2 * 3 } else { threshold / 3 * 4 };
        }
        Rank { rating: base_rating + bonus, complexity, kind, search_order }
    }
}

/// A chain that a search has found.
#[derive(Clone)]
pub struct Finding {
    pub rank: Rank,
    pub technique: Technique,
    pub effect: Effect,
    pub support: Support,
}

/// What an outer chain needs to know about a chain nested in it.
#[derive(Clone, Default)]
pub struct Support {
    /// The bases whose last members the chain made true, or over which it split into cases.
    pub bases: Vec<Base>,
    /// A hash of the nodes of each branch, so that a chain which is used twice is counted once.
    pub identity: u64,
}

impl Support {
    pub fn add_branch(&mut self, nodes: impl Iterator<Item = (Cand, bool)>) {
        // Summed, so that the order of a branch's nodes does not affect the hash.
        let sum = nodes.fold(0_u64, |sum, (Cand { cell, digit }, is_on)| {
            let code = (cell * 128 + digit * 2 + usize::from(is_on) + 1) as u64;
            let spread = code.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            sum.wrapping_add((spread ^ spread >> 29).wrapping_mul(spread | 1))
        });
        let mut hasher = DefaultHasher::new();
        (self.identity, sum).hash(&mut hasher);
        self.identity = hasher.finish();
    }
}

impl From<Finding> for Move {
    fn from(Finding { rank, technique, effect, .. }: Finding) -> Move {
        Move { rating: tenths(rank.rating), technique, effect }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Best,
    /// The best chain for each result, as an outer chain needs from its nested search.
    EachResult,
}

pub struct Findings<'g> {
    graph: &'g Graph,
    keep: Keep,
    /// The best finding for each result, with the value of `offers` when it was kept. There is a
    /// slot for each claim, and then one for each set that a cycle eliminates. `Keep::Best` has one
    /// slot.
    slots: Vec<Option<(Finding, u32)>>,
    offers: u32,
}

impl<'g> Findings<'g> {
    pub fn new(graph: &'g Graph, keep: Keep) -> Findings<'g> {
        let slots = vec![None; if keep == Keep::Best { 1 } else { 2 * graph.len() }];
        Findings { graph, keep, slots, offers: 0 }
    }

    /// Whether a chain of this rank could be kept, whatever it proves.
    pub fn has_room_for(&self, rank: Rank) -> bool {
        self.keep == Keep::EachResult || self.beats(0, rank)
    }

    /// Whether a chain of this rank that proves `conclusion` would be kept.
    pub fn wants(&self, conclusion: Claim, rank: Rank) -> bool {
        self.slot_of(conclusion).is_some_and(|slot| self.beats(slot, rank))
    }

    pub fn offer(
        &mut self,
        conclusion: Claim,
        rank: Rank,
        technique: Technique,
        support: impl FnOnce() -> Support,
    ) {
        if let Some(slot) = self.slot_of(conclusion).filter(|&slot| self.beats(slot, rank)) {
            let effect = self.graph.effect(conclusion);
            self.fill(slot, Finding { rank, technique, effect, support: self.support(support) });
        }
    }

    /// Offers a cycle that eliminates the candidates `ids`, which must be in ascending order.
    pub fn offer_cycle(
        &mut self,
        ids: &[u32],
        rank: Rank,
        technique: Technique,
        support: impl FnOnce() -> Support,
    ) {
        let effect = Effect::removing(ids.iter().map(|&id| self.graph.cand(id)));
        let slot = match (self.keep, ids) {
            (Keep::Best, _) => 0,
            (_, &[id]) => Claim::off(id).index(),
            _ => {
                let is_same = |&slot: &usize| {
                    self.slots[slot].as_ref().is_some_and(|(kept, _)| kept.effect == effect)
                };
                (2 * self.graph.len()..self.slots.len()).find(is_same).unwrap_or_else(|| {
                    self.slots.push(None);
                    self.slots.len() - 1
                })
            }
        };
        if self.beats(slot, rank) {
            self.fill(slot, Finding { rank, technique, effect, support: self.support(support) });
        }
    }

    /// The best first.
    pub fn into_sorted(self) -> Vec<Finding> {
        let mut kept = Vec::from_iter(self.slots.into_iter().flatten());
        let order =
            |a: &(Finding, u32), b: &(Finding, u32)| (a.0.rank, a.1).partial_cmp(&(b.0.rank, b.1));
        kept.sort_by(|a, b| order(a, b).unwrap_or(std::cmp::Ordering::Equal));
        kept.into_iter().map(|(finding, _)| finding).collect()
    }

    /// `None` if the claim would eliminate nothing. In a cell with two candidates, placing one
    /// shares a slot with eliminating the other.
    fn slot_of(&self, conclusion: Claim) -> Option<usize> {
        let same_result = match *self.graph.cell_of(conclusion.id()) {
            _ if !conclusion.is_on() => conclusion,
            [_] => return None,
            [one, other] => Claim::off(one ^ other ^ conclusion.id()),
            _ => conclusion,
        };
        Some(if self.keep == Keep::Best { 0 } else { same_result.index() })
    }

    fn beats(&self, slot: usize, rank: Rank) -> bool {
        self.slots[slot].as_ref().is_none_or(|(kept, _)| rank < kept.rank)
    }

    fn support(&self, support: impl FnOnce() -> Support) -> Support {
        if self.keep == Keep::Best { Support::default() } else { support() }
    }

    fn fill(&mut self, slot: usize, finding: Finding) {
        self.offers += 1;
        self.slots[slot] = Some((finding, self.offers));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn length_adds_a_tenth_at_each_threshold() {
        let rating = |complexity| tenths(Rank::new(8.0, complexity, Kind::Cell, 0).rating);
        let ratings = [6, 7, 8, 9, 10, 11, 14, 15, 26, 27, 258, 259].map(rating);
        assert_eq!(ratings, [80, 81, 81, 82, 82, 83, 83, 84, 85, 86, 92, 93]);
    }

    #[test]
    fn equal_ratings_are_told_apart_as_floats() {
        assert!(
            Rank::new(6.6, 8, Kind::Mixed, 9).rating < Rank::new(6.5, 10, Kind::Mixed, 0).rating
        );
    }
}

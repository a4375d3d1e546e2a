//! What past dead ends say about where to branch.
//!
//! Each need has a weight, raised whenever it has a part in a dead end, and the search branches
//! where the weight per option is highest (after Boussemart, Hemery, Lecoutre and Sais, 2004).
//! So it soon works on the corner of the grid that is really in trouble.

use super::position::{Candidate, Need, Position};
use crate::solve::fading::fade;

/// Each dead end counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.01;

pub struct Weights {
    of_need: Vec<f32>,
    increment: f32,
    /// For each need, the last dead end in which it had a part.
    blamed_in: Vec<u64>,
    dead_ends: u64,
}

impl Weights {
    pub fn new(position: &Position) -> Weights {
        let needs = position.counts().len();
        Weights {
            of_need: vec![1.0; needs],
            increment: 1.0,
            blamed_in: vec![0; needs],
            dead_ends: 0,
        }
    }

    /// Raises the weight of the `failed` need, of the needs that struck its options, of the needs
    /// that struck theirs, and so on. Only strikes from index `since` of the trail on count.
    pub fn blame(&mut self, position: &Position, failed: Need, since: usize) {
        self.dead_ends += 1;
        self.raise(failed);
        for strike in position.trail()[since..].iter().rev() {
            let is_blamed = |need: Need| self.blamed_in[need] == self.dead_ends;
            if !is_blamed(strike.cause())
                && position.needs_met_by(strike.candidate()).any(is_blamed)
            {
                self.raise(strike.cause());
            }
        }
        fade(&mut self.of_need, &mut self.increment, GROWTH);
    }

    /// The need to branch on and the candidate to try first, or `None` if every need is met.
    pub fn choose(&self, position: &Position) -> Option<(Need, Candidate)> {
        let (mut best, mut best_weight, mut best_count) = (None, 0.0, 1.0);
        for (need, (&count, &weight)) in position.counts().iter().zip(&self.of_need).enumerate() {
            let count = f32::from(count) - 1.0;
            if count > 0.0 && weight * best_count > best_weight * count {
                (best, best_weight, best_count) = (Some(need), weight, count);
            }
        }
        let need = best?;
        let rivals = |&candidate: &Candidate| -> usize {
            position.needs_met_by(candidate).map(|need| usize::from(position.counts()[need])).sum()
        };
        Some((need, position.options(need).min_by_key(rivals)?))
    }

    fn raise(&mut self, need: Need) {
        self.of_need[need] += self.increment;
        self.blamed_in[need] = self.dead_ends;
    }
}

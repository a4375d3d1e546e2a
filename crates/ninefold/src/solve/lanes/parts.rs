//! A classic puzzle's solutions one by one, in the same order on every processor.

use super::collect;
use crate::solve::answer::End;
use crate::{Puzzle, Solution, Solver, Stats};

/// Lanes find solutions in an order that depends on how many lanes there are. So the puzzle is
/// split until a part has few enough solutions to collect them all, and they are then sorted.
pub struct Parts {
    waiting: Vec<Puzzle>,
    /// The current part's solutions, in descending order so that the next one is last.
    found: Vec<Solution>,
}

impl Parts {
    const MOST_AT_ONCE: u64 = 2048;
    /// How many pieces a part with too many solutions is split into. Many, because the search of
    /// each part that proves too large is wasted.
    const PIECES: usize = 8;

    pub fn of(puzzle: &Puzzle) -> Parts {
        Parts { waiting: vec![puzzle.clone()], found: Vec::new() }
    }

    pub(in crate::solve) fn next_solution(
        &mut self,
        solver: &Solver,
        stats: &mut Stats,
    ) -> Result<Solution, End> {
        loop {
            if let Some(solution) = self.found.pop() {
                return Ok(solution);
            }
            let part = self.waiting.pop().ok_or(End::Exhausted)?;
            let answer = collect(&part, Parts::MOST_AT_ONCE, &mut self.found);
            stats.guesses += answer.stats.guesses;
            if answer.is_exact() {
                self.found.sort_by(|a, b| b.values().cmp(a.values()));
            } else {
                self.found.clear();
                self.waiting.extend(part.split(Parts::PIECES).into_iter().rev());
            }
            if !self.waiting.is_empty() && solver.should_stop(stats) {
                return Err(End::Stopped);
            }
        }
    }
}

//! The searches that generating needs. Each is limited by a number of guesses and not by time, so
//! that a seed gives the same puzzles on every machine.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::{Answer, Puzzle, Solver, Status, Stopped};

/// A uniqueness test fails after this many guesses, and the givens stay. Removing the last few of a
/// large grid would take far longer than all the others.
const UNIQUENESS_BUDGET: u64 = 500;
/// A search of a grid that should have many solutions gives up after this many guesses.
const FILL_BUDGET: u64 = 20_000;

#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    /// Only its stop signal is used.
    pub caller: &'a Solver<'a>,
}

impl Searcher<'_> {
    /// Looks for one solution of each puzzle.
    pub fn fill(self, puzzles: &[Puzzle]) -> Result<Vec<Answer>, Stopped> {
        self.search(puzzles, 1, FILL_BUDGET)
    }

    /// Whether a second solution was found.
    pub fn has_several_solutions(self, puzzle: &Puzzle) -> Result<bool, Stopped> {
        Ok(self.search([puzzle], 2, FILL_BUDGET)?[0].status() == Status::Multiple)
    }

    /// Whether each puzzle was proved unique. Unless `is_exact`, a long proof counts as a failure.
    pub fn are_unique<'p>(
        self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        is_exact: bool,
    ) -> Result<Vec<bool>, Stopped> {
        let answers =
            self.search(puzzles, 2, if is_exact { u64::MAX } else { UNIQUENESS_BUDGET })?;
        Ok(answers.iter().map(|answer| answer.status() == Status::Unique).collect())
    }

    /// Solves the puzzles, and gives up on each after `budget` guesses. Classic 9x9s have no
    /// budget: their guess count varies with the processor, and the generated puzzles must not.
    fn search<'p>(
        self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        limit: u64,
        budget: u64,
    ) -> Result<Vec<Answer>, Stopped> {
        let puzzles = Vec::from_iter(puzzles);
        let has_budget = !puzzles.iter().any(|puzzle| puzzle.is_classic());
        let was_stopped = AtomicBool::new(false);
        let solver = Solver::new().limit(limit).stop_when(|stats| {
            // Remember the caller's stop, which ends the round, so it is not mistaken for a spent
            // budget.
            was_stopped.fetch_or(self.caller.should_stop(stats), Relaxed);
            was_stopped.load(Relaxed) || has_budget && stats.guesses >= budget
        });
        let answers = solver.solve_batch(puzzles);
        if was_stopped.load(Relaxed) {
            Err(Stopped)
        } else {
            self.caller.check_stop().map(|()| answers)
        }
    }
}

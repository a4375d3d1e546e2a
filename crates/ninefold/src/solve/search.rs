//! The engine for a puzzle that does not go through the classic lanes.

use super::answer::End;
use super::{Answer, Solver, Stats, general, variant};
use crate::{DigitSet, Puzzle, Solution};

/// A search that can be resumed after each solution.
pub enum Search {
    General(Box<general::Search>),
    Variant(Box<variant::Search>),
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Search {
        match puzzle.rules() {
            [] => Search::General(Box::new(general::Search::new(puzzle))),
            _ => Search::Variant(Box::new(variant::Search::new(puzzle))),
        }
    }

    /// The next solution, or why there is none. After an error the search is over.
    pub(super) fn next_solution(
        &mut self,
        solver: &Solver,
        stats: &mut Stats,
    ) -> Result<Solution, End> {
        match self {
            Search::General(search) => search.next_solution(solver, stats),
            Search::Variant(search) => search.next_solution(solver, stats),
        }
    }
}

pub fn solve(puzzle: &Puzzle, solver: &Solver) -> Answer {
    let (mut search, mut answer) = (Search::new(puzzle), Answer::UNKNOWN);
    answer.end = loop {
        match search.next_solution(solver, &mut answer.stats) {
            Ok(solution) => answer.add(solution),
            Err(end) => break end,
        }
        if answer.count() == solver.limit {
            break End::Limit;
        }
    };
    answer
}

/// Each cell's candidates after deduction alone, unless that finds a dead end.
pub fn deduce(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    match puzzle.rules() {
        [] => general::deduce(puzzle),
        _ => variant::deduce(puzzle),
    }
}

/// Whether deduction alone finds a solution, which is then the only one.
pub fn yields_to_deduction(puzzle: &Puzzle) -> bool {
    deduce(puzzle).is_some_and(|cells| cells.iter().all(|digits| digits.len() == 1))
}

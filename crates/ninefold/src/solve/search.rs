//! Chooses between the general and the variant engine, for a puzzle that the lanes do not solve.

use std::borrow::Cow;

use super::answer::End;
use super::{Answer, Solver, Stats, general, variant};
use crate::board::Constraint;
use crate::{Puzzle, Solution};

/// A search that can be resumed after each solution.
pub enum Search {
    General(Box<general::Search>),
    Variant(Box<variant::Search>),
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Search {
        Search::under(puzzle, puzzle.frame().constraints())
    }

    /// A search in which `constraints` take the place of the puzzle's rules.
    fn under(puzzle: &Puzzle, constraints: Vec<Constraint>) -> Search {
        match as_restrictions(puzzle, &constraints) {
            Some(plain) => Search::General(Box::new(general::Search::new(&plain))),
            None => Search::Variant(Box::new(variant::Search::new(puzzle, constraints))),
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
    solve_under(puzzle, puzzle.frame().constraints(), solver)
}

/// Solves the puzzle with `constraints` in place of its rules.
pub fn solve_under(puzzle: &Puzzle, constraints: Vec<Constraint>, solver: &Solver) -> Answer {
    let (mut search, mut answer) = (Search::under(puzzle, constraints), Answer::UNKNOWN);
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

/// If every constraint limits just one cell, as an odd or even mark does, the puzzle with those
/// limits as restrictions. The general engine can solve that.
fn as_restrictions<'a>(puzzle: &'a Puzzle, constraints: &[Constraint]) -> Option<Cow<'a, Puzzle>> {
    let mut plain = Cow::Borrowed(puzzle);
    for constraint in constraints {
        let &Constraint::Allowed { cell, digits } = constraint else { return None };
        plain.to_mut().keep(puzzle.shape().cell_at(cell), digits);
    }
    Some(plain)
}

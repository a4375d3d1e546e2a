//! The engine for every shape: backtracking with singles and locked candidates, which learns from
//! its dead ends where to branch.
//!
//! It sees a puzzle as *needs*: each cell needs a digit, and each house needs a place for each
//! digit. A need with one option left is a single, naked or hidden, and the search may branch on
//! either kind.

mod crowding;
mod houses;
mod position;
mod search;
mod weights;

use super::answer::End;
use super::{Answer, Solver};
use crate::{Cell, DigitSet, Puzzle};
use position::Position;
pub(super) use search::Search;

pub(super) fn solve(puzzle: &Puzzle, solver: &Solver) -> Answer {
    let mut search = Search::new(puzzle);
    let mut answer = Answer::UNKNOWN;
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

/// Where deduction alone leaves a puzzle.
pub(super) enum Outlook {
    Dead,
    Solved,
    /// An open cell with the fewest candidates, and those candidates.
    Open(Cell, DigitSet),
}

pub(super) fn outlook(puzzle: &Puzzle) -> Outlook {
    let mut position = Position::new(puzzle);
    if position.propagate().is_err() {
        return Outlook::Dead;
    }
    let shape = puzzle.shape();
    let cells = (0..shape.cell_count()).map(|cell| (cell, position.candidates(cell)));
    let open = cells.filter(|(_, digits)| digits.len() > 1);
    match open.min_by_key(|(_, digits)| digits.len()) {
        Some((cell, digits)) => Outlook::Open(shape.cell_at(cell), digits),
        None => Outlook::Solved,
    }
}

//! Region sum lines that end where they began. Programs differ on these: to some the line is a
//! loop, whose first and last stretches are one. The Interactive Sudoku Solver and dclamage's
//! solvers keep the two apart, and count the shared cell in both.

use ninefold::{Cell, Puzzle, Rule};

use super::fault::refuse;
use crate::{Cause, Unreadable, regions};

/// The rules for a line. `frame` has the puzzle's regions, and none of its other rules.
pub fn of(
    line: Vec<Cell>,
    frame: &Puzzle,
    solution: Option<&Puzzle>,
) -> Result<Vec<Rule>, Unreadable> {
    let stretches =
        if line.first() == line.last() { regions::stretches(frame, &line) } else { vec![] };
    let (first, last) = match stretches[..] {
        [first, .., last] if first.len() + last.len() > 2 => (first.len(), last.len()),
        _ => return Ok(vec![Rule::RegionSum(line)]),
    };
    // Two open lines that overlap in the middle make every stretch equal, and join nothing.
    let apart = [&line[..line.len() - last], &line[first..]].map(|it| Rule::RegionSum(it.to_vec()));
    let start = line[0];
    for rules in [vec![Rule::RegionSum(line)], apart.to_vec()] {
        let puzzle = rules.iter().cloned().try_fold(frame.clone(), Puzzle::with_rule)?;
        if solution.is_some_and(|solution| puzzle.is_solved_by(solution.values())) {
            return Ok(rules);
        }
    }
    let words = format!(
        "the region sum line from {start} is ambiguous: it ends where it began, and programs \
         differ on whether its ends join; state the solution, or open the line at a border"
    );
    refuse(Cause::Ambiguous, words)
}

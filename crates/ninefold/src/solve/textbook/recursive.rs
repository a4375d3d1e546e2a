//! Backtracking by recursion: take a blank, try each digit that fits, and fill the rest.

use super::partial_grid::PartialGrid;
use super::{Event, Order};
use crate::Puzzle;

/// Visits every solution of the puzzle, and tells `report` of each move.
///
/// `report` ends the search early by returning `Err`, which each `?` passes up.
pub fn search<Stop>(
    puzzle: &Puzzle,
    order: Order,
    report: &mut impl FnMut(Event) -> Result<(), Stop>,
) -> Result<(), Stop> {
    if let Some(mut grid) = PartialGrid::with_givens(puzzle) {
        fill(&mut grid, order, report)?;
    }
    report(Event::Exhausted)
}

/// Fills the remaining blanks in every possible way, and leaves the grid as it found it.
fn fill<Stop>(
    grid: &mut PartialGrid,
    order: Order,
    report: &mut impl FnMut(Event) -> Result<(), Stop>,
) -> Result<(), Stop> {
    let Some(cell) = grid.next_blank(order) else {
        return report(Event::Solved(grid.solution()));
    };
    for digit in grid.candidates(cell).iter() {
        grid.place(cell, digit);
        report(Event::Place { cell, digit })?;

        fill(grid, order, report)?;

        grid.take_back(cell, digit);
        report(Event::TakeBack { cell, digit })?;
    }
    // No digit is left to try here, so the caller must try its next digit.
    Ok(())
}

//! Backtracking by recursion: take a blank, try each digit that fits, and fill the rest.

use super::sheet::Sheet;
use super::{Event, Order};
use crate::Puzzle;

/// Visits every solution of the puzzle, and tells `report` of each move.
///
/// `report` ends the search early by returning `Err`, which each `?` passes up.
pub fn search<Enough>(
    puzzle: &Puzzle,
    order: Order,
    report: &mut impl FnMut(Event) -> Result<(), Enough>,
) -> Result<(), Enough> {
    if let Some(mut sheet) = Sheet::with_givens(puzzle) {
        fill(&mut sheet, order, report)?;
    }
    report(Event::Exhausted)
}

/// Fills the remaining blanks in every possible way, and leaves the sheet as it found it.
fn fill<Enough>(
    sheet: &mut Sheet,
    order: Order,
    report: &mut impl FnMut(Event) -> Result<(), Enough>,
) -> Result<(), Enough> {
    let Some(cell) = sheet.next_blank(order) else {
        return report(Event::Solved(sheet.solution()));
    };
    for digit in sheet.candidates(cell).iter() {
        sheet.place(cell, digit);
        report(Event::Place { cell, digit })?;

        fill(sheet, order, report)?;

        sheet.take_back(cell, digit);
        report(Event::TakeBack { cell, digit })?;
    }
    // No digit is left to try here, so the caller must change its own.
    Ok(())
}

//! Marks the sums that people put at the end of a grid's rows and columns to check them.

use super::fields::{Sheet, Use};
use crate::decode::fields::UNCOMPUTED_FORMULA;

pub fn mark_totals(sheet: &mut Sheet) {
    let (height, width) = (sheet.height, sheet.width);
    mark(sheet, height, width, |line, nth| (line, nth));
    mark(sheet, width, height, |line, nth| (nth, line));
}

/// Marks the totals of `count` rows or columns of `length` fields. `place(line, nth)` gives a
/// field's row and column.
fn mark(sheet: &mut Sheet, count: usize, length: usize, place: fn(usize, usize) -> (usize, usize)) {
    // The place of the line's last cell, if that is the sum of the others or an uncomputed formula.
    let total_at = |line: usize| {
        let places = (0..length).map(|nth| (nth, place(line, nth)));
        let cells = places.filter(|(_, (row, column))| sheet.use_of(*row, *column) == Use::Cell);
        let mut cells = cells.map(|(nth, (row, column))| (nth, sheet.text(row, column)));
        let (at, last) = cells.next_back()?;
        let mut sum = 0;
        for (_, text) in cells {
            sum += Some(text).filter(|it| *it != UNCOMPUTED_FORMULA)?.parse().unwrap_or(0_u64);
        }
        (last == UNCOMPUTED_FORMULA || last.parse() == Ok(sum)).then_some(at)
    };
    let (totals, mut first) = (Vec::from_iter((0..count).map(total_at)), 0);
    for run in totals.chunk_by(PartialEq::eq) {
        // A small grid's own last column may be such sums by chance.
        if let Some(at) = run[0].filter(|&at| run.len() >= 6 && at >= run.len().min(9)) {
            for (row, column) in (first..first + run.len()).map(|line| place(line, at)) {
                sheet.set_use(row, column, Use::Total);
            }
        }
        first += run.len();
    }
}

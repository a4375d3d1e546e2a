//! The input and output types of both layouts, `stack` and `sheet`, and the errors they share.

use std::collections::BTreeSet;

use super::soundness::{Fit, fit};
use crate::cause::{Cause, Unreadable};
use crate::cells::{GridReader, Line, has_repeat, is_blank, is_cell};
use crate::record::Record;

pub const USUAL_SIDES: [usize; 7] = [4, 6, 9, 12, 16, 25, 36];

/// What a line of a block looks like by itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Row,
    Empty,
    /// A horizontal line of a drawn grid, such as `------+------`.
    Border,
    /// Words or a comment.
    Words,
}

/// A part of a block, in reading order.
pub enum Found {
    /// A grid, or rows that should have been one.
    Grid(Record),
    /// Words between grids, with their line's number.
    Title(u64, String),
    /// Words beside a grid or among its rows, with their line's number.
    Note(u64, String),
}

/// A block, and what is known around it.
#[derive(Clone, Copy)]
pub struct Task<'a> {
    pub lines: &'a [(Kind, Line)],
    pub grids: &'a GridReader,
    /// The side of the input's last grid.
    pub last_side: Option<usize>,
    /// Whether the input begins with this block.
    pub is_first: bool,
    /// Whether more of the block will come, so that its last lines must be left for a later layout.
    pub is_partial: bool,
}

impl Task<'_> {
    /// The side to prefer, and to measure a broken grid by.
    pub fn likely_side(&self) -> usize {
        self.grids.options.likely_side().or(self.last_side).unwrap_or(9)
    }
}

#[derive(Default)]
pub struct Layout {
    pub found: Vec<Found>,
    /// How many of the block's lines `found` accounts for.
    pub lines: usize,
    /// Whether the last grid would be read the same whatever came next.
    pub is_settled: bool,
}

/// Marks a broken record as unexplained if its rows [`are_rule_data`].
pub fn mark_if_rule_data(mut record: Record, rows: &[&[&str]]) -> Record {
    if record.puzzle.is_err() && are_rule_data(rows) {
        record.mark_unexplained();
    }
    record
}

/// Whether the rows look like cage numbers or dots, and not like givens: half of them repeat a
/// digit, or some do and at most three different digits are used.
pub fn are_rule_data(rows: &[&[&str]]) -> bool {
    let repeats = rows.iter().filter(|row| has_repeat(row)).count();
    let digits = || rows.iter().flat_map(|row| row.iter()).filter(|cell| !is_blank(cell));
    let has_few_digits = || {
        rows.len() > 4 && digits().count() > rows.len() && BTreeSet::from_iter(digits()).len() <= 3
    };
    repeats > 0 && (2 * repeats >= rows.len() || has_few_digits())
}

/// For a grid that has enough rows only if a row like `1 2 3 4 …` counts as one of them. Refuses
/// the grid if it then has no solution.
pub fn refuse_if_heading(record: Record) -> Record {
    if record.puzzle.is_err() || fit(&record) >= Fit::Undetermined {
        return record;
    }
    let words = "the row that counts up looks like a heading, and without it the grid is a row \
                 short; if it is a row, write the puzzle on one line";
    Record::new(record.line, Err(Unreadable::of(Cause::Ambiguous, words)))
}

pub fn uneven_row(line: u64, expected: usize, found: usize) -> Unreadable {
    Unreadable::new(format!("expected {expected} cells in the row on line {line}, found {found}"))
}

/// The error for a Samurai, five overlapping 9x9s, if these rows are one.
pub fn samurai(rows: &[&[&str]]) -> Option<Unreadable> {
    let is_samurai = rows.len() == 21
        && rows.iter().any(|row| row.len() >= 21)
        && rows.iter().all(|row| row.len() <= 27 && row.iter().all(|cell| is_cell(cell, 9)))
        && rows.iter().filter(|row| has_repeat(row)).count() >= 3;
    let words = "this is a Samurai, five 9x9s that overlap, which is not supported";
    is_samurai.then(|| Unreadable::of(Cause::Unsupported, words))
}

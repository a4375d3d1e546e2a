//! A square of a sheet's fields that may be a grid.

use std::ops::Range;

use super::fields::{Row, Sheet, Use};
use crate::cause::Unreadable;
use crate::cells::{GridReader, is_blank};
use crate::layout::found::{mark_if_rule_data, uneven_row};
use crate::options::Boxes;
use crate::record::Record;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Window {
    pub rows: Axis,
    pub columns: Axis,
}

/// A window's rows, or its columns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Axis {
    pub first: usize,
    pub side: usize,
    /// An empty line, a *gutter*, follows each run of this many lines, as between boxes. Without
    /// gutters it is `side`.
    pub run: usize,
}

impl Axis {
    pub fn lines(self) -> impl Iterator<Item = usize> + Clone {
        (0..self.side).map(move |nth| self.first + nth + nth / self.run)
    }

    pub fn last(self) -> usize {
        self.first + self.side - 1 + (self.side - 1) / self.run
    }

    /// The lines and the gutters between them.
    pub fn span(self) -> Range<usize> {
        self.first..self.last() + 1
    }

    fn gutters(self) -> impl Iterator<Item = usize> {
        (self.first + self.run..self.last()).step_by(self.run + 1)
    }

    /// The axis of a grid right before this one, and of one right after.
    pub fn neighbours(self) -> [Option<Axis>; 2] {
        let before = self.first.checked_sub(self.span().len());
        [before, Some(self.last() + 1)].map(|first| Some(Axis { first: first?, ..self }))
    }
}

impl Window {
    pub fn side(self) -> usize {
        self.rows.side
    }

    pub fn places(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        self.rows.lines().flat_map(move |row| self.columns.lines().map(move |column| (row, column)))
    }

    /// Whether some field of this row, within the window's width, is of a kind.
    pub fn row_has(self, sheet: &Sheet, row: usize, is_kind: impl Fn(Use) -> bool) -> bool {
        self.columns.span().any(|column| is_kind(sheet.use_of(row, column)))
    }

    pub fn column_has(self, sheet: &Sheet, column: usize, is_kind: impl Fn(Use) -> bool) -> bool {
        self.rows.span().any(|row| is_kind(sheet.use_of(row, column)))
    }

    /// Whether something is written in its top row, bottom row, left column and right column.
    pub fn used_edges(self, sheet: &Sheet) -> [bool; 4] {
        let is_used = |it| it != Use::Empty;
        let [top, bottom] =
            [self.rows.first, self.rows.last()].map(|it| self.row_has(sheet, it, is_used));
        let [left, right] =
            [self.columns.first, self.columns.last()].map(|it| self.column_has(sheet, it, is_used));
        [top, bottom, left, right]
    }

    /// Whether a grid could lie here: its gutters are empty, it overlaps no placed grid, and none
    /// of its rows is an empty line, unless the sheet trims its rows.
    pub fn is_possible(self, sheet: &Sheet) -> bool {
        let is_used = |it| it != Use::Empty;
        let is_empty_line = |row: usize| row < sheet.height && sheet.rows[row].texts.is_empty();
        let count = |kind| {
            self.places().filter(|&(row, column)| sheet.use_of(row, column) == kind).take(3).count()
        };
        !self.rows.gutters().any(|row| self.row_has(sheet, row, is_used))
            && !self.columns.gutters().any(|column| self.column_has(sheet, column, is_used))
            && (sheet.is_trimmed || !self.rows.lines().any(is_empty_line))
            && count(Use::Placed) == 0
    }

    pub fn read(self, sheet: &Sheet, grids: &GridReader) -> Record {
        let line = sheet.rows[self.rows.first.min(sheet.rows.len() - 1)].number;
        let cells = Vec::from_iter(self.places().map(|(row, column)| sheet.text(row, column)));
        let record = match self.uneven(sheet, &cells) {
            Some(fault) => Record::new(line, Err(fault)),
            None => grids.read_tentatively(line, &cells, self.side(), Boxes::Usual),
        };
        mark_if_rule_data(record, &Vec::from_iter(cells.chunks(self.side())))
    }

    /// The error for a row that was pasted twice, which could otherwise hide a blank edge row.
    fn repeated_row(self, sheet: &Sheet, cells: &[&str]) -> Option<Unreadable> {
        let rows = Vec::from_iter(self.rows.lines().zip(cells.chunks(self.side())));
        let is_repeat = |pair: &&[(usize, &[&str])]| {
            pair[0].1 == pair[1].1 && !pair[0].1.iter().all(|it| is_blank(it))
        };
        let [pair] = Vec::from_iter(rows.windows(2).filter(is_repeat))[..] else { return None };
        let number = sheet.rows[pair[1].0].number;
        Some(Unreadable::new(format!("the row on line {number} repeats the one above it")))
    }

    /// The error for a repeated row, or for a row that has lost or gained a field.
    fn uneven(self, sheet: &Sheet, cells: &[&str]) -> Option<Unreadable> {
        let empty = cells.iter().filter(|cell| cell.is_empty()).count();
        let blanks_are_written = cells.iter().filter(|cell| is_blank(cell)).count() > 2 * empty;
        if let Some(fault) = self.repeated_row(sheet, cells) {
            return Some(fault);
        } else if !blanks_are_written {
            return uneven_fields(sheet, self.rows.lines());
        }
        let filled = |row: &[&str]| row.iter().filter(|cell| !cell.is_empty()).count();
        let mut rows = self.rows.lines().zip(cells.chunks(self.side()));
        let (row, cells) = rows.find(|(_, cells)| filled(cells) < self.side())?;
        let number = sheet.rows[row.min(sheet.rows.len() - 1)].number;
        Some(uneven_row(number, self.side(), filled(cells)))
    }
}

/// The error for a row with more or fewer fields than most, unless the sheet trims its rows.
pub fn uneven_fields(sheet: &Sheet, rows: impl Iterator<Item = usize>) -> Option<Unreadable> {
    let rows = rows.filter_map(|row| sheet.rows.get(row)).filter(|row| !row.texts.is_empty());
    let rows = Vec::from_iter(rows.filter(|_| !sheet.is_trimmed));
    let lengths = rows.iter().map(|row| row.texts.len());
    let usual =
        lengths.clone().max_by_key(|&length| lengths.clone().filter(|&it| it == length).count())?;
    // A note that is typed after a row makes it longer, unless all rows are padded for it.
    let is_padded = rows.iter().all(|row| matches!(row.uses.last(), Some(Use::Empty | Use::Words)));
    let has_typed_note =
        |row: &Row| !is_padded && row.texts.len() > usual && row.uses.last() == Some(&Use::Words);
    let odd = rows.iter().find(|row| row.texts.len() != usual && !has_typed_note(row))?;
    Some(uneven_row(odd.number, usual, odd.texts.len()))
}

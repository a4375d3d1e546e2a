//! Cuts a run of rows into grids, so that a missing or extra row spoils one grid and no other.
//!
//! Empty lines and rules are the first guide, though they may part bands as well as grids. Where
//! there are none, clashes are: rows taken from two puzzles nearly always clash.

use super::line::RowText;
use crate::cells::CellReader;
use crate::{Boxes, Record};

struct Row {
    line: u64,
    text: RowText,
    /// The empty lines and rules above it.
    gap: usize,
    title: Option<String>,
}

#[derive(Default)]
pub struct Rows {
    rows: Vec<Row>,
    /// The empty lines and rules since the last row.
    gap: usize,
}

impl Rows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn push(
        &mut self,
        line: u64,
        text: RowText,
        title: Option<String>,
        side: usize,
        cells: &mut CellReader,
        records: &mut Vec<Record>,
    ) {
        self.rows.push(Row { line, text, gap: std::mem::take(&mut self.gap), title });
        if self.rows.len() > 5 * side {
            self.drop_false_rows(side);
            self.cut_while_over(3 * side, side, cells, records);
        }
    }

    /// Notes an empty line or a rule. A sound grid that it closes need not wait for more.
    pub fn gap(&mut self, side: usize, cells: &mut CellReader, records: &mut Vec<Record>) {
        self.gap += 1;
        if self.rows.len() == side
            && !self.rows.iter().any(|row| self.is_false(row))
            && self.is_sound_grid_at(0, side, cells)
        {
            self.cut_while_over(0, side, cells, records);
        }
    }

    /// Something other than a row has come.
    pub fn end(&mut self, side: usize, cells: &mut CellReader, records: &mut Vec<Record>) {
        if !self.rows.is_empty() {
            self.drop_false_rows(side);
            self.drop_empty_delimited_rows(side);
            self.cut_while_over(0, side, cells, records);
        }
    }

    fn cut_while_over(
        &mut self,
        keep: usize,
        side: usize,
        cells: &mut CellReader,
        records: &mut Vec<Record>,
    ) {
        while self.rows.len() > keep {
            // A title such as a date can pass for a broken row.
            if self.rows[0].text.cells.len() != side
                && self.is_sound_grid_at(1, side, cells)
                && !self.rows.len().is_multiple_of(side)
                && self.can_start_at(side + 1, side, cells)
            {
                self.rows[0].title = Some(self.rows.remove(0).text.text);
            }
            let length = self.first_length(side, cells);
            let title = self.rows[0].title.take();
            records.push(read(&self.rows[..length], side, cells).or_label(title));
            self.rows.drain(..length);
        }
    }

    /// How many rows the first record has: a grid's worth, unless the next grid starts elsewhere.
    fn first_length(&self, side: usize, cells: &mut CellReader) -> usize {
        let near = (1..=side / 2).flat_map(|distance| [side + distance, side - distance]);
        let mut lengths = [side].into_iter().chain(near).chain((1..side / 2).rev());
        let by_gaps = |length: &usize| {
            self.rows.get(*length).is_some_and(|row| row.gap > self.widest_gap_within(*length))
        };
        let is_plainly_whole = self.is_sound_grid_at(0, side, cells);
        // After a sound grid, a far cut is more likely the fault of the next.
        let reach = if is_plainly_whole { 5 } else { usize::MAX };
        let lengths_in_reach = lengths.clone().take(reach);
        Some(side)
            .filter(by_gaps)
            .or_else(|| {
                lengths_in_reach.into_iter().find(|&length| self.can_start_at(length, side, cells))
            })
            .or_else(|| if is_plainly_whole { None } else { lengths.find(by_gaps) })
            .unwrap_or(side.min(self.rows.len()))
    }

    fn widest_gap_within(&self, length: usize) -> usize {
        self.rows[1..length].iter().map(|row| row.gap).max().unwrap_or(0)
    }

    fn can_start_at(&self, start: usize, side: usize, cells: &mut CellReader) -> bool {
        start == self.rows.len() || self.is_sound_grid_at(start, side, cells)
    }

    fn is_sound_grid_at(&self, start: usize, side: usize, cells: &mut CellReader) -> bool {
        let Some(rows) = self.rows.get(start..start + side) else { return false };
        band_height(rows).is_some()
            && read(rows, side, cells).puzzle().is_ok_and(|puzzle| puzzle.clashes().is_empty())
    }

    /// `---------` and `|   |   |` are rows only in a grid that writes its blanks that way.
    fn is_false(&self, row: &Row) -> bool {
        let Some(marker) = row.text.only_blank().filter(|marker| !matches!(*marker, "." | "0"))
        else {
            return false;
        };
        let mut others =
            self.rows.iter().filter(|other| other.text.only_blank() != Some(marker)).peekable();
        // Alone, a few of them are decoration, and a grid's worth is a blank grid.
        let is_blank_grid = others.peek().is_none() && self.rows.len() >= row.text.cells.len();
        !is_blank_grid && !others.any(|other| other.text.cells.iter().any(|cell| cell == marker))
    }

    fn drop_false_rows(&mut self, side: usize) {
        let is_rule = |row: &Row| {
            row.text.only_blank().is_some_and(|marker| marker != "." && marker != "0")
                && row.text.cells.len() != side
        };
        let falses: Vec<bool> =
            self.rows.iter().map(|row| self.is_false(row) || is_rule(row)).collect();
        for index in (0..falses.len()).rev().filter(|&index| falses[index]) {
            self.turn_into_gap(index);
        }
    }

    /// `,,,,,,,,` is a blank row, or a spreadsheet's empty line. Between grids, it is the second
    /// if the rows come out even that way.
    fn drop_empty_delimited_rows(&mut self, side: usize) {
        let is_empty = |row: &Row| row.text.only_blank() == Some("");
        let mut start = 0;
        while start < self.rows.len() && !self.rows.len().is_multiple_of(side) {
            let (last, spare) = (self.rows.len() - 1, self.rows.len() % side);
            let trailing = self.rows.iter().rev().take_while(|row| is_empty(row)).count();
            let leading = self.rows[start..].iter().take_while(|row| is_empty(row)).count();
            match (leading, trailing) {
                // Empty at both ends with too few to spare: the grid could stand at either.
                (1.., 1..) if leading + trailing > spare && self.rows.len() - start < 2 * side => {
                    return;
                }
                (1.., _) => self.turn_into_gap(start),
                (0, 1..) if self.rows.len() - start > side => self.turn_into_gap(last),
                _ => start += side,
            }
        }
    }

    fn turn_into_gap(&mut self, index: usize) {
        let removed = self.rows.remove(index);
        match self.rows.get_mut(index) {
            Some(next) => {
                (next.gap, next.title) =
                    (next.gap + removed.gap + 1, next.title.take().or(removed.title))
            }
            None => self.gap += removed.gap + 1,
        }
    }
}

/// The distance between the gaps in a grid's rows, if it is even.
fn band_height(rows: &[Row]) -> Option<usize> {
    let has_gap = |index: usize| rows[index].gap > 0;
    let height = (1..rows.len()).find(|&index| has_gap(index)).unwrap_or(rows.len());
    let is_even = rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|index| has_gap(index) == index.is_multiple_of(height));
    is_even.then_some(height)
}

fn read(rows: &[Row], side: usize, cells: &mut CellReader) -> Record {
    let line = rows[0].line;
    if let Some(row) = rows.iter().find(|row| row.text.cells.len() != side) {
        let found = row.text.cells.len();
        return Record::unreadable(
            line,
            format!("expected {side} cells in the row on line {}, found {found}", row.line),
        );
    }
    if rows.len() != side {
        return Record::unreadable(line, format!("expected {side} rows, found {}", rows.len()));
    }
    // A frame whose rules and bars agree draws the boxes.
    let drawn = band_height(rows).filter(|&height| {
        1 < height && height < side && rows.iter().all(|row| row.text.boxes == height)
    });
    let boxes = drawn.map_or(Boxes::Usual, |height| Boxes::Sized(height, side / height));
    let texts: Vec<&str> =
        rows.iter().flat_map(|row| &row.text.cells).map(String::as_str).collect();
    cells.read(line, &texts, side, boxes)
}

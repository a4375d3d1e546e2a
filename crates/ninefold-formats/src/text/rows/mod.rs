//! Cuts a run of rows into grids, so that a missing or extra row spoils one grid and no other.
//!
//! Empty lines and rules are the first guide, though they may part bands as well as grids. Where
//! there are none, the rules of Sudoku are: rows taken from two puzzles seldom make a third.

mod tidy;

use ninefold::Status;

use super::line::RowText;
use crate::assemble::cells::CellReader;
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

/// How much some rows look like a puzzle.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Broken,
    Possible,
    Unique,
}

/// What cutting needs besides the rows.
pub struct Cutter<'a> {
    pub side: usize,
    pub cells: &'a mut CellReader,
    pub records: &'a mut Vec<Record>,
}

impl Rows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    /// Whether a grid has begun and lacks rows.
    pub fn is_amid_grid(&self, side: usize) -> bool {
        !self.rows.len().is_multiple_of(side)
    }

    pub fn push(&mut self, line: u64, text: RowText, title: Option<String>, cutter: &mut Cutter) {
        self.rows.push(Row { line, text, gap: std::mem::take(&mut self.gap), title });
        if self.rows.len() > 12 * cutter.side {
            tidy::tidy(&mut self.rows, cutter.side);
            while self.rows.len() > 3 * cutter.side {
                self.cut_first(false, cutter);
            }
        }
    }

    /// Notes an empty line or a rule. A sound grid that it closes need not wait for more.
    pub fn gap(&mut self, cutter: &mut Cutter) {
        self.gap += 1;
        if self.rows.len() == cutter.side
            && tidy::is_tidy(&self.rows)
            && self.fit_at(0, cutter) > Fit::Broken
        {
            self.emit(cutter.side, cutter);
        }
    }

    /// Something other than a row has come.
    pub fn end(&mut self, cutter: &mut Cutter) {
        tidy::tidy(&mut self.rows, cutter.side);
        tidy::drop_empty_delimited_rows(&mut self.rows, cutter.side);
        self.restore_last_blank_row(cutter);
        while !self.rows.is_empty() {
            self.cut_first(true, cutter);
        }
    }

    /// A spreadsheet saves no blank row at the end. The last grid then seems to begin with one,
    /// which is the empty line above it.
    fn restore_last_blank_row(&mut self, cutter: &mut Cutter) {
        let Some(start) = self
            .rows
            .len()
            .checked_sub(cutter.side)
            .filter(|&start| start > 0 && start.is_multiple_of(cutter.side))
        else {
            return;
        };
        if self.rows[start].text.only_blank() == Some("")
            && self.fit_at(start, cutter) < Fit::Unique
        {
            self.rows[start..].rotate_left(1);
            if self.fit_at(start, cutter) < Fit::Unique {
                self.rows[start..].rotate_right(1);
            }
        }
    }

    /// Makes a record of the first rows: a grid's worth, unless the next grid starts elsewhere.
    fn cut_first(&mut self, is_whole_run: bool, cutter: &mut Cutter) {
        let (side, count) = (cutter.side, self.rows.len());
        let is_parted_at = |length: usize| {
            self.rows
                .get(length)
                .is_some_and(|next| self.rows[1..length].iter().all(|row| row.gap < next.gap))
        };
        let comes_out_even =
            is_whole_run && count.is_multiple_of(side) && band_height(&self.rows[..side]).is_some();
        if comes_out_even || is_parted_at(side) {
            return self.emit(side, cutter);
        }
        // A title such as a number can pass for a broken row.
        if count > side
            && self.rows[0].text.cells.len() != side
            && self.fit_at(1, cutter) > Fit::Broken
            && self.rows[1].line == self.rows[0].line + 1
            && count % side == 1
        {
            self.rows[0].title = Some(self.rows.remove(0).text.text);
            return;
        }

        let (own, next) = (self.fit_at(0, cutter), self.fit_at(side, cutter));
        // After a sound grid, a far cut is more likely the fault of the next.
        let reach = if own > Fit::Broken { 2 } else { side - 1 };
        let lengths = (1..=reach).flat_map(|distance| [side - distance, side + distance]);
        let lengths =
            lengths.filter(|&length| length <= count.min(side + side / 2) && next < Fit::Unique);
        let fits: Vec<(usize, Fit)> =
            lengths.clone().map(|length| (length, self.fit_at(length, cutter))).collect();
        match fits
            .into_iter()
            .rev()
            .max_by_key(|&(_, fit)| fit)
            .filter(|&(_, fit)| fit > next && fit >= own)
        {
            Some((length, fit)) if fit == own && length < count && !is_parted_at(length) => {
                // Either grid could be the one that has gained or lost a row, so neither is safe.
                for length in [length, side] {
                    let cause = "this grid or its neighbour has a row too many or too few; part them with an empty line";
                    cutter.records.push(
                        Record::unreadable(self.rows[0].line, cause)
                            .or_label(self.rows[0].title.take()),
                    );
                    self.rows.drain(..length);
                }
            }
            Some((length, _)) => self.emit(length, cutter),
            None => {
                let parted =
                    lengths.into_iter().find(|&length| own == Fit::Broken && is_parted_at(length));
                self.emit(parted.unwrap_or(side.min(count)), cutter);
            }
        }
    }

    fn emit(&mut self, length: usize, cutter: &mut Cutter) {
        let record = read(&self.rows[..length], cutter).or_label(self.rows[0].title.take());
        if !cutter.cells.is_last_ones_solution(&record) {
            cutter.records.push(record);
        }
        self.rows.drain(..length);
    }

    /// How well a grid fits that starts at this row. The end of the run is a perfect fit.
    fn fit_at(&self, start: usize, cutter: &mut Cutter) -> Fit {
        let Some(rows) =
            self.rows.get(start..start + cutter.side).filter(|rows| band_height(rows).is_some())
        else {
            return if start == self.rows.len() { Fit::Unique } else { Fit::Broken };
        };
        match read(rows, cutter).puzzle() {
            // A larger grid might take minutes to solve.
            Ok(puzzle) if cutter.side <= 9 && puzzle.solve().status() == Status::Unique => {
                Fit::Unique
            }
            Ok(puzzle) if puzzle.clashes().is_empty() => Fit::Possible,
            _ => Fit::Broken,
        }
    }
}

/// The distance between the gaps in a grid's rows, if it is even.
fn band_height(rows: &[Row]) -> Option<usize> {
    let has_gap = |index: usize| rows[index].gap > 0;
    let height = (1..rows.len()).find(|&index| has_gap(index)).unwrap_or(rows.len());
    let is_even = rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|index| has_gap(index) == index.is_multiple_of(height));
    // A Markdown table rules off its first row.
    let is_markdown = height == 1
        && !(2..rows.len()).any(has_gap)
        && rows.iter().all(|row| row.text.boxes == rows.len());
    (is_even || is_markdown).then_some(height)
}

fn read(rows: &[Row], cutter: &mut Cutter) -> Record {
    let (line, side) = (rows[0].line, cutter.side);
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
    cutter.cells.read(line, &texts, side, boxes)
}

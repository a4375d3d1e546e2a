//! Puzzles in plain text: one to a line, or as a grid with a row to a line.

use ninefold::{Puzzle, Shape};

use crate::lines::Line;
use crate::{ReadOptions, Record, Unreadable};

/// How many lines are held back, at most, to learn the side.
const LOOK_AHEAD: usize = 200;

pub struct Text {
    options: ReadOptions,
    /// Lines that wait until the side is known.
    held: Vec<(u64, Cells)>,
    /// The rows of the grid that is being read.
    rows: Vec<(u64, Cells)>,
}

/// A line's cells, and the first thing in it that is not one.
struct Cells {
    values: Vec<u8>,
    fault: Option<String>,
}

impl Text {
    pub fn new(options: ReadOptions) -> Text {
        Text { options, held: Vec::new(), rows: Vec::new() }
    }

    #[inline]
    pub fn push(&mut self, number: u64, line: Line, records: &mut Vec<Record>) {
        let cells = match line {
            Line::Whole(bytes) => match self.plain_classic(bytes) {
                Some(puzzle) => return records.push(Record { line: number, puzzle: Ok(puzzle) }),
                None => Cells::of(&String::from_utf8_lossy(bytes)),
            },
            Line::TooLong => {
                Cells { values: vec![0], fault: Some("the line is over 1 MiB".into()) }
            }
        };
        if let Some(side) = self.options.side {
            return self.take(number, cells, side, records);
        }
        let is_telling = cells.side_as_puzzle().is_some_and(|side| side >= 9);
        self.held.push((number, cells));
        if is_telling || self.held.len() == LOOK_AHEAD {
            self.settle_side(records);
        }
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) {
        let side = self.settle_side(records);
        self.end_grid(side, records);
    }

    /// The usual line of a large file, read without a branch for each cell.
    #[inline]
    fn plain_classic(&self, line: &[u8]) -> Option<Puzzle> {
        let line: &[u8; 81] = line.try_into().ok()?;
        if self.options.side != Some(9) || !self.rows.is_empty() {
            return None;
        }
        let values = line.map(|byte| if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') });
        Puzzle::from_values(self.options.shape(9).ok()?, &values).ok()
    }

    /// Fixes the side that explains the most cells of the held lines, and reads them.
    fn settle_side(&mut self, records: &mut Vec<Record>) -> usize {
        let mut explained = [0; Shape::MAX_SIDE + 1];
        for (_, cells) in &self.held {
            let count = cells.values.len();
            let as_row = (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(&count).then_some(count);
            if let Some(side) = cells.side_as_puzzle().or(as_row.filter(|_| cells.fault.is_none()))
            {
                explained[side] += count;
            }
        }
        let best = (0..explained.len()).max_by_key(|&side| (explained[side], side == 9));
        let side = *self.options.side.get_or_insert(best.unwrap_or(9));
        for (number, cells) in std::mem::take(&mut self.held) {
            self.take(number, cells, side, records);
        }
        side
    }

    fn take(&mut self, number: u64, cells: Cells, side: usize, records: &mut Vec<Record>) {
        let count = cells.values.len();
        if count == 0 {
            let band = self.options.shape(side).ok().and_then(Shape::boxes).map(|(rows, _)| rows);
            if !self.rows.len().is_multiple_of(band.unwrap_or(side)) {
                self.end_grid(side, records);
            }
        } else if count == side || count.abs_diff(side) < 2 && cells.fault.is_none() {
            self.rows.push((number, cells));
            if self.rows.len() == side {
                self.end_grid(side, records);
            }
        } else {
            self.end_grid(side, records);
            records.push(Record { line: number, puzzle: self.puzzle(side, cells) });
        }
    }

    fn end_grid(&mut self, side: usize, records: &mut Vec<Record>) {
        let rows = std::mem::take(&mut self.rows);
        let Some(&(line, _)) = rows.first() else { return };
        let mut grid = Cells { values: Vec::new(), fault: None };
        if rows.len() != side {
            grid.fault = Some(format!("expected {side} rows, found {}", rows.len()));
        }
        for (number, Cells { values, fault }) in rows {
            let count = values.len();
            let fault =
                fault.or((count != side).then(|| format!("expected {side} cells, found {count}")));
            grid.fault =
                grid.fault.or(fault.map(|fault| format!("in the row on line {number}, {fault}")));
            grid.values.extend(values);
        }
        records.push(Record { line, puzzle: self.puzzle(side, grid) });
    }

    fn puzzle(&self, side: usize, cells: Cells) -> Result<Puzzle, Unreadable> {
        match cells.fault {
            Some(fault) => Err(Unreadable(fault)),
            None => Ok(Puzzle::from_values(self.options.shape(side)?, &cells.values)?),
        }
    }
}

impl Cells {
    fn of(line: &str) -> Cells {
        let is_stray = |c: char| !(c.is_ascii_digit() || c == '.' || c.is_whitespace());
        let stray = line.chars().zip(1..).find(|&(c, _)| is_stray(c));
        let fault = stray.map(|(character, position)| {
            ninefold::Error::StrayCharacter { character, position }.to_string()
        });
        let words = line.split_whitespace();
        let values = if words.clone().count() > 9 && words.clone().all(|word| word.len() <= 2) {
            words.map(|word| word.parse().unwrap_or(0)).collect()
        } else {
            words.flat_map(str::chars).map(|c| c.to_digit(10).unwrap_or(0) as u8).collect()
        };
        Cells { values, fault }
    }

    /// The side of the puzzle that the line would be by itself.
    fn side_as_puzzle(&self) -> Option<usize> {
        let side = self.values.len().isqrt();
        let fits = side * side == self.values.len()
            && (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(&side)
            && self.values.iter().all(|&value| usize::from(value) <= side);
        (fits && self.fault.is_none()).then_some(side)
    }
}

//! Learns an input's one size from its first lines, so that a line that was cut short is a fault
//! and not a smaller puzzle.

use ninefold::Shape;

use super::line::{Line, classify, without_comment};
use super::{split, whole};
use crate::InputFormat;
use crate::cells::is_cell;

const SIDES: std::ops::RangeInclusive<usize> = Shape::MIN_SIDE..=Shape::MAX_SIDE;

/// Twice a row of a 36x36 with every pencil mark.
const LONGEST_ROW: usize = 8 << 10;

/// For each side, how many lines make sense with it.
pub struct Votes {
    puzzles: [usize; Shape::MAX_SIDE + 1],
    rows: [usize; Shape::MAX_SIDE + 1],
}

impl Default for Votes {
    fn default() -> Votes {
        Votes { puzzles: [0; _], rows: [0; _] }
    }
}

impl Votes {
    pub fn is_empty(&self) -> bool {
        self.puzzles.iter().chain(&self.rows).all(|&votes| votes == 0)
    }

    /// Counts a line, and says whether that settles the matter.
    pub fn add(&mut self, line: &str, format: InputFormat) -> bool {
        let text = split::plain(line);
        match classify(line, 9, format) {
            Line::Comment(_) => return false,
            // The end of a grid: someone may be waiting for its answer.
            Line::Empty => return self.rows[self.winner()] >= self.winner(),
            _ => {}
        }
        let has_grids_only = matches!(format, InputFormat::Grid | InputFormat::Sdx);
        let counts = split::counts(without_comment(&text));
        let is_row = |side: usize| match classify(line, side, format) {
            Line::Row(row) => {
                row.cells.len() == side && row.cells.iter().all(|cell| is_cell(cell, side))
            }
            _ => false,
        };
        if let Some(side) = whole::side_of(&text).filter(|&side| !has_grids_only && !is_row(side)) {
            self.puzzles[side] += 1;
            // A shorter line may be the start of a longer one.
            return side >= 9;
        }
        if text.len() > LONGEST_ROW {
            return false;
        }
        let is_framed = text.trim_start().starts_with('|');
        // Where spaces are blanks, a framed row fits several sides, and the number of rows decides.
        for side in SIDES.filter(|side| is_framed || counts.contains(side)) {
            self.rows[side] += usize::from(is_row(side));
        }
        false
    }

    /// The side that explains the most cells; 9 if none explains any.
    pub fn winner(&self) -> usize {
        let explained = |side: usize| {
            let (rows, in_whole_grids) = (self.rows[side], self.rows[side] / side * side);
            let in_rows = if 2 * rows > side { (rows + in_whole_grids) * side / 2 } else { 0 };
            self.puzzles[side] * side * side + in_rows
        };
        SIDES.rev().max_by_key(|&side| (explained(side), side == 9)).unwrap_or(9)
    }
}

//! Learns an input's one size from its first lines, so that a line that was cut short is a fault
//! and not a smaller puzzle.

use ninefold::Shape;

use super::line::{Line, classify, pencil_row_side, without_comment};
use super::{find, split};
use crate::InputFormat;
use crate::assemble::cells::{is_blank, is_cell};

const SIDES: std::ops::RangeInclusive<usize> = Shape::MIN_SIDE..=Shape::MAX_SIDE;

/// Twice a row of a 36x36 with every pencil mark.
const LONGEST_ROW: usize = 8 << 10;

/// For each side, how many lines make sense with it.
pub struct Votes {
    puzzles: [usize; Shape::MAX_SIDE + 1],
    rows: [usize; Shape::MAX_SIDE + 1],
    /// Rows with a digit above 9. Without two, a grid of an odd side is a 9x9 with margins.
    high_rows: [usize; Shape::MAX_SIDE + 1],
    has_digits: bool,
    /// The side of a line that is a large puzzle but for a few strays.
    near_miss: Option<usize>,
}

impl Default for Votes {
    fn default() -> Votes {
        Votes {
            puzzles: [0; _],
            rows: [0; _],
            high_rows: [0; _],
            has_digits: false,
            near_miss: None,
        }
    }
}

impl Votes {
    pub fn is_empty(&self) -> bool {
        self.puzzles.iter().chain(&self.rows).all(|&votes| votes == 0)
    }

    /// Whether the input began with grids, and not with a puzzle on each line.
    pub fn are_for_grids(&self) -> bool {
        self.puzzles.iter().all(|&votes| votes == 0) && !self.is_empty()
    }

    /// Counts a line, and says whether that settles the matter.
    pub fn add(&mut self, line: &str, format: InputFormat) -> bool {
        let text = split::plain(line);
        match classify(line, 9, format) {
            Line::Comment(_) | Line::Border => return false,
            // The end of a grid: someone may be waiting for its answer.
            Line::Empty => return self.rows[self.winner()] >= self.winner(),
            _ => {}
        }
        let counts = split::counts(without_comment(&text));
        let row_of = |side: usize| match classify(line, side, format) {
            Line::Row(row) => Some(row.cells).filter(|cells| {
                let (inside, margin) = cells.split_at(side.min(cells.len()));
                inside.len() == side
                    && inside.iter().all(|cell| is_cell(cell, side))
                    && margin.iter().all(String::is_empty)
            }),
            _ => None,
        };
        let is_framed = text.trim_start().starts_with('|')
            && text.trim_end().ends_with('|')
            && text.len() < 150;
        let is_surely_a_row = format.has_grids_only()
            || is_framed && counts.iter().all(|&count| count != 81)
            || pencil_row_side(&text).is_some();
        if !is_surely_a_row
            && let Some(side) = find::side_of(&text).filter(|&side| row_of(side).is_none())
        {
            self.puzzles[side] += 1;
            // A shorter line may be the start of a longer one.
            return side >= 9;
        }
        let is_near =
            |&side: &usize| counts.contains(&(side * side)) && find::find(&text, side).is_some();
        self.near_miss = self.near_miss.or_else(|| (10..=Shape::MAX_SIDE).find(is_near));
        // Where spaces are blanks, a framed row fits several sides, and the number of rows decides.
        for side in
            SIDES.filter(|side| text.len() <= LONGEST_ROW && (is_framed || counts.contains(side)))
        {
            let Some(cells) = row_of(side) else { continue };
            self.rows[side] += 1;
            self.has_digits |= cells.iter().any(|cell| !is_blank(cell));
            self.high_rows[side] += usize::from(
                cells
                    .iter()
                    .skip(1)
                    .any(|cell| !is_cell(cell, 9) || cell.len() > 1 && !is_blank(cell)),
            );
        }
        false
    }

    /// The side that explains the most cells.
    pub fn winner(&self) -> usize {
        let explained = |side: usize| {
            let (rows, in_whole_grids) = (self.rows[side], self.rows[side] / side * side);
            let is_usual = [12, 16, 25, 36].contains(&side) && rows == in_whole_grids;
            let is_credible =
                side <= 9 || is_usual || self.high_rows[side] >= 2 || !self.has_digits;
            let in_rows =
                if 2 * rows > side && is_credible { (rows + in_whole_grids) * side / 2 } else { 0 };
            self.puzzles[side] * side * side + in_rows
        };
        let best = SIDES
            .rev()
            .filter(|&side| explained(side) > 0)
            .max_by_key(|&side| (explained(side), side == 9));
        best.or(self.near_miss).unwrap_or(9)
    }
}

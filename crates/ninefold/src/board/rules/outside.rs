//! The places around the grid from which a clue looks along a row or a column.

use std::fmt;

use crate::{Cell, House, Shape};

/// Where a clue stands outside the grid. Rows and columns are counted from 0.
///
/// It displays as `the left of row 3` or `the top of column 1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
pub enum Outside {
    /// To the left of this row.
    Left(usize),
    /// To the right of this row.
    Right(usize),
    /// Above this column.
    Top(usize),
    /// Below this column.
    Bottom(usize),
}

impl Outside {
    /// The row or the column that it looks along.
    pub fn line(self) -> House {
        match self {
            Outside::Left(row) | Outside::Right(row) => House::Row(row),
            Outside::Top(column) | Outside::Bottom(column) => House::Column(column),
        }
    }

    /// The cells of that line, the nearest first.
    pub fn cells(self, shape: Shape) -> Vec<Cell> {
        let mut cells = Vec::from_iter(shape.cells_of(self.line()));
        if matches!(self, Outside::Right(_) | Outside::Bottom(_)) {
            cells.reverse();
        }
        cells
    }
}

impl fmt::Display for Outside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let end = match self {
            Outside::Left(_) => "left",
            Outside::Right(_) => "right",
            Outside::Top(_) => "top",
            Outside::Bottom(_) => "bottom",
        };
        write!(f, "the {end} of {}", self.line())
    }
}

//! A filled grid.

use std::fmt;

use super::{Cell, Digit, Grid, Shape};

/// A filled grid that obeys its puzzle. It displays as a [`Puzzle`](crate::Puzzle) does.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution(pub(crate) Grid);

impl Solution {
    /// The grid's side and boxes.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.0.shape()
    }

    /// One number for each cell, in reading order.
    #[inline]
    pub fn values(&self) -> &[u8] {
        self.0.values()
    }

    /// The cell's digit, or `None` if the cell is outside the grid.
    pub fn digit(&self, cell: Cell) -> Option<Digit> {
        self.0.get(cell)
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Solution({self})")
    }
}

//! Odd and even cells.

use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};
use crate::{Cell, Shape};

pub struct Parity {
    pub cell: Cell,
    pub is_odd: bool,
}

impl Meaning for Parity {
    fn name(&self) -> &'static str {
        if self.is_odd { "odd mark" } else { "even mark" }
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        vec![self.cell]
    }

    fn holds(&self, grid: Filled) -> bool {
        grid.at(self.cell) % 2 == u32::from(self.is_odd)
    }

    fn constrain(&self, out: &mut Constraints) {
        out.allow(self.cell, |digit| digit.is_multiple_of(2) != self.is_odd);
    }
}

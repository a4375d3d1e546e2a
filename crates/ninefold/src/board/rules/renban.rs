//! Renban lines: consecutive digits, each once, in any order.

use itertools::Itertools;

use super::constraint::{Constraint, Constraints};
use super::meaning::{Fault, Filled, Frame, Meaning, require_cells};
use crate::{Cell, Shape};

pub struct Renban<'a>(pub &'a [Cell]);

impl Renban<'_> {
    /// The line's cells without repeats: a loop or a fork is drawn through some cells twice.
    fn each_cell_once(&self) -> Vec<Cell> {
        self.0.iter().copied().sorted_unstable().dedup().collect_vec()
    }
}

impl Meaning for Renban<'_> {
    fn name(&self) -> &'static str {
        "renban line"
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.0.to_vec()
    }

    fn check_form(&self, _: Frame) -> Result<(), Fault> {
        require_cells(self.0)
    }

    fn holds(&self, grid: Filled) -> bool {
        let mut digits = grid.along(&self.each_cell_once());
        digits.sort_unstable();
        digits.windows(2).all(|pair| pair[0] + 1 == pair[1])
    }

    fn constrain(&self, out: &mut Constraints) {
        let cells = self.each_cell_once();
        out.distinct(&cells);
        out.add(Constraint::Run(out.indices(&cells)));
    }
}

//! Nabner lines: no two digits anywhere on the line are equal or consecutive.

use super::constraint::Constraints;
use super::meaning::{Fault, Filled, Frame, Meaning, all_pairs, each_once, require_cells};
use crate::{Cell, Shape};

pub struct Nabner<'a>(pub &'a [Cell]);

impl Meaning for Nabner<'_> {
    fn name(&self) -> &'static str {
        "nabner line"
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.0.to_vec()
    }

    fn check_form(&self, _: Frame) -> Result<(), Fault> {
        require_cells(self.0)
    }

    fn holds(&self, grid: Filled) -> bool {
        all_pairs(&each_once(self.0)).all(|[one, other]| grid.at(one).abs_diff(grid.at(other)) > 1)
    }

    fn constrain(&self, out: &mut Constraints) {
        let cells = each_once(self.0);
        out.distinct(&cells);
        // With more cells than digits, the line above has ruled out every solution.
        if cells.len() <= out.frame.shape.side() {
            out.relate(all_pairs(&cells), |one, other| one.abs_diff(other) != 1);
        }
    }

    fn pair_fault(&self) -> String {
        "are consecutive".into()
    }
}

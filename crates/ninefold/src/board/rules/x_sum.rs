//! X-sums: a clue outside totals the first X digits, where X is the first digit.

use super::Outside;
use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};
use super::paths::Machine;
use crate::{Cell, Shape};

pub struct XSum {
    pub from: Outside,
    pub sum: u16,
}

impl Meaning for XSum {
    fn name(&self) -> &'static str {
        "X-sum"
    }

    fn cells(&self, shape: Shape) -> Vec<Cell> {
        self.from.cells(shape)
    }

    fn holds(&self, grid: Filled) -> bool {
        let digits = grid.along(&self.cells(grid.frame.shape));
        digits[..digits[0] as usize].iter().sum::<u32>() == self.sum.into()
    }

    fn constrain(&self, out: &mut Constraints) {
        let machine = Machine {
            starts: vec![[0, self.sum.into(), 0, 0]],
            next: &|nth, [x, left, ..], digit| match nth {
                0 => Some([digit, left.checked_sub(digit)?, 0, 0]),
                _ if digit == x => None,
                _ if nth < x => Some([x, left.checked_sub(digit)?, 0, 0]),
                _ => (left == 0).then_some([x, 0, 0, 0]),
            },
            accepts: &|[_, left, ..]| left == 0,
        };
        out.follow(&self.cells(out.frame.shape), machine);
    }

    fn most_steps(&self, shape: Shape) -> usize {
        shape.side().pow(3) * shape.cell_count().min(self.sum.into()) / 4
    }

    fn path_fault(&self) -> String {
        format!("the first X digits cannot total {}", self.sum)
    }
}

//! X-sums: a clue outside totals the first X digits, where X is the first digit.

use super::Outside;
use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};
use super::paths::Machine;
use crate::board::totalling;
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
        let side = out.frame.shape.side();
        let sets_of = |x| totalling(self.sum.into(), x, side, usize::MAX).unwrap_or_default();
        let has_own_size = |set: &u64| set >> (set.count_ones() - 1) & 1 == 1;
        let sets = Vec::from_iter((1..=side).flat_map(sets_of).filter(has_own_size));
        // The machine guesses the set of the first X digits. The line's digits differ, so it is enough
        // that those cells take theirs from the set, and the others do not.
        let machine = Machine {
            starts: Vec::from_iter((0..sets.len() as u32).map(|guess| [guess, 0, 0, 0])),
            next: &|nth, state @ [guess, ..], digit| {
                let set = sets[guess as usize];
                let (x, is_in_set) = (set.count_ones(), set >> (digit - 1) & 1 == 1);
                ((digit == x) == (nth == 0) && is_in_set == (nth < x)).then_some(state)
            },
            accepts: &|_| true,
        };
        out.follow(&self.cells(out.frame.shape), machine);
    }

    /// Of the `2^side` sets of digits, at most about one in `side²/4` has a given total. Each takes
    /// a step for each cell, and counts four times since it is slow to list.
    fn most_steps(&self, shape: Shape) -> usize {
        2_usize.saturating_pow(shape.side() as u32 + 4) / shape.side()
    }

    fn path_fault(&self) -> String {
        format!("the first X digits cannot total {}", self.sum)
    }
}

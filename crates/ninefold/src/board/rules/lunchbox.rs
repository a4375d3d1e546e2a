//! Lunchboxes: distinct digits, with a total for those that lie between the smallest and the largest.

use itertools::Itertools;

use super::constraint::Constraints;
use super::meaning::{Fault, Filled, Frame, Meaning, require, require_set};
use super::paths::Machine;
use crate::{Cell, Shape};

pub struct Lunchbox<'a> {
    pub line: &'a [Cell],
    pub sum: u16,
}

impl Meaning for Lunchbox<'_> {
    fn name(&self) -> &'static str {
        "lunchbox"
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.line.to_vec()
    }

    fn check_form(&self, _: Frame) -> Result<(), Fault> {
        require(self.line.len() >= 2, "has fewer than two cells")?;
        require_set(self.line)
    }

    fn holds(&self, grid: Filled) -> bool {
        let digits = grid.along(self.line);
        let Some((one, other)) = digits.iter().position_minmax().into_option() else {
            return false;
        };
        grid.all_differ(self.line)
            && digits[one.min(other) + 1..one.max(other)].iter().sum::<u32>() == self.sum.into()
    }

    fn constrain(&self, out: &mut Constraints) {
        out.distinct(self.line);
        let (digits, length) = (1..=out.frame.shape.side() as u32, self.line.len() as u32);
        // The machine guesses the smallest and the largest digit, the *crusts*, at the start.
        let crusts = digits.array_combinations().filter(|[low, high]| high - low + 1 >= length);
        let machine = Machine {
            starts: Vec::from_iter(crusts.map(|[low, high]| [low, high, 0, self.sum.into()])),
            // `met` is the sum of the crusts so far, and `left` is what the filling still lacks.
            next: &|_, [low, high, met, left], digit| match digit {
                _ if digit < low || digit > high => None,
                _ if digit == low || digit == high => (met == 0 || met + digit == low + high)
                    .then_some([low, high, met + digit, left]),
                _ if met == low || met == high => Some([low, high, met, left.checked_sub(digit)?]),
                _ => Some([low, high, met, left]),
            },
            accepts: &|[low, high, met, left]| met == low + high && left == 0,
        };
        out.follow(self.line, machine);
    }

    fn most_steps(&self, shape: Shape) -> usize {
        shape.side().pow(3) * self.line.len() * (shape.cell_count().min(self.sum.into()) + 1) / 2
    }

    fn path_fault(&self) -> String {
        format!("the digits between its smallest and its largest cannot total {}", self.sum)
    }
}

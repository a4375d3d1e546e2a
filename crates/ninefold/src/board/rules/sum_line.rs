//! Sum lines: the line can be cut into pieces that each have a given total.

use super::constraint::Constraints;
use super::meaning::{Fault, Filled, Frame, Meaning, require_cells};
use super::paths::Machine;
use crate::{Cell, Shape};

pub struct SumLine<'a> {
    pub line: &'a [Cell],
    pub sum: u16,
    pub is_loop: bool,
}

impl Meaning for SumLine<'_> {
    fn name(&self) -> &'static str {
        "sum line"
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.line.to_vec()
    }

    fn check_form(&self, _: Frame) -> Result<(), Fault> {
        require_cells(self.line)
    }

    fn holds(&self, grid: Filled) -> bool {
        let digits = grid.along(self.line);
        let can_be_cut_from = |start: usize| {
            let mut piece = 0;
            for digit in digits[start..].iter().chain(&digits[..start]) {
                piece = if piece + digit == self.sum.into() { 0 } else { piece + digit };
            }
            piece == 0
        };
        (0..if self.is_loop { digits.len() } else { 1 }).any(can_be_cut_from)
    }

    fn constrain(&self, out: &mut Constraints) {
        let sum = u32::from(self.sum);
        // `carried` is what the end of a loop gives to the first piece.
        let carried = 0..if self.is_loop { sum } else { 1 };
        let machine = Machine {
            starts: Vec::from_iter(carried.map(|carried| [carried, carried, 0, 0])),
            next: &|_, [carried, piece, ..], digit| {
                (piece + digit <= sum).then(|| [carried, (piece + digit) % sum, 0, 0])
            },
            accepts: &|[carried, piece, ..]| piece == carried,
        };
        out.follow(self.line, machine);
    }

    fn most_steps(&self, shape: Shape) -> usize {
        let (sum, starts) = (usize::from(self.sum), if self.is_loop { self.sum.into() } else { 1 });
        (sum * starts).saturating_mul(shape.side() * self.line.len())
    }

    fn path_fault(&self) -> String {
        format!("it cannot be cut into pieces that total {}", self.sum)
    }
}

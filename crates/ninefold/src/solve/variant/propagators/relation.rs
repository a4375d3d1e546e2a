//! A relation between two cells, in one direction.

use super::keep;
use crate::solve::variant::vector::Vector;

/// Which digits another cell may hold, given the digit of the first.
#[derive(PartialEq, Eq)]
pub enum Relation {
    Same,
    Above,
    Below,
    /// For each digit of the first cell, the digits that the other may hold.
    Table(Vec<u64>),
}

impl Relation {
    pub fn of(partners: Vec<u64>) -> Relation {
        let all = (1 << partners.len()) - 1;
        let is = |of_digit: fn(u64) -> u64| {
            partners.iter().enumerate().all(|(digit, &set)| set == of_digit(1 << digit) & all)
        };
        match () {
            () if is(|digit| digit) => Relation::Same,
            () if is(Vector::above) => Relation::Above,
            () if is(Vector::below) => Relation::Below,
            () => Relation::Table(partners),
        }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let digits = grid[cells[0]];
        let left = match self {
            Relation::Same => digits,
            Relation::Above => digits.above(),
            Relation::Below => digits.below(),
            Relation::Table(partners) => {
                let (mut left, mut digit) = (digits.splat(0), digits.splat(1));
                for &partners in partners {
                    left = (digits & digit).if_zero(left, left | digits.splat(partners));
                    digit = digit.plus(digit);
                }
                left
            }
        };
        keep(grid, &cells[1..], left)
    }
}

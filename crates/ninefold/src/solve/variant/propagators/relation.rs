//! A relation between two cells, in one direction.

use super::keep;
use crate::solve::variant::vector::Vector;

/// Which digits another cell may hold, given the digit of the first.
#[derive(PartialEq, Eq)]
pub enum Relation {
    Same,
    Above,
    Below,
    /// Sets of digits for the first cell, each with the digits that the other may then hold.
    Table(Vec<(u64, u64)>),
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
            () => Relation::Table(grouped(&partners)),
        }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let digits = grid[cells[0]];
        let left = match self {
            Relation::Same => digits,
            Relation::Above => digits.above(),
            Relation::Below => digits.below(),
            Relation::Table(table) => {
                let mut left = digits.splat(0);
                for &(own, partners) in table {
                    left =
                        (digits & digits.splat(own)).if_zero(left, left | digits.splat(partners));
                }
                left
            }
        };
        keep(grid, &cells[1..], left)
    }
}

/// Puts the digits that have the same partners together, and leaves out those that have none. The low
/// digits of an entropic line are then one row of the table.
fn grouped(partners: &[u64]) -> Vec<(u64, u64)> {
    let mut table: Vec<(u64, u64)> = Vec::with_capacity(partners.len());
    for (digit, &set) in partners.iter().enumerate().filter(|(_, set)| **set != 0) {
        match table.iter_mut().find(|row| row.1 == set) {
            Some(row) => row.0 |= 1 << digit,
            None => table.push((1 << digit, set)),
        }
    }
    table
}

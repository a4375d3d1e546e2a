//! Propagators for cells whose digits must differ: houses, other peers, and locked candidates.

use super::{keep, union};
use crate::solve::variant::vector::Vector;

/// Naked and hidden singles. Fails where a digit has no place, or is placed twice.
#[inline(always)]
pub fn house<V: Vector>(grid: &mut [V], cells: &[usize], all: V) -> V {
    let none = all.splat(0);
    let (mut once, mut twice, mut placed, mut placed_twice) = (none, none, none, none);
    for &cell in cells {
        let (digits, single) = (grid[cell], grid[cell].single());
        (once, twice) = (once | digits, twice | once & digits);
        (placed, placed_twice) = (placed | single, placed_twice | placed & single);
    }
    let mut alive = (all & !once | placed_twice).if_zero(all, none);
    for &cell in cells {
        let digits = grid[cell];
        grid[cell] = digits.but_lowest().if_zero(digits, digits & !placed).preferring(!twice);
        alive = alive.least(grid[cell]);
    }
    alive
}

/// Once the first cell has one digit, strikes that digit from the other cells.
#[inline(always)]
pub fn peers<V: Vector>(grid: &mut [V], cells: &[usize]) -> V {
    keep(grid, &cells[1..], !grid[cells[0]].single())
}

/// Locked candidates. `one` and `other` are what is left of two houses without their shared cells,
/// so they hold the same digits, and a digit that is missing from either is struck from both.
#[inline(always)]
pub fn same_digits<V: Vector>(grid: &mut [V], (one, other): (&[usize], &[usize])) -> V {
    let both = union(grid, one) & union(grid, other);
    keep(grid, one, both).least(keep(grid, other, both))
}

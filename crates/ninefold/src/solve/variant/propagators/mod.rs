//! Propagators: each strikes the digits that one constraint rules out.
//!
//! Each returns a vector that is zero in the lanes where the constraint cannot be met. A cell
//! without digits is a dead end too, and need not be reported. Where every cell has one digit, a
//! sweep that changes nothing and reports nothing proves a solution.

mod between;
pub mod combination;
pub mod contains;
pub mod counts;
pub mod distinct;
pub mod lunchbox;
pub mod path;
mod points;
pub mod relation;
pub mod sandwich;
pub mod sum;

use super::model::Model;
use super::vector::Vector;

pub struct Propagator {
    pub cells: Vec<usize>,
    pub kind: Kind,
}

pub enum Kind {
    /// The cells hold every digit.
    House,
    /// The first cell differs from the others.
    Peers,
    /// The cells before this index hold the same digits as the cells from it on.
    SameDigits(usize),
    /// The first cell's candidates limit the candidates of each other cell.
    Relation(relation::Relation),
    Combination(combination::Combination),
    Sum(sum::Sum),
    Contains(contains::RequiredDigits),
    /// The second cell's digit is between those of the other two.
    Between,
    Sandwich(sandwich::Sandwich),
    Lunchbox(lunchbox::Lunchbox),
    Path(path::Path),
    /// The first digit is the place of the digit with this bit among the other cells.
    Points(u64),
    EqualCounts(counts::EqualCounts),
    SelfCounting(counts::SelfCounting),
    Impossible,
}

/// Runs every propagator once. Returns, for each lane, the number of the first propagator that
/// failed, counted from 1, or 0 if none did.
#[inline(always)]
pub fn sweep<V: Vector>(model: &Model, grid: &mut [V]) -> V {
    let (all, mut failed) = (grid[0].splat(model.shape.digits().bits()), grid[0].splat(0));
    for (index, Propagator { cells, kind }) in model.propagators.iter().enumerate() {
        let alive = match kind {
            Kind::House => distinct::house(grid, cells, all),
            Kind::Peers => distinct::peers(grid, cells),
            Kind::SameDigits(split) => distinct::same_digits(grid, cells.split_at(*split)),
            Kind::Relation(relation) => relation.narrow(grid, cells),
            Kind::Combination(combination) => combination.narrow(grid, cells),
            Kind::Sum(sum) => sum.narrow(grid, cells),
            Kind::Contains(required) => required.narrow(grid, cells),
            Kind::Between => between::narrow(grid, cells),
            Kind::Sandwich(sandwich) => sandwich.narrow(grid, cells, all),
            Kind::Lunchbox(lunchbox) => lunchbox.narrow(grid, cells, all),
            Kind::Points(digit) => points::narrow(grid, cells, *digit),
            Kind::Path(path) => path.narrow(grid, cells),
            Kind::EqualCounts(lists) => lists.narrow(grid, model.shape.side()),
            Kind::SelfCounting(circles) => circles.narrow(grid, model.shape.side()),
            Kind::Impossible => all.splat(0),
        };
        let number = all.splat((index as u64 + 1).min(u16::MAX.into()));
        failed = (alive | failed).if_zero(number, failed);
    }
    failed
}

/// Strikes all but `digits` from the cells. Returns zero in the lanes where a cell is left empty.
#[inline(always)]
fn keep<V: Vector>(grid: &mut [V], cells: &[usize], digits: V) -> V {
    let mut alive = digits.splat(!0);
    for &cell in cells {
        grid[cell] = grid[cell] & digits;
        alive = alive.least(grid[cell]);
    }
    alive
}

#[inline(always)]
fn union<V: Vector>(grid: &[V], cells: &[usize]) -> V {
    let mut digits = grid[0].splat(0);
    for &cell in cells {
        digits = digits | grid[cell];
    }
    digits
}

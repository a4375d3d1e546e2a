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

use super::vector::Vector;
use crate::Shape;
use crate::board::Constraint;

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

impl Propagator {
    /// `None` for the kinds of constraint that need to know which cells are peers.
    pub fn of(constraint: Constraint, shape: Shape) -> Option<Propagator> {
        let (cells, side) = (constraint.cells(), shape.side());
        let kind = match constraint {
            Constraint::Contains { digits, .. } => {
                Kind::Contains(contains::RequiredDigits::new(&digits))
            }
            Constraint::Between(_) => Kind::Between,
            Constraint::Sandwich { total, .. } => {
                Kind::Sandwich(sandwich::Sandwich::new(total, side))
            }
            Constraint::Lunchbox { .. } if cells.len() > side => Kind::Impossible,
            Constraint::Lunchbox { total, .. } => {
                Kind::Lunchbox(lunchbox::Lunchbox::new(total, cells.len(), side))
            }
            Constraint::Points { digit, .. } => Kind::Points(1 << digit.index()),
            Constraint::Path { paths, .. } => Kind::Path(path::Path::new(&paths)),
            Constraint::SameDigits(lists) => {
                Kind::EqualCounts(counts::EqualCounts::new(&lists, shape))
            }
            Constraint::SelfCounting(_) => {
                Kind::SelfCounting(counts::SelfCounting::new(&cells, shape))
            }
            _ => return None,
        };
        Some(Propagator { cells, kind })
    }
}

/// Runs every propagator once. Returns, for each lane, the number of the first propagator that
/// failed, counted from 1, or 0 if none did.
#[inline(always)]
pub fn sweep<V: Vector>(propagators: &[Propagator], shape: Shape, grid: &mut [V]) -> V {
    let (all, mut failed) = (grid[0].splat(shape.digits().bits()), grid[0].splat(0));
    for (index, Propagator { cells, kind }) in propagators.iter().enumerate() {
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
            Kind::EqualCounts(lists) => lists.narrow(grid, shape.side()),
            Kind::SelfCounting(circles) => circles.narrow(grid, shape.side()),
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

//! Propagators outside a search, on one grid. Hints use them to reason about one rule at a time.

use super::propagators::sum::Sum;
use super::propagators::{self, Kind, Propagator};
use crate::Shape;
use crate::board::{Constraint, Equation, PeerTable};

/// Strikes the digits that one constraint rules out.
pub struct Narrower {
    propagator: [Propagator; 1],
    shape: Shape,
}

impl Narrower {
    /// `None` for a sum, a pair, and cells that differ or make up a set.
    pub fn new(constraint: Constraint, shape: Shape) -> Option<Narrower> {
        Some(Narrower { propagator: [Propagator::of(constraint, shape)?], shape })
    }

    /// It goes by the least and the greatest that the cells can total.
    pub fn of_sum(equation: &Equation, peer_table: &PeerTable, shape: Shape) -> Narrower {
        let (cells, sum) = Sum::new(equation, peer_table, shape.side());
        Narrower { propagator: [Propagator { cells, kind: Kind::Sum(sum) }], shape }
    }

    /// `grid` has the digits of every cell, as bits. False if the constraint cannot be met.
    pub fn narrow(&self, grid: &mut [u64]) -> bool {
        sweep_one_grid(&self.propagator, self.shape, grid)
    }
}

/// Runs each propagator once, and says whether all can still be met.
#[inline(never)]
pub fn sweep_one_grid(propagators: &[Propagator], shape: Shape, grid: &mut [u64]) -> bool {
    propagators::sweep(propagators, shape, grid) == 0
}

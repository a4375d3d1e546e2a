//! Anti-knight and anti-king: cells that are a chess move apart hold different digits.

use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};

pub struct Piece {
    name: &'static str,
    /// Moves as (rows down, columns right). Only downward moves are listed, so that each pair of
    /// cells comes once, and none along a row or a column, where digits differ anyway.
    moves: &'static [(isize, isize)],
}

pub const KNIGHT: Piece =
    Piece { name: "anti-knight rule", moves: &[(1, -2), (1, 2), (2, -1), (2, 1)] };
pub const KING: Piece = Piece { name: "anti-king rule", moves: &[(1, -1), (1, 1)] };

impl Meaning for Piece {
    fn name(&self) -> &'static str {
        self.name
    }

    fn holds(&self, grid: Filled) -> bool {
        let pairs = grid.frame.shape.pairs_apart(self.moves);
        pairs.iter().all(|&[one, other]| grid.at(one) != grid.at(other))
    }

    fn constrain(&self, out: &mut Constraints) {
        out.frame.shape.pairs_apart(self.moves).iter().for_each(|pair| out.distinct(pair));
    }
}

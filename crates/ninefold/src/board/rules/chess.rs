//! Anti-knight and anti-king: no digit sees itself by a chess move.

use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};

pub struct Piece {
    name: &'static str,
    /// Those that go down the grid, and that rows and columns do not cover.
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

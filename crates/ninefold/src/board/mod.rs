//! The nouns of Sudoku and its rules. Everything else builds on this, and it holds no search.

mod cell;
mod checker;
mod digit;
mod grid;
mod markings;
mod puzzle;
mod rules;
mod shape;
mod solution;
mod text;

pub use cell::{Candidate, Cell, House};
pub use checker::Clash;
pub use digit::{Digit, DigitSet};
pub(crate) use grid::Grid;
pub use markings::Markings;
pub use puzzle::Puzzle;
pub use rules::{Breach, Diagonal, Direction, Rule};
pub(crate) use rules::{Constraint, Referee};
pub use shape::Shape;
pub use solution::Solution;
pub(crate) use text::list;

//! The nouns of Sudoku and its rules. Everything else builds on this, and it holds no search.

pub(crate) mod bits;
mod cell;
mod checker;
mod digit;
mod grid;
mod markings;
mod puzzle;
mod rules;
#[cfg(feature = "serde")]
mod serialized;
mod shape;
mod solution;
mod text;
mod topology;

pub use cell::{Candidate, Cell, House};
pub use checker::Clash;
pub use digit::{Digit, DigitSet};
pub(crate) use grid::Grid;
pub use markings::Markings;
pub use puzzle::Puzzle;
pub use rules::{Breach, Diagonal, Direction, Rule, RuleKind};
pub(crate) use rules::{Constraint, Referee};
pub use shape::Shape;
pub use solution::Solution;
pub(crate) use topology::{Lists, Overlaps, Place, Sight, Topology};

//! Solves Sudoku, or proves that it cannot be done, on grids from 4x4 to 36x36.
//!
//! ```
//! use ninefold::{Puzzle, Status};
//!
//! let text = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
//! let answer = text.parse::<Puzzle>()?.solve();
//! assert_eq!(answer.status(), Status::Unique);
//! assert!(answer.solution().unwrap().to_string().starts_with("812753649"));
//! # Ok::<(), ninefold::Error>(())
//! ```
//!
//! [`Solver`] is one step further: batches (several times faster than a loop over
//! [`Puzzle::solve`]), counting, the textbook engines, a stop signal, and what is wrong with a
//! puzzle that is not sound. It also solves as a person does: see [`Solver::hint`],
//! [`Solver::explain`] and [`Solver::rate`]. [`Solver::generate`] makes puzzles.
//!
//! [`Puzzle::with_rule`] builds a variant: see [`Rule`].
//!
//! The crate uses no files, clock or threads. To use several cores, give each thread its own
//! batch, or its own part from [`Puzzle::split`].

mod board;
mod check;
mod error;
mod generate;
mod logic;
mod rate;
mod solve;
mod sort;

pub use board::{
    Breach, Candidate, Cell, Clash, Diagonal, Digit, DigitSet, Direction, House, Markings, Puzzle,
    Rule, Shape, Solution,
};
pub use check::{Edit, Repair};
pub use error::{Error, Refusal, Stopped};
pub use generate::{Generator, Impossible, Symmetry, Variant, Wish};
pub use logic::{Depth, Hint, Link, Step, Technique};
pub use rate::{Difficulty, Level};
pub use solve::{Answer, Backtracker, Engine, Event, Order, Solutions, Solver, Stats, Status};

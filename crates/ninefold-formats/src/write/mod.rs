//! Puzzles as text that [`Reader`](crate::Reader) reads back.
//!
//! There is a function for each format, and each appends to a buffer. One that cannot hold all of a
//! puzzle's rules fails, and appends nothing. [`pencil()`] and [`sdk()`] end each of their lines;
//! the others write one line, without an ending.
//!
//! [`line()`] and [`sdk()`] do not state a plain grid's boxes, nor [`pencil()`] that there are
//! none. Unless [`Boxes::of`](crate::Boxes::of) its shape is `Usual`, whoever reads it must be told
//! them.
//!
//! ```
//! use ninefold_formats::write::{self, Details};
//!
//! let (puzzle, mut out) = ("...3.4....2.2...".parse()?, Vec::new());
//! write::sdk(&mut out, &puzzle, &Details::new().label("Monday"))?;
//! assert_eq!(out, b"#D Monday\n...3\n.4..\n..2.\n2...\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod details;
mod fpuzzles;
mod iss;
mod line;
mod pencil;
mod sdk;

use ninefold::Puzzle;

pub use details::Details;
pub use fpuzzles::{fpuzzles, link, sudokupad};
pub use iss::iss;
pub use line::{line, values};
pub use pencil::pencil;
pub use sdk::sdk;

/// Why a format cannot hold a puzzle. It displays as the reason, which names the rule or the size.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Unwritable {
    obstacle: Obstacle,
    words: String,
}

/// The kinds of [`Unwritable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Obstacle {
    /// The format has no way to state one of the puzzle's rules or restrictions.
    Rule,
    /// The grid is too large for the format.
    Size,
    /// The solution or the markings are those of another grid.
    Details,
}

ninefold::ids!(Obstacle { Rule => "rule", Size => "size", Details => "details" });

impl Unwritable {
    /// What kind of fault it is.
    pub fn obstacle(&self) -> Obstacle {
        self.obstacle
    }

    fn new(obstacle: Obstacle, words: impl Into<String>) -> Unwritable {
        Unwritable { obstacle, words: words.into() }
    }

    fn rule(format: &str, rule: &str) -> Unwritable {
        Unwritable::new(Obstacle::Rule, format!("{format} cannot hold the puzzle's {rule}"))
    }
}

fn require_no_rules(puzzle: &Puzzle, format: &str) -> Result<(), Unwritable> {
    puzzle.rules().first().map_or(Ok(()), |rule| Err(Unwritable::rule(format, rule.name())))
}

//! Every guess about what form an input has. All of it is pure: lines and options in, a guess out.
//!
//! To see why an input was read as it was, follow these steps.
//!
//! 1. A line may begin a [`passage`] with a syntax of its own: JSON, an array in code, or a saved
//!    game in sections. Its parser takes the lines up to its end.
//! 2. Other lines are held until one [`is_decisive`], and then they give the input's [`dialect`]:
//!    a table with its columns, a list with a puzzle on each line, or grids; and its one size.
//! 3. Unless it is a table, each line then has a [`role`]: a puzzle, a row of a grid, or words.
//!
//! A format in the options leaves only its own passages, dialects and roles to choose from.

mod columns;
mod dialect;
mod passage;
mod role;
mod table;

pub use dialect::{Dialect, Form, dialect, is_decisive, side_of_items};
pub use passage::{Passage, passage};
pub use role::{Role, role};

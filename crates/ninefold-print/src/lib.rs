//! Prints Sudoku as PDF or SVG: worksheets, blank grids and books.
//!
//! ```
//! use ninefold::{Puzzle, Solver};
//! use ninefold_print::{Item, Layout};
//!
//! let puzzle: Puzzle = "1....2.44......3".parse()?;
//! let items = [Item::new(puzzle, &Solver::new())];
//! let pdf = Layout::new().title("Monday").answers(true).pdf(&items)?;
//! assert!(pdf.starts_with(b"%PDF"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! `pages` lays the items out, with `slots` for their places. `page` and `grid` draw them, with
//! `art` for a variant's rules. The result is a `drawing`, which `pdf` and `svg` only write down.
//! The crate uses no files or clock, and the same input gives the same bytes.

mod art;
mod drawing;
mod error;
mod figure;
mod font;
mod grid;
mod ink;
mod item;
mod key;
mod layout;
mod measures;
mod needs;
mod page;
mod pages;
mod paper;
mod pdf;
#[doc(hidden)]
pub mod screen;
mod slots;
mod svg;
mod text;

pub use error::{Error, ParseError};
pub use font::Font;
pub use item::Item;
pub use layout::Layout;
pub use paper::{Length, Margins, Paper};

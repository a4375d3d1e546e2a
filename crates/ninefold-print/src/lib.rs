#![doc = include_str!("../README.md")]

// Items become a file in three steps:
//
//   plan/       decides the pages, and the place and size of each grid
//   draw/       makes each page a `drawing`, with `art/` for rules and `typeset/` for text
//   pdf/, svg/  only write the drawings down

mod art;
mod draw;
mod drawing;
mod error;
mod item;
mod layout;
mod paper;
mod pdf;
mod plan;
#[doc(hidden)]
pub mod screen;
mod svg;
mod typeset;

pub use error::{Error, ParseError};
pub use item::Item;
pub use layout::Layout;
pub use paper::{Length, Margins, Paper};
pub use typeset::font::Font;

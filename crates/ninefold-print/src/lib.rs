#![doc = include_str!("../README.md")]
// Without the `documents` feature, a few parts of `art` are unused.
#![cfg_attr(not(feature = "documents"), allow(dead_code))]

// Items become a file in three steps:
//
//   plan/       decides the pages, and the place and size of each grid
//   draw/       makes each page a `drawing`, with `art/` for rules and `typeset/` for text
//   pdf/, svg   only write the drawings down

mod art;
#[cfg(feature = "documents")]
mod draw;
mod drawing;
#[cfg(feature = "documents")]
mod error;
#[cfg(feature = "documents")]
mod item;
#[cfg(feature = "documents")]
mod layout;
#[cfg(feature = "documents")]
mod paper;
#[cfg(feature = "documents")]
mod pdf;
#[cfg(feature = "documents")]
mod plan;
#[doc(hidden)]
pub mod screen;
#[cfg(feature = "documents")]
mod svg;
#[cfg(feature = "documents")]
mod typeset;

#[cfg(feature = "documents")]
pub use error::{Error, ParseError};
#[cfg(feature = "documents")]
pub use item::Item;
#[cfg(feature = "documents")]
pub use layout::Layout;
#[cfg(feature = "documents")]
pub use paper::{Length, Margins, Paper};
#[cfg(feature = "documents")]
pub use typeset::font::Font;

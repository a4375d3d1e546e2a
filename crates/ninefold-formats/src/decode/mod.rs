//! From bytes to lines of text.

pub mod bytes;
mod encodings;
pub mod lines;

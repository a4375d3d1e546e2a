//! The words of every form: a digit, a blank, a row of cells.

pub use crate::assemble::beside::read_beside;

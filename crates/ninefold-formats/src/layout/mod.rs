//! Finds the grids in a block of lines: where each begins, how large it is, and what is decoration.
//!
//! Where every cell is written, blanks too, the rows only have to be cut into grids (`stack`).
//! Where an empty field is a blank, a grid's edges cannot be seen, and it has to be placed
//! (`sheet`). This is the only part of the reader that asks the solver (`soundness`).

mod block;
mod found;
mod headings;
mod sheet;
pub mod soundness;
mod stack;

pub use block::Block;
pub use found::{Found, Kind, are_rule_data, mark_if_rule_data, samurai};
pub use headings::{counts_up, follows};

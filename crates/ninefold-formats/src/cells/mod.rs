//! The tokens that all forms share: a digit, a blank, a tokenised line, and a grid's worth of
//! cells. Nothing here knows which form an input has.

mod aligned;
mod beside;
mod body;
mod grid;
mod line;
mod markup;
mod plain;
pub mod quick;
mod token;
pub mod whole;

pub use beside::{read_beside, read_markings};
pub use body::row_in_code;
pub use grid::{GridReader, uncomputed_formula, without_needless_restrictions};
pub use line::{Line, each_character};
pub use plain::{comment, is_separator};
pub use token::{are_mostly_cells, has_repeat, is_blank, is_cell, is_row_cell};

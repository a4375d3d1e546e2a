//! Lays out fields of which an empty one may be a blank or a margin: a spreadsheet or a CSV
//! file. A grid may lie anywhere, and its edge rows and columns may be invisible.
//!
//! The first cell that no grid holds yet must lie in some square. `place` tries each such `window`
//! on the `fields`, and `survey` goes through the sheet and accounts for what is left over.

mod fields;
mod merged;
mod place;
mod survey;
mod totals;
mod window;

pub use fields::is_sheet;
pub use survey::lay_out;

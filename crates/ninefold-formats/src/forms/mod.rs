//! The forms that have a structure of their own. One file for each.

pub mod candidates;
pub mod hodoku;
pub mod json;
pub mod link;
pub mod literal;
pub mod opensudoku;
pub mod sdk;
pub mod solo;
pub mod table;
pub mod variant;
pub mod workbook;

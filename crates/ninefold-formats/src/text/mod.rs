//! Plain text: puzzles on one line, grids with a row on each line, and the words around them.

pub mod find;
pub mod line;
pub mod prose;
pub mod quick;
pub mod rows;
pub mod size;
pub mod split;
pub mod whole;

//! Grids, steps and text for people at a terminal.

pub mod candidates;
pub mod frame;
pub mod grid;
pub mod step;
mod style;
pub mod text;

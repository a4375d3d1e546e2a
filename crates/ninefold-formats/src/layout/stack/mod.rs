//! Lays out rows in which every cell is written: grids one above another, and perhaps abreast.

mod cut;
mod grid;
mod reading;
mod rows;

pub use cut::lay_out;

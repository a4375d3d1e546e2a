//! One file for each command.

pub mod count;
pub mod solve;

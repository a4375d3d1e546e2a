//! One file for each command.

pub mod check;
pub mod convert;
pub mod count;
pub mod solve;

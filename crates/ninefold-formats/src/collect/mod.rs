//! Puts the records in order, and accounts for what stands between them: titles, maps of regions,
//! solutions, and data that was not understood.

mod collector;
mod titles;

pub use collector::{Collector, Origin, may_lack_rules};

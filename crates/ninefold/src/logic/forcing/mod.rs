//! The machinery of chains: the links between candidates, what follows from an assumption, and
//! the part of that which proves a conclusion.

mod graph;
mod proof;
mod propagate;
mod trail;

pub use graph::{Claim, Graph, Scope};
pub use proof::{Branch, Cause, Forcing, Line, Split};
pub use propagate::{Inference, Propagator};
pub use trail::{Tally, Trail, Why};

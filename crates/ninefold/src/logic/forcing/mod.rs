//! The machinery of chains. `graph` has the links between candidates. `propagate` follows an
//! assumption along them, and records what follows in a `trail`. `proof` cuts trails down to the
//! lines that a conclusion needs.

mod graph;
mod proof;
mod propagate;
mod trail;

pub use graph::{Claim, Graph, Scope};
pub use proof::{Branch, Cause, Forcing, Line, Split};
pub use propagate::{Inference, Propagator};
pub use trail::{CommonClaims, Trail, Why};

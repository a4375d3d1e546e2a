//! Solving as a person does: techniques, hints and explanations.
//!
//! `position` is the grid with its candidates and rules. `patterns`, `forcing` and `what_if` find
//! deductions in a position, and `crate::rate` uses the first two as well. `teach` chooses which
//! deduction to show, and `words` puts it into English.

mod candidates;
pub(crate) mod forcing;
mod grounds;
mod hint;
mod notes;
pub(crate) mod patterns;
pub(crate) mod position;
mod step;
pub(crate) mod teach;
mod technique;
mod thinning;
mod what_if;
mod words;

pub use grounds::{RuleUse, Total};
pub use hint::Hint;
pub use step::{Link, Step};
pub(crate) use technique::Setting;
pub use technique::Technique;
pub use words::Depth;

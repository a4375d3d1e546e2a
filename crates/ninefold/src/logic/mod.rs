//! Solving as a person does: techniques, hints and explanations.
//!
//! `position` is the grid with its candidates. `patterns` and `forcing` find deductions in a
//! position, and `crate::rate` uses them too. `teach` chooses which deduction to show, and `words`
//! puts it into English.

pub(crate) mod forcing;
mod hint;
mod notes;
pub(crate) mod patterns;
pub(crate) mod position;
mod step;
pub(crate) mod teach;
mod technique;
mod words;

pub use hint::Hint;
pub use step::{Link, Step};
pub use technique::Technique;
pub(crate) use technique::require_supported_rules;
pub use words::Depth;

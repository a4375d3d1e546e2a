//! The refusals that several forms share.

use std::fmt::Display;

use ninefold::Shape;

use crate::record::quoted;
use crate::{Cause, Unreadable};

/// The value is damaged.
pub fn fail<T>(cause: impl Into<String>) -> Result<T, Unreadable> {
    Err(Unreadable::new(cause))
}

pub fn refuse<T>(cause: Cause, words: impl Into<String>) -> Result<T, Unreadable> {
    Err(Unreadable::of(cause, words))
}

/// `meant` is a known rule that differs only in spelling.
pub fn unsupported<T>(rule: &str, meant: Option<&str>) -> Result<T, Unreadable> {
    let advice = meant.map(|name| format!("; did you mean '{name}'?")).unwrap_or_default();
    let words =
        format!("this puzzle has the rule {}, which is not supported{advice}", quoted(rule));
    refuse(Cause::Unsupported, words)
}

/// A key, a flag or a parameter that is not known. `what` says which: `the Solo flag`.
pub fn unexplained<T>(what: &str, name: &str) -> Result<T, Unreadable> {
    refuse(Cause::Unexplained, format!("{what} {} is not known, and may be a rule", quoted(name)))
}

/// Says where in the puzzle a fault lies.
pub fn within(place: impl Display) -> impl FnOnce(Unreadable) -> Unreadable {
    move |fault: Unreadable| fault.within(place)
}

/// The usual shape for a side that a value states.
pub fn usual_shape(side: usize) -> Result<Shape, Unreadable> {
    let cause = if side > Shape::MAX_SIDE { Cause::TooLarge } else { Cause::Unsupported };
    Shape::new(side).or_else(|error| refuse(cause, error.to_string()))
}

/// Checks a puzzle's limit on rules early, for a form that gathers its rules before adding them.
pub fn require_room(rules: usize) -> Result<(), Unreadable> {
    match rules {
        ..=10_000 => Ok(()),
        _ => refuse(Cause::TooLarge, "there are too many clues: the limit is 10,000 rules"),
    }
}

pub fn require_cell_count(shape: Shape, found: usize) -> Result<(), Unreadable> {
    match shape.cell_count() {
        expected if expected == found => Ok(()),
        expected => fail(format!("expected {expected} cells, found {found}")),
    }
}

//! The row of a record that gets no answer.

use ninefold::{Refusal, Status};
use serde::{Serialize, Serializer};

use crate::row::{CsvCell, Field, Schema, fields};

/// Why a record gets no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Reason {
    /// It is no puzzle.
    Unreadable,
    /// The format cannot hold it.
    Unwritable,
    /// It may lack rules, or has one that the question does not cover.
    Unsupported,
    /// It has several solutions, and the question needs one.
    Multiple,
    /// It has no solution.
    NoSolution,
    /// The time ran out.
    Stopped,
}

ninefold::ids!(Reason {
    Unreadable => "unreadable",
    Unwritable => "unwritable",
    Unsupported => "unsupported",
    Multiple => "multiple",
    NoSolution => "none",
    Stopped => "timeout",
});

impl Reason {
    /// The verdict on the puzzle, if that is the reason.
    pub fn verdict(self) -> Option<Status> {
        match self {
            Reason::Multiple => Some(Status::Multiple),
            Reason::NoSolution => Some(Status::NoSolution),
            Reason::Stopped => Some(Status::Stopped),
            Reason::Unreadable | Reason::Unwritable | Reason::Unsupported => None,
        }
    }
}

impl From<Refusal> for Reason {
    fn from(refusal: Refusal) -> Reason {
        match refusal {
            Refusal::Multiple => Reason::Multiple,
            Refusal::NoSolution => Reason::NoSolution,
            Refusal::Stopped => Reason::Stopped,
            _ => Reason::Unsupported,
        }
    }
}

impl Serialize for Reason {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

impl Field for Reason {
    fn write(&self, cell: &mut CsvCell) {
        cell.word(self.id());
    }
}

fields! {
    /// What stands in place of an answer. The row's [error](crate::Row::set_error) gives the cause.
    #[derive(Copy)]
    pub struct Unanswered {
        /// Why there is no answer.
        pub status: Reason,
        /// False among the rows of a check, if there was a puzzle to check.
        pub passed: Option<bool>,
    }
}

impl Unanswered {
    /// For a row among those of this schema.
    pub fn new(status: Reason, schema: &Schema) -> Unanswered {
        let was_checked = schema.has("passed") && status != Reason::Unreadable;
        Unanswered { status, passed: was_checked.then_some(false) }
    }
}

//! Which records get no answer, and their rows.

use ninefold::{Puzzle, Refusal, Solver, Status, Stopped};
use ninefold_formats::Record;
use serde::{Serialize, Serializer};

use crate::row::{CsvCell, Field, Row, Schema, fields};

/// The record's puzzle, if it may be given a verdict. Every question but a conversion starts here.
///
/// The error has the reason and its cause in words: the record is unreadable, or its prose or drawings
/// may hold rules that were not read. `solver` is used only to see if a stated solution rules that out.
pub fn puzzle_to_judge<'a>(
    record: &'a Record,
    solver: &Solver,
) -> Result<&'a Puzzle, (Reason, String)> {
    let puzzle = record.puzzle().map_err(|cause| (Reason::Unreadable, cause.to_string()))?;
    match record.unread_rules(solver) {
        Ok(None) => Ok(puzzle),
        Ok(Some(cause)) => Err((Reason::Unsupported, cause)),
        Err(Stopped) => Err((Reason::Stopped, Stopped.to_string())),
    }
}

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
    /// What stands in place of an answer. [`Schema::unanswered`] makes its row.
    #[derive(Copy)]
    pub struct Unanswered {
        /// Why there is no answer.
        pub status: Reason,
        /// False among the rows of a check, if there was a puzzle to check.
        pub passed: Option<bool>,
    }
}

impl Schema {
    /// The row of a record that gets no answer, with the cause as its error.
    pub fn unanswered<'a>(
        &'a self,
        record: &'a Record,
        status: Reason,
        cause: Option<String>,
    ) -> Row<'a, Unanswered> {
        let was_checked = self.has("passed") && status != Reason::Unreadable;
        let mut row = self.row(record, Unanswered { status, passed: was_checked.then_some(false) });
        row.set_error(cause);
        row
    }
}

//! One puzzle's worth of input, readable or not.

use ninefold::Puzzle;

/// One puzzle of an input, or a part of the input that should have been one.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) line: u64,
    pub(crate) puzzle: Result<Puzzle, Unreadable>,
}

impl Record {
    /// The line on which the record starts, counted from 1.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle, or why there is none.
    #[inline]
    pub fn puzzle(&self) -> Result<&Puzzle, &Unreadable> {
        self.puzzle.as_ref()
    }
}

/// Why a record is no puzzle. It displays as the cause, in words for the file's owner.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Unreadable(pub(crate) String);

impl From<ninefold::Error> for Unreadable {
    fn from(error: ninefold::Error) -> Unreadable {
        Unreadable(error.to_string())
    }
}

//! What the reader says when a part of an input is no puzzle, or was not read.

use std::fmt;
use std::io;

/// Why a record is no puzzle. It displays as the cause, in words for the file's owner.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{words}")]
pub struct Unreadable {
    cause: Cause,
    setting: Option<Setting>,
    words: String,
}

/// The kinds of [`Unreadable`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// Something is missing, mistyped or cut short.
    Damaged,
    /// It can be read as more than one puzzle.
    Ambiguous,
    /// It has a form or a rule that is known, and is not read.
    Unsupported,
    /// Something that looks like cells, regions or rules was not understood.
    Unexplained,
    /// It is beyond a documented limit.
    TooLarge,
}

/// One of the [`ReadOptions`](crate::ReadOptions). A front end names it in its own terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Setting {
    /// How the digits above 9 are spelled.
    Alphabet,
    /// The column of a table that holds the puzzles.
    Column,
    /// The text's encoding.
    Encoding,
    /// The input's format: lines of ISS text are joined as `Iss`, and read apart as `Line`.
    Format,
}

ninefold::ids!(Cause {
    Damaged => "damaged",
    Ambiguous => "ambiguous",
    Unsupported => "unsupported",
    Unexplained => "unexplained",
    TooLarge => "too-large",
});
ninefold::ids!(Setting {
    Alphabet => "alphabet",
    Column => "column",
    Encoding => "encoding",
    Format => "format",
});

/// The error for a text that names no [`Alphabet`](crate::Alphabet) or [`Boxes`](crate::Boxes). It
/// displays as what was expected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct BadSetting(pub(crate) String);

impl Unreadable {
    /// What kind of fault it is.
    pub fn cause(&self) -> Cause {
        self.cause
    }

    /// The option that may make the record readable.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }

    /// A record that is damaged, which is the usual cause.
    pub fn new(words: impl Into<String>) -> Unreadable {
        Unreadable::of(Cause::Damaged, words)
    }

    pub(crate) fn of(cause: Cause, words: impl Into<String>) -> Unreadable {
        Unreadable { cause, setting: None, words: words.into() }
    }

    pub(crate) fn with_cause(self, cause: Cause) -> Unreadable {
        Unreadable { cause, ..self }
    }

    pub(crate) fn settled_by(self, setting: Setting) -> Unreadable {
        Unreadable { setting: Some(setting), ..self }
    }

    /// Says where in the record the fault lies.
    pub(crate) fn within(self, place: impl fmt::Display) -> Unreadable {
        Unreadable { words: format!("in {place}, {}", self.words), ..self }
    }
}

impl From<ninefold::Error> for Unreadable {
    fn from(error: ninefold::Error) -> Unreadable {
        let cause = match error {
            ninefold::Error::SideOutOfRange { side, .. } if side > ninefold::Shape::MAX_SIDE => {
                Cause::TooLarge
            }
            _ => Cause::Damaged,
        };
        Unreadable::of(cause, error.to_string())
    }
}

/// For a fault that ends the input. [`io::Error::get_ref`] gives the `Unreadable` back.
impl From<Unreadable> for io::Error {
    fn from(fault: Unreadable) -> io::Error {
        io::Error::new(io::ErrorKind::InvalidData, fault)
    }
}

/// A part of the input that was left unread, though it cannot change a puzzle: an accent in a
/// title, or a column of other puzzles. It displays as words for the file's owner.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub(crate) words: String,
    pub(crate) setting: Option<Setting>,
}

impl Notice {
    /// The option that would have it read.
    pub fn setting(&self) -> Option<Setting> {
        self.setting
    }
}

impl fmt::Display for Notice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)
    }
}

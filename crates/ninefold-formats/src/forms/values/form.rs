//! What each form of value provides.

use super::word::Word;
use crate::{Record, Unreadable};

/// What a value can hold, as far as that shows without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A variant's rules, as well as digits.
    Rules,
    /// Only givens and a player's marks.
    Digits,
    /// No puzzle: it is a link to one that a Sudoku site keeps on its server.
    Key,
}

/// The record, and the text that follows its value.
pub type Reading<'a> = Result<(Record, &'a str), Unreadable>;

/// A row of the table of forms.
pub struct Form {
    /// Whether a value of this form begins at the word. It is called for every word, so it may look
    /// only a bounded way past the word's end, unless the word is the line's first.
    pub recognise: fn(&Word) -> Option<Kind>,
    /// Reads the value that `recognise` found. The number is that of the line.
    pub read: for<'a> fn(u64, &Word<'a>) -> Reading<'a>,
}

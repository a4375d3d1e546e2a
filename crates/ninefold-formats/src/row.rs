//! The row of a table that a record came from.

use std::borrow::Cow;
use std::sync::Arc;

use crate::decode::fields::split_fields;

/// A row of a table, as it stood in the input.
#[derive(Clone, Debug)]
pub struct Row {
    pub(crate) text: String,
    pub(crate) header: Arc<Header>,
    /// See [`Row::as_plain_csv`].
    pub(crate) is_plain: bool,
}

/// What the rows of a table have in common.
#[derive(Debug)]
pub(crate) struct Header {
    pub delimiter: u8,
    pub names: Vec<String>,
    pub puzzle: usize,
}

impl Row {
    /// The table's column names. A table without a header gets `puzzle`, `solution`, `column 3`.
    pub fn names(&self) -> &[String] {
        &self.header.names
    }

    /// Which column holds the puzzle, counted from 0.
    pub fn puzzle_column(&self) -> usize {
        self.header.puzzle
    }

    /// The row as it stood, if it is known that it can be copied into CSV: it has commas, a field for
    /// each name, and no field that needs [quotes or a guard](crate::formula).
    #[inline]
    pub fn as_plain_csv(&self) -> Option<&str> {
        self.is_plain.then_some(&self.text)
    }

    /// One field for each name. Any fields beyond those are joined to the last.
    pub fn fields(&self) -> Vec<Cow<'_, str>> {
        let (mut fields, count) =
            (split_fields(&self.text, self.header.delimiter), self.names().len());
        while fields.len() > count && fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
        if fields.len() > count {
            let joined =
                fields.split_off(count - 1).join(&char::from(self.header.delimiter).to_string());
            fields.push(joined.into());
        }
        fields.resize(count, Cow::Borrowed(""));
        fields
    }
}

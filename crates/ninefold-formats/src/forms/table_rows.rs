//! Joins a table's lines into rows, since a quoted field may hold line breaks.

use super::content::is_grid;
use crate::decode::fields::{ends_within_quotes, split_fields};

pub const DELIMITERS: [u8; 4] = *b",;\t|";
/// How long a quoted field may run on.
const LONGEST_ROW: usize = 1 << 20;

/// The number of a row's first line, and the row's text.
pub type RowText = (u64, String);

pub struct Rows {
    delimiter: u8,
    /// A row whose quoted field has not ended.
    unfinished: Option<RowText>,
}

impl Rows {
    pub fn new(delimiter: u8) -> Rows {
        Rows { delimiter, unfinished: None }
    }

    #[inline]
    pub fn is_between_rows(&self) -> bool {
        self.unfinished.is_none()
    }

    /// The rows that this line completes.
    pub fn push(&mut self, number: u64, line: &str) -> impl Iterator<Item = RowText> + use<> {
        let has_field_for_each_cell =
            self.unfinished.is_some() && line.matches(char::from(self.delimiter)).count() >= 36;
        // A quote that is never closed must not swallow the rows after it.
        let is_whole_row = || {
            line.matches('"').count().is_multiple_of(2)
                && line.contains(char::from(self.delimiter))
                && (has_grid(line, self.delimiter) || has_field_for_each_cell)
        };
        let abandoned =
            self.unfinished.take_if(|(_, row)| row.len() > LONGEST_ROW || is_whole_row());
        // A continued row starts this line within quotes, so put a quote in front and test the line
        // alone.
        let is_unfinished = match self.unfinished {
            Some(_) => ends_within_quotes(&format!("\"{line}"), self.delimiter),
            None => ends_within_quotes(line, self.delimiter),
        };
        self.unfinished = Some(match self.unfinished.take() {
            Some((first, start)) => (first, start + "\n" + line),
            None => (number, line.to_owned()),
        });
        let finished = self.unfinished.take_if(|_| !is_unfinished);
        abandoned.into_iter().chain(finished)
    }

    pub fn finish(&mut self) -> Option<RowText> {
        self.unfinished.take()
    }
}

pub fn has_grid(row: &str, delimiter: u8) -> bool {
    split_fields(row, delimiter).iter().any(|field| is_grid(field))
}

pub fn filled(fields: &[impl AsRef<str>]) -> usize {
    fields.iter().filter(|field| !field.as_ref().trim().is_empty()).count()
}

/// Whether the line is empty, a comment, or the border under a Markdown header. `#` may also name a
/// header's first column.
pub fn is_skipped_line(line: &str) -> bool {
    let is_comment = ["# ", "#!", "```"].iter().any(|sign| line.starts_with(sign))
        || line.starts_with('#') && !line.bytes().any(|byte| DELIMITERS.contains(&byte));
    let is_filler = |byte: u8| {
        DELIMITERS.contains(&byte)
            || b" \"".contains(&byte)
            || b"-:".contains(&byte) && line.contains('|')
    };
    is_comment || line.bytes().all(is_filler)
}

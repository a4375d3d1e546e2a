//! Reads the text of the Interactive Sudoku Solver: items of the form `.Name~argument~argument`,
//! bare or in a link.

mod frame;
mod item;
mod lines;
mod names;
pub mod nfa_key;
mod own_rules;
pub mod pair_key;
mod rules;
mod start;
mod text;

use percent_encoding::percent_decode_str;

use super::form::{Kind, Reading};
use super::word::Word;
pub use lines::{Neighbours, Paragraph, refuse_as_part};
pub use text::refuse_tail;

pub(super) fn recognise(word: &Word) -> Option<Kind> {
    (start::is_bare(word) || start::in_link(word).is_some()).then_some(Kind::Rules)
}

pub(super) fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let Some(query) = start::in_link(word) else { return text::read(line, word.onward) };
    refuse_tail(word.text, word.after())?;
    let query = query.split(['&', '#']).next().unwrap_or_default().replace('+', " ");
    Ok((text::read_whole(line, &percent_decode_str(&query).decode_utf8_lossy())?, word.after()))
}

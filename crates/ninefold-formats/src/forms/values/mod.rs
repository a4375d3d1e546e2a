//! The forms that hold a variant's rules: f-puzzles JSON, the links that carry it, and the text of
//! the Interactive Sudoku Solver (ISS). Each states its own size and regions.

mod find;
pub mod fpuzzles;
pub mod iss;
pub mod lz;

use percent_encoding::percent_decode_str;

use crate::text::whole::label;
use crate::{ReadOptions, Record, Unreadable};
use find::Form;
pub use find::{find, is_iss_text, starts};

/// Reads a line or a field, if it holds one of these forms. The words around it are its label.
pub fn read(line: u64, text: &str, options: &ReadOptions) -> Option<Record> {
    let found = find(text)?;
    let rest = &text[found.content..];
    let read = match found.form {
        Form::Json => fpuzzles::read(line, rest).map(|record| (record, "")),
        Form::Packed => lz::unpack(rest).and_then(|(json, after)| {
            // A link's own settings are no label.
            let after = after.trim_start_matches(|c| !find::is_gap(c));
            Ok((fpuzzles::read(line, &json)?, after))
        }),
        Form::Iss => iss::read(line, rest),
        Form::IssLink => {
            let (link, after) = rest.split_at(rest.find(find::is_gap).unwrap_or(rest.len()));
            let query = link.split(['&', '#']).next().unwrap_or_default().replace('+', " ");
            iss::refuse_tail(&text[..text.len() - after.len()], after)
                .and_then(|()| {
                    iss::read_whole(line, &percent_decode_str(&query).decode_utf8_lossy())
                })
                .map(|record| (record, after))
        }
        Form::Drawing(prefix) => Err(Unreadable::new(format!(
            "this SudokuPad puzzle ({prefix}) is a drawing with its rules in prose, which cannot \
             be solved from; use its f-puzzles link"
        ))),
    };
    let checked = read.and_then(|(record, after)| {
        if let Ok(puzzle) = record.puzzle() {
            options.agree_with(puzzle.shape())?;
        }
        let words = label(&text[..found.start], after);
        match words.as_deref().filter(|words| is_more_than_a_label(words)) {
            Some(_) => fail("this line holds two puzzles, or one in two forms; write one a line"),
            None => Ok(record.or_label(words)),
        }
    });
    Some(checked.unwrap_or_else(|fault| Record::new(line, Err(fault))))
}

/// Givens or rules beside the puzzle would be dropped.
fn is_more_than_a_label(words: &str) -> bool {
    let is_grid = |word: &str| {
        let cells = word.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.').count();
        cells == word.len() && cells >= 16 && word.contains(['.', '0'])
    };
    find(words).is_some() || words.split(find::is_gap).any(is_grid)
}

fn fail<T>(cause: impl Into<String>) -> Result<T, Unreadable> {
    Err(Unreadable::new(cause))
}

/// `meant` is a known rule that differs only in spelling.
fn unsupported<T>(rule: &str, meant: Option<&str>) -> Result<T, Unreadable> {
    let rule = crate::record::quoted(rule);
    let advice = meant.map(|name| format!("; did you mean '{name}'?")).unwrap_or_default();
    fail(format!("this puzzle has the rule {rule}, which is not supported{advice}"))
}

/// Says where in the puzzle a fault lies.
fn within(place: impl std::fmt::Display) -> impl FnOnce(Unreadable) -> Unreadable {
    move |fault: Unreadable| fault.within(place)
}

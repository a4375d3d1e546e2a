//! Quick tests of what a line, a field or a string holds, without making a record of it.

use super::values::{self, Kind};
use crate::cells::whole::{self, rounded_by_spreadsheet};
use crate::cells::{Line, each_character, is_blank, is_cell, quick};

/// What Ninefold prints in place of a solution. When its output is read back, such a line counts as
/// a broken puzzle, so that later answers keep their rows.
const STATUSES: [&str; 5] = ["none", "timeout", "unreadable", "unsupported", "unwritable"];

/// Whether the text is a value that can hold rules, such as an f-puzzles link.
pub fn is_variant(text: &str) -> bool {
    // Most fields of a table are shorter than the shortest, `.Windoku`.
    text.len() >= 8 && !quick::is_puzzle(text) && values::starts(text) == Some(Kind::Rules)
}

/// Whether the line holds a [value](values), such as a link or an id. A link that carries no puzzle
/// counts only if it is the first word.
pub fn has_value(text: &str) -> bool {
    values::find(text)
        .is_some_and(|found| found.kind != Kind::Key || values::starts(text).is_some())
}

/// Whether the line is a puzzle with this side, or a damaged one.
pub fn is_meant_as_puzzle(line: &Line, side: usize) -> bool {
    let text = line.text();
    // A puzzle of another size is no title either: it gets an error, and keeps its row.
    let is_whole = |word: &str| {
        let own = word.len().isqrt();
        let may_be_other = own >= 4 && word.len() > 2 * side && word.contains(['.', '0']);
        own * own == word.len()
            && (own == side || may_be_other)
            && each_character(word).all(|cell| is_cell(cell, own))
    };
    // A time stamp in a title is long too, but it has few blanks.
    let is_no_stamp = |found: &whole::Found| {
        let blanks = found.cells.iter().filter(|cell| is_blank(cell)).count();
        !found.has_label(line)
            || 3 * found.cells.len() > side * side
            || 3 * blanks > found.cells.len()
    };
    text.split_whitespace().next().is_some_and(|word| STATUSES.contains(&word))
        || line.spans().iter().any(|word| is_whole(&text[word.clone()]))
        || rounded_by_spreadsheet(text).is_some()
        || line.spans().len() > 36 * 36
            && line.words().iter().all(|it| is_blank(it) || it.parse::<u16>().is_ok())
        || whole::find(line, side).as_ref().is_some_and(is_no_stamp)
}

/// Whether a string was meant as a grid, valid or not.
pub fn looks_like_a_grid(text: &str) -> bool {
    if quick::is_puzzle(text) || values::starts(text).is_some_and(|kind| kind != Kind::Key) {
        return true;
    }
    // Dates and ids are as long as a 4x4, so a short text must be a whole, valid grid.
    let line = (text.len() >= 16).then(|| Line::new(0, text));
    line.is_some_and(|line| {
        text.len() >= 50 && is_meant_as_puzzle(&line, 9) || whole::side_of(&line).is_some()
    })
}

/// Whether a table's field is a grid and nothing else, valid or not.
pub fn is_grid(field: &str) -> bool {
    let field = bare(field);
    let is_labelled = || {
        let line = Line::new(0, field);
        whole::find(&line, whole::side_of(&line).unwrap_or(9))
            .is_some_and(|found| found.has_label(&line))
    };
    field.len() < 25 && rounded_by_spreadsheet(field).is_some()
        || looks_like_a_grid(field)
            && (quick::is_puzzle(field) || values::starts(field).is_some() || !is_labelled())
}

/// Whether a table's field is surely a puzzle and no solution: a value, or a whole grid with
/// blanks.
pub fn is_surely_puzzle(field: &str) -> bool {
    let line = Line::new(0, bare(field));
    let has_blanks = |side| whole::find(&line, side).is_some_and(|found| found.has_blanks());
    is_grid(field)
        && (values::starts(line.raw()).is_some() || whole::side_of(&line).is_some_and(has_blanks))
}

/// A field without what spreadsheets wrap text in: `'…` or `="…"`. Outer spaces are trimmed unless
/// the field is 81 bytes long, when they may be blanks.
pub fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c == ' ' && field.len() != 81);
    field
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'))
        .or(field.strip_prefix('\''))
        .unwrap_or(field)
}

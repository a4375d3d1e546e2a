//! A whole puzzle in one line or field, among labels, ratings and perhaps its solution.

use super::find::{find, ruin, spans};
use super::quick;
use super::split::{self, each_character};
use crate::assemble::beside::read_beside;
use crate::assemble::cells::{CellReader, is_cell};
use crate::forms::values;
use crate::forms::{candidates, hodoku, link, solo};
use crate::record::quoted;
use crate::{Boxes, Record};

/// Reads a line that is meant as one puzzle.
pub fn read(line: u64, text: &str, side: usize, boxes: Boxes, reader: &mut CellReader) -> Record {
    if side == 9
        && boxes == Boxes::Usual
        && let Some(puzzle) = quick::puzzle(text.as_bytes(), &reader.options)
    {
        return Record::new(line, Ok(puzzle));
    }
    if let Some(record) = values::read(line, text, &reader.options) {
        return record;
    }
    let text = split::plain(text);
    let text = match link::puzzle_in(&text) {
        Ok(carried) => carried.map_or(text, Into::into),
        Err(fault) => return Record::new(line, Err(fault)),
    };
    if let Some(record) =
        solo::read(line, &text, reader).or_else(|| hodoku::read(line, &text, reader))
    {
        return record;
    }
    let Some(found) = find(&text, side) else {
        return Record::unreadable(line, why_nothing(&text, side));
    };
    let mut record = match found.cells.len() {
        count if count == side * side => read_cells(line, &found.cells, side, boxes, reader),
        729 if side == 9 => candidates::read(line, &found.cells, &reader.options),
        count => {
            let could_be_a_number = count < side * side
                && text.contains('0')
                && text.starts_with(|c| c != '0')
                && text.bytes().all(|byte| byte.is_ascii_digit());
            let hint = match count {
                _ if could_be_a_number && size_hint(count).is_empty() => {
                    "; if it came through a spreadsheet, that may have dropped its leading zeros"
                }
                _ => size_hint(count),
            };
            Record::unreadable(line, format!("expected {} cells, found {count}{hint}", side * side))
        }
    };
    let (before, mut after) = (&text[..found.span.start], text[found.span.end..].to_owned());
    if let Ok(puzzle) = &record.puzzle
        && let Some(solution) = find(&after, side).filter(|found| found.cells.len() == side * side)
        && let Ok(stated) =
            read_beside(&after[solution.span.clone()], puzzle.shape(), record.alphabet)
        && !stated.values().contains(&0)
    {
        record.extras().solution = Some(Ok(stated));
        after.replace_range(solution.span, "");
    }
    record.or_label(label(before, &after))
}

/// For a line with as many cells as a grid of a common size.
fn size_hint(cells: usize) -> &'static str {
    match cells {
        16 | 36 | 81 | 144 | 256 | 625 => "; an input holds one size, so give each size its own",
        _ => "",
    }
}

/// The words before and after a puzzle.
pub fn label(before: &str, after: &str) -> Option<String> {
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '#' | '=' | '"' | '\'');
    match [before, after].map(|part| part.trim_matches(is_padding)) {
        ["", ""] => None,
        [only, ""] | ["", only] => Some(only.to_owned()),
        both => Some(both.join(" ")),
    }
}

/// Skips the general reader where each cell is a digit or a dot.
fn read_cells(
    line: u64,
    cells: &[&str],
    side: usize,
    boxes: Boxes,
    reader: &mut CellReader,
) -> Record {
    let is_plain = side == 9 && boxes == Boxes::Usual && cells.iter().all(|cell| cell.len() == 1);
    match is_plain.then(|| quick::puzzle(cells.concat().as_bytes(), &reader.options)).flatten() {
        Some(puzzle) => Record::new(line, Ok(puzzle)),
        None => reader.read(line, cells, side, boxes),
    }
}

pub fn is_meant_as_puzzle(text: &str, side: usize) -> bool {
    // These are our own answers for records without a solution, and each holds its row.
    let is_status = matches!(
        text.split_whitespace().next(),
        Some("none" | "timeout" | "unreadable" | "unsupported" | "unwritable")
    );
    // A puzzle of another size is no title either: it gets an error, and keeps its row.
    let is_whole = |word: &str| {
        let own = word.len().isqrt();
        let may_be_other = own >= 4 && word.len() > 2 * side && word.contains(['.', '0']);
        own * own == word.len()
            && (own == side || may_be_other)
            && each_character(word).all(|cell| is_cell(cell, own))
    };
    let has_long_word = || spans(text).any(|span| is_whole(&text[span]));
    is_status
        || has_long_word()
        || states_its_size(text)
        || ruin(text).is_some()
        || find(text, side).is_some()
}

fn states_its_size(text: &str) -> bool {
    !matches!(link::puzzle_in(text), Ok(None)) || solo::is_id(text) || hodoku::is_line(text)
}

fn why_nothing(text: &str, side: usize) -> String {
    let (text, wanted) = (text.trim(), side * side);
    ruin(text).unwrap_or_else(|| match text {
        "" => "the puzzle is missing".to_owned(),
        _ if link::is_bare(text) => "this link carries no puzzle; a short link is only a key on a \
                                     server, so open it and use the long one"
            .to_owned(),
        _ if each_character(text).all(|cell| is_cell(cell, side)) => {
            let count = text.chars().count();
            format!("expected {wanted} cells, found {count}{}", size_hint(count))
        }
        _ => format!("expected a puzzle of {wanted} cells, found {}", quoted(text)),
    })
}

//! A puzzle within a row, in a form that reads back as the same puzzle.

use ninefold::Puzzle;
use ninefold_formats::write::{self, Details};
use ninefold_formats::{Alphabet, Boxes, Record};

use super::Value;

/// The boxes as `--boxes` names them, unless the puzzle's line implies them.
pub fn unusual_boxes(puzzle: &Puzzle) -> Option<String> {
    let boxes = Boxes::of(puzzle.shape());
    (boxes != Boxes::Usual && !puzzle.is_variant()).then(|| boxes.to_string())
}

/// The puzzle's line, or a link where that would lack its boxes or what may be its rules.
pub fn puzzle_line(
    out: &mut Vec<u8>,
    puzzle: &Puzzle,
    alphabet: Alphabet,
    record: Option<&Record>,
) {
    let doubtful = record.filter(|record| !record.warnings().is_empty());
    let needs_link = doubtful.is_some() || unusual_boxes(puzzle).is_some();
    match needs_link.then(|| link(puzzle, doubtful)).flatten() {
        Some(link) => out.extend(link.into_bytes()),
        None => Value::Puzzle(puzzle).write_bare(out, alphabet),
    }
}

/// With a record, it has the setter's prose and drawings too.
pub fn link(puzzle: &Puzzle, record: Option<&Record>) -> Option<String> {
    let unmarked = ninefold::Markings::new(puzzle.shape());
    let (mut link, details) = (Vec::new(), record.map_or(Details::new(), Details::of));
    write::link(&mut link, puzzle, &details.markings(&unmarked)).ok()?;
    String::from_utf8(link).ok()
}

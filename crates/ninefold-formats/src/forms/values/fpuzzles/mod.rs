//! Reads f-puzzles JSON, and the links and ids in which lz-string packs it.

mod drawings;
mod grid;
mod listing;
mod metadata;
mod original;
mod places;
mod rules;
pub mod visual_aids;

use ninefold::{Puzzle, Shape};
use serde_json::Value;

use super::fault::{fail, usual_shape, within};
use super::form::{Kind, Reading};
use super::json::{self, Object, is_unset, number};
use super::label::credit;
pub use super::repeats::mark_repeats;
use super::word::{Word, id_starts};
use super::{lz, prose};
use crate::cells::read_beside;
use crate::record::Original;
use crate::{Alphabet, Record, Unreadable};
pub use listing::listing;

/// Whether the object is meant as f-puzzles: it has a size, and its cells are objects.
pub fn is_object(object: &Object) -> bool {
    let Some(Value::Array(rows)) = object.get("grid") else { return false };
    let cells = || rows.iter().filter_map(Value::as_array).flatten();
    // The reader's lenient parser cannot tell `{}` from `[]`.
    let is_blank = |cell: &Value| cell.as_array().is_some_and(Vec::is_empty);
    object.contains_key("size")
        && (cells().any(|cell| cell.is_object() && cell.get("val").is_none())
            || cells().next().is_some() && cells().all(is_blank))
}

pub(super) fn recognise(word: &Word) -> Option<Kind> {
    let is_json = word.opens_json_with("\"grid\"") && word.onward.contains("\"size\"");
    (is_json || packed_at(word).is_some()).then_some(Kind::Rules)
}

pub(super) fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let Some(at) = packed_at(word) else { return Ok((read_json(line, word.onward)?, "")) };
    let (json, after) = lz::unpack_link(&word.onward[at..], "f-puzzles")?;
    Ok((read_json(line, &json)?, after))
}

/// Where the packed JSON begins: bare, after the editor's `load=`, or after SudokuPad's `fpuz`.
fn packed_at(word: &Word) -> Option<usize> {
    let is_editor = word.is_link && word.text.contains("f-puzzles");
    id_starts(word.text, word.is_link).find_map(|(before, part)| {
        match ["fpuzzles", "fpuz"].iter().find_map(|prefix| part.strip_prefix(prefix)) {
            Some(packed) => packed.starts_with("N4").then(|| word.text.len() - packed.len()),
            None => (lz::is_object(part) || is_editor && before.ends_with("load="))
                .then_some(before.len()),
        }
    })
}

fn read_json(line: u64, json: &str) -> Result<Record, Unreadable> {
    let mut object = json::parse(json, "f-puzzles JSON")?;
    let side = object.get("size").map(number).transpose().map_err(within("'size'"))?;
    let Some(side) = side.flatten() else { return fail("this f-puzzles JSON has no 'size'") };
    let (mut puzzle, markings) = grid::read(usual_shape(side)?, object.get("grid"))?;
    let solution = stated_solution(&object, puzzle.shape());
    rules::add(&mut puzzle, &object, solution.as_ref().and_then(|it| it.as_ref().ok()))?;

    let text = |key, other_name| {
        object.get(key).and_then(json::text).or_else(|| metadata::text(&object, other_name))
    };
    let label = credit(text("title", "title"), text("author", "author"));
    let prose = text("ruleset", "rules").filter(|text| !listing::is_listing(text, &object));
    let warnings = [
        drawings::warning(&object, &puzzle),
        prose.as_deref().and_then(|text| prose::warning(text, &puzzle)),
    ];

    original::restore(&mut object);
    let mut record = Record::new(line, Ok(puzzle));
    let extras = record.extras();
    extras.markings = Some(Box::new(markings)).filter(|markings| !markings.is_empty());
    (extras.solution, extras.warnings) = (solution, warnings.into_iter().flatten().collect());
    extras.original = Some(Original { prose, json: Value::Object(object).to_string() }.into());
    Ok(record.or_label(label))
}

fn stated_solution(object: &Object, shape: Shape) -> Option<Result<Puzzle, Unreadable>> {
    let word = |value: &Value| match value {
        _ if is_unset(value) => ".".to_owned(),
        Value::String(text) => text.clone(),
        _ => value.to_string(),
    };
    let text = match object.get("solution").filter(|value| !is_unset(value)) {
        Some(Value::Array(cells)) => Vec::from_iter(cells.iter().map(word)).join(" "),
        Some(other) => word(other),
        None => metadata::text(object, "solution")?,
    };
    // The editor fills the list with blanks when it has no solution.
    Some(read_beside(&text, shape, Alphabet::Numbers))
        .filter(|read| !read.as_ref().is_ok_and(|grid| grid.values().iter().all(|&it| it == 0)))
}

//! Reads f-puzzles JSON.

mod drawings;
mod grid;
mod listing;
mod original;
mod prose;
mod repeats;
mod rules;
mod values;

use ninefold::{Puzzle, Shape};
use serde_json::Value;

use super::fail;
use crate::cells::read_beside;
use crate::record::quoted;
use crate::{Alphabet, Record, Unreadable};
pub use listing::listing;
pub use repeats::mark_repeats;
use values::{Object, is_unset, number};

/// What an f-puzzles record holds beyond its puzzle.
#[derive(Debug)]
pub struct Original {
    pub prose: Option<String>,
    /// The whole object, so that it can be written again with all its drawings and colours.
    pub json: String,
}

/// Whether the object is meant as f-puzzles: it has a size, and its cells are objects.
pub fn is_object(object: &Object) -> bool {
    let Some(Value::Array(rows)) = object.get("grid") else { return false };
    let cells = || rows.iter().filter_map(Value::as_array).flatten();
    // `literal.rs` cannot tell `{}` from `[]`.
    let is_blank = |cell: &Value| cell.as_array().is_some_and(Vec::is_empty);
    object.contains_key("size")
        && (cells().any(|cell| cell.is_object() && cell.get("val").is_none())
            || cells().next().is_some() && cells().all(is_blank))
}

pub fn read(line: u64, json: &str) -> Result<Record, Unreadable> {
    let Ok(Value::Object(mut object)) = serde_json::from_str(json) else {
        return fail("this f-puzzles JSON is damaged or cut short");
    };
    if let Some(key) = repeats::repeated_key(json) {
        return fail(format!("the key {} appears twice in one object", quoted(&key)));
    }
    let side = object.get("size").map(number).transpose().map_err(super::within("'size'"))?;
    let Some(side) = side.flatten() else { return fail("this f-puzzles JSON has no 'size'") };
    let (mut puzzle, markings) = grid::read(Shape::new(side)?, object.get("grid"))?;
    rules::add(&mut puzzle, &object)?;

    let text = |key, other_name| {
        let own = object.get(key).and_then(Value::as_str).filter(|text| !text.trim().is_empty());
        own.or_else(|| drawings::metadata(&object, other_name)).map(|text| text.trim().to_owned())
    };
    let label = match (text("title", "title"), text("author", "author")) {
        (Some(title), Some(author)) => Some(format!("{title} by {author}")),
        (title, author) => title.or(author.map(|author| format!("by {author}"))),
    };
    let prose = text("ruleset", "rules").filter(|text| Some(text) != listing(&object).as_ref());
    let warnings = [
        drawings::warning(&object, &puzzle),
        prose.as_deref().and_then(|text| prose::warning(text, &puzzle)),
    ];
    let solution = stated_solution(&object, puzzle.shape());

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
        None => drawings::metadata(object, "solution")?.to_owned(),
    };
    // The editor fills the list with blanks when it has no solution.
    Some(read_beside(&text, shape, Alphabet::Numbers))
        .filter(|read| !read.as_ref().is_ok_and(|grid| grid.values().iter().all(|&it| it == 0)))
}

//! Finds the puzzles in a JSON value: strings, flat arrays and arrays of rows, bare or under a key.

use serde_json::{Map, Value};

use super::names::{LABEL_NAMES, OTHER_NAMES, PUZZLE_NAMES, SOLUTION_NAMES, VARIANT_NAMES};
use super::solo;
use crate::assemble::cells::is_cell;
use crate::assemble::piece::{Field, Piece};
use crate::forms::other_fields;
use crate::forms::values::{self, fpuzzles};
use crate::rule_names::refuse_rules;
use crate::text::split::{are_mostly_cells, each_character, is_separator};
use crate::text::{find, quick, whole};
use crate::{Boxes, Record, Unreadable};

/// In bytes. Each puzzle in an object gets a copy of the object's label.
const LONGEST_SHARED_LABEL: usize = 1000;

/// In code (`is_declared`), a value that holds no puzzle is passed over. Elsewhere it is a fault.
pub fn read(line: u64, json: &str, is_declared: bool, emit: &mut impl FnMut(Piece)) {
    let marked = json.contains("\"grid\"").then(|| fpuzzles::mark_repeats(json));
    let value: Value = match serde_json::from_str(marked.as_deref().unwrap_or(json)) {
        Ok(value) => value,
        Err(_) => {
            return emit(Piece::Record(Record::unreadable(
                line,
                "the brackets, keys and values here do not fit together",
            )));
        }
    };
    let mut finder = Finder { line, found: 0, emit };
    finder.search(&value, None);
    if finder.found == 0 && !is_declared {
        finder.fault(
            "this value holds no puzzle: expected a string of cells, or arrays of them".into(),
        );
    }
}

struct Finder<'a, E> {
    line: u64,
    found: usize,
    emit: &'a mut E,
}

impl<E: FnMut(Piece)> Finder<'_, E> {
    fn search(&mut self, value: &Value, label: Option<&str>) {
        if let Some(grid) = as_grid(value) {
            return self.add(grid, Field { label: label.map(String::from), ..Field::default() });
        }
        match value {
            Value::Array(items) => self.search_list(items),
            Value::Object(object) => self.search_object(object, label),
            _ => {}
        }
    }

    /// In a list of puzzles, an item that holds none must keep its place.
    fn search_list(&mut self, items: &[Value]) {
        let is_puzzle = |item: &Value| {
            let holds_one = |object| variant_in(object).is_some() || puzzle_in(object).is_some();
            as_grid(item).is_some() || item.as_object().is_some_and(holds_one)
        };
        let holds_puzzles = items.iter().any(is_puzzle);
        for item in items {
            let before = self.found;
            self.search(item, None);
            if holds_puzzles && self.found == before {
                self.fault("this item holds no puzzle".into());
            }
        }
    }

    fn search_object(&mut self, object: &Map<String, Value>, label: Option<&str>) {
        let variant = variant_in(object);
        if let Some(refusal) = refuse_rules(object).filter(|_| variant.is_none()) {
            return self.fault(refusal);
        }
        let label = named(object, &LABEL_NAMES).find_map(Value::as_str).or(label);
        let Some(grid) = variant.and_then(as_grid).or_else(|| puzzle_in(object)) else {
            let label = label.map(|it| &it[..it.floor_char_boundary(LONGEST_SHARED_LABEL)]);
            for (key, value) in object {
                let name = key.to_ascii_lowercase();
                if !SOLUTION_NAMES.contains(&name.as_str()) && !OTHER_NAMES.contains(&name.as_str())
                {
                    let is_wrapper = PUZZLE_NAMES.iter().any(|word| name.contains(word));
                    self.search(value, if is_wrapper { label } else { Some(key) });
                }
            }
            return;
        };
        let text = |names: &[&str]| {
            let grid = named(object, names).find_map(as_grid);
            grid.map(|grid| grid.map(|grid| grid.text).map_err(Unreadable::new))
        };
        let entries = text(&["entries"]).transpose();
        let fault = entries
            .as_ref()
            .err()
            .filter(|_| named(object, &["entries"]).any(|it| has_rows_for(it, &grid)));
        let fault = fault.map(|cause| Unreadable::new(format!("in the entries, {cause}")));
        let notes = object.get("notes").and_then(Value::as_str).filter(|notes| {
            notes.split(' ').all(|word| is_cell(word, 9) || is_cell(word, 36)) && notes.len() > 30
        });
        let field = Field {
            boxes: boxes_of(object),
            label: label.map(String::from),
            solution: text(&SOLUTION_NAMES),
            entries: entries.unwrap_or_default(),
            fault,
            notes: notes.map(String::from),
            others: parts_of_a_variant(object),
            ..Field::default()
        };
        self.add(grid, field);
    }

    fn add(&mut self, grid: Result<Grid, String>, mut field: Field) {
        match grid {
            Ok(Grid { text, side }) => {
                self.found += 1;
                field.others.retain(|other| *other != text);
                (self.emit)(Piece::Field(Box::new(Field {
                    line: self.line,
                    puzzle: text,
                    side,
                    ..field
                })));
            }
            Err(cause) => self.fault(cause),
        }
    }

    fn fault(&mut self, cause: String) {
        self.found += 1;
        (self.emit)(Piece::Record(Record::unreadable(self.line, cause)));
    }
}

/// A grid as text, with its side if its rows show it.
struct Grid {
    text: String,
    side: Option<usize>,
}

fn named<'a>(object: &'a Map<String, Value>, names: &'a [&str]) -> impl Iterator<Item = &'a Value> {
    names
        .iter()
        .filter_map(|name| Some(object.iter().find(|(key, _)| key.eq_ignore_ascii_case(name))?.1))
}

/// Whether the lists have about the grid's size, and so are no list of moves.
fn has_rows_for(lists: &Value, grid: &Result<Grid, String>) -> bool {
    let Ok(Grid { text, side }) = grid else { return false };
    let side = side.or_else(|| find::side_of(text)).unwrap_or(9);
    let is_about_as_long =
        |list: &Value| list.as_array().is_some_and(|it| it.len().abs_diff(side) <= 1);
    is_about_as_long(lists) && is_about_as_long(&lists[0])
}

/// Two numbers are a box's rows and columns. Anything else, such as how many boxes there are or the
/// digits in each, says nothing new.
fn boxes_of(object: &Map<String, Value>) -> Boxes {
    let sizes: Vec<usize> = match object.get("boxes") {
        Some(Value::String(text)) if text.eq_ignore_ascii_case("none") => return Boxes::None,
        Some(Value::String(text)) => {
            text.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok()).collect()
        }
        Some(Value::Array(sizes)) => {
            sizes.iter().filter_map(|it| it.as_str()?.parse().ok()).collect()
        }
        _ => Vec::new(),
    };
    if let [rows, columns] = sizes[..] { Boxes::Sized(rows, columns) } else { Boxes::Usual }
}

fn variant_in(object: &Map<String, Value>) -> Option<&Value> {
    // Most objects hold none, and the names take longer to look up.
    object.values().find(|value| is_variant(value))?;
    named(object, &VARIANT_NAMES)
        .chain(named(object, &PUZZLE_NAMES))
        .find(|value| is_variant(value))
}

fn is_variant(value: &Value) -> bool {
    match value {
        Value::Object(object) => fpuzzles::is_object(object),
        Value::String(text) => values::starts(text),
        _ => false,
    }
}

/// The members that may hold a part of the puzzle, if a variant is among them.
fn parts_of_a_variant(object: &Map<String, Value>) -> Vec<String> {
    fn inner(value: &Value) -> &[Value] {
        match value {
            Value::Array(items) if items.first().is_some_and(is_variant) => items,
            _ => std::slice::from_ref(value.as_object().and_then(variant_in).unwrap_or(value)),
        }
    }
    let mut parts = Vec::new();
    if object.values().any(|value| is_variant(&inner(value)[0])) {
        for (key, value) in object {
            for grid in inner(value).iter().filter_map(as_grid) {
                // Rows of unequal length must not pass for no givens.
                let text = grid.map_or_else(|_| ".".repeat(80), |grid| grid.text);
                parts.extend(other_fields::may_be_a_part(key, &text).then_some(text));
            }
        }
    }
    parts
}

fn puzzle_in(object: &Map<String, Value>) -> Option<Result<Grid, String>> {
    named(object, &PUZZLE_NAMES).find_map(as_grid)
}

/// `None` if the value is not meant as a grid.
fn as_grid(value: &Value) -> Option<Result<Grid, String>> {
    let items = match value {
        Value::String(text) => {
            return looks_like_a_grid(text).then(|| Ok(Grid { text: text.clone(), side: None }));
        }
        Value::Object(object) if fpuzzles::is_object(object) => {
            return Some(Ok(Grid { text: value.to_string(), side: None }));
        }
        Value::Array(items) => items,
        _ => return None,
    };
    if let Some(cells) = items.iter().map(as_cell).collect::<Option<Vec<_>>>() {
        return (cells.len() >= 14).then(|| Ok(Grid { text: cells.join(" "), side: None }));
    }
    let rows = items
        .iter()
        .map(as_row)
        .collect::<Option<Vec<_>>>()
        .filter(|rows| (3..=40).contains(&rows.len()))?;
    // The commonest length is the side.
    let side = rows
        .iter()
        .map(Vec::len)
        .max_by_key(|&length| rows.iter().filter(|row| row.len() == length).count())?;
    let are_small_puzzles = side.isqrt().pow(2) == side
        && side >= 16
        && rows.iter().all(|row| find::side_of(&row.join(" ")).is_some());
    if !(4..=36).contains(&side)
        || are_small_puzzles && (rows.len() != side || items[0].is_string())
    {
        return None;
    }
    Some(match rows.iter().position(|row| row.len() != side) {
        Some(odd) => {
            Err(format!("expected {side} cells in row {}, found {}", odd + 1, rows[odd].len()))
        }
        None if rows.len() != side => Err(format!("expected {side} rows, found {}", rows.len())),
        None => Ok(Grid { text: rows.concat().join(" "), side: Some(side) }),
    })
}

pub fn looks_like_a_grid(text: &str) -> bool {
    if quick::is_puzzle(text) || values::starts(text) {
        return true;
    }
    // Dates and ids are as long as a 4x4, so a short text must be a sound one.
    text.len() >= 16
        && (text.len() >= 50 && whole::is_meant_as_puzzle(text, 9)
            || find::side_of(text).is_some()
            || solo::is_id(text))
}

fn as_cell(value: &Value) -> Option<&str> {
    match value {
        Value::Null => Some("."),
        Value::String(text) if text.trim().is_empty() || text == "-1" => Some("."),
        Value::String(text) => {
            Some(text.trim()).filter(|text| text.len() <= 3 && !text.contains(is_separator))
        }
        Value::Object(object) => as_cell(object.get("val")?),
        _ => None,
    }
}

fn as_row(value: &Value) -> Option<Vec<&str>> {
    match value {
        Value::Array(items) => items.iter().map(as_cell).collect(),
        Value::String(text) if text.len() <= 36 => {
            let cells: Vec<&str> = each_character(text).filter(|cell| *cell != " ").collect();
            are_mostly_cells(&cells, cells.len()).then_some(cells)
        }
        _ => None,
    }
}

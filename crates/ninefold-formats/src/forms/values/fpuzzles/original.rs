//! Undoes what the reader's lenient parser does to JSON, which is to make numbers strings and `{}`
//! a list, so that the object can be written again for other programs.

use serde_json::{Number, Value};

use crate::forms::values::json::Object;

/// The members whose values f-puzzles keeps as numbers, alone or in lists.
const NUMBERS: [&str; 11] = [
    "size",
    "width",
    "height",
    "angle",
    "region",
    "values",
    "candidates",
    "givenPencilMarks",
    "centerPencilMarks",
    "cornerPencilMarks",
    "c",
];

pub fn restore(object: &mut Object) {
    for (key, value) in object {
        match (key.as_str(), value) {
            ("grid", Value::Array(rows)) => {
                rows.iter_mut().filter_map(Value::as_array_mut).flatten().for_each(restore_cell);
            }
            ("solution", value @ Value::Array(_)) => make_numbers(value),
            (key, value) if NUMBERS.contains(&key) => make_numbers(value),
            (_, Value::Array(entries)) => {
                entries.iter_mut().filter_map(Value::as_object_mut).for_each(restore);
            }
            _ => {}
        }
    }
}

fn restore_cell(cell: &mut Value) {
    match cell.as_object_mut() {
        Some(members) => {
            members.get_mut("value").into_iter().for_each(make_numbers);
            restore(members);
        }
        None => *cell = Object::new().into(),
    }
}

fn make_numbers(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(make_numbers),
        Value::String(text) => {
            if let Ok(number) = text.parse::<Number>() {
                *value = number.into();
            }
        }
        _ => {}
    }
}

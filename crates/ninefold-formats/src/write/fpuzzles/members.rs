//! The names of cells in f-puzzles JSON, and its lists of entries.

use ninefold::{Cell, Outside, Shape};
use serde_json::{Map, Value, json};

pub fn push(object: &mut Map<String, Value>, key: &str, entry: Value) {
    if let Value::Array(entries) = object.entry(key).or_insert_with(|| json!([])) {
        entries.push(entry);
    }
}

pub fn name(cell: Cell) -> String {
    cell.to_string().to_ascii_uppercase()
}

pub fn names(cells: &[Cell]) -> Value {
    cells.iter().map(|&cell| name(cell)).collect()
}

pub fn outside_name(from: Outside, shape: Shape) -> String {
    let (row, column) = match from {
        Outside::Left(row) => (row + 1, 0),
        Outside::Right(row) => (row + 1, shape.side() + 1),
        Outside::Top(column) => (0, column + 1),
        Outside::Bottom(column) => (shape.side() + 1, column + 1),
    };
    format!("R{row}C{column}")
}

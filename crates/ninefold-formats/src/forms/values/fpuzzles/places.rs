//! The cells and lines of f-puzzles JSON, which names a cell `R1C2`.

use ninefold::Cell;
use serde_json::Value;

use crate::Unreadable;
use crate::forms::values::fault::fail;
use crate::forms::values::json::{expected, is_unset, list};

/// The row and column as they are written: from 1, with 0 for a clue outside the grid.
pub fn place(value: &Value) -> Result<(usize, usize), Unreadable> {
    let numbers = value.as_str().and_then(|name| {
        let (row, column) = name.trim().strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some((row.parse::<u16>().ok()?.into(), column.parse::<u16>().ok()?.into()))
    });
    numbers.map_or_else(|| expected("a cell such as R1C2", value), Ok)
}

pub fn cell(value: &Value) -> Result<Cell, Unreadable> {
    match place(value)? {
        (row @ 1.., column @ 1..) => Ok(Cell::new(row - 1, column - 1)),
        _ => expected("a cell inside the grid", value),
    }
}

pub fn cells(value: &Value) -> Result<Vec<Cell>, Unreadable> {
    list(value)?.iter().map(cell).collect()
}

/// The entry's lines, less any empty ones.
pub fn lines(entry: &Value) -> Result<Vec<Vec<Cell>>, Unreadable> {
    let Some(lines) = entry.get("lines") else { return fail("'lines' is missing") };
    list(lines)?.iter().filter(|line| !is_unset(line)).map(cells).collect()
}

//! The numbers, lists and cells of f-puzzles JSON.

use ninefold::{Cell, Digit, Shape};
use serde_json::{Map, Value};

use crate::Unreadable;
use crate::forms::values::fail;
use crate::record::quoted;

pub type Object = Map<String, Value>;

/// Whether the value says no more than its absence would.
pub fn is_unset(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(members) => members.is_empty(),
        _ => false,
    }
}

pub fn expected<T>(wanted: &str, found: &Value) -> Result<T, Unreadable> {
    let found = found.as_str().map_or_else(|| quoted(&found.to_string()), quoted);
    fail(format!("expected {wanted}, found {found}"))
}

/// A whole number, which is often written as a string, and may be left empty.
pub fn number<N: TryFrom<u64>>(value: &Value) -> Result<Option<N>, Unreadable> {
    let whole = match value {
        _ if is_unset(value) => return Ok(None),
        Value::String(text) => text.trim().parse().ok(),
        _ => value.as_u64(),
    };
    match whole.map(N::try_from) {
        Some(Ok(number)) => Ok(Some(number)),
        Some(Err(_)) => expected("a smaller number", value),
        None => expected("a whole number", value),
    }
}

pub fn flag(value: &Value) -> Result<bool, Unreadable> {
    match value {
        Value::Bool(true) => Ok(true),
        _ if is_unset(value) => Ok(false),
        Value::String(text) => {
            fail(format!("expected true or false without quotes, found the text {}", quoted(text)))
        }
        _ => expected("true or false", value),
    }
}

pub fn list(value: &Value) -> Result<&[Value], Unreadable> {
    match value {
        Value::Array(items) => Ok(items),
        _ if is_unset(value) => Ok(&[]),
        _ => expected("a list", value),
    }
}

/// Refuses an object with a member that may change its meaning.
pub fn require_members(value: &Value, known: &[&str]) -> Result<(), Unreadable> {
    let is_strange = |(key, value): &(&String, &Value)| {
        !known.contains(&key.as_str()) && (!is_unset(value) || value.is_boolean())
    };
    match value.as_object().map(|members| members.iter().find(is_strange)) {
        Some(Some((key, _))) => fail(format!("{} is not supported", quoted(key))),
        None if !is_unset(value) => expected("an object", value),
        _ => Ok(()),
    }
}

pub fn digit(value: &Value, shape: Shape) -> Result<Digit, Unreadable> {
    let digit = number(value).ok().flatten().and_then(Digit::new);
    let digit = digit.filter(|&digit| shape.digits().contains(digit));
    digit.map_or_else(|| expected(&format!("a digit from 1 to {}", shape.side()), value), Ok)
}

pub fn digits(value: &Value, shape: Shape) -> Result<Vec<Digit>, Unreadable> {
    list(value)?.iter().map(|value| digit(value, shape)).collect()
}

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

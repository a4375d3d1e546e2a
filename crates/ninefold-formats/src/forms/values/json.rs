//! The numbers, lists and objects of the forms that are JSON. A number may be written as a string,
//! and an empty object as an empty list.

use ninefold::{Cell, Digit, Shape};
use serde_json::{Map, Value};

use super::fault::{fail, refuse, require_cell_count, within};
use super::repeats::repeated_key;
use crate::record::quoted;
use crate::{Cause, Unreadable, regions};

pub type Object = Map<String, Value>;

/// `form` is what the text is meant to be, for the message.
pub fn parse(json: &str, form: &str) -> Result<Object, Unreadable> {
    let Ok(Value::Object(object)) = serde_json::from_str(json) else {
        return fail(format!("this {form} is damaged or cut short"));
    };
    match repeated_key(json) {
        Some(key) => fail(format!("the key {} appears twice in one object", quoted(&key))),
        None => Ok(object),
    }
}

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

pub fn required<N: TryFrom<u64>>(value: &Value) -> Result<N, Unreadable> {
    number(value)?.map_or_else(|| expected("a whole number", value), Ok)
}

pub fn is_minus_one(value: &Value) -> bool {
    *value == -1 || *value == "-1"
}

/// The trimmed string, unless it is empty.
pub fn text(value: &Value) -> Option<String> {
    value.as_str().map(str::trim).filter(|text| !text.is_empty()).map(str::to_owned)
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
        Some(Some((key, _))) => {
            refuse(Cause::Unexplained, format!("{} is not supported", quoted(key)))
        }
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

/// The number of a cell's region. `null` and -1 mean that the cell is in none.
pub fn region(value: &Value) -> Result<Option<usize>, Unreadable> {
    if is_minus_one(value) { Ok(None) } else { number(value) }
}

/// The regions from a list with a number for each cell. An empty list has none.
pub fn regions(shape: Shape, map: &Value) -> Result<Vec<Vec<Cell>>, Unreadable> {
    let read = || {
        let labels: Vec<_> = list(map)?.iter().map(region).collect::<Result<_, _>>()?;
        if !labels.is_empty() {
            require_cell_count(shape, labels.len())?;
        }
        Ok(regions::gather(shape, labels.into_iter()))
    };
    read().map_err(within("the regions"))
}

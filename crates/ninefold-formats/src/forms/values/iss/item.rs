//! One item of ISS text, and its arguments.

use std::fmt;
use std::str::FromStr;

use ninefold::{Cell, Digit, Outside, Shape};

use crate::forms::values::fault::{fail, refuse};
use crate::record::quoted;
use crate::{Cause, Unreadable};

pub struct Item<'a> {
    text: &'a str,
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
}

impl<'a> Item<'a> {
    pub fn new(text: &'a str) -> Item<'a> {
        let mut parts = text.split('~');
        Item { text, name: parts.next().unwrap_or_default(), arguments: parts.collect() }
    }

    /// An argument that is missing is empty.
    pub fn argument(&self, index: usize) -> &'a str {
        self.arguments.get(index).copied().unwrap_or_default()
    }

    /// The arguments from this one on.
    pub fn cells(&self, from: usize) -> Result<Vec<Cell>, Unreadable> {
        self.arguments.iter().skip(from).map(|text| cell(text)).collect()
    }

    pub fn require_at_most(&self, count: usize) -> Result<(), Unreadable> {
        match self.arguments.iter().skip(count).find(|extra| !extra.is_empty()) {
            Some(extra) => refuse(
                Cause::Unsupported,
                format!("the argument {} is not supported", quoted(extra)),
            ),
            None => Ok(()),
        }
    }
}

impl fmt::Display for Item<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&quoted(&format!(".{}", self.text)))
    }
}

pub fn number<N: FromStr>(text: &str) -> Result<N, Unreadable> {
    text.parse().or_else(|_| fail(format!("expected a number, found {}", quoted(text))))
}

pub fn digit(text: &str, shape: Shape) -> Result<Digit, Unreadable> {
    let digit = text.parse().ok().and_then(Digit::new).filter(|&it| shape.digits().contains(it));
    digit.ok_or_else(|| {
        Unreadable::new(format!(
            "expected a digit from 1 to {}, found {}",
            shape.side(),
            quoted(text)
        ))
    })
}

/// A row or a column is one character: 1 to 9, and then a to g.
fn index(symbol: u8) -> Option<usize> {
    (char::from(symbol).to_digit(17)? as usize).checked_sub(1)
}

pub fn cell(text: &str) -> Result<Cell, Unreadable> {
    let place = match *text.as_bytes() {
        [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
        _ => None,
    };
    match place {
        Some((row, column)) => Ok(Cell::new(row, column)),
        None => fail(format!("expected a cell such as R1C2 or RaC2, found {}", quoted(text))),
    }
}

/// The two ends of a row or a column, such as `R3` or `C12`: the left or the top, and then the other.
pub fn line_ends(name: &str) -> Result<[Outside; 2], Unreadable> {
    let index = match *name.as_bytes() {
        [_, symbol] => index(symbol),
        [_, b'1', ones @ b'0'..=b'6'] => Some(9 + usize::from(ones - b'0')),
        _ => None,
    };
    match (name.bytes().next(), index) {
        (Some(b'R' | b'r'), Some(row)) => Ok([Outside::Left(row), Outside::Right(row)]),
        (Some(b'C' | b'c'), Some(column)) => Ok([Outside::Top(column), Outside::Bottom(column)]),
        _ => fail(format!("expected a row or a column such as R3, found {}", quoted(name))),
    }
}

pub fn is_cell(word: &str) -> bool {
    cell(word.split('_').next().unwrap_or(word)).is_ok()
}

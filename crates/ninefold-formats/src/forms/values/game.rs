//! Makes a record from what each cell holds: a given, a player's entry, or notes.

use ninefold::{Cell, Digit, DigitSet, Markings, Puzzle, Shape};

use super::fault::{fail, require_cell_count};
use crate::{Record, Unreadable};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Blank,
    Given(u64),
    Entry(u64),
    /// The lowest bit is the digit 1.
    Notes(u64),
}

impl Content {
    /// A given, or for 0 a blank.
    pub fn given(value: impl Into<u64>) -> Content {
        match value.into() {
            0 => Content::Blank,
            value => Content::Given(value),
        }
    }
}

/// `puzzle` has the shape and the rules, and `cells` are in reading order.
pub fn record(line: u64, mut puzzle: Puzzle, cells: &[Content]) -> Result<Record, Unreadable> {
    let shape = puzzle.shape();
    require_cell_count(shape, cells.len())?;
    let mut markings = Markings::new(shape);
    for (cell, &content) in shape.cells().zip(cells) {
        match content {
            Content::Blank | Content::Notes(0) => {}
            Content::Given(value) => puzzle.set_given(cell, Some(digit(shape, cell, value)?))?,
            Content::Entry(value) => markings.set_entry(cell, Some(digit(shape, cell, value)?))?,
            Content::Notes(bits) => markings.set_notes(cell, notes(shape, cell, bits)?)?,
        }
    }
    let mut record = Record::new(line, Ok(puzzle));
    if !markings.is_empty() {
        record.extras().markings = Some(Box::new(markings));
    }
    Ok(record)
}

fn digit(shape: Shape, cell: Cell, value: u64) -> Result<Digit, Unreadable> {
    match u8::try_from(value).ok().and_then(Digit::new) {
        Some(digit) if shape.digits().contains(digit) => Ok(digit),
        _ => fail(format!("{cell} holds {value}, but the digits are 1 to {}", shape.side())),
    }
}

fn notes(shape: Shape, cell: Cell, bits: u64) -> Result<DigitSet, Unreadable> {
    let values = (1..=64).filter(|value| bits >> (value - 1) & 1 == 1);
    values.map(|value| digit(shape, cell, value)).collect()
}

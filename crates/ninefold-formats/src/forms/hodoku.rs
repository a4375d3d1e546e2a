//! HoDoKu's library lines: `:technique:digits:grid:struck candidates:…`. In the grid, `+5` is a
//! player's entry. A struck candidate is three digits: the digit, its row and its column.

use ninefold::{Cell, Digit, Markings, Puzzle};

use crate::assemble::cells::CellReader;
use crate::record::quoted;
use crate::text::split::each_character;
use crate::{Boxes, Record, Unreadable};

pub fn is_line(text: &str) -> bool {
    let mut fields = text.trim_start().split(':');
    fields.next() == Some("") && fields.nth(2).is_some_and(|grid| grid.len() >= 60)
}

pub fn read(line: u64, text: &str, reader: &mut CellReader) -> Option<Record> {
    let fields: Vec<&str> = Some(text).filter(|text| is_line(text))?.split(':').collect();
    let mut cells = Vec::new();
    let mut characters = each_character(fields[3]);
    while let Some(character) = characters.next() {
        cells.push(if character == "+" {
            format!("u{}", characters.next().unwrap_or(""))
        } else {
            character.to_owned()
        });
    }
    if cells.len() != 81 {
        return Some(Record::unreadable(line, format!("expected 81 cells, found {}", cells.len())));
    }
    let mut record =
        reader.read(line, &Vec::from_iter(cells.iter().map(String::as_str)), 9, Boxes::Usual);
    let struck = fields.get(4).copied().unwrap_or("");
    if let (Ok(puzzle), false) = (&record.puzzle, struck.trim().is_empty()) {
        match with_notes(puzzle, record.markings(), struck) {
            Ok(markings) => record.extras().markings = Some(Box::new(markings)),
            Err(fault) => record.puzzle = Err(fault),
        }
    }
    Some(record.or_label(Some(fields[1].to_owned())))
}

/// HoDoKu shows every candidate that the grid allows, less those that were struck.
fn with_notes(
    puzzle: &Puzzle,
    entries: Option<&Markings>,
    struck: &str,
) -> Result<Markings, Unreadable> {
    let shape = puzzle.shape();
    let mut markings = entries.cloned().unwrap_or_else(|| Markings::new(shape));
    let position = markings.as_givens_of(puzzle);
    for cell in shape.cells().filter(|&cell| position.given(cell).is_none()) {
        markings.set_notes(cell, position.candidates(cell))?;
    }
    for triple in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            return Err(Unreadable::new(format!(
                "{} is no struck candidate: expected digit, row and column",
                quoted(triple)
            )));
        };
        let cell = Cell::new(usize::from(row - b'1'), usize::from(column - b'1'));
        markings.set_notes(
            cell,
            markings.notes(cell) - Digit::new(digit - b'0').into_iter().collect(),
        )?;
    }
    Ok(markings)
}

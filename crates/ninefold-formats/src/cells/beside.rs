//! The grids that may come with a puzzle: its solution, and a player's entries and notes.

use ninefold::{Digit, Markings, Puzzle, Shape};

use super::grid::interpret;
use super::line::Line;
use super::quick;
use super::token::{Mark, is_blank, mark};
use super::whole::rounded_by_spreadsheet;
use crate::alphabet::Alphabet;
use crate::cause::Unreadable;
use crate::record::quoted;

/// Reads a second grid that goes with a puzzle: its solution, or a player's entries.
pub fn read_beside(text: &str, shape: Shape, alphabet: Alphabet) -> Result<Puzzle, Unreadable> {
    if let Some(plain) =
        quick::values(text.as_bytes()).and_then(|values| Puzzle::from_values(shape, &values).ok())
    {
        return Ok(plain);
    }
    Ok(interpret(&cells_for_shape(&Line::new(0, text), shape)?, shape, alphabet, false)?.0)
}

/// Reads a player's marks. `entries` may repeat the givens. `notes` has a word for each cell.
pub fn read_markings(
    puzzle: &Puzzle,
    alphabet: Alphabet,
    entries: Option<&str>,
    notes: Option<&str>,
) -> Result<Markings, Unreadable> {
    let shape = puzzle.shape();
    let within = |part: &'static str| {
        move |fault| Unreadable::new(format!("in the player's {part}, {fault}"))
    };
    let entries = entries
        .map(|text| read_beside(text, shape, alphabet))
        .transpose()
        .map_err(within("entries"))?;
    let notes = notes.map(|text| Line::new(0, text));
    let notes = notes
        .as_ref()
        .map(|line| cells_for_shape(line, shape))
        .transpose()
        .map_err(within("notes"))?;
    let mut markings = Markings::new(shape);
    for (index, cell) in shape.cells().enumerate() {
        let entry: Option<Digit> = entries.as_ref().and_then(|entries| entries.given(cell));
        match puzzle.given(cell) {
            Some(given) if entry.is_some_and(|entry| entry != given) => {
                return Err(within("entries")(Unreadable::new(format!(
                    "{cell} differs from its given"
                ))));
            }
            Some(_) => continue,
            None => markings.set_entry(cell, entry)?,
        }
        let text = notes.as_ref().map_or("", |notes| notes[index]);
        match mark(text, shape.side(), Alphabet::Numbers) {
            Some(Mark::Given(digit)) => markings.set_notes(cell, digit.into())?,
            Some(Mark::Several(digits)) => markings.set_notes(cell, digits)?,
            _ if is_blank(text) => {}
            _ => {
                return Err(within("notes")(Unreadable::new(format!(
                    "{cell} holds {}",
                    quoted(text)
                ))));
            }
        }
    }
    Ok(markings)
}

fn cells_for_shape(line: &Line, shape: Shape) -> Result<Vec<&str>, Unreadable> {
    line.cells(shape.cell_count()).map_err(|miss| {
        Unreadable::new(rounded_by_spreadsheet(line.text()).unwrap_or_else(|| {
            format!("expected {} cells, found {}", shape.cell_count(), miss.len())
        }))
    })
}

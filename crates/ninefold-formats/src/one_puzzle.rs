//! One puzzle by itself: as a line of text and back, and as a record that no file holds.

use std::io;

use ninefold::{Puzzle, Shape};

use crate::cause::{Cause, Unreadable};
use crate::cells::{quick, read_beside, read_markings};
use crate::write::{self, Details, Unwritable};
use crate::{Alphabet, Boxes, ReadOptions, Reader, Record, StatedAnswer};

/// One line that keeps the puzzle's givens, boxes, restrictions and rules, and that every command
/// reads. It is the plain cells where they say it all, and else a link or ISS text.
///
/// It fails only for a mix of rules that neither f-puzzles nor ISS can hold.
///
/// ```
/// use ninefold::{Puzzle, Rule, Shape};
///
/// let puzzle = Puzzle::blank(Shape::with_boxes(3, 2)?).with_rule(Rule::AntiKing)?;
/// let text = ninefold_formats::to_text(&puzzle)?;
/// assert_eq!(ninefold_formats::from_text(&text)?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_text(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let mut text = Vec::new();
    match Boxes::unstated_by_line(puzzle) {
        Some(_) => write::link(&mut text, puzzle, &Details::new())?,
        None => write::line(&mut text, puzzle, &Details::new())?,
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The one puzzle in a text, in any form that [`Reader`] knows.
///
/// It fails for a text with several puzzles, and for a puzzle with
/// [warnings](crate::Record::warnings), which may lack rules.
pub fn from_text(text: &str) -> Result<Puzzle, Unreadable> {
    let record = Record::from_bytes(text.as_bytes(), &ReadOptions::new());
    match record.warnings() {
        [] => record.puzzle,
        warnings => Err(Unreadable::of(Cause::Unexplained, warnings.join("; "))),
    }
}

impl Record {
    /// The one record in these bytes, such as a field of a data frame. It is unreadable if they hold
    /// no puzzle, or several.
    #[inline]
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Record {
        match quick::puzzle(bytes, options) {
            Some(puzzle) => Record::from(puzzle),
            None => Reader::new(bytes, options.clone()).only_record(),
        }
    }

    /// The record of a square grid, from a number for each cell in reading order, 0 for a blank.
    #[inline]
    pub fn from_values(values: &[u8], options: &ReadOptions) -> Record {
        let side = if values.len() == 81 { 9 } else { Shape::nearest_side(values.len()) };
        let shape = options.shape(side, Boxes::Usual);
        Record::new(1, shape.and_then(|shape| Ok(Puzzle::from_values(shape, values)?)))
    }

    /// Reads a grid that goes with the puzzle, such as an answer, in its shape and alphabet.
    #[inline]
    pub fn read_grid(&self, text: &str) -> Result<Puzzle, Unreadable> {
        read_beside(text, self.puzzle()?.shape(), self.alphabet)
    }

    /// Sets a player's entries. The grid may repeat the givens, and must not change any.
    pub fn with_entries(mut self, entries: &Puzzle) -> Result<Record, Unreadable> {
        let line = entries.to_string();
        let markings = read_markings(self.puzzle()?, Alphabet::Numbers, Some(&line), None)?;
        self.extras().markings = Some(Box::new(markings));
        Ok(self)
    }

    /// Sets how the digits of a grid above 9x9 are spelled.
    #[inline]
    #[must_use]
    pub fn with_alphabet(self, alphabet: Alphabet) -> Record {
        Record { alphabet, ..self }
    }

    /// Adds one of its [`answers`](Record::answers), or the cause for which that is no grid.
    #[must_use]
    pub fn with_answer(mut self, name: &str, grid: Result<Puzzle, Unreadable>) -> Record {
        self.extras().answers.push(StatedAnswer { name: name.into(), grid });
        self
    }
}

impl From<Puzzle> for Record {
    #[inline]
    fn from(puzzle: Puzzle) -> Record {
        Record::new(1, Ok(puzzle))
    }
}

impl From<Unreadable> for Record {
    fn from(fault: Unreadable) -> Record {
        Record::new(1, Err(fault))
    }
}

impl Reader<'_> {
    /// The input's one record. It is unreadable if there is none, if there are several, or if the input
    /// cannot be read to its end.
    pub fn only_record(self) -> Record {
        let (mut first, mut count) = (None, 0);
        for record in self.complete(true) {
            match record {
                Ok(record) if record.puzzle.is_err() => return record,
                Ok(record) => (first, count) = (first.or(Some(record)), count + 1),
                Err(error) => {
                    let in_words = |other: io::Error| Unreadable::new(other.to_string());
                    return error.downcast().unwrap_or_else(in_words).into();
                }
            }
        }
        match first {
            None => Unreadable::new("no puzzle found").into(),
            Some(record) if count == 1 => record,
            Some(_) => {
                Unreadable::of(Cause::Ambiguous, format!("expected one puzzle, found {count}"))
                    .into()
            }
        }
    }
}

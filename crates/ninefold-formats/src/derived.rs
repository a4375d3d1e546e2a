//! Records that are made from another: shuffled, or with fewer givens. The grids that came with the
//! puzzle, such as its solution, change with it, wherever they stand.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use ninefold::{Puzzle, Transformation, Untransformable};
use serde_json::value::RawValue;

use crate::cells::read_beside;
use crate::decode::fields::quote;
use crate::record::{Original, Record};
use crate::row::Row;
use crate::{Alphabet, write};

/// Gives a grid's new values, or `None` if it stays as it is.
type Change<'a> = &'a dyn Fn(&Puzzle) -> Option<Vec<u8>>;

impl Record {
    /// The record of an equivalent puzzle. Its stated solution, a player's markings and every grid
    /// among its fields or keys are transformed too. An unreadable record stays as it is.
    pub fn transformed(&self, way: &Transformation) -> Result<Record, Untransformable> {
        let Ok(puzzle) = &self.puzzle else { return Ok(self.clone()) };
        let change = |grid: &Puzzle| {
            // A grid of 0 and 1 alone, with more ones than any puzzle, marks cells and holds no digits.
            let ones = grid.values().iter().filter(|&&value| value == 1).count();
            let is_mask = ones > grid.shape().side() && grid.values().iter().all(|&it| it <= 1);
            let highest = if is_mask { 1 } else { u8::MAX };
            Some(way.apply(grid).ok()?.values().iter().map(|&it| it.min(highest)).collect())
        };
        let mut record = self.with_grids_changed(way.apply(puzzle)?, &change);
        if let Some(extras) = &mut record.extras {
            if let Some(Ok(solution)) = &mut extras.solution {
                *solution = way.apply(
                    &Puzzle::from_values(puzzle.shape(), solution.values())
                        .map_err(|_| Untransformable::OtherShape)?,
                )?;
            }
            if let Some(markings) = &mut extras.markings {
                **markings = way.apply_to_markings(markings)?;
            }
        }
        Ok(record)
    }

    /// The record with another puzzle of the same shape and solution, such as one with fewer givens.
    /// The old puzzle is replaced among its fields and keys too.
    pub fn with_puzzle(&self, puzzle: &Puzzle) -> Record {
        let is_old =
            |grid: &Puzzle| self.puzzle.as_ref().is_ok_and(|it| it.values() == grid.values());
        self.with_grids_changed(puzzle.clone(), &|grid| {
            is_old(grid).then(|| puzzle.values().to_vec())
        })
    }

    fn with_grids_changed(&self, puzzle: Puzzle, change: Change) -> Record {
        let alphabet = self.alphabet.or_numbers_for(puzzle.values());
        let rewritten = |text: &str| {
            let is_long_enough = text.len() >= puzzle.values().len();
            let grid =
                is_long_enough.then(|| read_beside(text, puzzle.shape(), self.alphabet).ok())??;
            Some(respelled(text, &change(&grid)?, alphabet))
        };
        let mut extras = self.extras.clone();
        if let Some(extras) = &mut extras {
            extras.answers.clear();
            extras.row = extras.row.take().map(|row| with_fields_changed(&row, &rewritten));
            if let Some(object) = &mut extras.object
                && let Some(json) = with_members_changed(&object.json, &rewritten)
            {
                object.json = json;
            }
            // The setter's own JSON has the old givens.
            let prose_alone =
                |it: &Original| Original { prose: it.prose.clone(), json: String::new() };
            extras.original = extras.original.as_deref().map(prose_alone).map(Arc::new);
        }
        Record { line: self.line, puzzle: Ok(puzzle), alphabet, extras }
    }
}

/// The values in the layout of `old`, with its punctuation and its sign for a blank. If `old` has
/// anything but a digit or a dot for each cell, they are written as a line.
fn respelled(old: &str, values: &[u8], alphabet: Alphabet) -> String {
    let mut line = Vec::new();
    write::values(&mut line, values, alphabet);
    let is_cell = |it: &char| it.is_ascii_digit() || *it == '.';
    if values.len() > 81 || old.chars().filter(is_cell).count() != values.len() {
        return line.into_iter().map(char::from).collect();
    }
    let blank = if old.contains('0') { '0' } else { '.' };
    let mut cells = line.into_iter().map(|it| if it == b'.' { blank } else { char::from(it) });
    old.chars().map(|it| if is_cell(&it) { cells.next().unwrap_or(it) } else { it }).collect()
}

fn with_fields_changed(row: &Row, rewritten: &dyn Fn(&str) -> Option<String>) -> Row {
    let delimiter = char::from(row.header.delimiter);
    let field =
        |old: Cow<str>| quote(&rewritten(&old).map_or(old, Cow::from), delimiter).into_owned();
    let text = Vec::from_iter(row.fields().into_iter().map(field)).join(&delimiter.to_string());
    Row { text, header: Arc::clone(&row.header), is_plain: false }
}

fn with_members_changed(json: &str, rewritten: &dyn Fn(&str) -> Option<String>) -> Option<String> {
    let mut members: IndexMap<String, Box<RawValue>> = serde_json::from_str(json).ok()?;
    for value in members.values_mut() {
        let string = serde_json::from_str::<String>(value.get()).ok();
        let Some(new) = rewritten(string.as_deref().unwrap_or(value.get())) else { continue };
        let is_list = string.is_none() && new.starts_with('[');
        let list = is_list.then(|| RawValue::from_string(new.clone()).ok()).flatten();
        *value = list.map_or_else(|| serde_json::value::to_raw_value(&new), Ok).ok()?;
    }
    serde_json::to_string(&members).ok()
}

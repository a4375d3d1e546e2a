//! One puzzle's worth of input, readable or not.

use std::borrow::Cow;
use std::sync::Arc;

use ninefold::{Markings, Puzzle};

use crate::forms::table::{Columns, split_fields};
use crate::forms::values::fpuzzles::Original;
use crate::{Alphabet, Unreadable};

/// One puzzle of an input, or a part of the input that should have been one.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) line: u64,
    pub(crate) puzzle: Result<Puzzle, Unreadable>,
    pub(crate) alphabet: Alphabet,
    /// Boxed, so that the records of a plain file stay small.
    pub(crate) extras: Option<Box<Extras>>,
}

/// What may come with a puzzle.
#[derive(Clone, Debug, Default)]
pub(crate) struct Extras {
    pub label: Option<String>,
    pub markings: Option<Box<Markings>>,
    pub solution: Option<Result<Puzzle, Unreadable>>,
    pub row: Option<Row>,
    pub warnings: Vec<String>,
    pub original: Option<Arc<Original>>,
}

impl Record {
    #[inline]
    pub(crate) fn new(line: u64, puzzle: Result<Puzzle, Unreadable>) -> Record {
        Record { line, puzzle, alphabet: Alphabet::Numbers, extras: None }
    }

    pub(crate) fn unreadable(line: u64, cause: impl Into<String>) -> Record {
        Record::new(line, Err(Unreadable::new(cause)))
    }

    pub(crate) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// Sets the label, unless there is one or this is empty.
    pub(crate) fn or_label(mut self, label: Option<String>) -> Record {
        if let Some(label) = label.filter(|label| !label.is_empty()) {
            self.extras().label.get_or_insert(label);
        }
        self
    }

    /// The line on which the record starts, counted from 1. In a workbook, the row.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The puzzle, or why there is none.
    #[inline]
    pub fn puzzle(&self) -> Result<&Puzzle, Unreadable> {
        self.puzzle.as_ref().map_err(Unreadable::clone)
    }

    /// How the input spells the puzzle's digits.
    #[inline]
    pub fn alphabet(&self) -> Alphabet {
        self.alphabet
    }

    /// The title, rating or comment that came with the puzzle.
    pub fn label(&self) -> Option<&str> {
        self.extras.as_ref()?.label.as_deref()
    }

    /// A player's entries and notes, from a saved game.
    pub fn markings(&self) -> Option<&Markings> {
        self.extras.as_ref()?.markings.as_deref()
    }

    /// What the input gives as the solution, which may be wrong, or why that could not be read.
    pub fn stated_solution(&self) -> Option<Result<&[u8], Unreadable>> {
        let stated = self.extras.as_ref()?.solution.as_ref()?;
        Some(stated.as_ref().map(Puzzle::values).map_err(Unreadable::clone))
    }

    /// Reasons to doubt that the puzzle is all that its setter meant, in words for the file's owner:
    /// drawings, or prose, that no rule accounts for.
    #[inline]
    pub fn warnings(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.warnings)
    }

    /// The rules in the setter's words. They may add to the puzzle's rules, or change them, in ways
    /// that no warning finds; so show them if it has no solution, several, or not the stated one.
    #[inline]
    pub fn prose(&self) -> Option<&str> {
        self.extras.as_ref()?.original.as_ref()?.prose.as_deref()
    }

    /// The row of a table that the record came from.
    pub fn row(&self) -> Option<&Row> {
        self.extras.as_ref()?.row.as_ref()
    }
}

/// A row of a table, as it stood in the input.
#[derive(Clone, Debug)]
pub struct Row {
    pub(crate) text: String,
    pub(crate) columns: Arc<Columns>,
}

impl Row {
    /// The table's column names. A table without a header gets `puzzle`, `solution`, `column 3`.
    pub fn names(&self) -> &[String] {
        &self.columns.names
    }

    /// Which column holds the puzzle, counted from 0.
    pub fn puzzle_column(&self) -> usize {
        self.columns.puzzle
    }

    /// One field for each name. Any fields beyond those are joined to the last.
    pub fn fields(&self) -> Vec<Cow<'_, str>> {
        let (mut fields, count) =
            (split_fields(&self.text, self.columns.delimiter), self.names().len());
        while fields.len() > count && fields.last().is_some_and(|field| field.is_empty()) {
            fields.pop();
        }
        if fields.len() > count {
            let joined =
                fields.split_off(count - 1).join(&char::from(self.columns.delimiter).to_string());
            fields.push(joined.into());
        }
        fields.resize(count, Cow::Borrowed(""));
        fields
    }
}

/// The start of some text, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}

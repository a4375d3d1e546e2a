//! One puzzle's worth of input, readable or not.

use std::sync::Arc;

use ninefold::{Cell, Markings, Puzzle, Refusal, Solver, Stopped};

use crate::alphabet::Alphabet;
use crate::cause::{Cause, Notice, Unreadable};
use crate::row::Row;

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
    pub object: Option<JsonObject>,
    pub answers: Vec<StatedAnswer>,
    pub warnings: Vec<String>,
    pub notices: Vec<Notice>,
    pub original: Option<Arc<Original>>,
    pub picture: Option<FromPicture>,
}

/// What a picture leaves in doubt.
#[derive(Clone, Debug, Default)]
pub(crate) struct FromPicture {
    pub doubtful: Vec<Cell>,
    pub best_guess: Option<Puzzle>,
}

/// What someone gave as a puzzle's solution. It may be wrong, or empty.
#[derive(Clone, Debug)]
pub struct StatedAnswer {
    pub(crate) name: Arc<str>,
    pub(crate) grid: Result<Puzzle, Unreadable>,
}

impl StatedAnswer {
    /// Its column or key. Where it has none, `solution`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its digits, with 0 for a blank, or why it is no grid.
    pub fn values(&self) -> Result<&[u8], &Unreadable> {
        self.grid.as_ref().map(Puzzle::values)
    }
}

/// The object in which a puzzle stood.
#[derive(Clone, Debug)]
pub(crate) struct JsonObject {
    pub json: String,
    /// False if `json` has been through the lenient parser, which turns numbers into strings.
    pub is_as_written: bool,
}

/// What a setter's file holds beyond its puzzle.
#[derive(Debug)]
pub(crate) struct Original {
    pub prose: Option<String>,
    /// The whole f-puzzles object, so that it can be written again with all its drawings and
    /// colours. It is empty for any other form.
    pub json: String,
}

impl Record {
    #[inline]
    pub(crate) fn new(line: u64, puzzle: Result<Puzzle, Unreadable>) -> Record {
        Record { line, puzzle, alphabet: Alphabet::Numbers, extras: None }
    }

    /// Changes a damaged record's cause to `Unexplained`: it may be the rules of another puzzle.
    pub(crate) fn mark_unexplained(&mut self) {
        if let Err(fault) = &mut self.puzzle
            && fault.cause() == Cause::Damaged
        {
            *fault = fault.clone().with_cause(Cause::Unexplained);
        }
    }

    pub(crate) fn extras(&mut self) -> &mut Extras {
        self.extras.get_or_insert_default()
    }

    /// Replaces the puzzle with one of the same side and other regions, and keeps the markings.
    pub(crate) fn reshape(&mut self, puzzle: Puzzle) -> Result<(), Unreadable> {
        if let Some(old) = self.markings() {
            let mut markings = Markings::new(puzzle.shape());
            for cell in puzzle.shape().cells() {
                markings.set_entry(cell, old.entry(cell))?;
                markings.set_notes(cell, old.notes(cell))?;
            }
            self.extras().markings = Some(Box::new(markings));
        }
        self.puzzle = Ok(puzzle);
        Ok(())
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

    /// A player's entries and notes, from a saved game or a picture.
    pub fn markings(&self) -> Option<&Markings> {
        self.extras.as_ref()?.markings.as_deref()
    }

    /// Whether the input is a photo or a screenshot.
    #[inline]
    pub fn is_from_picture(&self) -> bool {
        self.picture().is_some()
    }

    /// The cells of a picture that were not plain to see, or that the solver settled.
    #[inline]
    pub fn doubtful(&self) -> &[Cell] {
        self.picture().map_or(&[], |picture| &picture.doubtful)
    }

    /// The likeliest givens of a picture that is unreadable, for a person to correct.
    #[inline]
    pub fn best_guess(&self) -> Option<&Puzzle> {
        self.picture()?.best_guess.as_ref()
    }

    #[inline]
    fn picture(&self) -> Option<&FromPicture> {
        self.extras.as_ref()?.picture.as_ref()
    }

    /// What the input gives as the solution, which may be wrong, or why that could not be read.
    pub fn stated_solution(&self) -> Option<Result<&[u8], Unreadable>> {
        let stated = self.extras.as_ref()?.solution.as_ref()?;
        Some(stated.as_ref().map(Puzzle::values).map_err(Unreadable::clone))
    }

    /// Reasons to doubt that the puzzle is all that its setter meant, in words for the file's
    /// owner: drawings, or prose, that no rule accounts for.
    #[inline]
    pub fn warnings(&self) -> &[String] {
        self.extras.as_ref().map_or(&[], |extras| &extras.warnings)
    }

    /// Why the puzzle must get no verdict, if it has [`warnings`](Record::warnings). They count as
    /// harmless if the stated solution is the puzzle's only one. `solver` is used only to prove
    /// that.
    pub fn unread_rules(&self, solver: &Solver) -> Result<Option<String>, Stopped> {
        let (Ok(puzzle), [_, ..]) = (&self.puzzle, self.warnings()) else { return Ok(None) };
        let stated = self.stated_solution().and_then(Result::ok);
        match stated.filter(|it| puzzle.is_solved_by(it)).map(|_| solver.only_solution(puzzle)) {
            Some(Ok(_)) => Ok(None),
            Some(Err(Refusal::Stopped)) => Err(Stopped),
            _ => Ok(Some(self.warnings().join("; "))),
        }
    }

    /// What was left unread in or near the record, though it cannot change the puzzle. Each is
    /// given once for an input.
    #[inline]
    pub fn notices(&self) -> &[Notice] {
        self.extras.as_ref().map_or(&[], |extras| &extras.notices)
    }

    /// The rules in the setter's words.
    #[inline]
    pub fn prose(&self) -> Option<&str> {
        self.extras.as_ref()?.original.as_ref()?.prose.as_deref()
    }

    /// Each answer that came with the puzzle, if
    /// [`ReadOptions::answers`](crate::ReadOptions::answers) asked for them.
    pub fn answers(&self) -> &[StatedAnswer] {
        self.extras.as_ref().map_or(&[], |extras| &extras.answers)
    }

    /// The line of JSON Lines that the record came from, as it stood.
    pub fn json_object(&self) -> Option<&str> {
        self.extras
            .as_ref()?
            .object
            .as_ref()
            .filter(|it| it.is_as_written)
            .map(|it| it.json.as_str())
    }

    /// The row of a table that the record came from.
    pub fn row(&self) -> Option<&Row> {
        self.extras.as_ref()?.row.as_ref()
    }
}

/// The start of some text, quoted for a message.
pub(crate) fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(24).collect();
    format!("'{}{}'", shown.escape_debug(), if shown.len() < text.len() { "..." } else { "" })
}

//! What a format may hold beside the puzzle.

use ninefold::{Markings, Puzzle};

use super::{Obstacle, Unwritable};
use crate::forms::values::prose::DRAWINGS;
use crate::{Alphabet, Record};

/// A label, an alphabet, a solution and a player's markings, for the formats that hold them.
#[derive(Clone, Copy, Debug, Default)]
pub struct Details<'a> {
    pub(super) label: Option<&'a str>,
    pub(super) alphabet: Alphabet,
    pub(super) solution: Option<&'a [u8]>,
    pub(super) markings: Option<&'a Markings>,
    prose: Option<&'a str>,
    warnings: &'a [String],
    record: Option<&'a Record>,
}

impl<'a> Details<'a> {
    /// None, and digits as numbers.
    #[inline]
    pub fn new() -> Details<'a> {
        Details::default()
    }

    /// All that came with a record's puzzle. If that was f-puzzles JSON, this includes its author,
    /// prose, drawings and colours. An alphabet that the givens do not reveal is replaced by
    /// numbers.
    pub fn of(record: &'a Record) -> Details<'a> {
        Details {
            label: record.label(),
            alphabet: record.alphabet().or_numbers_for(record.puzzle().map_or(&[], Puzzle::values)),
            solution: record.stated_solution().and_then(Result::ok),
            markings: record.markings(),
            prose: record.prose(),
            warnings: record.warnings(),
            record: Some(record),
        }
    }

    /// Sets the title or comment.
    #[must_use]
    pub fn label(self, label: &'a str) -> Details<'a> {
        Details { label: Some(label), ..self }
    }

    /// Sets how the digits of a grid above 9x9 are spelled. If it has too few symbols, numbers are
    /// used.
    #[inline]
    #[must_use]
    pub fn alphabet(self, alphabet: Alphabet) -> Details<'a> {
        Details { alphabet, ..self }
    }

    /// Sets the solution, against which SudokuPad checks a player's.
    #[must_use]
    pub fn solution(self, values: &'a [u8]) -> Details<'a> {
        Details { solution: Some(values), ..self }
    }

    /// Sets the rules in the setter's words.
    #[must_use]
    pub fn prose(self, prose: &'a str) -> Details<'a> {
        Details { prose: Some(prose).filter(|it| !it.is_empty()), ..self }
    }

    /// Sets a record's [warnings](Record::warnings), so that drawings which are left out are named.
    #[must_use]
    pub fn warnings(self, warnings: &'a [String]) -> Details<'a> {
        Details { warnings, ..self }
    }

    /// Sets the player's entries and notes.
    #[must_use]
    pub fn markings(self, markings: &'a Markings) -> Details<'a> {
        Details { markings: Some(markings), ..self }
    }

    pub(super) fn require_to_fit(&self, puzzle: &Puzzle) -> Result<(), Unwritable> {
        let shape = puzzle.shape();
        let solution_fits = self.solution.is_none_or(|it| Puzzle::from_values(shape, it).is_ok());
        if solution_fits && self.markings.is_none_or(|it| it.shape().side() == shape.side()) {
            return Ok(());
        }
        let words = format!("the solution or the markings are not those of a {shape} grid");
        Err(Unwritable::new(Obstacle::Details, words))
    }

    /// The prose for a puzzle that is not written from its original JSON. Drawings that may be
    /// rules are lost then, so the prose names them, and no reader takes the puzzle for complete.
    pub(super) fn prose_in_full(&self) -> Option<String> {
        let lost = self.warnings.iter().filter_map(|it| it.strip_prefix(DRAWINGS));
        let lost = lost.map(|it| format!("Drawings that may be rules are left out: {it}."));
        let parts = Vec::from_iter(self.prose.map(String::from).into_iter().chain(lost));
        (!parts.is_empty()).then(|| parts.join("\n"))
    }

    /// The record, and the JSON that this very puzzle was read from.
    pub(super) fn original(&self, puzzle: &Puzzle) -> Option<(&'a Record, &'a str)> {
        let record = self.record.filter(|record| record.puzzle() == Ok(puzzle))?;
        Some((record, &record.extras.as_ref()?.original.as_ref()?.json))
    }
}

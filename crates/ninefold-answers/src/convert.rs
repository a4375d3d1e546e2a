//! What is the puzzle in another format, and what would be lost on the way?

use ninefold::words::joined;
use ninefold::{Markings, Puzzle};
use ninefold_formats::write::{Details, Unwritable};
use ninefold_formats::{Alphabet, Boxes, Record};

use crate::row::{Grid, Row, Schema, fields};
use crate::{Format, Reason};

/// A record's puzzle on its way to another format.
#[derive(Clone, Copy, Debug)]
pub struct Conversion<'a> {
    record: &'a Record,
    puzzle: &'a Puzzle,
    markings: Option<&'a Markings>,
    /// The input and the line of an earlier puzzle that is equivalent.
    repeats: Option<(&'a str, u64)>,
}

/// Why a format would make another puzzle of this one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Misfit {
    /// The record's prose or drawings may be rules.
    #[error("this format holds no prose or drawings")]
    Prose,
    /// The puzzle has these unusual boxes.
    #[error("this format cannot hold the boxes ({0})")]
    Boxes(Boxes),
    /// The format is digits alone, and the puzzle has a rule with this name.
    #[error("a {format} of digits cannot hold the puzzle's {1}", format = .0.id())]
    Rule(Format, &'static str),
}

/// What a format leaves out, though the puzzle stays the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Loss {
    /// The setter's prose and drawings.
    #[error("the prose and any drawings are left out")]
    Prose,
    /// The player's entries and notes.
    #[error("the player's entries and notes are left out")]
    Markings,
    /// The stated solution.
    #[error("SudokuPad checks no digit above 9, so the solution is left out")]
    Solution,
}

ninefold::ids!(Loss { Prose => "prose", Markings => "markings", Solution => "solution" });

impl<'a> Conversion<'a> {
    /// The keys of its rows.
    pub fn schema() -> Schema {
        Conversion::schema_for_repeats().without("repeats_input").without("repeats_line")
    }

    /// The keys of its rows, if each is [`repeating`](Conversion::repeating) another.
    pub fn schema_for_repeats() -> Schema {
        Schema::of::<Converted>().for_conversion()
    }

    /// For the record's own puzzle, with or without a player's entries and notes.
    #[inline]
    pub fn new(record: &'a Record, puzzle: &'a Puzzle, keeps_markings: bool) -> Conversion<'a> {
        let markings = record.markings().filter(|_| keeps_markings);
        Conversion { record, puzzle, markings, repeats: None }
    }

    /// Says in its row where an earlier puzzle stands that is equivalent.
    #[must_use]
    pub fn repeating(self, input: &'a str, line: u64) -> Conversion<'a> {
        Conversion { repeats: Some((input, line)), ..self }
    }

    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> &'a Puzzle {
        self.puzzle
    }

    /// Whether a player's entries or notes go with the puzzle.
    pub fn has_markings(&self) -> bool {
        self.markings.is_some()
    }

    /// For a user who has named no format: `usual`, unless it is a line or a grid, and would lose the
    /// puzzle's rules, prose or boxes.
    #[inline]
    pub fn best_format(&self, usual: Format) -> Format {
        let has_prose = self.record.prose().is_some() || !self.record.warnings().is_empty();
        let needs_more = self.puzzle.is_variant() || has_prose || !usual.holds_boxes(self.puzzle);
        match usual {
            Format::Line | Format::Grid if needs_more => Format::fitting(self.puzzle),
            _ => usual,
        }
    }

    /// Refuses a format that would make another puzzle. `has_all_rules` is false if the record has
    /// [unread rules](Record::unread_rules).
    #[inline]
    pub fn check(&self, format: Format, has_all_rules: bool) -> Result<(), Misfit> {
        // Prose travels in a link, so a puzzle that no link holds would lose it in any format.
        if !has_all_rules && (!format.holds_prose() || Format::fitting(self.puzzle) == Format::Iss)
        {
            return Err(Misfit::Prose);
        } else if !format.holds_boxes(self.puzzle) {
            return Err(Misfit::Boxes(Boxes::of(self.puzzle.shape())));
        }
        match (format, self.puzzle.rules().first()) {
            (Format::Line | Format::Grid, Some(rule)) => Err(Misfit::Rule(format, rule.name())),
            _ => Ok(()),
        }
    }

    /// Appends the puzzle, as [`Format::write`] does, with all of the record that the format holds.
    #[inline]
    pub fn write(&self, out: &mut Vec<u8>, format: Format) -> Result<(), Unwritable> {
        let details = Details::of(self.record);
        if self.markings.is_none() && self.record.markings().is_some() {
            let unmarked = Markings::new(self.puzzle.shape());
            return format.write(out, self.puzzle, &details.markings(&unmarked));
        }
        format.write(out, self.puzzle, &details)
    }

    /// The row for a format that [has keys](Format::has_keys).
    #[inline]
    pub fn row(&self, schema: &'a Schema) -> Row<'a, Converted<'a>> {
        schema.row(self.record, self.answer())
    }

    /// What the row holds beside the puzzle.
    #[inline]
    pub fn answer(&self) -> Converted<'a> {
        let grid = |values| Grid::new(values, self.record.alphabet());
        Converted {
            entries: self.markings.map(|markings| grid(markings.entries())),
            notes: self.markings.map(notes_in_words),
            solution: self.record.stated_solution().and_then(Result::ok).map(grid),
            repeats_input: self.repeats.map(|(input, _)| input),
            repeats_line: self.repeats.map(|(_, line)| line),
            status: None,
        }
    }

    /// What the format leaves out.
    #[inline]
    pub fn losses(&self, format: Format) -> impl Iterator<Item = Loss> + use<> {
        let loses_solution = format == Format::Sudokupad
            && self.record.stated_solution().is_some()
            && self.puzzle.shape().side() > 9;
        let loses_prose = self.record.prose().is_some() && !format.holds_prose();
        let loses_markings =
            self.markings.is_some_and(|it| !format.holds_markings(self.puzzle, it));
        let losses = [
            loses_solution.then_some(Loss::Solution),
            loses_prose.then_some(Loss::Prose),
            loses_markings.then_some(Loss::Markings),
        ];
        losses.into_iter().flatten()
    }
}

fields! {
    /// What a record holds beside its puzzle. A [`Conversion`] makes it.
    pub struct Converted<'a> {
        /// The player's entries.
        pub entries: Option<Grid<'a>>,
        /// The player's notes: a word for each cell, and `.` where there are none.
        pub notes: Option<String>,
        /// The solution that the record states, which may be wrong.
        pub solution: Option<Grid<'a>>,
        /// The input that holds an earlier, equivalent puzzle.
        pub repeats_input: Option<&'a str>,
        /// That puzzle's line.
        pub repeats_line: Option<u64>,
        /// Always absent. It keeps the column in which an unreadable record gives its status.
        pub status: Option<Reason>,
    }
}

fn notes_in_words(markings: &Markings) -> String {
    let shape = markings.shape();
    let word = |cell| match markings.notes(cell) {
        notes if notes.is_empty() => ".".to_owned(),
        notes => Alphabet::Numbers.spell_set(notes, shape),
    };
    joined(shape.cells().map(word), " ")
}

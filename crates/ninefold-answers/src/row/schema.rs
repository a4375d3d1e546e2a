//! The keys that the rows of one run may have.

use ninefold::{Engine, Puzzle, Stats};
use ninefold_formats::{Alphabet, Record};

use super::{Context, Fields, Row, Source, Subject, Work};

/// The keys that the rows of one run may have, in the order of its columns of CSV.
#[derive(Clone, Debug, Default)]
pub struct Schema {
    answer: Vec<&'static str>,
    is_numbered: bool,
    is_conversion: bool,
    has_context: bool,
    keeps_rows: bool,
    adds_no_status: bool,
}

impl Schema {
    /// For rows that give this answer about records. A row may hold any other answer whose fields
    /// are among these, such as [`Unanswered`](crate::Unanswered).
    pub fn of<A: Fields>() -> Schema {
        Schema { answer: A::NAMES.to_vec(), has_context: true, ..Schema::default() }
    }

    /// Begins each row with its record's number, for a record that may get several rows.
    #[must_use]
    pub fn numbered(self) -> Schema {
        Schema { is_numbered: true, ..self }
    }

    /// Leaves a table's puzzles as they are written, where a conversion would write each as a line.
    #[must_use]
    pub fn keeping_rows(self) -> Schema {
        Schema { keeps_rows: true, ..self }
    }

    /// Adds no `status` or `error` to a table's columns, for a run that only picks among its rows.
    #[must_use]
    pub fn adding_no_status(self) -> Schema {
        Schema { adds_no_status: true, ..self }
    }

    /// Adds the [`Work`] that this engine counts.
    #[must_use]
    pub fn with_work(mut self, engine: Engine) -> Schema {
        self.answer.extend(Work::of(Stats::default(), engine).counts().map(|(name, _)| name));
        self
    }

    /// Leaves out a field of the answer that no row will have.
    pub(crate) fn without(mut self, name: &str) -> Schema {
        self.answer.retain(|&it| it != name);
        self
    }

    /// For puzzles that came from no input, and so have no label, file or line.
    pub(crate) fn without_context(self) -> Schema {
        Schema { has_context: false, ..self }
    }

    pub(crate) fn for_conversion(self) -> Schema {
        Schema { is_conversion: true, ..self }
    }

    /// Whether each row begins with its record's number.
    #[inline]
    pub fn is_numbered(&self) -> bool {
        self.is_numbered
    }

    /// Whether the rows are the puzzles themselves, and not results about them.
    #[inline]
    pub fn is_conversion(&self) -> bool {
        self.is_conversion
    }

    /// The row that gives this answer about a record.
    #[inline]
    pub fn row<'a, A: Fields>(&'a self, record: &'a Record, answer: A) -> Row<'a, A> {
        let (puzzle, alphabet) = (record.puzzle().ok(), record.alphabet());
        Row::new(Source { schema: self, record: Some(record), puzzle, alphabet }, answer)
    }

    /// The row that gives this answer about a puzzle that has no record.
    pub fn row_for_puzzle<'a, A: Fields>(
        &'a self,
        puzzle: &'a Puzzle,
        alphabet: Alphabet,
        answer: A,
    ) -> Row<'a, A> {
        Row::new(Source { schema: self, record: None, puzzle: Some(puzzle), alphabet }, answer)
    }

    pub(crate) fn keys(&self) -> impl Iterator<Item = &'static str> {
        let subject = Subject::NAMES.iter().filter(|&&name| name != "record" || self.is_numbered);
        let context = Context::NAMES.iter().filter(|_| self.has_context);
        subject.chain(&self.answer).chain(context).copied()
    }

    #[inline]
    pub(crate) fn rewrites_puzzles(&self) -> bool {
        self.is_conversion && !self.keeps_rows
    }

    pub(crate) fn adds_status(&self) -> bool {
        !self.adds_no_status
    }

    pub(crate) fn has(&self, name: &str) -> bool {
        self.keys().any(|key| key == name)
    }
}

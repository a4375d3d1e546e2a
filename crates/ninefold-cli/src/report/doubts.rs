//! Warnings that a puzzle as read may not be the one that its setter meant.

use ninefold::{Puzzle, Status};

use super::{Field, Report, status_word};
use crate::args::with_option;

/// Enough for any setter's rules, and no flood.
const LONGEST_PROSE: usize = 2000;

impl Report<'_> {
    #[inline]
    pub(super) fn give_warnings(&mut self) {
        self.doubt = None;
        if !(self.record().notices().is_empty() && self.record().warnings().is_empty()) {
            self.say_warnings();
        }
    }

    #[cold]
    fn say_warnings(&mut self) {
        for notice in self.record().notices() {
            self.say(format_args!(
                "{}: {}",
                self.batch.input.name(),
                with_option(notice, notice.setting())
            ));
        }
        for warning in self.record().warnings() {
            self.message(format_args!("warning: {warning}"));
        }
    }

    /// Prose can add to the rules or change them, and then it is the verdict that shows it. Call
    /// this before the record's row.
    #[inline]
    pub fn weigh_verdict(&mut self, status: Status, solution: Option<&[u8]>) {
        let record = self.record();
        self.count_as(status_word(status));
        let is_variant = record.puzzle().is_ok_and(Puzzle::is_variant);
        if (is_variant || record.prose().is_some()) && self.doubt.is_none() {
            self.doubt = self.doubt_about(status, solution);
            if let Some(doubt) = self.doubt.clone() {
                self.message(format_args!("warning: {doubt}"));
            }
        }
    }

    fn doubt_about(&self, status: Status, solution: Option<&[u8]>) -> Option<String> {
        let (prose, stated) = (self.record().prose(), self.record().stated_solution());
        let differs =
            stated.and_then(Result::ok).zip(solution).is_some_and(|(one, other)| one != other);
        let finding = match status {
            Status::Unique if differs => "the stated solution differs from the only one",
            Status::Multiple if prose.is_some() => "there are several solutions",
            Status::NoSolution if prose.is_some() => "there is no solution",
            _ => return None,
        };
        let Some(prose) = prose else { return Some(format!("{finding} under the rules as read")) };
        let words = Vec::from_iter(prose.split_whitespace()).join(" ");
        let shown = String::from_iter(words.chars().take(LONGEST_PROSE));
        let cut = if shown.len() < words.len() { "..." } else { "" };
        Some(format!(
            "{finding} under the rules as read; the prose may add to them or change them: \"{shown}{cut}\""
        ))
    }

    /// All that was said about the current record, if anything was.
    #[inline]
    pub(super) fn warnings(&self) -> Option<Field> {
        let mut all = self.record().warnings().iter().chain(&self.doubt).peekable();
        all.peek()?;
        Some(Field::of_all(all.map(|text| Field(text.as_str().into(), text.clone()))))
    }
}

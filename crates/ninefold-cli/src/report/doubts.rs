//! Doubts that a puzzle as read is the one that its setter meant.

use ninefold::{Puzzle, Refusal, Solver, Status, Stopped};

use super::{Field, Report};
use crate::args::with_option;
use crate::pipeline::watch::Watch;

/// Enough for any setter's rules, and no flood.
const LONGEST_PROSE: usize = 2000;

impl Report<'_> {
    #[inline]
    pub(super) fn give_warnings(&mut self) {
        (self.doubt, self.has_all_rules) = (None, Ok(true));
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
        if !self.settings.ignores_prose {
            let watch = Watch::new(self, self.settings.timeout);
            let solver = Solver::new().stop_when(|stats| watch.is_overdue(stats));
            self.has_all_rules = self.record().unread_rules(&solver).map(|cause| cause.is_none());
        }
        if self.has_all_rules() {
            self.record()
                .warnings()
                .iter()
                .for_each(|warning| self.message(format_args!("warning: {warning}")));
        }
    }

    /// Whether all the current record's rules were read, as far as anyone can tell.
    #[inline]
    pub fn has_all_rules(&self) -> bool {
        self.has_all_rules == Ok(true)
    }

    /// Why the current record may lack rules.
    pub fn unread_rules(&self) -> String {
        format!("{}; --ignore-prose takes the rules as read", self.record().warnings().join("; "))
    }

    /// The row for a puzzle that may lack rules.
    #[cold]
    pub fn withhold_verdict(&mut self, puzzle: &Puzzle) {
        match self.has_all_rules {
            Err(Stopped) => self.refuse(puzzle, Refusal::Stopped),
            Ok(_) => self.unsupported(
                puzzle,
                &self.unread_rules(),
                "No verdict, since some rules may not have been read.",
            ),
        }
    }

    /// Prose can add to the rules or change them, and then it is the verdict that shows it. Call
    /// this before the record's row.
    #[inline]
    pub fn weigh_verdict(&mut self, status: Status, solution: Option<&[u8]>) {
        let record = self.record();
        self.count_as(status.id());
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

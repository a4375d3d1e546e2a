//! Warnings that a record may lack some of its rules.

use ninefold::{Puzzle, Refusal, Status};
use ninefold_answers::{Reason, doubt_about, puzzle_to_judge};

use super::Report;
use crate::args::with_option;

impl Report<'_> {
    #[inline]
    pub(super) fn give_warnings(&mut self) {
        (self.doubt, self.withheld) = (None, None);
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
            let judged = puzzle_to_judge(self.record(), &self.solver());
            self.withheld =
                judged.err().map(|(reason, _)| reason).filter(|&it| it != Reason::Unreadable);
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
        self.withheld.is_none()
    }

    /// Why the current record may lack rules.
    pub fn unread_rules(&self) -> String {
        format!("{}; --ignore-prose takes the rules as read", self.record().warnings().join("; "))
    }

    /// The row for a puzzle that may lack rules.
    #[cold]
    pub fn withhold_verdict(&mut self, puzzle: &Puzzle) {
        match self.withheld {
            Some(Reason::Stopped) => self.refuse(puzzle, Refusal::Stopped),
            _ => self.unsupported(
                puzzle,
                &self.unread_rules(),
                "No verdict, since some rules may not have been read.",
            ),
        }
    }

    /// Counts the verdict in the tally, and warns if it suggests rules that were not read. Call this
    /// before the record's row.
    #[inline]
    pub fn note_verdict(&mut self, status: Status, solution: Option<&[u8]>) {
        self.count_as(status.id());
        if self.doubt.is_none()
            && let Some(doubt) = doubt_about(self.record(), status, solution)
        {
            self.message(format_args!("warning: {doubt}"));
            self.doubt = Some(doubt);
        }
    }
}

//! The rows and messages for records that get no answer.

use ninefold::words::joined;
use ninefold::{Puzzle, Refusal};
use ninefold_answers::parts::Conflict;
use ninefold_answers::{Format, Reason};

use super::Report;
use crate::exit::Exit;

impl Report<'_> {
    /// Names the givens that clash or break a rule, if any do.
    pub fn name_conflicts(&mut self, puzzle: &Puzzle) {
        let conflicts = Conflict::all_in(puzzle, self.alphabet());
        if !conflicts.is_empty() {
            self.message(joined(conflicts.iter().map(|it| &it.text), "; "));
        }
    }

    /// The row for a puzzle that gets no steps and no rating.
    pub fn refuse(&mut self, puzzle: &Puzzle, refusal: Refusal) {
        self.name_conflicts(puzzle);
        let reason = Reason::from(refusal);
        let Some(verdict) = reason.verdict() else {
            let sentence = "Not supported for these rules. `ninefold solve` solves it.";
            return self.unsupported(puzzle, &refusal.to_string(), sentence);
        };
        let sentence = match reason {
            Reason::Multiple => "More than one solution. `ninefold check` says more.",
            Reason::NoSolution => "No solution. `ninefold check` says why.",
            _ => "Timed out.",
        };
        self.note_verdict(verdict, None);
        self.without_result(puzzle, reason, None, sentence);
    }

    /// The row for a puzzle that the question does not cover. `sentence` stands under its grid.
    pub fn unsupported(&mut self, puzzle: &Puzzle, cause: &str, sentence: &str) {
        self.message(cause);
        self.without_result(puzzle, Reason::Unsupported, Some(cause), sentence);
    }

    fn without_result(
        &mut self,
        puzzle: &Puzzle,
        reason: Reason,
        cause: Option<&str>,
        sentence: &str,
    ) {
        self.raise_exit(Exit::Unsound);
        self.count_as(reason.id());
        match self.format() {
            Format::Csv | Format::Json | Format::Fpuzzles => self.unanswered(reason, cause),
            Format::Grid => {
                self.grid(puzzle, puzzle.values(), &[]);
                self.text(sentence);
            }
            _ => self.text(reason.id()),
        }
    }

    /// The row for a record that cannot be read or written.
    pub fn fail(&mut self, reason: Reason, cause: &str) {
        self.raise_exit(Exit::Trouble);
        self.count_as(reason.id());
        self.message(cause);
        match self.format() {
            Format::Csv | Format::Json | Format::Fpuzzles => self.unanswered(reason, Some(cause)),
            _ => self.text(reason.id()),
        }
    }

    fn unanswered(&mut self, reason: Reason, cause: Option<&str>) {
        self.write_row(&mut self.schema().unanswered(
            self.record(),
            reason,
            cause.map(String::from),
        ));
    }
}

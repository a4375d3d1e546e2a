//! The rows and messages for records that get no answer.

use ninefold::{Puzzle, Refusal, Status};
use ninefold_formats::Alphabet;

use super::{Format, Key, Report, Value};
use crate::exit::Exit;

/// The givens that clash or break a rule, in words.
pub fn plain_faults(puzzle: &Puzzle, alphabet: Alphabet) -> Vec<String> {
    let clashes = puzzle.clashes().into_iter().map(|it| it.text_spelled(|it| alphabet.spell(it)));
    clashes.chain(puzzle.breaches().iter().map(ToString::to_string)).collect()
}

impl Report<'_> {
    /// Names the givens that clash or break a rule, if any do.
    pub fn name_clashes(&mut self, puzzle: &Puzzle) {
        let faults = plain_faults(puzzle, self.record().alphabet());
        if !faults.is_empty() {
            self.message(faults.join("; "));
        }
    }

    /// The row for a puzzle that gets no steps and no rating.
    pub fn refuse(&mut self, puzzle: &Puzzle, refusal: Refusal) {
        self.name_clashes(puzzle);
        let (verdict, sentence) = match refusal {
            Refusal::Multiple => {
                (Status::Multiple, "More than one solution. `ninefold check` says more.")
            }
            Refusal::NoSolution => (Status::NoSolution, "No solution. `ninefold check` says why."),
            Refusal::Stopped => (Status::Stopped, "Timed out."),
            _ => {
                return self.unsupported(
                    puzzle,
                    &refusal.to_string(),
                    "Not supported for these rules. `ninefold solve` solves it.",
                );
            }
        };
        self.weigh_verdict(verdict, None);
        self.without_result(puzzle, verdict.id(), None, sentence);
    }

    pub(super) fn unsupported(&mut self, puzzle: &Puzzle, cause: &str, sentence: &str) {
        self.message(cause);
        self.without_result(puzzle, "unsupported", Some(cause), sentence);
    }

    fn without_result(
        &mut self,
        puzzle: &Puzzle,
        status: &'static str,
        cause: Option<&str>,
        sentence: &str,
    ) {
        self.raise_exit(Exit::Unsound);
        self.count_as(status);
        match self.format() {
            Format::Line => self.text(status),
            Format::Csv | Format::Json => self.fields(&[
                (Key::Status, Some(Value::Word(status))),
                (Key::Passed, Some(Value::Flag(false))),
                (Key::Error, cause.map(Value::Text)),
            ]),
            _ => {
                self.grid(puzzle, puzzle.values(), &[]);
                self.text(sentence);
            }
        }
    }

    /// The row for a record that cannot be read or written.
    pub fn fail(&mut self, status: &'static str, cause: &str) {
        self.raise_exit(Exit::Trouble);
        self.count_as(status);
        self.message(cause);
        match self.format() {
            Format::Csv | Format::Json | Format::Fpuzzles => {
                self.fields(&[
                    (Key::Status, Some(Value::Word(status))),
                    (Key::Error, Some(Value::Text(cause))),
                ]);
            }
            _ => self.text(status),
        }
    }
}

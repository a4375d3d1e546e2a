//! `check`'s findings in words.

use indicatif::HumanCount;
use ninefold::{Cell, House, Puzzle, Repair, Shape, Status};
use ninefold_formats::Alphabet;

use super::findings::Findings;
use crate::report::plain_faults;

const REPAIRS_SHOWN: usize = 5;

pub struct Words<'a> {
    pub findings: &'a Findings,
    pub puzzle: &'a Puzzle,
    pub alphabet: Alphabet,
}

impl Words<'_> {
    /// The status, and then its reason and the likeliest repair.
    pub fn line(&self) -> String {
        let mut parts = [self.reasons(), self.mistakes()].concat();
        parts.extend(
            self.repairs()
                .first()
                .map(|repair| format!("likeliest repair: {}", self.repair(repair))),
        );
        parts.extend(self.trouble());
        let status = self.findings.status.id();
        if parts.is_empty() {
            status.to_owned()
        } else {
            format!("{status} - {}", parts.join("; "))
        }
    }

    /// The lines under the grid.
    pub fn paragraphs(&self) -> Vec<String> {
        let verdict = match self.findings.status {
            Status::Unique => "The puzzle is sound: it has exactly one solution.",
            Status::Multiple => "The puzzle is not sound: it has more than one solution.",
            Status::NoSolution => "The puzzle is not sound: it has no solution.",
            _ => "Timed out.",
        };
        let mut lines = vec![verdict.to_owned()];
        lines.extend(
            self.reasons()
                .iter()
                .chain(&self.mistakes())
                .chain(&self.trouble())
                .map(|text| sentence(text)),
        );
        if self.findings.status != Status::Unique && self.findings.repairs.is_some() {
            lines.extend(self.advice());
        }
        lines
    }

    /// The repairs, and what to do next.
    fn advice(&self) -> Vec<String> {
        let (repairs, puzzle) = (self.repairs(), self.puzzle);
        // An ambiguous variant is more likely a setter's draft than a bad copy.
        let is_draft = puzzle.is_variant() && self.findings.status == Status::Multiple;
        let lead = match repairs.len() {
            0 if self.findings.has_given_up => None,
            0 if is_draft || puzzle.is_variant() && !self.has_givens() => None,
            0 if puzzle.is_variant() => {
                Some("No single slip in copying the givens explains it.".into())
            }
            0 => Some("No single slip in copying explains it.".into()),
            _ if is_draft => Some("One change to the givens would make it unique:".into()),
            1 => Some("One slip in copying would explain it:".into()),
            2 => {
                Some("Either of two slips in copying would explain it. The likelier first:".into())
            }
            count => Some(format!(
                "Any of {count} slips in copying would explain it. The likeliest first:"
            )),
        };
        let mut lines = Vec::from_iter(lead);
        let shown = repairs.iter().take(REPAIRS_SHOWN);
        lines.extend(shown.map(|repair| format!("  {}", self.repair(repair))));
        if let Some(more @ 1..) = repairs.len().checked_sub(REPAIRS_SHOWN) {
            lines.push(format!("  and {more} more, which --format json lists"));
        }
        if is_draft {
            lines.push("`ninefold solve --candidates` shows every cell that is open.".into());
        } else if let Some(likeliest) = repairs.first() {
            lines.extend(self.next_steps(likeliest));
        }
        lines
    }

    fn next_steps(&self, repair: &Repair) -> Vec<String> {
        let Some(cell) = repair.edits().first().map(|edit| edit.cell) else { return Vec::new() };
        let (row, column) = (House::Row(cell.row()), House::Column(cell.column()));
        let mut lines = vec![format!("Compare with the original; {cell} is {row}, {column}.")];
        let is_givens_alone = !self.puzzle.is_variant() && !self.puzzle.has_restrictions();
        if is_givens_alone && self.puzzle.shape() == Shape::CLASSIC {
            lines.push(format!("If {}, the puzzle to `solve` or `hint` is:", self.repair(repair)));
            lines.push(repair.repaired().to_string());
        }
        lines
    }

    fn has_givens(&self) -> bool {
        self.puzzle.values().iter().any(|&value| value != 0)
    }

    pub fn repair(&self, repair: &Repair) -> String {
        repair.text_spelled(|digit| self.alphabet.spell(digit))
    }

    /// What kept the check from being whole.
    pub fn trouble(&self) -> Option<String> {
        let unreadable = self.findings.failed_answers().filter_map(|answer| {
            Some(format!("{} is unreadable: {}", answer.subject(), answer.mistakes.as_ref().err()?))
        });
        let cut_short = match self.findings {
            it if it.is_cut_short() => Some("the time ran out before the check was finished"),
            it if it.has_given_up => Some(
                "the search for causes and repairs reached its bound, so they may be incomplete",
            ),
            _ => None,
        };
        let parts = Vec::from_iter(unreadable.chain(cut_short.map(String::from)));
        (!parts.is_empty()).then(|| parts.join("; "))
    }

    fn reasons(&self) -> Vec<String> {
        let Findings {
            clashes, breaches, contradiction, differences, count, is_exact, status, ..
        } = self.findings;
        let terms = match (self.puzzle.is_variant(), self.puzzle.has_restrictions()) {
            (true, true) => "the rules and restrictions",
            (true, false) => "the rules",
            (false, _) => "the restrictions",
        };
        match contradiction.as_deref() {
            _ if !clashes.is_empty() || !breaches.is_empty() => {
                plain_faults(self.puzzle, self.alphabet)
            }
            Some([]) if !self.has_givens() => {
                vec![format!("{terms} alone leave no solution")]
            }
            Some([]) => vec![format!("{terms} leave no solution, whatever the givens")],
            Some([cell]) => vec![format!("the given in {cell} contradicts {terms}")],
            Some(cells) if self.puzzle.is_variant() || self.puzzle.has_restrictions() => {
                vec![format!(
                    "these {} givens together contradict {terms}: {}",
                    cells.len(),
                    list(cells)
                )]
            }
            Some(cells) => {
                vec![format!("these {} givens contradict each other: {}", cells.len(), list(cells))]
            }
            None if *status == Status::Multiple => {
                let count = format!(
                    "there are {}{} solutions",
                    if *is_exact { "" } else { "at least " },
                    HumanCount(*count)
                );
                vec![differences.iter().fold(count, |count, cells| {
                    format!("{count}, and two of them differ only in {}", list(cells))
                })]
            }
            None => Vec::new(),
        }
    }

    fn mistakes(&self) -> Vec<String> {
        let entries = self.findings.wrong_entries();
        let subject = if entries.len() == 1 { "the entry is" } else { "the entries are" };
        let answers = self
            .findings
            .failed_answers()
            .filter_map(|it| Some((it.subject() + " is", &it.mistakes.as_ref().ok()?[..])));
        let kinds = [(subject.to_owned(), entries)].into_iter().chain(answers);
        kinds
            .filter(|(_, cells)| !cells.is_empty())
            .map(|(subject, cells)| format!("{subject} wrong in {}", list(cells)))
            .collect()
    }

    fn repairs(&self) -> &[Repair] {
        self.findings.repairs.as_deref().unwrap_or_default()
    }
}

/// `r1c1, r1c2 and r1c3`.
fn list(cells: &[Cell]) -> String {
    let names: Vec<String> = cells.iter().map(Cell::to_string).collect();
    match names.split_last() {
        Some((last, others @ [_, ..])) => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

fn sentence(text: &str) -> String {
    let mut characters = text.chars();
    characters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(characters)
        .chain(['.'])
        .collect()
}

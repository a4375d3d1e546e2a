//! `check`'s findings in words.

use indicatif::HumanCount;
use ninefold::{Cell, Puzzle, Repair, Status};
use ninefold_formats::Alphabet;

use super::findings::Findings;
use super::is_variant;
use crate::report::{spelled, status_word};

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
        let status = status_word(self.findings.status);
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
        let repairs = self.repairs();
        match repairs.len() {
            _ if self.findings.status == Status::Unique || self.findings.repairs.is_none() => {}
            0 if is_variant(self.puzzle) => lines.extend(
                self.puzzle
                    .values()
                    .iter()
                    .any(|&value| value != 0)
                    .then(|| "No single slip in copying the givens explains it.".into()),
            ),
            0 => lines.push("No single slip in copying explains it.".into()),
            1 => lines.push("One slip in copying would explain it:".into()),
            count => lines.push(format!(
                "Any of {count} slips in copying would explain it. The likeliest first:"
            )),
        }
        lines.extend(
            repairs.iter().take(REPAIRS_SHOWN).map(|repair| format!("  {}", self.repair(repair))),
        );
        if repairs.len() > REPAIRS_SHOWN {
            lines.push(format!(
                "  and {} more, which --format json lists",
                repairs.len() - REPAIRS_SHOWN
            ));
        }
        lines
    }

    pub fn repair(&self, repair: &Repair) -> String {
        repair.text_spelled(|digit| self.alphabet.spell(digit))
    }

    /// What kept the check from being whole.
    pub fn trouble(&self) -> Option<String> {
        let unreadable = self.findings.unreadable_solution.as_ref();
        let cut_short = self
            .findings
            .is_cut_short()
            .then(|| "the time ran out before the check was finished".to_owned());
        unreadable.map(|cause| format!("the stated solution is unreadable: {cause}")).or(cut_short)
    }

    fn reasons(&self) -> Vec<String> {
        let Findings {
            clashes, breaches, contradiction, differences, count, is_exact, status, ..
        } = self.findings;
        let terms = match (is_variant(self.puzzle), self.puzzle.has_restrictions()) {
            (true, true) => "the rules and restrictions",
            (true, false) => "the rules",
            (false, _) => "the restrictions",
        };
        match contradiction.as_deref() {
            _ if !clashes.is_empty() || !breaches.is_empty() => {
                let breaches = breaches.iter().map(ToString::to_string);
                spelled(clashes, self.alphabet).into_iter().chain(breaches).collect()
            }
            Some([]) if self.puzzle.values().iter().all(|&value| value == 0) => {
                vec![format!("{terms} alone leave no solution")]
            }
            Some([]) => vec![format!("{terms} leave no solution, whatever the givens")],
            Some([cell]) => vec![format!("the given in {cell} contradicts {terms}")],
            Some(cells) if is_variant(self.puzzle) => vec![format!(
                "these {} givens together contradict {terms}: {}",
                cells.len(),
                list(cells)
            )],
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
        let (entries, solution) = (self.findings.wrong_entries(), self.findings.wrong_solution());
        let subject = if entries.len() == 1 { "the entry is" } else { "the entries are" };
        let kinds = [(subject, entries), ("the stated solution is", solution)].into_iter();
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

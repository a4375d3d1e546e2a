//! A diagnosis in words.

use ninefold::words::{capitalised, list, with_commas};
use ninefold::{Cell, Status};

use super::Diagnosis;
use crate::parts::{ClueList, Repair};

impl Diagnosis<'_> {
    /// The status, and then its reason and the likeliest repair: `none - …; likeliest repair: …`.
    pub fn line(&self) -> String {
        let status = self.status.id();
        if self.has_passed() && self.redundant.is_none() && self.spare.is_none() {
            return status.to_owned();
        }
        let likeliest = self.repairs().and_then(<[_]>::first);
        let likeliest = likeliest.map(|it| Repair::of(it, self.record.alphabet()).text);
        let mut parts = Vec::from_iter(self.faults().iter().map(ClueList::phrase));
        parts.extend(likeliest.map(|repair| format!("likeliest repair: {repair}")));
        parts.extend(self.remarks().iter().map(ClueList::phrase));
        if parts.is_empty() {
            status.to_owned()
        } else {
            format!("{status} - {}", parts.join("; "))
        }
    }

    /// The verdict, and a sentence for each finding but the repairs.
    pub fn sentences(&self) -> Vec<String> {
        self.findings().iter().map(|finding| capitalised(&finding.phrase()) + ".").collect()
    }

    /// The same as [`sentences`](Diagnosis::sentences), but each clue of a list has its own line.
    pub fn paragraphs(&self) -> Vec<String> {
        self.findings().iter().map(ClueList::paragraph).collect()
    }

    fn findings(&self) -> Vec<ClueList> {
        let verdict = match self.status {
            Status::Unique => "the puzzle is sound: it has exactly one solution",
            Status::Multiple => "the puzzle is not sound: it has more than one solution",
            Status::NoSolution => "the puzzle is not sound: it has no solution",
            _ => "timed out",
        };
        [vec![ClueList::plain(verdict.into())], self.faults(), self.remarks()].concat()
    }

    /// Why the puzzle is not sound, and which entries and answers are wrong.
    fn faults(&self) -> Vec<ClueList> {
        let mut faults = self.reasons();
        faults.extend(self.mistakes_in_words().into_iter().map(ClueList::plain));
        faults
    }

    /// What can be spared, and what kept the check from being whole.
    fn remarks(&self) -> Vec<ClueList> {
        let mut remarks = match &self.spare {
            Some(found) => ClueList::of_spare(found, self.puzzle, self.record.alphabet()),
            None => Vec::from_iter(self.redundant_in_words().map(ClueList::plain)),
        };
        remarks.extend(self.trouble().map(ClueList::plain));
        remarks
    }

    fn redundant_in_words(&self) -> Option<String> {
        Some(match &self.redundant()?[..] {
            [] => "it is minimal: no given can be spared".into(),
            [cell] => format!("the given in {cell} is redundant"),
            cells => format!("the givens in {} are each redundant", list(cells, "and")),
        })
    }

    /// The sentence that leads to the list of [`repairs`](Diagnosis::repairs), or says that there are
    /// none. There is no such sentence for a sound puzzle, or where the search was not finished.
    pub fn lead_to_repairs(&self) -> Option<String> {
        let repairs = self.repairs().filter(|_| self.status != Status::Unique)?;
        let is_variant = self.puzzle.is_variant();
        Some(match repairs.len() {
            0 if self.has_given_up || self.is_draft() || is_variant && !self.has_givens() => {
                return None;
            }
            0 if is_variant => "No single slip in copying the givens explains it.".into(),
            0 => "No single slip in copying explains it.".into(),
            _ if self.is_draft() => "One change to the givens would make it unique:".into(),
            1 => "One slip in copying would explain it:".into(),
            2 => "Either of two slips in copying would explain it. The likelier first:".into(),
            count => {
                format!("Any of {count} slips in copying would explain it. The likeliest first:")
            }
        })
    }

    /// What kept the check from being whole.
    #[inline]
    pub fn trouble(&self) -> Option<String> {
        (!self.has_passed()).then(|| self.troubles().join("; ")).filter(|it| !it.is_empty())
    }

    fn troubles(&self) -> Vec<String> {
        let mut troubles = Vec::from_iter(self.failed_answers().filter_map(|answer| {
            Some(format!("{} is unreadable: {}", answer.subject(), answer.mistakes.as_ref().err()?))
        }));
        if self.is_cut_short() {
            troubles.push("the time ran out before the check was finished".into());
        } else if self.has_given_up {
            troubles.push(
                "the search for causes and repairs reached its bound, so they may be incomplete"
                    .into(),
            );
        }
        troubles
    }

    /// Why the puzzle is not sound.
    fn reasons(&self) -> Vec<ClueList> {
        let conflicts = self.conflicts();
        let reasons = match (self.narrowed_contradiction(), self.contradiction.as_deref()) {
            _ if !conflicts.is_empty() => conflicts.into_iter().map(|it| it.text).collect(),
            (Some(found), _) => {
                return vec![ClueList::of_contradiction(
                    found,
                    self.puzzle,
                    self.record.alphabet(),
                )];
            }
            (None, Some(cells)) => vec![self.contradiction_in_words(cells)],
            _ if self.status == Status::Multiple => vec![self.ambiguity_in_words()],
            _ => Vec::new(),
        };
        reasons.into_iter().map(ClueList::plain).collect()
    }

    fn contradiction_in_words(&self, givens: &[Cell]) -> String {
        let (is_variant, is_restricted) =
            (self.puzzle.is_variant(), self.puzzle.has_restrictions());
        let terms = match (is_variant, is_restricted) {
            (true, true) => "the rules and restrictions",
            (true, false) => "the rules",
            (false, _) => "the restrictions",
        };
        let (count, cells) = (givens.len(), list(givens, "and"));
        match count {
            0 if !self.has_givens() => format!("{terms} alone leave no solution"),
            0 => format!("{terms} leave no solution, whatever the givens"),
            1 => format!("the given in {cells} contradicts {terms}"),
            _ if is_variant || is_restricted => {
                format!("these {count} givens together contradict {terms}: {cells}")
            }
            _ => format!("these {count} givens contradict each other: {cells}"),
        }
    }

    fn ambiguity_in_words(&self) -> String {
        let bound = if self.is_exact { "" } else { "at least " };
        let count = format!("there are {bound}{} solutions", with_commas(self.count));
        match &self.differences {
            Some(cells) => {
                format!("{count}, and two of them differ only in {}", list(cells, "and"))
            }
            None => count,
        }
    }

    fn mistakes_in_words(&self) -> Vec<String> {
        let entries = self.wrong_entries.as_deref().unwrap_or_default();
        let subject = if entries.len() == 1 { "the entry is" } else { "the entries are" };
        let answers = self
            .failed_answers()
            .filter_map(|it| Some((it.subject() + " is", &it.mistakes.as_ref().ok()?[..])));
        let kinds = [(subject.to_owned(), entries)].into_iter().chain(answers);
        kinds
            .filter(|(_, cells)| !cells.is_empty())
            .map(|(subject, cells)| format!("{subject} wrong in {}", list(cells, "and")))
            .collect()
    }

    fn has_givens(&self) -> bool {
        self.puzzle.values().iter().any(|&value| value != 0)
    }
}

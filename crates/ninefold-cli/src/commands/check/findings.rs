//! Everything that `check` learns about one record.

use std::collections::BTreeSet;

use ninefold::{Answer, Breach, Budget, Cell, Clash, Puzzle, Repair, Solution, Solver, Status};
use ninefold_formats::Record;

use super::answers::Marked;

/// A finding that is `None` does not apply, or was not reached before the time-out.
pub struct Findings {
    pub status: Status,
    pub count: u64,
    pub is_exact: bool,
    /// One solution, unless the record was flawless at first sight.
    pub solution: Option<Solution>,
    pub clashes: Vec<Clash>,
    pub breaches: Vec<Breach>,
    pub contradiction: Option<Vec<Cell>>,
    pub differences: Option<Vec<Cell>>,
    pub repairs: Option<Vec<Repair>>,
    wrong_entries: Option<Vec<Cell>>,
    /// The answers that came with the puzzle, unless it was flawless at first sight.
    answers: Option<Vec<Marked>>,
    /// Whether a search ended at its bound of work, so that a finding is missing or a list is short.
    pub has_given_up: bool,
}

impl Findings {
    /// The usual record of a large file, which needs no more searching.
    pub fn if_flawless(record: &Record, answer: &Answer) -> Option<Findings> {
        let solution = answer.solution().filter(|_| answer.status() == Status::Unique)?;
        let is_right = record.answers().iter().all(|it| it.values() == Ok(solution.values()));
        (is_right && record.markings().is_none()).then(|| Findings::of_answer(answer))
    }

    /// Solutions are counted up to `limit`. Unless that is lifted, the count is bounded by work too.
    pub fn of(record: &Record, puzzle: &Puzzle, solver: &Solver, limit: u64) -> Findings {
        let answer = solver.clone().limit(2).solve(puzzle);
        let mut findings = Findings {
            clashes: puzzle.clashes(),
            breaches: puzzle.breaches(),
            ..Findings::of_answer(&answer)
        };
        findings.solution = answer.solution().cloned();
        if let Some(markings) = record.markings() {
            findings.wrong_entries = solver.mistakes(puzzle, markings).ok();
        }
        let marked = |it| Marked::of(it, puzzle, solver, answer.count() > 0).ok();
        findings.answers = record.answers().iter().map(marked).collect();
        match findings.status {
            Status::Unique => findings,
            Status::Multiple | Status::NoSolution => findings.with_causes(puzzle, solver, limit),
            _ => Findings { repairs: None, ..findings },
        }
    }

    /// Why the puzzle is not sound. Each search has a budget of its own.
    fn with_causes(mut self, puzzle: &Puzzle, solver: &Solver, limit: u64) -> Findings {
        let budgets = [(); 3].map(|()| Budget::for_diagnosis(puzzle));
        let [counter, explainer, repairer] = budgets.each_ref().map(|it| solver.within(it));
        if self.status == Status::Multiple {
            let counter = if limit == u64::MAX { solver.clone() } else { counter };
            let answer = counter.limit(limit).solve(puzzle);
            (self.count, self.is_exact) = (answer.count().max(2), answer.is_exact());
            self.differences = explainer.differences(puzzle).ok().flatten();
        } else {
            self.contradiction = explainer.contradiction(puzzle).ok().flatten();
        }
        let (repairs, outcome) = repairer.repairs_until_stopped(puzzle);
        self.has_given_up = budgets[1..].iter().any(Budget::is_spent);
        self.repairs = (outcome.is_ok() || budgets[2].is_spent()).then_some(repairs);
        self
    }

    fn of_answer(answer: &Answer) -> Findings {
        Findings {
            // A count that ran out of time has still shown what it has shown.
            status: if answer.count() > 1 { Status::Multiple } else { answer.status() },
            count: answer.count(),
            is_exact: answer.is_exact(),
            clashes: Vec::new(),
            breaches: Vec::new(),
            solution: None,
            contradiction: None,
            differences: None,
            repairs: Some(Vec::new()),
            wrong_entries: Some(Vec::new()),
            answers: Some(Vec::new()),
            has_given_up: false,
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.status == Status::Unique
            && self.failed_answers().next().is_none()
            && !self.is_cut_short()
            && self.wrong_entries().is_empty()
    }

    /// Whether the time ran out after the verdict and before the rest.
    pub fn is_cut_short(&self) -> bool {
        self.status != Status::Stopped
            && (self.repairs.is_none() || self.wrong_entries.is_none() || self.answers.is_none())
    }

    pub fn wrong_entries(&self) -> &[Cell] {
        self.wrong_entries.as_deref().unwrap_or_default()
    }

    pub fn failed_answers(&self) -> impl Iterator<Item = &Marked> {
        self.answers.iter().flatten().filter(|it| it.has_failed())
    }

    /// Those of a player's entries and of all answers, in reading order.
    pub fn mistakes(&self) -> Option<Vec<Cell>> {
        let in_answers = self.answers.as_ref()?.iter().flat_map(|it| it.mistakes.iter().flatten());
        let cells = self.wrong_entries.as_ref()?.iter().chain(in_answers);
        Some(Vec::from_iter(BTreeSet::from_iter(cells.copied())))
    }

    pub fn clashing_pairs(&self) -> BTreeSet<[Cell; 2]> {
        let pairs_of = |clash: &Clash| -> Vec<[Cell; 2]> {
            let all = clash.cells.iter().flat_map(|&a| clash.cells.iter().map(move |&b| [a, b]));
            all.filter(|[a, b]| a < b).collect()
        };
        self.clashes.iter().flat_map(pairs_of).collect()
    }

    /// The cells that the first thing said about the puzzle names.
    pub fn cells_to_mark(&self) -> Vec<Cell> {
        let breaking = self.breaches.iter().flat_map(|breach| breach.cells.clone());
        let clashing =
            self.clashes.iter().flat_map(|clash| clash.cells.clone()).chain(breaking).collect();
        let choices =
            [Some(clashing), self.mistakes(), self.contradiction.clone(), self.differences.clone()];
        choices
            .into_iter()
            .flatten()
            .find(|cells: &Vec<Cell>| !cells.is_empty())
            .unwrap_or_default()
    }
}

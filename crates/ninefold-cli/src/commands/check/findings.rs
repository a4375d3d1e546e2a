//! Everything that `check` learns about one record.

use std::collections::BTreeSet;

use ninefold::{
    Answer, Breach, Cell, Clash, Digit, Markings, Puzzle, Repair, Solution, Solver, Status,
};
use ninefold_formats::Record;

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
    wrong_solution: Option<Vec<Cell>>,
    /// Why the stated solution could not be read.
    pub unreadable_solution: Option<String>,
}

impl Findings {
    /// The usual record of a large file, which needs no more searching.
    pub fn if_flawless(record: &Record, answer: &Answer) -> Option<Findings> {
        let solution = answer.solution().filter(|_| answer.status() == Status::Unique)?;
        let is_right =
            record.stated_solution().is_none_or(|stated| stated == Ok(solution.values()));
        (is_right && record.markings().is_none()).then(|| Findings::of_answer(answer))
    }

    pub fn of(record: &Record, puzzle: &Puzzle, solver: &Solver) -> Findings {
        let answer = solver.solve(puzzle);
        let mut findings = Findings {
            clashes: puzzle.clashes(),
            breaches: puzzle.breaches(),
            ..Findings::of_answer(&answer)
        };
        findings.solution = answer.solution().cloned();
        if let Some(markings) = record.markings() {
            findings.wrong_entries = solver.mistakes(puzzle, markings).ok();
        }
        match record.stated_solution() {
            Some(Ok(stated)) => {
                findings.wrong_solution =
                    wrong_in_solution(puzzle, stated, solver, answer.count() > 0)
            }
            Some(Err(cause)) => findings.unreadable_solution = Some(cause.to_string()),
            None => {}
        }
        match findings.status {
            Status::Unique => return findings,
            Status::Multiple => findings.differences = solver.differences(puzzle).ok().flatten(),
            Status::NoSolution => {
                findings.contradiction = solver.contradiction(puzzle).ok().flatten()
            }
            _ => return Findings { repairs: None, ..findings },
        }
        Findings { repairs: solver.repairs(puzzle).ok(), ..findings }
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
            wrong_solution: Some(Vec::new()),
            unreadable_solution: None,
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.status == Status::Unique
            && self.unreadable_solution.is_none()
            && self.mistakes().is_some_and(|cells| cells.is_empty())
    }

    /// Whether the time ran out after the verdict and before the rest.
    pub fn is_cut_short(&self) -> bool {
        self.status != Status::Stopped && (self.repairs.is_none() || self.mistakes().is_none())
    }

    pub fn wrong_entries(&self) -> &[Cell] {
        self.wrong_entries.as_deref().unwrap_or_default()
    }

    pub fn wrong_solution(&self) -> &[Cell] {
        self.wrong_solution.as_deref().unwrap_or_default()
    }

    /// Both kinds, in reading order.
    pub fn mistakes(&self) -> Option<Vec<Cell>> {
        let cells = self.wrong_entries.as_ref()?.iter().chain(self.wrong_solution.as_ref()?);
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

/// A cell that a stated solution leaves blank is wrong too, if there is a solution to state.
fn wrong_in_solution(
    puzzle: &Puzzle,
    stated: &[u8],
    solver: &Solver,
    is_solvable: bool,
) -> Option<Vec<Cell>> {
    let (mut written, mut blanks) = (Markings::new(puzzle.shape()), Vec::new());
    for (cell, &value) in puzzle.shape().cells().zip(stated) {
        written.set_entry(cell, Digit::new(value)).ok()?;
        blanks.extend((value == 0 && is_solvable).then_some(cell));
    }
    Some([solver.mistakes(puzzle, &written).ok()?, blanks].concat())
}

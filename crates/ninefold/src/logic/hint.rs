//! Hints and explanations: where a player's position meets the teacher.

use std::fmt;

use super::position::{Bits, Cand, Position};
use super::teach::Teacher;
use super::{Depth, Step, Technique, require_supported_rules, words};
use crate::{Candidate, Digit, Markings, Puzzle, Refusal, Solution, Solver, Stopped};

/// What a player should hear next. It displays in full.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Hint {
    /// These entries are wrong.
    WrongEntries(Vec<Candidate>),
    /// These true candidates are missing from their cells' notes.
    StruckCandidates(Vec<Candidate>),
    /// Steps to take one after another, at least one. The first is the hint.
    Steps(Vec<Step>),
    /// From [`Solver::hint_with`]: steps to choose from, the plainest first. There may be none.
    Uses(Vec<Step>),
    /// Every cell is filled, and right.
    Solved,
}

impl Solver<'_> {
    /// What is wrong with the player's markings, or else the simplest step toward the next digit.
    /// A cell with no notes has all the candidates that its peers leave it. Markings are matched
    /// to cells by row and column, whatever their own shape. Wrong entries are found whatever the rules; a step needs rules that
    /// the techniques know (see [`Refusal::UnsupportedRule`]).
    ///
    /// [`Hint::Steps`] goes on to that digit, unless a nested chain lies on the
    /// way, which can take seconds to find. Then it holds only the simplest step that there is.
    ///
    /// ```
    /// use ninefold::{Depth, Markings, Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "1....2.44......3".parse()?;
    /// let hint = Solver::new().hint(&puzzle, &Markings::new(puzzle.shape()))?;
    /// assert_eq!(hint.text(Depth::Technique), "Hidden single: look at box 1.");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, puzzle: &Puzzle, markings: &Markings) -> Result<Hint, Refusal> {
        self.advise(puzzle, markings, |teacher, position| {
            teacher.next_digit(position).map(Hint::Steps)
        })
    }

    /// As [`hint`](Solver::hint), but with [`Hint::Uses`] of one technique. From X-chains up it
    /// has only the shortest for each result, and of nested chains only a few.
    pub fn hint_with(
        &self,
        puzzle: &Puzzle,
        markings: &Markings,
        technique: Technique,
    ) -> Result<Hint, Refusal> {
        self.advise(puzzle, markings, |teacher, position| {
            teacher.uses_of(technique, position).map(Hint::Uses)
        })
    }

    /// The whole path to the solution, with no guess. At each point it takes the simplest
    /// technique that helps. Steps that the solution did not need are left out, and singles that
    /// follow each other are one step.
    ///
    /// ```
    /// use ninefold::{Solver, Step, Technique};
    ///
    /// let text = ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
    /// let steps = Solver::new().explain(&text.parse()?)?;
    /// assert_eq!(steps.iter().map(Step::technique).max(), Some(Technique::XyWing));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Vec<Step>, Refusal> {
        let solution = self.only_solution(puzzle)?;
        require_supported_rules(puzzle)?;
        Ok(Teacher::new(self, &solution).whole_path(Position::new(puzzle))?)
    }

    fn advise(
        &self,
        puzzle: &Puzzle,
        markings: &Markings,
        teach: impl FnOnce(&Teacher, Position) -> Result<Hint, Stopped>,
    ) -> Result<Hint, Refusal> {
        let solution = self.only_solution(puzzle)?;
        let wrong = wrong_entries(markings, &solution);
        let filled = markings.as_givens_of(puzzle);
        if !wrong.is_empty() {
            return Ok(Hint::WrongEntries(wrong));
        } else if !filled.values().contains(&0) {
            return Ok(Hint::Solved);
        }
        require_supported_rules(puzzle)?;
        Ok(match players_position(&filled, markings, &solution) {
            Ok(position) => teach(&Teacher::new(self, &solution), position)?,
            Err(struck) => Hint::StruckCandidates(struck),
        })
    }
}

fn wrong_entries(markings: &Markings, solution: &Solution) -> Vec<Candidate> {
    let entry = |cell| Some(Candidate { cell, digit: markings.entry(cell)? });
    let entries = solution.shape().cells().filter_map(entry);
    entries.filter(|it| solution.digit(it.cell) != Some(it.digit)).collect()
}

/// The error is the true candidates that the notes lack.
fn players_position(
    filled: &Puzzle,
    markings: &Markings,
    solution: &Solution,
) -> Result<Position, Vec<Candidate>> {
    let cells = || filled.shape().cells();
    let (mut position, mut struck) = (Position::new(filled), Vec::new());
    for (index, cell) in cells().enumerate().filter(|&(_, it)| !markings.notes(it).is_empty()) {
        for digit in position.candidates(index) - Bits(markings.notes(cell).bits()) {
            let cand = Cand { cell: index, digit };
            let candidate = position.geometry.candidate(cand);
            struck.extend((solution.digit(cell) == Some(candidate.digit)).then_some(candidate));
            position.eliminate(cand);
        }
    }
    if struck.is_empty() { Ok(position) } else { Err(struck) }
}

impl Hint {
    /// The hint in English: see [`Step::text`].
    pub fn text(&self, depth: Depth) -> String {
        self.text_spelled(depth, |digit| digit.to_string())
    }

    /// The same, with the digits spelled another way.
    pub fn text_spelled(&self, depth: Depth, spell: impl Fn(Digit) -> String) -> String {
        words::hint(self, depth, &spell)
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Depth::Reason))
    }
}

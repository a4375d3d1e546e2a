//! How each answer that came with a puzzle has fared.

use ninefold::{Cell, Digit, Markings, Puzzle, Solver, Stopped};
use ninefold_formats::StatedAnswer;

pub struct Marked {
    pub name: String,
    /// The wrong cells, or why it is no grid.
    pub mistakes: Result<Vec<Cell>, String>,
}

impl Marked {
    /// A cell that the answer leaves blank is wrong too, if there is a solution to state.
    pub fn of(
        answer: &StatedAnswer,
        puzzle: &Puzzle,
        solver: &Solver,
        is_solvable: bool,
    ) -> Result<Marked, Stopped> {
        let name = answer.name().to_owned();
        let values = match answer.values() {
            Ok(values) => values,
            Err(cause) => return Ok(Marked { name, mistakes: Err(cause.to_string()) }),
        };
        let (mut written, mut blanks) = (Markings::new(puzzle.shape()), Vec::new());
        for (cell, &value) in puzzle.shape().cells().zip(values) {
            // It was read for this shape, so each value fits.
            let _ = written.set_entry(cell, Digit::new(value));
            blanks.extend((value == 0 && is_solvable).then_some(cell));
        }
        let mut mistakes = [solver.mistakes(puzzle, &written)?, blanks].concat();
        mistakes.sort_unstable();
        Ok(Marked { name, mistakes: Ok(mistakes) })
    }

    pub fn has_failed(&self) -> bool {
        !self.mistakes.as_ref().is_ok_and(Vec::is_empty)
    }

    /// How it is called in a sentence.
    pub fn subject(&self) -> String {
        match self.name.as_str() {
            "solution" => "the stated solution".to_owned(),
            name => format!("the answer under '{}'", crate::exit::printable(name)),
        }
    }
}

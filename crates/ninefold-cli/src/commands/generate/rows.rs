//! A generated puzzle in each format.

use ninefold::{Difficulty, Puzzle, Refusal, Solver, Status};
use ninefold_formats::Alphabet;

use crate::report::csv::Csv;
use crate::report::grid::Drawing;
use crate::report::{Format, Key, Value, json, status_word, unusual_boxes};

const KEYS: &[Key] = {
    use Key::*;
    &[Puzzle, Boxes, Status, Solution, Clues, Rating, Effort, Level, Technique]
};

pub struct Rows {
    pub format: Format,
    pub alphabet: Alphabet,
    pub is_for_spreadsheet: bool,
    pub has_colour: bool,
}

impl Rows {
    pub fn header(&self, out: &mut Vec<u8>) {
        if self.format == Format::Csv {
            self.csv().header(out);
        }
    }

    /// What stands before the row of puzzle `number`, which is known only once it has its turn.
    pub fn lead(&self, out: &mut Vec<u8>, number: u64) {
        if self.format == Format::Grid {
            let gap = if number > 1 { "\n" } else { "" };
            out.extend(format!("{gap}Puzzle {number}: ").into_bytes());
        }
    }

    /// It rates the puzzle if the format shows that, so it is work for any thread.
    pub fn row(&self, puzzle: &Puzzle, solver: &Solver) -> Result<Vec<u8>, Refusal> {
        let (mut out, alphabet) = (Vec::new(), self.alphabet);
        if self.format == Format::Line {
            Value::Puzzle(puzzle).write_bare(&mut out, alphabet);
            out.push(b'\n');
            return Ok(out);
        }
        let difficulty = Some(solver.rate(puzzle)?).filter(|it| !it.was_stopped());
        let difficulty = difficulty.ok_or(Refusal::Stopped)?;
        let clues = puzzle.values().iter().filter(|&&value| value != 0).count() as u64;
        if self.format == Format::Grid {
            let rating = difficulty.rating().map(|rating| format!(", rated {rating:.1}"));
            let (level, rating) = (difficulty.level(), rating.unwrap_or_default());
            let (values, has_colour) = (puzzle.values(), self.has_colour);
            let grid = Drawing { puzzle, values, marked: &[], alphabet, has_colour }.draw();
            return Ok(format!("{level}{rating}, {clues} clues\n{grid}").into_bytes());
        }
        self.fields(&mut out, puzzle, &difficulty, clues);
        out.push(b'\n');
        Ok(out)
    }

    fn fields(&self, out: &mut Vec<u8>, puzzle: &Puzzle, difficulty: &Difficulty, clues: u64) {
        let (answer, boxes) = (Solver::new().limit(1).solve(puzzle), unusual_boxes(puzzle.shape()));
        let value_of = |key| match key {
            Key::Puzzle => Some(Value::Puzzle(puzzle)),
            Key::Boxes => boxes.as_deref().map(Value::Word),
            Key::Status => Some(Value::Word(status_word(Status::Unique))),
            Key::Solution => answer.solution().map(|solution| Value::Grid(solution.values())),
            Key::Clues => Some(Value::Number(clues)),
            Key::Rating => difficulty.rating().map(Value::Decimal),
            Key::Effort => difficulty.effort().map(Value::Decimal),
            Key::Level => Some(Value::Word(difficulty.level().id())),
            Key::Technique => difficulty.technique().map(|it| Value::Word(it.id())),
            _ => None,
        };
        match self.format {
            Format::Json => json::row(out, KEYS, self.alphabet, value_of),
            _ => self.csv().results(out, self.alphabet, value_of),
        }
    }

    fn csv(&self) -> Csv<'static> {
        let is_for_spreadsheet = self.is_for_spreadsheet;
        Csv { table: None, keys: KEYS, is_for_spreadsheet, rewrites_puzzles: false }
    }
}

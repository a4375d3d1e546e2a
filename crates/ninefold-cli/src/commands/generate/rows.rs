//! A generated puzzle in each format.

use ninefold::{Difficulty, Puzzle, Refusal, Solver, Status};
use ninefold_formats::Alphabet;
use ninefold_formats::write::Details;

use crate::report::csv::Csv;
use crate::report::grid::Drawing;
use crate::report::{Format, Key, Value, json, puzzle_line, unusual_boxes};

const KEYS: &[Key] = {
    use Key::*;
    &[Puzzle, Boxes, Status, Solution, Clues, Rating, Effort, Level, Technique]
};

pub struct Rows {
    pub format: Format,
    pub alphabet: Alphabet,
    pub is_for_spreadsheet: bool,
    pub has_colour: bool,
    /// Whether the puzzles have other boxes than the usual ones.
    pub has_boxes: bool,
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
        Rows { alphabet: self.alphabet.or_numbers_for(puzzle.values()), ..*self }
            .spelled_row(puzzle, solver)
    }

    fn spelled_row(&self, puzzle: &Puzzle, solver: &Solver) -> Result<Vec<u8>, Refusal> {
        let (mut out, alphabet) = (Vec::new(), self.alphabet);
        if self.format == Format::Line {
            puzzle_line(&mut out, puzzle, alphabet, None);
            out.push(b'\n');
            return Ok(out);
        }
        if self.format.is_for_variants() {
            self.as_variant(&mut out, puzzle, self.format);
            return Ok(out);
        }
        let difficulty = match solver.rate(puzzle) {
            Ok(difficulty) if difficulty.was_stopped() => return Err(Refusal::Stopped),
            Err(Refusal::UnsupportedRule { .. }) => None,
            rated => Some(rated?),
        };
        let clues = puzzle.values().iter().filter(|&&value| value != 0).count() as u64;
        if self.format == Format::Grid {
            self.for_people(&mut out, puzzle, difficulty.as_ref(), clues);
        } else {
            self.fields(&mut out, puzzle, difficulty.as_ref(), clues);
            out.push(b'\n');
        }
        Ok(out)
    }

    /// A killer has neither a level nor anything to show in a grid of digits.
    fn for_people(
        &self,
        out: &mut Vec<u8>,
        puzzle: &Puzzle,
        difficulty: Option<&Difficulty>,
        clues: u64,
    ) {
        let Rows { alphabet, has_colour, .. } = *self;
        let text = match difficulty {
            Some(difficulty) => {
                let rating = difficulty.rating().map(|rating| format!(", rated {rating:.1}"));
                let grid =
                    Drawing { puzzle, values: puzzle.values(), marked: &[], alphabet, has_colour };
                format!(
                    "{}{}, {clues} clues\n{}",
                    difficulty.level(),
                    rating.unwrap_or_default(),
                    grid.draw()
                )
            }
            None => format!(
                "{} cages. Open the link, or give it to `ninefold print`.\n",
                puzzle.rules().len()
            ),
        };
        out.extend(text.into_bytes());
        if puzzle.is_variant() || self.has_boxes && puzzle.shape().boxes().is_none() {
            self.as_variant(out, puzzle, Format::Link);
        }
    }

    fn as_variant(&self, out: &mut Vec<u8>, puzzle: &Puzzle, format: Format) {
        let answer = Solver::new().limit(1).solve(puzzle);
        let details = answer
            .solution()
            .map(|it| it.values())
            .into_iter()
            .fold(Details::new(), Details::solution);
        format
            .write_variant(out, puzzle, &details)
            .expect("the formats hold every rule that is generated");
    }

    fn fields(
        &self,
        out: &mut Vec<u8>,
        puzzle: &Puzzle,
        difficulty: Option<&Difficulty>,
        clues: u64,
    ) {
        let answer = Solver::new().limit(1).solve(puzzle);
        let boxes = unusual_boxes(puzzle);
        let value_of = |key| match key {
            Key::Puzzle => Some(Value::Puzzle(puzzle)),
            Key::Boxes => boxes.as_deref().map(Value::Word),
            Key::Status => Some(Value::Word(Status::Unique.id())),
            Key::Solution => answer.solution().map(|solution| Value::Grid(solution.values())),
            Key::Clues => Some(Value::Number(clues)),
            Key::Rating => difficulty?.rating().map(Value::Decimal),
            Key::Effort => difficulty?.effort().map(Value::Decimal),
            Key::Level => Some(Value::Word(difficulty?.level().id())),
            Key::Technique => difficulty?.technique().map(|it| Value::Word(it.id())),
            _ => None,
        };
        match self.format {
            Format::Json => json::row(out, KEYS, self.alphabet, value_of),
            _ => self.csv().results(out, self.alphabet, value_of),
        }
    }

    fn csv(&self) -> Csv<'static> {
        let is_for_spreadsheet = self.is_for_spreadsheet;
        Csv {
            table: None,
            keys: KEYS,
            is_for_spreadsheet,
            rewrites_puzzles: false,
            wants_boxes: self.has_boxes,
        }
    }
}

//! Puzzles as the page holds and stores them: a list has an item for each cell in reading order, a
//! blank is 0, and a set of digits is a mask in which bit 0 stands for 1.

use ninefold::{Digit, DigitSet, Markings, Puzzle};
use ninefold_formats::{Alphabet, from_text, to_text};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::{Reply, words};

pub const LARGEST_SIDE: usize = 16;

#[derive(Clone, Copy, Debug, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Shape {
    side: usize,
    /// 1 in a Latin square.
    box_rows: usize,
}

#[derive(Deserialize, Serialize, Tsify)]
pub struct Grid {
    pub shape: Shape,
    givens: Vec<u8>,
    /// Empty without restrictions.
    allowed: Vec<u32>,
    /// How each digit is spelled. Empty for plain numbers.
    symbols: Vec<String>,
    /// A variant's rules, as the text of a grid with no givens. Empty for plain Sudoku.
    rules: String,
}

/// A puzzle with its title and its setter's words. While it has warnings, it gets no verdict.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Sheet {
    pub grid: Grid,
    pub label: String,
    pub prose: String,
    pub warnings: Vec<String>,
}

/// What the player has written.
#[derive(Deserialize, Serialize, Tsify)]
pub struct Marks {
    pub entries: Vec<u8>,
    pub notes: Vec<u32>,
}

impl Marks {
    pub fn of(markings: &Markings) -> Marks {
        let notes = markings.shape().cells().map(|cell| mask(markings.notes(cell))).collect();
        Marks { entries: markings.entries().to_vec(), notes }
    }

    pub fn markings(&self, shape: ninefold::Shape) -> Reply<Markings> {
        let mut markings = Markings::new(shape);
        for (cell, (&entry, &notes)) in shape.cells().zip(self.entries.iter().zip(&self.notes)) {
            markings.set_entry(cell, Digit::new(entry)).map_err(words)?;
            markings.set_notes(cell, digits(notes)).map_err(words)?;
        }
        Ok(markings)
    }
}

impl From<ninefold::Shape> for Shape {
    fn from(shape: ninefold::Shape) -> Shape {
        Shape { side: shape.side(), box_rows: shape.boxes().map_or(1, |(rows, _)| rows) }
    }
}

impl TryFrom<Shape> for ninefold::Shape {
    type Error = String;

    fn try_from(Shape { side, box_rows }: Shape) -> Reply<ninefold::Shape> {
        let columns = side.checked_div(box_rows).filter(|it| it * box_rows == side);
        ninefold::Shape::with_boxes(box_rows, columns.ok_or("the boxes do not fit the grid")?)
            .map_err(words)
    }
}

impl Grid {
    pub fn of(puzzle: &Puzzle, alphabet: Alphabet) -> Reply<Grid> {
        let shape = puzzle.shape();
        // A given's cell allows every digit, in case the given is rubbed out. But a restriction that
        // bars the given is kept, since it makes the puzzle unsolvable.
        let allowed = |cell| match puzzle.given(cell) {
            Some(_) if !puzzle.allowed(cell).is_empty() => mask(shape.digits()),
            _ => mask(puzzle.allowed(cell)),
        };
        Ok(Grid {
            shape: shape.into(),
            givens: puzzle.values().to_vec(),
            allowed: shape.cells().filter(|_| puzzle.has_restrictions()).map(allowed).collect(),
            symbols: symbols(shape, alphabet),
            rules: if puzzle.is_variant() { rules_as_text(puzzle)? } else { String::new() },
        })
    }

    pub fn puzzle(&self) -> Reply<Puzzle> {
        const DAMAGED: &str = "the saved rules are damaged; clear the grid, or drop the rules";
        let shape = self.shape.try_into()?;
        let mut puzzle = match self.rules.as_str() {
            "" => Puzzle::blank(shape),
            rules => from_text(rules).ok().filter(|it| it.shape() == shape).ok_or(DAMAGED)?,
        };
        for (cell, &given) in shape.cells().zip(&self.givens) {
            puzzle.set_given(cell, Digit::new(given)).map_err(words)?;
        }
        for (cell, &allowed) in shape.cells().zip(&self.allowed) {
            puzzle.restrict(cell, digits(allowed)).map_err(words)?;
        }
        Ok(puzzle)
    }

    pub fn alphabet(&self) -> Alphabet {
        let ends = self.symbols.first().zip(self.symbols.last());
        ends.and_then(|(first, last)| format!("{first}-{last}").parse().ok()).unwrap_or_default()
    }
}

/// The value of [`Grid::symbols`].
pub fn symbols(shape: ninefold::Shape, alphabet: Alphabet) -> Vec<String> {
    let spelled = shape.digits().iter().filter(|_| alphabet != Alphabet::Numbers);
    spelled.map(|digit| alphabet.spell_in_capitals(digit)).collect()
}

fn rules_as_text(puzzle: &Puzzle) -> Reply<String> {
    let mut rules = puzzle.rules().iter().cloned();
    let blank = rules.try_fold(Puzzle::blank(puzzle.shape()), Puzzle::with_rule).map_err(words)?;
    to_text(&blank).map_err(words)
}

pub fn mask(digits: DigitSet) -> u32 {
    digits.iter().map(|digit| 1 << (digit.get() - 1)).sum()
}

pub fn digits(mask: u32) -> DigitSet {
    (0..32).filter(|bit| mask >> bit & 1 == 1).filter_map(|bit| Digit::new(bit + 1)).collect()
}

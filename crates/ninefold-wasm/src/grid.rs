//! Puzzles as the page holds them: cells by their index, and sets of digits as masks from bit 0.

use ninefold::{Cell, Digit, DigitSet, Markings, Puzzle, Shape};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{Reply, rules, words};

pub const LARGEST_SIDE: usize = 16;

#[derive(Clone, Copy, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Form {
    side: usize,
    /// 1 in a Latin square.
    box_rows: usize,
}

#[derive(Deserialize, Serialize)]
pub struct Grid {
    shape: Form,
    givens: Vec<u8>,
    /// Empty without restrictions.
    allowed: Vec<u32>,
    /// Empty for plain numbers.
    symbols: Vec<String>,
    /// As [`rules::text`] writes them.
    rules: String,
}

/// A puzzle with its setter's words. While it has warnings, it may lack rules.
#[derive(Deserialize)]
pub struct Sheet {
    pub grid: Grid,
    pub prose: String,
    pub warnings: Vec<String>,
}

/// A puzzle with what the player has written.
#[derive(Deserialize)]
pub struct Game {
    pub grid: Grid,
    pub entries: Vec<u8>,
    pub notes: Vec<u32>,
}

impl Form {
    fn of(shape: Shape) -> Form {
        Form { side: shape.side(), box_rows: shape.boxes().map_or(1, |(rows, _)| rows) }
    }

    pub fn shape(self) -> Reply<Shape> {
        let columns =
            self.side.checked_div(self.box_rows).filter(|it| it * self.box_rows == self.side);
        Shape::with_boxes(self.box_rows, columns.ok_or("the boxes do not fit the grid")?)
            .map_err(words)
    }
}

/// The usual shape of each side.
pub fn shapes() -> Value {
    let usual = (Shape::MIN_SIDE..=LARGEST_SIDE).filter_map(|side| Shape::new(side).ok());
    json!(Vec::from_iter(usual.map(Form::of)))
}

impl Grid {
    pub fn of(puzzle: &Puzzle, symbols: Vec<String>) -> Reply<Grid> {
        let cells = puzzle.shape().cells().filter(|_| puzzle.has_restrictions());
        // A given's own cell is left open, in case the given is rubbed out, unless it bars that given.
        let allowed = |cell| match puzzle.given(cell) {
            Some(_) if !puzzle.allowed(cell).is_empty() => puzzle.shape().digits(),
            _ => puzzle.allowed(cell),
        };
        let (allowed, givens) =
            (cells.map(|it| mask(allowed(it))).collect(), puzzle.values().to_vec());
        Ok(Grid {
            shape: Form::of(puzzle.shape()),
            givens,
            allowed,
            symbols,
            rules: rules::text(puzzle)?,
        })
    }

    pub fn puzzle(&self) -> Reply<Puzzle> {
        let mut puzzle = rules::blank(&self.rules, self.shape.shape()?)?;
        for (cell, &given) in puzzle.shape().cells().zip(&self.givens) {
            puzzle.set_given(cell, Digit::new(given)).map_err(words)?;
        }
        for (cell, &allowed) in puzzle.shape().cells().zip(&self.allowed) {
            puzzle.restrict(cell, digits(allowed)).map_err(words)?;
        }
        Ok(puzzle)
    }

    pub fn spell(&self, digit: Digit) -> String {
        self.symbols.get(usize::from(digit.get()) - 1).cloned().unwrap_or_else(|| digit.to_string())
    }

    pub fn indices(&self, cells: impl IntoIterator<Item = Cell>) -> Vec<usize> {
        cells.into_iter().map(|cell| self.index(cell)).collect()
    }

    pub fn index(&self, cell: Cell) -> usize {
        cell.row() * self.shape.side + cell.column()
    }

    pub fn first_symbol(&self) -> Option<&str> {
        self.symbols.first().map(String::as_str)
    }
}

impl Game {
    pub fn parts(&self) -> Reply<(Puzzle, Markings)> {
        let puzzle = self.grid.puzzle()?;
        let mut markings = Markings::new(puzzle.shape());
        for (cell, (&entry, &notes)) in
            puzzle.shape().cells().zip(self.entries.iter().zip(&self.notes))
        {
            markings.set_entry(cell, Digit::new(entry)).map_err(words)?;
            markings.set_notes(cell, digits(notes)).map_err(words)?;
        }
        Ok((puzzle, markings))
    }
}

pub fn mask(digits: DigitSet) -> u32 {
    digits.iter().map(|digit| 1 << (digit.get() - 1)).sum()
}

fn digits(mask: u32) -> DigitSet {
    (0..32).filter(|bit| mask >> bit & 1 == 1).filter_map(|bit| Digit::new(bit + 1)).collect()
}

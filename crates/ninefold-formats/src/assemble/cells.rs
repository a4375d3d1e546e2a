//! Reads a grid's worth of cells, each already cut out as text.

use ninefold::{Cell, Digit, DigitSet, Markings, Puzzle, Shape};

use crate::record::quoted;
use crate::{Alphabet, Boxes, InputFormat, ReadOptions, Record, Unreadable};

pub fn is_blank(text: &str) -> bool {
    matches!(
        text,
        "" | "."
            | "0"
            | "_"
            | "-"
            | "*"
            | "x"
            | "X"
            | "?"
            | "·"
            | "•"
            | "□"
            | "-1"
            | "00"
            | "0.0"
            | "None"
            | "null"
            | "NaN"
            | "nan"
    )
}

/// Whether the text could be a cell of a grid with this side, in any alphabet.
pub fn is_cell(text: &str, side: usize) -> bool {
    let is_symbol = |symbol: u8| match side {
        ..=9 => symbol.is_ascii_digit() && usize::from(symbol - b'0') <= side,
        _ => char::from(symbol).to_digit(36).is_some_and(|value| (value as usize) < side + 10),
    };
    match text.as_bytes() {
        &[symbol] => is_symbol(symbol) || is_blank(text),
        _ => is_blank(text) || mark(text, side, Alphabet::Numbers).is_some(),
    }
}

/// What a cell that is not blank says.
#[derive(Clone, Copy)]
pub enum Mark {
    Given(Digit),
    /// `u5`, in a saved game.
    Entry(Digit),
    /// `157`, or above 9x9 `1/5/12`. One alone is `(5)`, and none `()`.
    Several(DigitSet),
}

pub fn mark(text: &str, side: usize, alphabet: Alphabet) -> Option<Mark> {
    let digit = |text: &str| {
        alphabet.value(text).filter(|&value| usize::from(value) <= side).and_then(Digit::new)
    };
    // Spreadsheets and data frames write whole numbers as `5.0`.
    if let Some(given) = digit(text.strip_suffix(".0").unwrap_or(text)) {
        return Some(Mark::Given(given));
    }
    if let Some(entry) = text.strip_prefix('u').and_then(digit) {
        return Some(Mark::Entry(entry));
    }
    let listed = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')).unwrap_or(text);
    let digits: Vec<Digit> = match side {
        _ if listed.is_empty() => Vec::new(),
        ..=9 => listed.split_inclusive(|_| true).map(digit).collect::<Option<_>>()?,
        _ => listed.split('/').map(digit).collect::<Option<_>>()?,
    };
    digits.is_sorted_by(|a, b| a < b).then(|| Mark::Several(digits.into_iter().collect()))
}

/// Reads the grids of one input.
pub struct CellReader {
    pub options: ReadOptions,
    /// The alphabet of the last grid above 9x9.
    alphabet: Option<Alphabet>,
    /// The last puzzle that came as rows, if it had blanks.
    last_grid: Option<Puzzle>,
}

impl CellReader {
    pub fn new(options: ReadOptions) -> CellReader {
        CellReader { options, alphabet: None, last_grid: None }
    }

    /// `cells` has one text for each cell of a grid with this side.
    pub fn read(&mut self, line: u64, cells: &[&str], side: usize, boxes: Boxes) -> Record {
        let mut read = || {
            let shape = self.options.shape(side, boxes)?;
            let alphabet = self.alphabet_of(cells, side).map_err(Unreadable::new)?;
            let (puzzle, markings) =
                interpret(cells, shape, alphabet, self.options.format == InputFormat::Sdx)?;
            let mut record = Record { alphabet, ..Record::new(line, Ok(puzzle)) };
            if !markings.is_empty() {
                record.extras().markings = Some(Box::new(markings));
            }
            self.alphabet = Some(alphabet).filter(|_| side > 9);
            Ok(record)
        };
        read().unwrap_or_else(|fault| Record::new(line, Err(fault)))
    }

    /// Whether this grid is just the solution of the one before, as qqwing and books print them.
    pub fn is_last_ones_solution(&mut self, grid: &Record) -> bool {
        let (last, puzzle) = (self.last_grid.take(), grid.puzzle().ok());
        self.last_grid = puzzle.filter(|puzzle| puzzle.values().contains(&0)).cloned();
        self.last_grid.is_none()
            && last.zip(puzzle).is_some_and(|(last, full)| last.is_solved_by(full.values()))
    }

    fn alphabet_of(&self, cells: &[&str], side: usize) -> Result<Alphabet, String> {
        match self.options.alphabet {
            _ if side <= 9 => Ok(Alphabet::Numbers),
            Some(alphabet) if alphabet.reaches(side) => Ok(alphabet),
            Some(_) => Err(format!("the alphabet has too few symbols for a {side}x{side} grid")),
            None => {
                Alphabet::of(cells, side, self.alphabet.filter(|earlier| earlier.reaches(side)))
            }
        }
    }
}

/// Lists of digits are a player's notes in a saved game, and otherwise the puzzle's restrictions.
pub fn interpret(
    cells: &[&str],
    shape: Shape,
    alphabet: Alphabet,
    is_saved_game: bool,
) -> Result<(Puzzle, Markings), Unreadable> {
    let side = shape.side();
    let marks: Vec<Option<Mark>> =
        cells.iter().map(|text| mark(text, side, alphabet).filter(|_| !text.is_empty())).collect();
    let is_saved_game =
        is_saved_game || marks.iter().any(|mark| matches!(mark, Some(Mark::Entry(_))));
    let blanks: Vec<&str> = cells
        .iter()
        .zip(&marks)
        .filter(|(_, mark)| mark.is_none())
        .map(|(&text, _)| text)
        .collect();
    let blank = usual_blank(&blanks);
    let lists = marks.iter().filter(|mark| matches!(mark, Some(Mark::Several(_)))).count();
    // In a grid of pencil marks no cell is blank, and `_` says that no candidate is left.
    let is_pencil = !is_saved_game && lists > blanks.len();

    let (mut puzzle, mut markings) = (Puzzle::blank(shape), Markings::new(shape));
    for ((cell, &text), mark) in shape.cells().zip(cells).zip(marks) {
        match mark {
            Some(Mark::Given(digit)) => puzzle.set_given(cell, Some(digit))?,
            Some(Mark::Entry(digit)) => markings.set_entry(cell, Some(digit))?,
            Some(Mark::Several(digits)) if is_saved_game => markings.set_notes(cell, digits)?,
            Some(Mark::Several(digits)) if is_pencil => puzzle.restrict(cell, digits)?,
            None if is_pencil && text == "_" => puzzle.restrict(cell, DigitSet::EMPTY)?,
            None if text.is_empty()
                || text == blank
                || side <= 9 && [text, blank].iter().all(|it| matches!(*it, "." | "0")) => {}
            _ => return Err(stray(cell, text, blank, side, alphabet)),
        }
    }
    Ok((without_needless_restrictions(puzzle), markings))
}

/// The commonest marker. Any other is more likely a slip than a second way to write a blank.
fn usual_blank<'a>(blanks: &[&'a str]) -> &'a str {
    let markers = blanks.iter().filter(|text| !text.is_empty() && is_blank(text));
    let mut counts: Vec<(&str, usize)> = Vec::new();
    for &marker in markers {
        match counts.iter_mut().find(|(known, _)| *known == marker) {
            Some((_, count)) => *count += 1,
            None => counts.push((marker, 1)),
        }
    }
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(".", |(marker, _)| marker)
}

fn stray(cell: Cell, text: &str, blank: &str, side: usize, alphabet: Alphabet) -> Unreadable {
    let (text, digits) = (quoted(text), alphabet.range(side));
    Unreadable::new(format!(
        "{cell} holds {text}, which is neither a digit ({digits}) nor this puzzle's blank ('{blank}')"
    ))
}

/// Pencil marks that say only what the givens imply are a way to print a plain puzzle.
pub fn without_needless_restrictions(puzzle: Puzzle) -> Puzzle {
    if !puzzle.has_restrictions() {
        return puzzle;
    }
    let is_implied = |plain: &Puzzle| {
        plain.shape().cells().all(|cell| (plain.candidates(cell) - puzzle.allowed(cell)).is_empty())
    };
    Puzzle::from_values(puzzle.shape(), puzzle.values()).ok().filter(is_implied).unwrap_or(puzzle)
}

//! Reads a grid's worth of cells, each already cut out as text.

use ninefold::{Cell, DigitSet, Markings, Puzzle, Shape};

use super::quick;
use super::token::{Mark, is_blank, mark};
use crate::alphabet::Alphabet;
use crate::cause::Unreadable;
use crate::decode::fields::UNCOMPUTED_FORMULA;
use crate::options::{Boxes, InputFormat, ReadOptions};
use crate::record::{Record, quoted};
use crate::regions;

/// Reads the grids of one input.
pub struct GridReader {
    pub options: ReadOptions,
    /// The alphabet of the last grid above 9x9.
    alphabet: Option<Alphabet>,
}

impl GridReader {
    pub fn new(options: ReadOptions) -> GridReader {
        GridReader { options, alphabet: None }
    }

    /// `cells` has one text for each cell of a grid with this side.
    pub fn read(&mut self, line: u64, cells: &[&str], side: usize, boxes: Boxes) -> Record {
        let record = self.read_tentatively(line, cells, side, boxes);
        self.remember(&record);
        record
    }

    /// Notes the record's alphabet, for a later grid whose digits do not show theirs.
    pub fn remember(&mut self, record: &Record) {
        if let Ok(puzzle) = &record.puzzle {
            self.alphabet = Some(record.alphabet).filter(|_| puzzle.shape().side() > 9);
        }
    }

    /// Like [`GridReader::read`], but does not remember the alphabet: the cells may prove no grid.
    pub fn read_tentatively(&self, line: u64, cells: &[&str], side: usize, boxes: Boxes) -> Record {
        let is_plain = side == 9 && boxes == Boxes::Usual && cells.iter().all(|it| it.len() == 1);
        if is_plain && let Some(puzzle) = quick::puzzle(cells.concat().as_bytes(), &self.options) {
            return Record::new(line, Ok(puzzle));
        }
        let read = || {
            let shape = self.options.shape(side, boxes)?;
            if let Some(map) = map_in_digits(cells, shape) {
                return Ok(Record::new(line, Ok(map)));
            }
            let alphabet = self.alphabet_of(cells, side)?;
            let is_saved_game = self.options.format == InputFormat::Sdx;
            let (puzzle, markings) = interpret(cells, shape, alphabet, is_saved_game)?;
            let mut record = Record { alphabet, ..Record::new(line, Ok(puzzle)) };
            if !markings.is_empty() {
                record.extras().markings = Some(Box::new(markings));
            }
            Ok(record)
        };
        read().unwrap_or_else(|fault| Record::new(line, Err(fault)))
    }

    fn alphabet_of(&self, cells: &[&str], side: usize) -> Result<Alphabet, Unreadable> {
        match self.options.alphabet {
            _ if side <= 9 => Ok(Alphabet::Numbers),
            Some(alphabet) if alphabet.reaches(side) => Ok(alphabet),
            Some(_) => Err(Unreadable::new(format!(
                "the alphabet has too few symbols for a {side}x{side} grid"
            ))),
            None => {
                Alphabet::of(cells, side, self.alphabet.filter(|earlier| earlier.reaches(side)))
            }
        }
    }
}

/// If the cells are a map of regions, in any labels, gives the map as a grid whose digits are the
/// region numbers. The collector recognises it later.
fn map_in_digits(cells: &[&str], shape: Shape) -> Option<Puzzle> {
    let side = shape.side();
    let is_likely = cells.iter().filter(|&cell| cell == &cells[0]).count() == side;
    let regions = is_likely.then(|| regions::from_map(side, cells.iter()))??;
    let numbers = regions::labels(shape, &regions).into_iter().flatten();
    Puzzle::from_values(shape, &Vec::from_iter(numbers.map(|number| number as u8 + 1))).ok()
}

/// Reads cells as a puzzle and a player's marks. A list of digits such as `157` is a player's notes
/// in a saved game, and otherwise a restriction.
pub fn interpret(
    cells: &[&str],
    shape: Shape,
    alphabet: Alphabet,
    is_saved_game: bool,
) -> Result<(Puzzle, Markings), Unreadable> {
    let side = shape.side();
    let marks: Vec<Option<Mark>> = cells.iter().map(|text| mark(text, side, alphabet)).collect();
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
            _ => return Err(invalid_cell(cell, text, blank, side, alphabet)),
        }
    }
    Ok((without_needless_restrictions(puzzle), markings))
}

/// The commonest marker for a blank. Any other marker is more likely a typing error.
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

fn invalid_cell(
    cell: Cell,
    text: &str,
    blank: &str,
    side: usize,
    alphabet: Alphabet,
) -> Unreadable {
    if text == UNCOMPUTED_FORMULA {
        return uncomputed_formula(cell);
    }
    let (text, digits) = (quoted(text), alphabet.range(side));
    Unreadable::new(format!(
        "{cell} holds {text}, which is neither a digit ({digits}) nor this puzzle's blank ('{blank}')"
    ))
}

pub fn uncomputed_formula(place: impl std::fmt::Display) -> Unreadable {
    Unreadable::new(format!(
        "{place} holds a formula with no stored value; open the workbook in a spreadsheet, and save it again"
    ))
}

/// Drops the restrictions if they exclude only digits that the givens already exclude. Such pencil
/// marks are just a way to print a plain puzzle.
pub fn without_needless_restrictions(puzzle: Puzzle) -> Puzzle {
    if !puzzle.has_restrictions() {
        return puzzle;
    }
    let is_implied = |plain: &Puzzle| {
        plain.shape().cells().all(|cell| (plain.candidates(cell) - puzzle.allowed(cell)).is_empty())
    };
    Puzzle::from_values(puzzle.shape(), puzzle.values()).ok().filter(is_implied).unwrap_or(puzzle)
}

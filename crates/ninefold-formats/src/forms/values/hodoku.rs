//! HoDoKu's library lines: `:technique:digits:grid:struck candidates:…`. In the grid, `+5` is a
//! player's entry. A struck candidate is three digits: the digit, its row and its column.

use ninefold::{Cell, Digit, Markings, Puzzle, Shape};

use super::fault::fail;
use super::form::{Kind, Reading};
use super::game::{self, Content};
use super::word::Word;
use crate::Unreadable;
use crate::record::quoted;

pub fn recognise(word: &Word) -> Option<Kind> {
    let fields = word.onward.strip_prefix(':').filter(|_| word.is_first)?;
    let grid = fields.split(':').nth(2)?;
    let cells = grid.bytes().filter(|&byte| byte.is_ascii_digit() || byte == b'.');
    (cells.count() >= 40).then_some(Kind::Digits)
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let field = |nth| word.onward.split(':').nth(nth).unwrap_or_default().trim();
    let (technique, grid, struck) = (field(1), field(3), field(4));
    let mut record = game::record(line, Puzzle::blank(Shape::CLASSIC), &cells(grid)?)?;
    if !struck.is_empty() {
        let markings = with_notes(record.puzzle()?, record.markings(), struck)?;
        record.extras().markings = Some(Box::new(markings));
    }
    // The other fields are the step that the technique finds.
    Ok((record.or_label(Some(technique.to_owned())), ""))
}

fn cells(grid: &str) -> Result<Vec<Content>, Unreadable> {
    let (mut cells, mut symbols) = (Vec::new(), grid.chars());
    while let Some(first) = symbols.next() {
        let symbol = if first == '+' { symbols.next().unwrap_or(first) } else { first };
        cells.push(match symbol.to_digit(10) {
            Some(value) if first == '+' => Content::Entry(value.into()),
            Some(value) => Content::given(value),
            None if first == '.' => Content::Blank,
            None => {
                let symbol = quoted(&symbol.to_string());
                return fail(format!("the grid holds {symbol}, which is no digit or blank"));
            }
        });
    }
    Ok(cells)
}

/// HoDoKu shows every candidate that the grid allows, less those that were struck.
fn with_notes(
    puzzle: &Puzzle,
    entries: Option<&Markings>,
    struck: &str,
) -> Result<Markings, Unreadable> {
    let shape = puzzle.shape();
    let mut markings = entries.cloned().unwrap_or_else(|| Markings::new(shape));
    let position = markings.as_givens_of(puzzle);
    for cell in shape.cells().filter(|&cell| position.given(cell).is_none()) {
        markings.set_notes(cell, position.candidates(cell))?;
    }
    for triple in struck.split_whitespace() {
        let &[digit @ b'1'..=b'9', row @ b'1'..=b'9', column @ b'1'..=b'9'] = triple.as_bytes()
        else {
            let triple = quoted(triple);
            return fail(format!(
                "{triple} is no struck candidate: expected digit, row and column"
            ));
        };
        let cell = Cell::new(usize::from(row - b'1'), usize::from(column - b'1'));
        let digit = Digit::new(digit - b'0').into_iter().collect();
        markings.set_notes(cell, markings.notes(cell) - digit)?;
    }
    Ok(markings)
}

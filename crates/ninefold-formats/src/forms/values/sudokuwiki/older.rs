//! SudokuWiki's boards that have no heading. All are 9x9:
//!
//! - 81 cells.
//! - 162 symbols in base 32, two for a cell. The lowest bit marks a given, and the bits above it
//!   are the digits from 1. The site's page "Sudoku String Definitions" describes it.
//! - For a killer, a colour for each cell, a comma, and then two digits of a sum for each cell.

use ninefold::Shape;

use super::board::{self, Board};
use crate::cells::read_beside;
use crate::forms::values::fault::{fail, refuse, within};
use crate::forms::values::game::Content;
use crate::{Alphabet, Cause, Unreadable};

const SHAPE: Shape = Shape::CLASSIC;

/// Whether the text can only be a packed board or a killer, even with no link around it.
pub fn is_bare(text: &str) -> bool {
    let is_in =
        |text: &str, lowest, highest| text.bytes().all(|it| (lowest..=highest).contains(&it));
    match text.split_once(',') {
        // A solution has every digit, and a map has a few colours.
        Some((colours, sums)) => {
            (colours.len(), sums.len()) == (81, 162)
                && is_in(colours, b'1', b'5')
                && is_in(sums, b'0', b'9')
        }
        None => {
            text.len() == 162
                && text.contains(|c| matches!(c, 'g'..='v'))
                && packed_cells(text)
                    .is_ok_and(|it| it.iter().any(|it| matches!(it, Content::Given(_))))
        }
    }
}

pub fn read(text: &str) -> Result<Board, Unreadable> {
    match text.split_once(',') {
        Some((colours, _)) if colours.len() == 162 => refuse(
            Cause::Unsupported,
            "SudokuWiki's older link to a killer in progress is not read; use one from the start",
        ),
        Some((colours, sums)) => killer(colours, sums),
        None if text.len() > 100 => Ok(Board::new(SHAPE, packed_cells(text)?)),
        None => {
            let givens = read_beside(text, SHAPE, Alphabet::Numbers)?;
            Ok(Board::new(SHAPE, givens.values().iter().map(|&it| Content::given(it)).collect()))
        }
    }
}

fn packed_cells(text: &str) -> Result<Vec<Content>, Unreadable> {
    let content = |(cell, number): (_, u64)| {
        let (bits, is_given) = (number >> 1, number & 1 == 1);
        let digit = bits.is_power_of_two().then(|| u64::from(bits.ilog2()) + 1);
        match digit {
            Some(digit) if is_given => Ok(Content::Given(digit)),
            Some(digit) => Ok(Content::Entry(digit)),
            None if is_given => fail(format!("the given in {cell} is not one digit")),
            None => Ok(board::notes(SHAPE, bits)),
        }
    };
    SHAPE.cells().zip(board::numbers(SHAPE, text, 2, 32)?).map(content).collect()
}

fn killer(colours: &str, sums: &str) -> Result<Board, Unreadable> {
    let colours = board::numbers(SHAPE, colours, 1, 10).map_err(within("the cages"))?;
    let sums = board::numbers(SHAPE, sums, 2, 10).map_err(within("the sums"))?;
    let cages = (board::cages(SHAPE, &colours)?, sums.into_iter().map(|it| it as u16).collect());
    Ok(Board { cages: Some(cages), ..Board::new(SHAPE, vec![Content::Blank; 81]) })
}

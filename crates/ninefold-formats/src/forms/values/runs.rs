//! The packed givens of SudokuPad and Sudoku Exchange. Each symbol is a number below 60, written
//! `0-9A-Za-x`. Its last digit is a cell, and its tens count the blanks after that cell: `k` is 46,
//! so a 6 and four blanks. Grant McLean's Sudoku Exchange documents it.

use super::fault::fail;
use super::game::Content;
use crate::Unreadable;
use crate::record::quoted;

const SYMBOLS: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";

/// The 81 cells that the text begins with, and the rest of the text.
pub fn unpack(text: &str) -> Result<(Vec<Content>, &str), Unreadable> {
    let (mut cells, mut symbols) = (Vec::new(), text.chars());
    while cells.len() < 81 {
        let Some(symbol) = symbols.next() else { break };
        let Some(number) = SYMBOLS.find(symbol) else {
            return fail(format!("{} is no part of packed givens", quoted(&symbol.to_string())));
        };
        cells.push(Content::given(number as u8 % 10));
        cells.resize(cells.len() + number / 10, Content::Blank);
    }
    match cells.len() {
        81 => Ok((cells, symbols.as_str())),
        found => fail(format!("expected 81 cells, found {found}")),
    }
}

/// Like [`unpack`], where nothing may follow the cells.
pub fn unpack_whole(text: &str) -> Result<Vec<Content>, Unreadable> {
    match unpack(text)? {
        (cells, "") => Ok(cells),
        (_, more) => fail(format!("expected 81 cells, but {} follows them", quoted(more))),
    }
}

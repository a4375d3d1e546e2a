//! Sudoku Exchange's short link, `sudokuexchange.com/play/?s=941a8CG8…`, whose givens are packed.

use ninefold::{Puzzle, Shape};

use super::form::{Kind, Reading};
use super::word::Word;
use super::{game, link, runs};

pub fn recognise(word: &Word) -> Option<Kind> {
    packed(word).map(|_| Kind::Digits)
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let packed = packed(word).unwrap_or_default();
    link::refuse_rules(word.trimmed(), &[packed])?;
    let cells = runs::unpack_whole(packed)?;
    Ok((game::record(line, Puzzle::blank(Shape::CLASSIC), &cells)?, word.after()))
}

/// The site's long link has 81 plain digits, and is read as any other site's.
fn packed<'a>(word: &'a Word) -> Option<&'a str> {
    let link = word.is_link.then(|| word.trimmed())?;
    let givens = link::parameter(link, "s").filter(|_| link.contains("sudokuexchange"))?;
    (givens.len() < 60 || givens.contains(char::is_alphabetic)).then_some(givens)
}

//! Links to Sudoku sites that hold no puzzle, but only its key on the site's server.

use super::fault::refuse;
use super::form::{Kind, Reading};
use super::link;
use super::word::Word;
use crate::Cause;

const PAD: &str =
    "this SudokuPad link is only a key on that site; use the long one, whose id begins with fpuz";
/// A piece of each site's address, and the advice for its links.
const SITES: [(&str, &str); 5] = [
    (
        "f-puzzles.com",
        "this f-puzzles link is only a key on that site; use the long one, with ?load=",
    ),
    ("sudokupad.app", PAD),
    ("crackingthecryptic", PAD),
    ("sudoku.coach/", "this sudoku.coach link is only a key on that site; export the puzzle there"),
    ("sudokumaker.app", "this SudokuMaker link holds no puzzle; use the long one, with ?puzzle="),
];

pub fn recognise(word: &Word) -> Option<Kind> {
    advice(word).map(|_| Kind::Key)
}

pub fn read<'a>(_: u64, word: &Word<'a>) -> Reading<'a> {
    refuse(Cause::Unsupported, advice(word).unwrap_or_default())
}

fn advice(word: &Word) -> Option<&'static str> {
    let address = word.is_link.then(|| link::address(&word.plain))?;
    SITES.iter().find(|(site, _)| address.contains(site)).map(|&(_, advice)| advice)
}

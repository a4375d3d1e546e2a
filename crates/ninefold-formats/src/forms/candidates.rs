//! 729 characters, nine for each cell of a 9x9: each digit where it is allowed, and a blank where
//! it is not.

use ninefold::{Digit, DigitSet, Puzzle};

use crate::cause::Unreadable;
use crate::cells::{is_blank, without_needless_restrictions};
use crate::options::{Boxes, ReadOptions};
use crate::record::{Record, quoted};

pub fn read(line: u64, characters: &[&str], options: &ReadOptions) -> Record {
    Record::new(line, puzzle(characters, options))
}

fn puzzle(characters: &[&str], options: &ReadOptions) -> Result<Puzzle, Unreadable> {
    let shape = options.shape(9, Boxes::Usual)?;
    let mut puzzle = Puzzle::blank(shape);
    for (cell, nine) in shape.cells().zip(characters.chunks(9)) {
        let mut allowed = DigitSet::EMPTY;
        for (digit, &text) in shape.digits().iter().zip(nine) {
            if text.parse().ok().and_then(Digit::new) == Some(digit) {
                allowed.insert(digit);
            } else if !is_blank(text) {
                let cause = format!(
                    "729 characters are nine candidates for each cell, but {cell} has {} in the place of {digit}",
                    quoted(text)
                );
                return Err(Unreadable::new(cause));
            }
        }
        match allowed.len() {
            1 => puzzle.set_given(cell, allowed.iter().next())?,
            _ => puzzle.restrict(cell, allowed)?,
        }
    }
    Ok(without_needless_restrictions(puzzle))
}

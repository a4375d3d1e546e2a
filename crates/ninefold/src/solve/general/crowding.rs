//! Sees at once when some cells of a house have fewer digits between them than they are many.
//!
//! Guessing finds that out only by trying every order of the digits. This is the usual search for
//! a bipartite matching: give each cell a digit, and where it is taken, ask its holder to move.

use super::position::Position;
use crate::Shape;

/// A cell of the house for which no digit can be found, however the others choose.
pub fn crowded_out(position: &Position, house: usize) -> Option<usize> {
    let mut holders = [None; Shape::MAX_SIDE];
    position.cells_of(house).find(|&cell| !assign(position, cell, &mut holders, &mut 0))
}

/// `asked` has a bit for each digit whose holder has already been asked to move.
fn assign(
    position: &Position,
    cell: usize,
    holders: &mut [Option<usize>],
    asked: &mut u64,
) -> bool {
    for digit in position.candidates(cell).iter().map(|digit| digit.index()) {
        if *asked >> digit & 1 == 0 {
            *asked |= 1 << digit;
            if holders[digit].is_none_or(|holder| assign(position, holder, holders, asked)) {
                holders[digit] = Some(cell);
                return true;
            }
        }
    }
    false
}

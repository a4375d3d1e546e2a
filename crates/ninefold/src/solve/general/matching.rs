//! Detects cells of a house that share too few candidates, such as three cells with only 1 and 2.
//!
//! Guessing finds that out only by trying every order of the digits. This is the usual search for a
//! bipartite matching: give each cell a digit, and if another cell holds it, try to move that cell
//! to another digit.

use super::position::Position;
use crate::Shape;

/// A cell of the house for which no digit can be found, however the others choose.
pub fn unmatched_cell(position: &Position, house: usize) -> Option<usize> {
    let mut holders = [None; Shape::MAX_SIDE];
    position.cells_of(house).find(|&cell| !assign(position, cell, &mut holders, &mut 0))
}

/// Finds a digit for `cell`, moving other cells if need be. `holders` has the cell that holds each
/// digit, and `visited` a bit for each digit that this attempt has already tried.
fn assign(
    position: &Position,
    cell: usize,
    holders: &mut [Option<usize>],
    visited: &mut u64,
) -> bool {
    for digit in position.candidates(cell).iter().map(|digit| digit.index()) {
        if *visited >> digit & 1 == 0 {
            *visited |= 1 << digit;
            if holders[digit].is_none_or(|holder| assign(position, holder, holders, visited)) {
                holders[digit] = Some(cell);
                return true;
            }
        }
    }
    false
}

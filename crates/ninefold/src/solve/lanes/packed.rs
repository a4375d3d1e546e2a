//! One 9x9 grid of candidates, packed into 27 words.

use super::fields::{FIELD, FIELD_BITS};
use crate::{DigitSet, Puzzle, Shape};

pub const WORDS: usize = 27;

/// The candidates of 81 cells, three cells to a word.
///
/// The nine boxes fall into three *groups*, such that the boxes of a group share no row and no
/// column. So a group's boxes can be worked on together, and they share nine words:
///
/// ```text
///   group of each box     word of each cell       the three fields of a word
///                         in a box of group g
///   ┌───┬───┬───┐         ┌────────────────┐      bit 28..20      18..10       8..0
///   │ 0 │ 1 │ 2 │ band 0  │ 9g   9g+1 9g+2 │     ┌─┬─────────┬─┬─────────┬─┬─────────┐
///   ├───┼───┼───┤         │                │     │0│987654321│0│987654321│0│987654321│
///   │ 2 │ 0 │ 1 │ band 1  │ 9g+3 9g+4 9g+5 │     └─┴─────────┴─┴─────────┴─┴─────────┘
///   ├───┼───┼───┤         │                │        band 2      band 1      band 0
///   │ 1 │ 2 │ 0 │ band 2  │ 9g+6 9g+7 9g+8 │
///   └───┴───┴───┘         └────────────────┘      The 0 above each field is its guard bit.
/// ```
///
/// The other boxes of a box's band are in the same field of the other two groups. The other boxes
/// of its stack are one field down in the next group, and one field up in the group after that.
#[derive(Clone, Copy)]
pub struct PackedGrid(pub [u32; WORDS]);

/// For each word, the cells in its three fields, as indices in reading order.
pub const CELLS: [[usize; 3]; WORDS] = {
    let mut cells = [[0; 3]; WORDS];
    let mut cell = 0;
    while cell < 81 {
        let (row, column) = (cell / 9, cell % 9);
        let (band, stack) = (row / 3, column / 3);
        let group = (stack + 3 - band) % 3;
        cells[9 * group + 3 * (row % 3) + column % 3][band] = cell;
        cell += 1;
    }
    cells
};

impl PackedGrid {
    /// The candidates that the puzzle allows. `digits.rs` is much faster for givens alone.
    #[inline(never)]
    pub fn restricted(puzzle: &Puzzle) -> PackedGrid {
        let field = |cell| puzzle.allowed_at(cell).bits() as u32;
        PackedGrid(
            CELLS.map(|[a, b, c]| field(a) | field(b) << FIELD_BITS | field(c) << (2 * FIELD_BITS)),
        )
    }

    /// The candidates in one field of one word.
    #[inline(always)]
    pub fn field(&self, word: usize, band: usize) -> u32 {
        self.0[word] >> (band as u32 * FIELD_BITS) & FIELD
    }

    /// The puzzle whose restrictions are these candidates.
    pub fn to_puzzle(self) -> Puzzle {
        let mut allowed = [DigitSet::EMPTY; 81];
        for (word, cells) in CELLS.into_iter().enumerate() {
            for (band, cell) in cells.into_iter().enumerate() {
                allowed[cell] = DigitSet::from_bits(self.field(word, band).into());
            }
        }
        Puzzle::from_allowed(Shape::CLASSIC, allowed.into_iter())
    }
}

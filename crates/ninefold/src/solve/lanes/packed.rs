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
const CELLS: [[usize; 3]; WORDS] = {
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

/// Visits each word with its cells. Written out, so that every index is a constant.
#[inline(always)]
fn for_each_word(mut visit: impl FnMut(usize, [usize; 3])) {
    macro_rules! visit {
        ($($word:literal)*) => { $(visit($word, const { CELLS[$word] });)* };
    }
    visit!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26);
}

/// The field for each value of a given; 256 long, so that a byte needs no bounds check.
const FIELD_OF_GIVEN: [u32; 256] = {
    let mut fields = [FIELD; 256];
    let mut digit = 1;
    while digit <= 9 {
        fields[digit] = 1 << (digit - 1);
        digit += 1;
    }
    fields
};

impl PackedGrid {
    /// Not inlined, or the compiler would turn the look-ups into vector gathers, which are slower.
    #[inline(never)]
    pub fn new(puzzle: &Puzzle) -> PackedGrid {
        match puzzle.values().first_chunk::<81>() {
            Some(givens) if !puzzle.has_restrictions() => {
                PackedGrid::from_fields(|cell| FIELD_OF_GIVEN[usize::from(givens[cell])])
            }
            _ => PackedGrid::restricted(puzzle),
        }
    }

    #[inline(never)]
    fn restricted(puzzle: &Puzzle) -> PackedGrid {
        PackedGrid::from_fields(|cell| puzzle.allowed_at(cell).bits() as u32)
    }

    #[inline(always)]
    fn from_fields(field: impl Fn(usize) -> u32) -> PackedGrid {
        let mut words = [0; WORDS];
        for_each_word(
            #[inline(always)]
            |word, [a, b, c]| {
                words[word] = field(a) | field(b) << FIELD_BITS | field(c) << (2 * FIELD_BITS);
            },
        );
        PackedGrid(words)
    }

    /// The candidates in one field of one word.
    #[inline(always)]
    pub fn field(&self, word: usize, band: usize) -> u32 {
        self.0[word] >> (band as u32 * FIELD_BITS) & FIELD
    }

    /// Writes the digits in reading order, once every cell has one candidate.
    #[inline(never)]
    pub fn write_solution(&self, values: &mut [u8; 81]) {
        for_each_word(
            #[inline(always)]
            |word, [a, b, c]| {
                // The guard below a field is clear, so counting from it gives the digit itself.
                let word = self.0[word];
                values[a] = (word << 1).trailing_zeros() as u8;
                values[b] = (word >> (FIELD_BITS - 1)).trailing_zeros() as u8;
                values[c] = (word >> (2 * FIELD_BITS - 1)).trailing_zeros() as u8;
            },
        );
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

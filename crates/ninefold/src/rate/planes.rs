//! A classic 9x9 as one set of cells for each digit. Most of a rating is singles, and here all
//! that are in sight are found, and placed, at once and without a branch.
//!
//! A band of three rows is one word, with its cells in reading order from the lowest bit:
//!
//! ```text
//!  0  1  2 |  3  4  5 |  6  7  8
//!  9 10 11 | 12 13 14 | 15 16 17
//! 18 19 20 | 21 22 23 | 24 25 26
//! ```

use std::array::from_fn;

use crate::logic::position::{Bits, Cand, Geometry, Position, members};
use crate::{Puzzle, Shape};

/// A set of cells, as one word for each band.
pub type Cells = [u32; 3];

/// The nine digits, padded with three unused ones to fill whole SIMD vectors.
const LANES: usize = 12;
const BAND: u32 = 0o777_777_777;
const ROW: u32 = 0o777;
const FIRST_COLUMN: u32 = 0o001_001_001;
const FIRST_OF_THREE: u32 = 0o111_111_111;

/// A set of candidates, by band and then by digit, so that loops over the digits are vectorised.
#[derive(Clone, Copy, Default)]
pub struct Cands([[u32; LANES]; 3]);

#[derive(Clone)]
pub struct Planes {
    /// The candidates of the empty cells.
    open: Cands,
    placed: Cands,
    empty: Cells,
}

/// The hidden singles: candidates that are their digit's only place in a box, or in a line.
pub struct Hidden {
    pub in_box: Cands,
    pub in_line: Cands,
}

impl Planes {
    pub fn new(puzzle: &Puzzle) -> Planes {
        // Indexed by value, so the empty cells collect at index 0, which is never read.
        let mut givens = [[0; 1 + LANES]; 3];
        for (band, values) in givens.iter_mut().zip(puzzle.values().chunks(27)) {
            values.iter().zip(0..).for_each(|(&value, bit)| band[usize::from(value)] |= 1 << bit);
        }
        let (open, placed) =
            (Cands::from_fn(|_, digit| if digit < 9 { BAND } else { 0 }), Cands::default());
        let mut planes = Planes { open, placed, empty: [BAND; 3] };
        planes.place(&Cands::from_fn(|band, digit| givens[band][digit + 1]));
        for cell in (0..81).filter(|_| puzzle.has_restrictions()) {
            for digit in Bits::below(9) - Bits(puzzle.allowed_at(cell).bits()) {
                planes.eliminate(Cand { cell, digit });
            }
        }
        planes
    }

    pub fn empty(&self) -> Cells {
        self.empty
    }

    pub fn is_solved(&self) -> bool {
        self.empty == [0; 3]
    }

    pub fn hidden(&self) -> Hidden {
        let open = &self.open.0;
        let crowded: [u32; LANES] =
            from_fn(|digit| crowded_columns(from_fn(|band| open[band][digit])));
        Hidden {
            in_box: Cands::from_fn(|band, digit| {
                open[band][digit] & !crowded_boxes(open[band][digit])
            }),
            in_line: Cands::from_fn(|band, digit| {
                open[band][digit] & !(crowded_rows(open[band][digit]) & crowded[digit])
            }),
        }
    }

    /// The cells that are the last empty one of a house.
    pub fn last_cells(&self) -> Cells {
        let columns = crowded_columns(self.empty);
        self.empty.map(|band| band & !(crowded_boxes(band) & crowded_rows(band) & columns))
    }

    /// The cells with at most `count` candidates.
    pub fn cells_with_at_most(&self, count: usize) -> Cells {
        from_fn(|band| {
            let mut more_than = [0; 10];
            for cells in self.open.0[band] {
                (1..=count).rev().for_each(|nth| more_than[nth] |= more_than[nth - 1] & cells);
                more_than[0] |= cells;
            }
            self.empty[band] & !more_than[count]
        })
    }

    pub fn cands_in(&self, cells: Cells) -> Cands {
        Cands::from_fn(|band, digit| self.open.0[band][digit] & cells[band])
    }

    pub fn eliminate(&mut self, Cand { cell, digit }: Cand) {
        self.open.0[cell / 27][digit] &= !(1 << (cell % 27));
    }

    /// Places all the candidates at once. They must all be true.
    pub fn place(&mut self, cands: &Cands) {
        let (new, filled) = (&cands.0, cands.cells());
        let columns: [u32; LANES] =
            from_fn(|it| in_every_row(occupied_columns(new[0][it] | new[1][it] | new[2][it])));
        self.open = Cands::from_fn(|band, digit| {
            let seen = touched_rows(new[band][digit]) | touched_boxes(new[band][digit]);
            self.open.0[band][digit] & !(seen | columns[digit] | filled[band])
        });
        self.placed = self.placed.or(cands);
        self.empty = from_fn(|band| self.empty[band] & !filled[band]);
    }

    pub fn position(&self) -> Position {
        let (mut values, mut candidates) = (vec![0; 81], vec![Bits::NONE; 81]);
        self.placed.for_each(|cand| values[cand.cell] = cand.digit as u8 + 1);
        self.open.for_each(|cand| candidates[cand.cell] |= Bits::one(cand.digit));
        Position::from_cells(Geometry::of(&Puzzle::blank(Shape::CLASSIC)), values, candidates)
    }

    /// What has been placed in these cells.
    pub fn placed_in(&self, cells: Cells) -> Cands {
        Cands::from_fn(|band, digit| self.placed.0[band][digit] & cells[band])
    }
}

impl Cands {
    pub fn one(Cand { cell, digit }: Cand) -> Cands {
        let mut cands = Cands::default();
        cands.0[cell / 27][digit] = 1 << (cell % 27);
        cands
    }

    pub fn or(&self, other: &Cands) -> Cands {
        Cands::from_fn(|band, digit| self.0[band][digit] | other.0[band][digit])
    }

    pub fn cells(&self) -> Cells {
        self.0.map(|band| band.iter().fold(0, |cells, digit| cells | digit))
    }

    pub fn is_empty(&self) -> bool {
        self.cells() == [0; 3]
    }

    pub fn for_each(&self, mut visit: impl FnMut(Cand)) {
        for digit in 0..9 {
            let cells =
                self.0.iter().rev().fold(0, |all, band| all << 27 | u128::from(band[digit]));
            members(cells).for_each(|cell| visit(Cand { cell, digit }));
        }
    }

    #[inline(always)]
    fn from_fn(cells: impl Fn(usize, usize) -> u32) -> Cands {
        let mut cands = Cands::default();
        for band in 0..3 {
            for digit in 0..LANES {
                cands.0[band][digit] = cells(band, digit);
            }
        }
        cands
    }
}

pub fn count(cells: Cells) -> u32 {
    cells.iter().map(|band| band.count_ones()).sum()
}

pub fn first(cells: Cells) -> Option<usize> {
    let band = cells.iter().position(|&band| band != 0)?;
    Some(27 * band + cells[band].trailing_zeros() as usize)
}

/// Sets bit i if any of the bits i, i + `step` and i + 2 * `step` is set.
fn any_of_three(bits: u32, step: u32) -> u32 {
    bits | bits >> step | bits >> (2 * step)
}

/// Sets bit i if at least two of the bits i, i + `step` and i + 2 * `step` are set.
fn two_of_three(bits: u32, step: u32) -> u32 {
    two_of([bits, bits >> step, bits >> (2 * step)])
}

fn two_of([a, b, c]: [u32; 3]) -> u32 {
    a & b | c & (a | b)
}

/// The columns in which the band has a cell, as nine bits.
fn occupied_columns(band: u32) -> u32 {
    any_of_three(band, 9) & ROW
}

/// Copies nine bits into all three rows of a band.
fn in_every_row(row: u32) -> u32 {
    row | row << 9 | row << 18
}

/// Fills each row whose first cell is set.
fn whole_rows(first_cells: u32) -> u32 {
    let first_cells = first_cells & FIRST_COLUMN;
    (first_cells << 9) - first_cells
}

/// Fills each box whose top left cell is set.
fn whole_boxes(first_cells: u32) -> u32 {
    let first_cells = first_cells & FIRST_OF_THREE & ROW;
    in_every_row((first_cells << 3) - first_cells)
}

fn touched_rows(band: u32) -> u32 {
    whole_rows(any_of_three(any_of_three(band, 1), 3))
}

fn touched_boxes(band: u32) -> u32 {
    whole_boxes(any_of_three(occupied_columns(band), 1))
}

/// Fills each row that has two cells or more, whether they share a box or not.
fn crowded_rows(band: u32) -> u32 {
    whole_rows(any_of_three(two_of_three(band, 1), 3) | two_of_three(any_of_three(band, 1), 3))
}

fn crowded_boxes(band: u32) -> u32 {
    whole_boxes(any_of_three(two_of_three(band, 9), 1) | two_of_three(occupied_columns(band), 1))
}

fn crowded_columns(cells: Cells) -> u32 {
    let in_one_band = cells.iter().fold(0, |crowded, &band| crowded | two_of_three(band, 9));
    in_every_row((in_one_band | two_of(cells.map(occupied_columns))) & ROW)
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;

    #[test]
    fn the_bit_tricks_agree_with_counting() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(9);
        for _ in 0..2000 {
            let cells: Cells =
                from_fn(|_| (0..3).fold(BAND, |all, _| all & random.random::<u32>()));
            let counted = |fewest: usize, bands: usize, house_of: fn(usize) -> usize| {
                let set = (0..27 * bands).filter(|cell| cells[cell / 27] >> (cell % 27) & 1 == 1);
                let has_enough = |&cell: &usize| {
                    set.clone().filter(|&other| house_of(other) == house_of(cell)).count() >= fewest
                };
                (0..27).filter(has_enough).map(|cell| 1 << cell).sum::<u32>()
            };
            assert_eq!(touched_rows(cells[0]), counted(1, 1, |cell| cell / 9));
            assert_eq!(crowded_rows(cells[0]), counted(2, 1, |cell| cell / 9));
            assert_eq!(touched_boxes(cells[0]), counted(1, 1, |cell| cell % 9 / 3));
            assert_eq!(crowded_boxes(cells[0]), counted(2, 1, |cell| cell % 9 / 3));
            assert_eq!(crowded_columns(cells), counted(2, 3, |cell| cell % 9));
        }
    }
}

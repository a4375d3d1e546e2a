//! Where a stuck lane guesses: the cell with two candidates that has the most open peers, which is
//! FastBandSolver's rule. A cell is *open* while it has several candidates.

use fearless_simd::{Simd, SimdMask};

use super::fields::{FIELD, FIELD_BITS, FULL, ONES, Vector};
use super::grids::Grids;
use super::lane_set::LaneSet;
use super::packed::{PackedGrid, WORDS};

/// The two branches of a guess, each as the new value of the word that holds the cell.
pub struct Guess {
    pub word: usize,
    /// The word with the cell set to its lowest candidate.
    pub taken: u32,
    /// The word with that candidate struck from the cell.
    pub refused: u32,
}

/// The open cells in the boxes of one group.
#[derive(Clone, Copy)]
pub struct OpenCells<V> {
    /// A full field for each cell with two candidates.
    is_pair: [V; 9],
    /// Not zero if some cell has more than two candidates.
    has_more_than_two: V,
    /// The number of open cells in each triad, times 16. That leaves the low four bits free for a
    /// cell's place in its box.
    in_row: [V; 3],
    in_column: [V; 3],
}

impl<V: Copy> OpenCells<V> {
    /// Room for [`find_open_cells`] to write in. It is kept between rounds, to spare clearing it.
    #[inline(always)]
    pub fn room(zero: V) -> [OpenCells<V>; 3] {
        let (in_row, in_column) = ([zero; 3], [zero; 3]);
        [OpenCells { is_pair: [zero; 9], has_more_than_two: zero, in_row, in_column }; 3]
    }
}

#[inline(always)]
pub fn find_open_cells<S: Simd, V: Vector<S>>(grids: &Grids<S, V>, open: &mut [OpenCells<V>; 3]) {
    for (open, cells) in open.iter_mut().zip(&grids.groups) {
        *open = open_cells_in_group(cells);
    }
}

#[inline(always)]
fn open_cells_in_group<S: Simd, V: Vector<S>>(cells: &[V; 9]) -> OpenCells<V> {
    let zero = V::splat(cells[0].token(), 0);
    let (mut is_pair, mut has_more_than_two) = ([zero; 9], zero);
    let (mut in_row, mut in_column) = ([zero; 3], [zero; 3]);
    for place in 0..9 {
        let less_one = cells[place].without_lowest();
        let has_two = less_one.guard_if_any();
        let has_three = less_one.without_lowest().guard_if_any();
        is_pair[place] = (has_two ^ has_three).fill_below_guards();
        has_more_than_two |= has_three;
        in_row[place / 3] += has_two >> 5;
        in_column[place % 3] += has_two >> 5;
    }
    OpenCells { is_pair, has_more_than_two, in_row, in_column }
}

/// For each lane, the best cell to guess in, as a key that is larger for a better cell:
///
/// ```text
/// │ open cells in sight │ place in box │ group  │ band   │
/// │ 5 bits              │ 4 bits       │ 2 bits │ 2 bits │
/// ```
///
/// The cells in sight are the cell's peers and the cell itself, so the count is at least 1. A key
/// below [`LOWEST_KEY`] therefore means that no cell has two candidates.
#[inline(always)]
pub fn best_pairs<S: Simd, V: Vector<S>>(open: &[OpenCells<V>; 3]) -> V {
    let mut best = V::splat(open[0].has_more_than_two.token(), 0);
    let (mut next, mut last) = (&open[1], &open[2]);
    for (group, own) in open.iter().enumerate() {
        best = best.max(best_in_group(group as u32, own, next, last));
        (next, last) = (last, own);
    }
    best
}

#[inline(always)]
fn best_in_group<S: Simd, V: Vector<S>>(
    group: u32,
    own: &OpenCells<V>,
    next: &OpenCells<V>,
    last: &OpenCells<V>,
) -> V {
    let zero = V::splat(own.has_more_than_two.token(), 0);
    let in_box = own.in_row[0] + own.in_row[1] + own.in_row[2];
    // A cell's score is `by_row + by_column`: 16 for each open cell in sight, plus its place.
    let (mut by_row, mut by_column) = ([zero; 3], [zero; 3]);
    for line in 0..3 {
        let place = ONES * line as u32;
        by_row[line] = in_box + next.in_row[line] + last.in_row[line] + 3 * place;
        by_column[line] =
            next.in_column[line].rotate_up() + last.in_column[line].rotate_down() + place;
    }
    let (mut low, mut middle, mut high) = (zero, zero, zero);
    for place in 0..9 {
        let scores = (by_row[place / 3] + by_column[place % 3]) & own.is_pair[place];
        low = low.max(scores & FIELD);
        middle = middle.max(scores & FIELD << FIELD_BITS);
        high = high.max(scores);
    }
    let low = low << 4;
    let middle = middle >> FIELD_BITS << 4 | 1;
    let high = high >> (2 * FIELD_BITS) << 4 | 2;
    low.max(middle).max(high) | group << 2
}

const LOWEST_KEY: u32 = 1 << 8;

/// Those of `lanes` where both branches of any guess hold equally many solutions.
///
/// That is so when every open cell has two candidates, and each digit is a candidate in an even
/// number of each house's open cells. Any solution then has a mirror image, with the other
/// candidate in every open cell. (Players know the pattern as the bivalue universal grave.)
#[inline(always)]
pub fn mirrored<S: Simd, V: Vector<S>>(
    grids: &Grids<S, V>,
    open_cells: &[OpenCells<V>; 3],
    lanes: LaneSet,
) -> LaneSet {
    let has_more_than_two = open_cells[0].has_more_than_two
        | open_cells[1].has_more_than_two
        | open_cells[2].has_more_than_two;
    let lanes = lanes & LaneSet::from_bits(has_more_than_two.simd_eq(0).to_bitmask());
    if lanes.is_empty() {
        return lanes;
    }
    let (rows_a, columns_a) = odd_in_triads(&grids.groups[0], &open_cells[0]);
    let (rows_b, columns_b) = odd_in_triads(&grids.groups[1], &open_cells[1]);
    let (rows_c, columns_c) = odd_in_triads(&grids.groups[2], &open_cells[2]);
    let mut odd = V::splat(grids.simd, 0);
    for [top, middle, bottom] in [rows_a, rows_b, rows_c] {
        odd |= top ^ middle ^ bottom;
    }
    for line in 0..3 {
        odd |= rows_a[line] ^ rows_b[line] ^ rows_c[line];
        odd |= columns_a[line] ^ columns_b[line].rotate_up() ^ columns_c[line].rotate_down();
    }
    lanes & LaneSet::from_bits((odd & FULL).simd_eq(0).to_bitmask())
}

/// For each row and each column of a box, the digits that are candidates in an odd number of its
/// two-candidate cells.
#[inline(always)]
fn odd_in_triads<S: Simd, V: Vector<S>>(
    cells: &[V; 9],
    open_cells: &OpenCells<V>,
) -> ([V; 3], [V; 3]) {
    let zero = V::splat(cells[0].token(), 0);
    let (mut rows, mut columns) = ([zero; 3], [zero; 3]);
    for place in 0..9 {
        let pair = cells[place] & open_cells.is_pair[place];
        rows[place / 3] ^= pair;
        columns[place % 3] ^= pair;
    }
    (rows, columns)
}

/// The guess for a key from [`best_pairs`]. `None` if no cell is open: the next round will find the
/// grid solved or dead.
#[inline(always)]
pub fn guess<S: Simd, V: Vector<S>>(grids: &Grids<S, V>, lane: usize, key: u32) -> Option<Guess> {
    let (word, band) = if key >= LOWEST_KEY {
        let (place, group, band) = (key >> 4 & 15, key >> 2 & 3, key & 3);
        ((9 * group + place) as usize, band as usize)
    } else {
        cell_with_fewest_candidates(&grids.get(lane))?
    };
    let before = grids.word(lane, word);
    let candidates = before & FIELD << (band as u32 * FIELD_BITS);
    let lowest = candidates & candidates.wrapping_neg();
    Some(Guess { word, taken: before ^ candidates ^ lowest, refused: before ^ lowest })
}

/// The word and band of an open cell with the fewest candidates.
#[cold]
fn cell_with_fewest_candidates(grid: &PackedGrid) -> Option<(usize, usize)> {
    let (mut best, mut fewest) = (None, u32::MAX);
    for (word, band) in (0..WORDS).flat_map(|word| (0..3).map(move |band| (word, band))) {
        let count = grid.field(word, band).count_ones();
        if count > 1 && count < fewest {
            (best, fewest) = (Some((word, band)), count);
        }
        // Three is the fewest possible: this is called only when no cell has two candidates.
        if fewest == 3 {
            break;
        }
    }
    best
}

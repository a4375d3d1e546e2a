//! Where a stuck lane guesses: the cell with two candidates that has the most open peers, which
//! is FastBandSolver's rule.

use fearless_simd::{Simd, SimdMask};

use super::fields::{FIELD, FIELD_BITS, FULL, ONES, Vector};
use super::grids::Grids;
use super::lane_set::LaneSet;
use super::packed::{PackedGrid, WORDS};

/// A cell's two futures, each as the new value of one word.
pub struct Guess {
    pub word: usize,
    /// The cell holds its lowest candidate.
    pub taken: u32,
    /// The cell holds any other.
    pub refused: u32,
}

/// The open cells in the boxes of one group.
pub struct Survey<V> {
    /// A full field for each cell with two candidates.
    is_pair: [V; 9],
    /// Not zero if some cell has more than two.
    has_wider: V,
    /// The open cells in each triad, in sixteens, to leave room for a place in the box.
    in_row: [V; 3],
    in_column: [V; 3],
}

#[inline(always)]
pub fn survey<S: Simd, V: Vector<S>>(grids: &Grids<S, V>) -> [Survey<V>; 3] {
    let [first, next, last] = &grids.groups;
    [survey_group(first), survey_group(next), survey_group(last)]
}

#[inline(always)]
fn survey_group<S: Simd, V: Vector<S>>(cells: &[V; 9]) -> Survey<V> {
    let zero = V::splat(cells[0].token(), 0);
    let (mut is_pair, mut has_wider) = ([zero; 9], zero);
    let (mut in_row, mut in_column) = ([zero; 3], [zero; 3]);
    for place in 0..9 {
        let less_one = cells[place].without_lowest();
        let has_two = less_one.guard_if_any();
        let has_three = less_one.without_lowest().guard_if_any();
        is_pair[place] = (has_two ^ has_three).fill_below_guards();
        has_wider |= has_three;
        in_row[place / 3] += has_two >> 5;
        in_column[place % 3] += has_two >> 5;
    }
    Survey { is_pair, has_wider, in_row, in_column }
}

/// For each lane, its best cell as a key that sorts by merit:
///
/// ```text
/// │ open cells in sight │ place in box │ group  │ band   │
/// │ 5 bits              │ 4 bits       │ 2 bits │ 2 bits │
/// ```
///
/// An open cell is in its own sight, so a key below [`LOWEST_KEY`] means that no cell has two
/// candidates.
#[inline(always)]
pub fn best_pairs<S: Simd, V: Vector<S>>([a, b, c]: &[Survey<V>; 3]) -> V {
    best_in_group(0, a, b, c).max(best_in_group(1, b, c, a)).max(best_in_group(2, c, a, b))
}

#[inline(always)]
fn best_in_group<S: Simd, V: Vector<S>>(
    group: u32,
    own: &Survey<V>,
    next: &Survey<V>,
    last: &Survey<V>,
) -> V {
    let zero = V::splat(own.has_wider.token(), 0);
    let in_box = own.in_row[0] + own.in_row[1] + own.in_row[2];
    // What a cell's row and its column each add to its merit and its place.
    let (mut by_row, mut by_column) = ([zero; 3], [zero; 3]);
    for line in 0..3 {
        let place = ONES * line as u32;
        by_row[line] = in_box + next.in_row[line] + last.in_row[line] + 3 * place;
        by_column[line] =
            next.in_column[line].rotate_up() + last.in_column[line].rotate_down() + place;
    }
    let (mut low, mut middle, mut high) = (zero, zero, zero);
    for place in 0..9 {
        let merits = (by_row[place / 3] + by_column[place % 3]) & own.is_pair[place];
        low = low.max(merits & FIELD);
        middle = middle.max(merits & FIELD << FIELD_BITS);
        high = high.max(merits);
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
    surveys: &[Survey<V>; 3],
    lanes: LaneSet,
) -> LaneSet {
    let has_wider = surveys[0].has_wider | surveys[1].has_wider | surveys[2].has_wider;
    let lanes = lanes & LaneSet::from_bits(has_wider.simd_eq(0).to_bitmask());
    if lanes.is_empty() {
        return lanes;
    }
    let (rows_a, columns_a) = odd_in_triads(&grids.groups[0], &surveys[0]);
    let (rows_b, columns_b) = odd_in_triads(&grids.groups[1], &surveys[1]);
    let (rows_c, columns_c) = odd_in_triads(&grids.groups[2], &surveys[2]);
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

/// The digits that occur in an odd number of pairs, for each row and each column of a box.
#[inline(always)]
fn odd_in_triads<S: Simd, V: Vector<S>>(cells: &[V; 9], survey: &Survey<V>) -> ([V; 3], [V; 3]) {
    let zero = V::splat(cells[0].token(), 0);
    let (mut rows, mut columns) = ([zero; 3], [zero; 3]);
    for place in 0..9 {
        let pair = cells[place] & survey.is_pair[place];
        rows[place / 3] ^= pair;
        columns[place % 3] ^= pair;
    }
    (rows, columns)
}

/// The guess for a key from [`best_pairs`]. `None` if no cell is open: the grid is wrong, and the
/// next round will show it.
#[inline(always)]
pub fn guess<S: Simd, V: Vector<S>>(grids: &Grids<S, V>, lane: usize, key: u32) -> Option<Guess> {
    let (word, band) = if key >= LOWEST_KEY {
        let (place, group, band) = (key >> 4 & 15, key >> 2 & 3, key & 3);
        ((9 * group + place) as usize, band as usize)
    } else {
        narrowest_cell(&grids.get(lane))?
    };
    let before = grids.word(lane, word);
    let candidates = before & FIELD << (band as u32 * FIELD_BITS);
    let lowest = candidates & candidates.wrapping_neg();
    Some(Guess { word, taken: before ^ candidates ^ lowest, refused: before ^ lowest })
}

/// The word and band of an open cell with the fewest candidates.
#[cold]
fn narrowest_cell(grid: &PackedGrid) -> Option<(usize, usize)> {
    let (mut narrowest, mut fewest) = (None, u32::MAX);
    for (word, band) in (0..WORDS).flat_map(|word| (0..3).map(move |band| (word, band))) {
        let count = grid.field(word, band).count_ones();
        if count > 1 && count < fewest {
            (narrowest, fewest) = (Some((word, band)), count);
        }
        // No cell has two, or this would not have been called.
        if fewest == 3 {
            break;
        }
    }
    narrowest
}

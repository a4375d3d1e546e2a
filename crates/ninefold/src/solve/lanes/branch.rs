//! Where a stuck lane guesses: the cell with two candidates that has the most open peers, which
//! is FastBandSolver's rule.

use fearless_simd::Simd;

use super::fields::{FIELD, FIELD_BITS, ONES, Vector};
use super::grids::Grids;
use super::packed::{PackedGrid, WORDS};

/// A cell's two futures, each as the new value of one word.
pub struct Guess {
    pub word: usize,
    /// The cell holds its lowest candidate.
    pub taken: u32,
    /// The cell holds any other.
    pub refused: u32,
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
pub fn best_pairs<S: Simd, V: Vector<S>>(grids: &Grids<S, V>) -> V {
    let zero = V::splat(grids.simd, 0);
    let mut is_pair = [[zero; 9]; 3];
    // Open cells in each triad, in sixteens, to leave room for the place.
    let (mut in_row, mut in_column) = ([[zero; 3]; 3], [[zero; 3]; 3]);
    for group in 0..3 {
        for place in 0..9 {
            let less_one = grids.groups[group][place].without_lowest();
            let has_two = less_one.guard_if_any();
            let has_three = less_one.without_lowest().guard_if_any();
            is_pair[group][place] = (has_two ^ has_three).fill_below_guards();
            in_row[group][place / 3] += has_two >> 5;
            in_column[group][place % 3] += has_two >> 5;
        }
    }

    let mut best = zero;
    for group in 0..3 {
        let (next, last) = ((group + 1) % 3, (group + 2) % 3);
        let in_box = in_row[group][0] + in_row[group][1] + in_row[group][2];
        let mut best_in_band = [zero; 3];
        for place in 0..9 {
            let (row, column) = (place / 3, place % 3);
            let along_row = in_row[next][row] + in_row[last][row] + in_box;
            let along_column =
                in_column[next][column].rotate_up() + in_column[last][column].rotate_down();
            let merit = (along_row + along_column + ONES * place as u32) & is_pair[group][place];
            for band in 0..3 {
                best_in_band[band] =
                    best_in_band[band].max(merit & FIELD << (band as u32 * FIELD_BITS));
            }
        }
        for band in 0..3 {
            let merit = best_in_band[band] >> (band as u32 * FIELD_BITS);
            best = best.max(merit << 4 | (group << 2 | band) as u32);
        }
    }
    best
}

const LOWEST_KEY: u32 = 1 << 8;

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
    let cells = (0..WORDS).flat_map(|word| (0..3).map(move |band| (word, band)));
    let count = |&(word, band): &(usize, usize)| grid.field(word, band).count_ones();
    cells.filter(|cell| count(cell) > 1).min_by_key(count)
}

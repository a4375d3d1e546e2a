//! A round of deduction, on every lane at once.
//!
//! The code speaks of one box. Each word holds three, and each vector many lanes of them.
//! A *triad* is a row or column of a box: three cells.

use fearless_simd::{Simd, SimdMask};

use super::fields::{FULL, GUARDS, Vector};
use super::grids::Grids;
use super::lane_set::LaneSet;

/// How the lanes stand after a round. A lane in none of the sets is still making progress.
pub struct Round {
    pub dead: LaneSet,
    pub solved: LaneSet,
    pub stuck: LaneSet,
}

/// Sweeps the grid twice, and compares the sweeps to see which lanes have stopped moving.
#[inline(always)]
pub fn apply<S: Simd, V: Vector<S>>(grids: &mut Grids<S, V>) -> Round {
    let (simd, groups) = (grids.simd, &mut grids.groups);
    let mut triads = [Triads::of(&groups[0]), Triads::of(&groups[1]), Triads::of(&groups[2])];
    // A grid that is broken or solved stays so, so the second sweep's signs are enough.
    let earlier_progress = simd.vectorize(
        #[inline(always)]
        || sweep(groups, &mut triads).progress,
    );
    let signs = simd.vectorize(
        #[inline(always)]
        || sweep(groups, &mut triads),
    );
    let dead = LaneSet::from_bits(signs.broken.simd_ne(0).to_bitmask());
    let solved = LaneSet::from_bits(signs.unfinished.simd_eq(0).to_bitmask()) - dead;
    let still = LaneSet::from_bits(signs.progress.simd_eq(earlier_progress).to_bitmask());
    Round { dead, solved, stuck: still - dead - solved }
}

#[inline(always)]
fn sweep<S: Simd, V: Vector<S>>(groups: &mut [[V; 9]; 3], triads: &mut [Triads<V>; 3]) -> Signs<V> {
    let zero = V::splat(groups[0][0].token(), 0);
    let mut signs = Signs { broken: zero, unfinished: zero, progress: zero };
    deduce::<S, V, 0>(&mut groups[0], triads, &mut signs);
    deduce::<S, V, 1>(&mut groups[1], triads, &mut signs);
    deduce::<S, V, 2>(&mut groups[2], triads, &mut signs);
    signs
}

/// What a sweep notices on its way.
struct Signs<V> {
    /// Not zero if the grid has no solution.
    broken: V,
    /// Zero if every cell ended with a digit that has no other place in its box. Of any two
    /// boxes in line, the later was checked against the earlier, so the grid is then a solution.
    unfinished: V,
    /// A checksum of the digits that still have several places in their box. It misses some small
    /// steps, where guessing at once is quicker than sweeping again. Guessing is never wrong.
    progress: V,
}

/// The digits that are possible in each triad of a box.
#[derive(Clone, Copy)]
struct Triads<V> {
    rows: [V; 3],
    columns: [V; 3],
}

impl<V: Copy + std::ops::BitOr<Output = V>> Triads<V> {
    #[inline(always)]
    fn of(&[a, b, c, d, e, f, g, h, i]: &[V; 9]) -> Triads<V> {
        Triads {
            rows: [a | b | c, d | e | f, g | h | i],
            columns: [a | d | g, b | e | h, c | f | i],
        }
    }
}

/// Applies the rules to the boxes of one group.
#[inline(always)]
fn deduce<S: Simd, V: Vector<S>, const GROUP: usize>(
    group: &mut [V; 9],
    triads: &mut [Triads<V>; 3],
    signs: &mut Signs<V>,
) {
    let mut cells = *group;
    fit_band_and_stack(&mut cells, &triads[(GROUP + 1) % 3], &triads[(GROUP + 2) % 3]);
    let placed = naked_singles(&mut cells, signs);
    hidden_singles(&mut cells, placed, signs);
    triads[GROUP] = Triads::of(&cells);
    *group = cells;
}

/// A digit may stay in a row of this box only if the band's other two boxes can take it in the
/// other two rows, one each; and likewise in columns. This covers a placed digit's row and
/// column, pointing and claiming. With the rules for boxes, it covers the singles of lines too.
#[inline(always)]
fn fit_band_and_stack<S: Simd, V: Vector<S>>(
    cells: &mut [V; 9],
    next: &Triads<V>,
    last: &Triads<V>,
) {
    let (mut above, mut below) = (next.columns, last.columns);
    for column in 0..3 {
        above[column] = above[column].rotate_up();
        below[column] = below[column].rotate_down();
    }
    let rows = room_left_by(next.rows, last.rows);
    let columns = room_left_by(above, below);
    for index in 0..9 {
        cells[index] &= rows[index / 3] & columns[index % 3];
    }
}

/// For each of three lines, the digits that two boxes can hold in the other two lines, one each.
#[inline(always)]
fn room_left_by<S: Simd, V: Vector<S>>(a: [V; 3], b: [V; 3]) -> [V; 3] {
    [a[1] & b[2] | a[2] & b[1], a[0] & b[2] | a[2] & b[0], a[0] & b[1] | a[1] & b[0]]
}

/// A cell's last candidate is struck from the rest of its box. Returns the digits so placed.
#[inline(always)]
fn naked_singles<S: Simd, V: Vector<S>>(cells: &mut [V; 9], signs: &mut Signs<V>) -> V {
    let zero = V::splat(cells[0].token(), 0);
    let (mut placed, mut borrows, mut is_open) = (zero, zero, [zero; 9]);
    for index in 0..9 {
        let less_one = cells[index].decrement();
        borrows |= less_one;
        is_open[index] = (cells[index] & less_one).guard_if_any().fill_below_guards();
        placed |= cells[index] & !is_open[index];
    }
    for index in 0..9 {
        cells[index] &= !(placed & is_open[index]);
    }
    let empty_cells = borrows & GUARDS;
    signs.broken |= empty_cells;
    placed
}

/// A digit with one place left in the box takes that cell. Where two claim one cell, the lower
/// takes it, and the next sweep finds the other homeless.
#[inline(always)]
fn hidden_singles<S: Simd, V: Vector<S>>(cells: &mut [V; 9], placed: V, signs: &mut Signs<V>) {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let [top, middle, bottom] = Triads::of(cells).rows;
    let repeated = V::at_least_two(a, b, c)
        | V::at_least_two(d, e, f)
        | V::at_least_two(g, h, i)
        | V::at_least_two(top, middle, bottom);
    let homeless = (top | middle | bottom) ^ FULL;
    let placed_twice = placed & repeated;
    signs.broken |= homeless | placed_twice;
    signs.progress += repeated;

    for cell in cells {
        let hidden = *cell & !repeated;
        let negated = hidden.negate();
        let has_none = negated & GUARDS;
        *cell &= has_none.fill_below_guards() | hidden & negated;
        signs.unfinished |= has_none;
    }
}

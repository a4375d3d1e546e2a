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

/// Sweeps the three groups of boxes twice, and compares the sweeps to see which lanes are stuck:
/// they have made little progress or none.
///
/// It is one loop, and not six copies of its body, because it then fits the processor's cache of
/// decoded instructions and runs a fifth faster.
#[inline(always)]
pub fn apply<S: Simd, V: Vector<S>>(grids: &mut Grids<S, V>) -> Round {
    let (groups, zero) = (&mut grids.groups, V::splat(grids.simd, 0));
    let (mut next, mut last) = (Triads::of(&groups[1]), Triads::of(&groups[2]));
    // Not zero if the grid has no solution.
    let mut broken = zero;
    // At each step, the digits that had several places in their box.
    let mut repeated = [zero; 6];
    for step in 0..6 {
        let mut cells = groups[step % 3];
        fit_band_and_stack(&mut cells, &next, &last);
        let placed = naked_singles(&mut cells, &mut broken);
        repeated[step] = hidden_singles(&mut cells);
        (groups[step % 3], next, last) = (cells, last, Triads::of(&cells));

        let placed_twice = placed & repeated[step];
        let homeless = (last.rows[0] | last.rows[1] | last.rows[2]) ^ FULL;
        broken |= placed_twice | homeless;
    }
    let [a, b, c, d, e, f] = repeated;
    judge(broken, a + b + c, d + e + f)
}

/// `before` and `after` are the sums of the repeated digits in the first sweep and in the second.
#[inline(always)]
fn judge<S: Simd, V: Vector<S>>(broken: V, before: V, after: V) -> Round {
    let dead = LaneSet::from_bits(broken.simd_ne(0).to_bitmask());
    // With no digit repeated, `hidden_singles` leaves at most one candidate in each cell. No digit is
    // homeless after that, so each box holds every digit once. Of any two boxes in line, the later
    // was checked against the earlier, so the grid is a solution.
    let solved = LaneSet::from_bits(after.simd_eq(0).to_bitmask()) - dead;
    // The difference has about one bit for each digit that has found its place. With one bit or none,
    // guessing now is quicker than sweeping again. Guessing is never wrong.
    let progress = before - after;
    let slow = LaneSet::from_bits((progress & (progress - 1)).simd_eq(0).to_bitmask());
    Round { dead, solved, stuck: slow - dead - solved }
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
fn naked_singles<S: Simd, V: Vector<S>>(cells: &mut [V; 9], broken: &mut V) -> V {
    let zero = V::splat(cells[0].token(), 0);
    let (mut placed, mut borrows, mut singles) = (zero, zero, [zero; 9]);
    for index in 0..9 {
        let less_one = cells[index].decrement();
        borrows |= less_one;
        let is_open = (cells[index] & less_one).guard_if_any().fill_below_guards();
        singles[index] = cells[index] & !is_open;
        placed |= singles[index];
    }
    for index in 0..9 {
        cells[index] = cells[index] & !placed | singles[index];
    }
    let empty_cells = borrows & GUARDS;
    *broken |= empty_cells;
    placed
}

/// A digit with one place left in the box takes that cell. Where two claim one cell, the lower
/// takes it, which leaves the other homeless. Returns the digits that have several places.
#[inline(always)]
fn hidden_singles<S: Simd, V: Vector<S>>(cells: &mut [V; 9]) -> V {
    let [a, b, c, d, e, f, g, h, i] = *cells;
    let [top, middle, bottom] = Triads::of(cells).rows;
    let repeated = V::at_least_two(a, b, c)
        | V::at_least_two(d, e, f)
        | V::at_least_two(g, h, i)
        | V::at_least_two(top, middle, bottom);

    for cell in cells {
        let hidden = *cell & !repeated;
        let negated = hidden.negate();
        let has_none = negated & GUARDS;
        *cell &= has_none.fill_below_guards() | hidden & negated;
    }
    repeated
}

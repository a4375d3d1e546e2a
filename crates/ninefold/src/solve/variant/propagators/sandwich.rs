//! The total between the smallest and the largest digit of a line: the *crusts*.

use super::union;
use crate::Shape;
use crate::board::totalling;
use crate::solve::variant::vector::{Vector, Word};

const MOST_SETS: usize = 100;

pub struct Sandwich {
    total: u64,
    /// For each number of cells between the crusts, the sets of digits that make the total, or
    /// `None` if there are more than [`MOST_SETS`].
    fillings: Vec<Option<Vec<u64>>>,
}

impl Sandwich {
    pub fn new(total: i32, side: usize) -> Sandwich {
        let fillings = |count: usize| {
            // A filling uses the digits 2 to `side - 1`. List sets of 1 to `side - 2`, and add 1 to
            // each digit.
            let sets = totalling(total - count as i32, count, side - 2, MOST_SETS)?;
            Some(sets.into_iter().map(|set| set << 1).collect())
        };
        Sandwich { total: total as u64, fillings: (0..side - 1).map(fillings).collect() }
    }

    /// Tries the crusts in every pair of places, and keeps the candidates that fit some pair.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize], all: V) -> V {
        let (none, smallest, largest) =
            (all.splat(0), all.splat(1), all.splat(1 << (cells.len() - 1)));
        let (non_crusts, mut kept, mut alive) =
            (all & !(smallest | largest), [none; Shape::MAX_SIDE], none);
        for (count, sets) in self.fillings.iter().enumerate() {
            let firsts =
                if sets.as_ref().is_some_and(Vec::is_empty) { 0 } else { cells.len() - count - 1 };
            for first in 0..firsts {
                let last = first + count + 1;
                let (one, other) = (grid[cells[first]], grid[cells[last]]);
                let rising = (one & smallest).least(other & largest).if_zero(none, all);
                let falling = (one & largest).least(other & smallest).if_zero(none, all);
                if (rising | falling).nonzero_lanes() == 0 {
                    continue;
                }
                let (inner, outer) =
                    (&cells[first + 1..last], [&cells[..first], &cells[last + 1..]]);
                let (mut inside, mut outside, mut fits) = (none, none, none);
                if let Some(sets) = sets {
                    let (has_inside, has_outside) =
                        (union(grid, inner), union(grid, outer[0]) | union(grid, outer[1]));
                    for &set in sets {
                        let (set, rest) = (all.splat(set), non_crusts & all.splat(!set));
                        let missing = set & !has_inside | rest & !has_outside;
                        let is_fit = missing
                            .if_zero(rising | falling, none)
                            .least(each_has(grid, inner, set))
                            .least(each_has(grid, outer[0], rest))
                            .least(each_has(grid, outer[1], rest))
                            .if_zero(none, all);
                        (inside, outside, fits) =
                            (inside | is_fit & set, outside | is_fit & rest, fits | is_fit);
                    }
                } else {
                    fits = (rising | falling) & is_in_reach(self.total, grid, inner, non_crusts);
                    (inside, outside) = (fits & non_crusts, fits & non_crusts);
                }
                for (place, kept) in kept[..cells.len()].iter_mut().enumerate() {
                    *kept = *kept
                        | match place {
                            _ if place == first => fits & (rising & smallest | falling & largest),
                            _ if place == last => fits & (rising & largest | falling & smallest),
                            _ if first < place && place < last => inside,
                            _ => outside,
                        };
                }
                alive = alive | fits;
            }
        }
        for (&cell, &kept) in cells.iter().zip(&kept) {
            grid[cell] = grid[cell] & kept;
        }
        alive
    }
}

/// All ones in the lanes where the total lies between the least and the greatest sum of the
/// cells.
#[inline(always)]
pub fn is_in_reach<V: Vector>(total: u64, grid: &[V], cells: &[usize], non_crusts: V) -> V {
    let reversal_sum = non_crusts.splat(u64::from(V::Word::BITS) + 1);
    let (mut over_least, mut under_most) =
        (non_crusts.splat(total), non_crusts.splat(total.wrapping_neg()));
    for &cell in cells {
        over_least = over_least.minus((grid[cell] & non_crusts).lowest().value());
        under_most = under_most
            .plus(reversal_sum.minus((grid[cell] & non_crusts).reversed().lowest().value()));
    }
    (over_least | under_most).sign().minus(non_crusts.splat(1))
}

/// Zero in the lanes where some cell has none of the digits.
#[inline(always)]
pub fn each_has<V: Vector>(grid: &[V], cells: &[usize], digits: V) -> V {
    let mut least = digits.splat(!0);
    for &cell in cells {
        least = least.least(grid[cell] & digits);
    }
    least
}

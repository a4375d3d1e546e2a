//! The total between the smallest and the largest of some distinct digits: the *crusts*. Unlike a
//! sandwich's, they may be any digits.

use super::sandwich::{each_has, is_in_reach};
use super::union;
use crate::Shape;
use crate::board::totalling;
use crate::solve::variant::vector::Vector;

const MOST_SETS: usize = 100;

pub struct Lunchbox {
    total: u64,
    fillings: Vec<Filling>,
}

/// Digits for `count` cells between the crusts.
struct Filling {
    count: usize,
    /// Digits that make the total, or `None` for any digits, where there are too many sets to list.
    set: Option<u64>,
}

impl Lunchbox {
    /// `length` is from 2 to the side.
    pub fn new(total: i32, length: usize, side: usize) -> Lunchbox {
        let mut fillings = Vec::new();
        for count in 0..length - 1 {
            // Neither 1 nor the side can be between crusts. List sets of 1 to `side - 2`, and add 1.
            match totalling(total - count as i32, count, side - 2, MOST_SETS) {
                Some(sets) => {
                    fillings.extend(sets.iter().map(|set| Filling { count, set: Some(set << 1) }))
                }
                None => fillings.push(Filling { count, set: None }),
            }
        }
        Lunchbox { total: total as u64, fillings }
    }

    /// About how many steps of an automaton take as long as [`narrow`](Lunchbox::narrow).
    pub fn cost(&self, length: usize) -> usize {
        self.fillings.iter().map(|filling| 20 * length * (length - filling.count - 1)).sum()
    }

    /// Tries each filling in every place, and keeps the candidates that fit one of those ways.
    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize], all: V) -> V {
        let (none, mut kept) = (all.splat(0), [all.splat(0); Shape::MAX_SIDE]);
        for &Filling { count, set } in &self.fillings {
            for first in 0..cells.len() - count - 1 {
                let last = first + count + 1;
                let inner = &cells[first + 1..last];
                let (inside, outside, fits) = match set {
                    Some(set) => {
                        let set = all.splat(set);
                        (
                            set,
                            all & !set,
                            (set & !union(grid, inner)).if_zero(each_has(grid, inner, set), none),
                        )
                    }
                    None => (all, all, is_in_reach(self.total, grid, inner, all)),
                };
                if fits.nonzero_lanes() != 0 {
                    let way = Way {
                        cells,
                        inside,
                        outside: fits.if_zero(none, outside),
                        needed: all.splat(set.unwrap_or(0)),
                    };
                    way.keep(grid, [first, last], &mut kept);
                    way.keep(grid, [last, first], &mut kept);
                }
            }
        }
        for (&cell, &kept) in cells.iter().zip(&kept) {
            grid[cell] = grid[cell] & kept;
        }
        kept[0]
    }
}

/// The digits that the cells between the crusts may hold and must hold, and those for the other cells.
struct Way<'a, V> {
    cells: &'a [usize],
    inside: V,
    needed: V,
    outside: V,
}

impl<V: Vector> Way<'_, V> {
    /// Adds to `kept` the candidates that fit if the crusts are at these places, the smaller first.
    #[inline(always)]
    fn keep(&self, grid: &[V], [low_at, high_at]: [usize; 2], kept: &mut [V]) {
        let Way { cells, inside, needed, outside } = *self;
        let (none, one) = (inside.splat(0), inside.splat(1));
        // The digits for a cell between the crusts, and for one beyond them.
        let roles = [inside, outside];
        let is_beyond = |place| usize::from((place > low_at) == (place > high_at));
        let mut low = grid[cells[low_at]] & outside & needed.lowest().minus(one);
        let mut high = grid[cells[high_at]] & outside & !(needed | needed.below());
        let mut middle = none;
        for (place, &cell) in cells.iter().enumerate() {
            if place != low_at && place != high_at {
                let digits = grid[cell] & roles[is_beyond(place)] & low.above() & high.below();
                (low, high, middle) =
                    (low & digits.below(), high & digits.above(), middle | digits);
            }
        }
        (low, high) = (low & high.below(), high & low.above());
        let between = low.above() & high.below();
        let lack = none.splat(cells.len() as u64 - 2).minus_or_zero((middle & between).count());
        let fits = lack.if_zero(low.if_zero(none, !none), none);
        for (place, kept) in kept[..cells.len()].iter_mut().enumerate() {
            let digits = match place {
                _ if place == low_at => low,
                _ if place == high_at => high,
                _ => roles[is_beyond(place)] & between,
            };
            *kept = *kept | digits & fits;
        }
    }
}

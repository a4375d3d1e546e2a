//! Distinct cells whose digits are one of some listed sets: a killer cage, or a renban line.

use super::{keep, union};
use crate::board::Sight;
use crate::solve::variant::vector::Vector;

pub struct Combination {
    sets: Vec<u64>,
    pointers: Vec<Pointer>,
}

/// A digit that the cells must hold, and that is not in `unseen`, is in none of the `victims`.
struct Pointer {
    unseen: Option<usize>,
    victims: Vec<usize>,
}

impl Combination {
    pub fn new(sets: Vec<u64>, cells: &[usize], sight: &Sight) -> Combination {
        let pointer = |(unseen, victims): (Option<usize>, Vec<usize>)| Pointer { unseen, victims };
        Combination { sets, pointers: sight.onlookers(cells).into_iter().map(pointer).collect() }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let none = grid[0].splat(0);
        let (mut once, mut twice) = (none, none);
        for &cell in cells {
            (once, twice) = (once | grid[cell], twice | once & grid[cell]);
        }
        let (mut possible, mut required) = (none, !none);
        for &set in &self.sets {
            let set = none.splat(set);
            let mut fits = (set & !once).if_zero(set, none);
            for &cell in cells {
                fits = fits.least(grid[cell] & set);
            }
            (possible, required) =
                (fits.if_zero(possible, possible | set), fits.if_zero(required, required & set));
        }
        for &cell in cells {
            grid[cell] = (grid[cell] & possible).preferring(required & !twice);
        }
        let mut alive = possible;
        for Pointer { unseen, victims } in &self.pointers {
            alive = alive.least(keep(grid, victims, !required | union(grid, unseen.as_slice())));
        }
        alive
    }
}

/// The runs of so many consecutive digits.
pub fn runs(count: usize, side: usize) -> Vec<u64> {
    (count..=side).map(|last| ((1 << count) - 1) << (last - count)).collect()
}

/// The sets of so many of the digits up to `largest` that have this total, unless there are more
/// than `most`.
pub fn totalling(total: i32, count: usize, largest: usize, most: usize) -> Option<Vec<u64>> {
    let (mut sets, mut open) = (Vec::new(), vec![(total, count as i32, largest as i32, 0)]);
    while let Some((total, count, largest, chosen)) = open.pop() {
        let least = count * (count + 1) / 2;
        if count > largest || !(least..=least + count * (largest - count)).contains(&total) {
            continue;
        }
        if count > 0 {
            open.push((total, count, largest - 1, chosen));
            open.push((total - largest, count - 1, largest - 1, chosen | 1 << (largest - 1)));
        } else if sets.len() < most {
            sets.push(chosen);
        } else {
            return None;
        }
    }
    Some(sets)
}

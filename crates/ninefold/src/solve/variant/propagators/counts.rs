//! Propagators that count how often each digit occurs: sets with the same digits, and counting
//! circles. An automaton would need a state for every tally.

use super::union;
use crate::board::totalling;
use crate::solve::variant::vector::Vector;
use crate::{Cell, Shape};

const MOST_SETS: usize = 100;

/// Some cells, grouped in three ways: by row, by column and by box. A group holds a digit once at most.
struct Grouped([Vec<Vec<usize>>; 3]);

/// For each digit, how often some cells can hold it.
struct Tally<V> {
    /// How many cells are sure to hold it.
    least: [V; Shape::MAX_SIDE],
    /// For each way to group the cells, how many groups have it as a candidate.
    rooms: [[V; Shape::MAX_SIDE]; 3],
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    fn most(&self, nth: usize) -> V {
        self.rooms[0][nth].least(self.rooms[1][nth]).least(self.rooms[2][nth])
    }
}

impl Grouped {
    /// A cell that is listed again gets a group of its own, since it counts again.
    fn new(cells: &[usize], shape: Shape) -> Grouped {
        let grouped = |house_of: &dyn Fn(Cell) -> usize| {
            let mut groups = vec![Vec::new(); shape.side()];
            for &cell in cells {
                match &mut groups[house_of(shape.cell_at(cell))] {
                    group if !group.contains(&cell) => group.push(cell),
                    _ => groups.push(vec![cell]),
                }
            }
            groups.retain(|group| !group.is_empty());
            groups
        };
        Grouped([grouped(&Cell::row), grouped(&Cell::column), grouped(&|it| shape.box_of(it))])
    }

    #[inline(always)]
    fn tally<V: Vector>(&self, grid: &[V], side: usize) -> Tally<V> {
        let zeros = [grid[0].splat(0); Shape::MAX_SIDE];
        let mut tally = Tally { least: zeros, rooms: [zeros; 3] };
        for &cell in self.0[0].iter().flatten() {
            count(&mut tally.least[..side], grid[cell].single());
        }
        for (groups, rooms) in self.0.iter().zip(&mut tally.rooms) {
            for group in groups {
                count(&mut rooms[..side], union(grid, group));
            }
        }
        tally
    }

    /// Narrows the cells. `bounds` has for each digit the least and the most times that it may be in
    /// them. Returns zero in the lanes where those cannot be met.
    #[inline(always)]
    fn narrow<V: Vector>(&self, grid: &mut [V], tally: &Tally<V>, bounds: &[[V; 2]]) -> V {
        let none = grid[0].splat(0);
        let (mut excess, mut full, mut tight) = (none, none, [none; 3]);
        for (nth, &[least, most]) in bounds.iter().enumerate() {
            let digit = none.splat(1 << nth);
            excess = excess
                | least.minus_or_zero(tally.most(nth))
                | tally.least[nth].minus_or_zero(most);
            full = (tally.least[nth] ^ most).if_zero(full | digit, full);
            for (tight, rooms) in tight.iter_mut().zip(&tally.rooms) {
                *tight = (rooms[nth] ^ least).if_zero(*tight | digit, *tight);
            }
        }
        for &cell in self.0[0].iter().flatten() {
            grid[cell] = grid[cell].but_lowest().if_zero(grid[cell], grid[cell] & !full);
        }
        // A tight digit needs every group that has room for it, and so any only place in a group.
        for (groups, &tight) in self.0.iter().zip(&tight) {
            for group in groups {
                let (mut once, mut twice) = (none, none);
                for &cell in group {
                    (once, twice) = (once | grid[cell], twice | once & grid[cell]);
                }
                for &cell in group {
                    grid[cell] = grid[cell].preferring(tight & !twice);
                }
            }
        }
        excess.if_zero(!none, none)
    }
}

/// Adds one to the count of each of these digits.
#[inline(always)]
fn count<V: Vector>(counts: &mut [V], digits: V) {
    for (nth, count) in counts.iter_mut().enumerate() {
        *count = count.plus(digits.shifted_down(nth as u32) & digits.splat(1));
    }
}

/// Two lists of cells hold each digit equally often.
pub struct EqualCounts([Grouped; 2]);

impl EqualCounts {
    pub fn new(lists: &[Vec<usize>; 2], shape: Shape) -> EqualCounts {
        EqualCounts(lists.each_ref().map(|cells| Grouped::new(cells, shape)))
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], side: usize) -> V {
        let tallies = [self.0[0].tally(grid, side), self.0[1].tally(grid, side)];
        let (mut bounds, mut alive) = ([[grid[0]; 2]; Shape::MAX_SIDE], grid[0].splat(!0));
        for (own, other) in [(0, 1), (1, 0)] {
            for (nth, bounds) in bounds[..side].iter_mut().enumerate() {
                *bounds = [tallies[other].least[nth], tallies[other].most(nth)];
            }
            alive = alive & self.0[own].narrow(grid, &tallies[own], &bounds[..side]);
        }
        alive
    }
}

/// A digit that is in the cells is there as many times as it says.
pub struct SelfCounting {
    cells: Grouped,
    /// The sets of digits that total the number of cells, or `None` if there are too many to list.
    sets: Option<Vec<u64>>,
}

impl SelfCounting {
    pub fn new(cells: &[usize], shape: Shape) -> SelfCounting {
        let side = shape.side();
        let sets = (1..=side).map(|count| totalling(cells.len() as i32, count, side, MOST_SETS));
        let sets = sets.collect::<Option<Vec<_>>>().map(|it| it.concat());
        SelfCounting { cells: Grouped::new(cells, shape), sets }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], side: usize) -> V {
        let (none, tally) = (grid[0].splat(0), self.cells.tally(grid, side));
        let (mut possible, mut required) = (none, none);
        for nth in 0..side {
            let (digit, times) = (none.splat(1 << nth), none.splat(nth as u64 + 1));
            required = tally.least[nth].if_zero(required, required | digit);
            possible = times.minus_or_zero(tally.most(nth)).if_zero(possible | digit, possible);
        }
        if let Some(sets) = &self.sets {
            (possible, required) = fitting(sets, possible, required);
        }
        let mut bounds = [[none; 2]; Shape::MAX_SIDE];
        for (nth, bounds) in bounds[..side].iter_mut().enumerate() {
            let (digit, times) = (none.splat(1 << nth), none.splat(nth as u64 + 1));
            *bounds =
                [(required & digit).if_zero(none, times), (possible & digit).if_zero(none, times)];
        }
        self.cells.narrow(grid, &tally, &bounds[..side])
    }
}

/// Of the sets that have only `possible` digits and all `required` ones: the digits that any has, and
/// those that all have.
#[inline(always)]
fn fitting<V: Vector>(sets: &[u64], possible: V, required: V) -> (V, V) {
    let (mut in_any, mut in_all) = (possible.splat(0), possible.splat(!0));
    for &set in sets {
        let set = possible.splat(set);
        let misfits = set & !possible | required & !set;
        (in_any, in_all) =
            (misfits.if_zero(in_any | set, in_any), misfits.if_zero(in_all & set, in_all));
    }
    (in_any, in_all)
}

//! Propagators that count how often each digit occurs: sets with the same digits, and counting
//! circles. An automaton would need a state for every tally.

use super::union;
use crate::Shape;
use crate::board::totalling;
use crate::solve::variant::vector::Vector;

const MOST_SETS: usize = 100;

/// How many of some cells are sure to hold a digit, and how many may.
#[derive(Clone, Copy)]
struct Tally<V> {
    sure: V,
    possible: V,
}

impl<V: Vector> Tally<V> {
    #[inline(always)]
    fn of(grid: &[V], cells: &[usize], digit: V) -> Tally<V> {
        let (one, mut sure, mut possible) = (digit.splat(1), digit.splat(0), digit.splat(0));
        for &cell in cells {
            sure = (grid[cell] ^ digit).if_zero(sure.plus(one), sure);
            possible = possible.plus((grid[cell] & digit).least(one));
        }
        Tally { sure, possible }
    }
}

/// Strikes the `full` digits from the cells that have a choice, and places the `forced` digits
/// wherever they are candidates.
#[inline(always)]
fn settle<V: Vector>(grid: &mut [V], cells: &[usize], full: V, forced: V) {
    for &cell in cells {
        let digits = grid[cell];
        grid[cell] = digits.but_lowest().if_zero(digits, digits & !full).preferring(forced);
    }
}

/// The two lists hold each digit equally often.
#[inline(always)]
pub fn equal<V: Vector>(grid: &mut [V], (one, other): (&[usize], &[usize]), side: usize) -> V {
    let none = grid[0].splat(0);
    let (mut shortfall, mut full, mut forced) = (none, [none; 2], [none; 2]);
    for digit in 0..side {
        let digit = none.splat(1 << digit);
        let tallies = [Tally::of(grid, one, digit), Tally::of(grid, other, digit)];
        for (sure, possible) in [(0, 1), (1, 0)] {
            shortfall = shortfall | tallies[sure].sure.minus_or_zero(tallies[possible].possible);
            // One list has as many as the other can have, so both have just that many.
            let tight = (tallies[sure].sure ^ tallies[possible].possible).if_zero(digit, none);
            (full[sure], forced[possible]) = (full[sure] | tight, forced[possible] | tight);
        }
    }
    settle(grid, one, full[0], forced[0]);
    settle(grid, other, full[1], forced[1]);
    shortfall.if_zero(!none, none)
}

/// A digit that is in the cells is there as many times as it says.
pub struct SelfCounting {
    /// The sets of digits that total the number of cells, or `None` if there are too many to list.
    sets: Option<Vec<u64>>,
    /// The cells grouped by row, by column and by box. A group holds a digit once at most.
    partitions: [Vec<Vec<usize>>; 3],
    side: usize,
}

impl SelfCounting {
    pub fn new(cells: &[usize], shape: Shape) -> SelfCounting {
        let side = shape.side();
        let sets = (1..=side).map(|count| totalling(cells.len() as i32, count, side, MOST_SETS));
        let mut partitions = [(); 3].map(|()| vec![Vec::new(); side]);
        for &index in cells {
            let cell = shape.cell_at(index);
            for (groups, house) in
                partitions.iter_mut().zip([cell.row(), cell.column(), shape.box_of(cell)])
            {
                groups[house].push(index);
            }
        }
        partitions.iter_mut().for_each(|groups| groups.retain(|group| !group.is_empty()));
        SelfCounting {
            sets: sets.collect::<Option<Vec<_>>>().map(|it| it.concat()),
            partitions,
            side,
        }
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let (none, one) = (grid[0].splat(0), grid[0].splat(1));
        let (mut possible, mut required, mut full) = (!none, none, none);
        for number in 1..=self.side as u64 {
            let (digit, times) = (none.splat(1 << (number - 1)), none.splat(number));
            let sure = Tally::of(grid, cells, digit).sure;
            required = sure.if_zero(required, required | digit);
            full = (sure ^ times).if_zero(full | digit, full);
            possible = sure.minus_or_zero(times).if_zero(possible, possible & !digit);
        }
        // For each partition, the digits that would need every group that has them as a candidate.
        let mut tight = [none; 3];
        for (groups, tight) in self.partitions.iter().zip(&mut tight) {
            let mut rooms = [none; Shape::MAX_SIDE];
            for group in groups {
                let digits = union(grid, group);
                for (nth, room) in rooms[..self.side].iter_mut().enumerate() {
                    *room = room.plus(digits.shifted_down(nth as u32) & one);
                }
            }
            for (nth, &room) in rooms[..self.side].iter().enumerate() {
                let (digit, times) = (none.splat(1 << nth), none.splat(nth as u64 + 1));
                possible = times.minus_or_zero(room).if_zero(possible, possible & !digit);
                *tight = (room ^ times).if_zero(*tight | digit, *tight);
            }
        }
        if let Some(sets) = &self.sets {
            (possible, required) = fitting(sets, possible, required);
        }
        settle(grid, cells, full, none);
        let mut alive = (required & !possible).if_zero(!none, none);
        for (groups, &tight) in self.partitions.iter().zip(&tight) {
            for group in groups {
                let (mut once, mut twice) = (none, none);
                for &cell in group {
                    (once, twice) = (once | grid[cell], twice | once & grid[cell]);
                }
                for &cell in group {
                    grid[cell] = (grid[cell] & possible).preferring(tight & required & !twice);
                    alive = alive.least(grid[cell]);
                }
            }
        }
        alive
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

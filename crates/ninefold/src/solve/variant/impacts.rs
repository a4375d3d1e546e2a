//! Chooses where to guess by how much past guesses struck, for long searches of puzzles whose
//! rules are local, such as dots and anti-knight.
//!
//! Each candidate has a running mean of how much of the search was left after it was guessed. The
//! search branches on a *need*: a cell, or a digit in a house. It takes the need whose candidates
//! have the smallest sum of those means (after Refalo, 2004).

use super::model::Model;
use super::vector::Vector;
use crate::board::bits::members;

/// The search that is left after a guess that strikes nothing. The sum for a need must fit 16 bits.
const WHOLE: f32 = 3800.0;
/// Added to every estimate, since even a guess that fails at once costs something.
const FLOOR: f32 = 0.02 * WHOLE;
/// The estimate for a candidate that was never guessed. Low, so that each is soon tried.
const UNTRIED: f32 = 0.05 * WHOLE;
/// Striking this many candidates is assumed to halve the search.
const HALVING: f32 = 35.0;
/// The mean is over about this many guesses.
const MEMORY: u8 = 20;

pub struct Impacts {
    side: usize,
    /// For each digit of each cell, the mean size of the search that was left after guessing it.
    left: Vec<u16>,
    /// For each digit of each cell, how often it was guessed, up to [`MEMORY`].
    guesses: Vec<u8>,
}

impl Impacts {
    pub fn new(model: &Model) -> Impacts {
        let (side, candidates) =
            (model.shape.side(), model.shape.side() * model.shape.cell_count());
        Impacts { side, left: vec![UNTRIED as u16; candidates], guesses: vec![0; candidates] }
    }

    /// Updates the mean for a guess. `struck` is how many candidates it struck, or `None` if it led
    /// to a dead end.
    #[inline(always)]
    pub fn note(&mut self, cell: usize, digit: usize, struck: Option<u64>) {
        let index = cell * self.side + digit;
        // About `WHOLE / 2^(struck / HALVING)`, without `exp`, whose last bit may differ between
        // processors.
        let left = struck.map_or(0.0, |struck| {
            let root = 1.0 + struck as f32 * (0.19 / HALVING);
            WHOLE / (root * root * root * root)
        });
        self.guesses[index] = MEMORY.min(self.guesses[index] + 1);
        let mean = f32::from(self.left[index]);
        self.left[index] =
            (mean + (left + FLOOR - mean) / f32::from(self.guesses[index])).round() as u16;
    }

    /// For each lane, the need to branch on: a cell's index, or `cell_count + house * side +
    /// digit`.
    #[inline(always)]
    pub fn choose<V: Vector>(&self, model: &Model, grid: &[V]) -> V {
        let none = grid[0].splat(0);
        let (mut best, mut least, mut need) = (none, !none, 0);
        for (&digits, left) in grid.iter().zip(self.left.chunks_exact(self.side)) {
            let (mut sum, mut digit) = (none, none.splat(1));
            for &left in left {
                sum = (digits & digit).if_zero(sum, sum.plus(none.splat(left.into())));
                digit = digit.plus(digit);
            }
            let sum = digits.but_lowest().if_zero(!none, sum);
            best = least.minus_or_zero(sum).if_zero(best, none.splat(need));
            (least, need) = (least.least(sum), need + 1);
        }
        for house in model.houses() {
            let (mut once, mut twice) = (none, none);
            for &cell in house {
                (once, twice) = (once | grid[cell], twice | once & grid[cell]);
            }
            for digit in 0..self.side {
                let (mut sum, bit) = (none, none.splat(1 << digit));
                for &cell in house {
                    let left = none.splat(self.left[cell * self.side + digit].into());
                    sum = (grid[cell] & bit).if_zero(sum, sum.plus(left));
                }
                let sum = (twice & bit).if_zero(!none, sum);
                best = least.minus_or_zero(sum).if_zero(best, none.splat(need));
                (least, need) = (least.least(sum), need + 1);
            }
        }
        best
    }

    /// The (cell, digit) to try first for `need`: a wanted one if there is any, and among equals
    /// the one that leaves the least search.
    #[inline(always)]
    pub fn first_candidate<V: Vector>(
        &self,
        model: &Model,
        grid: &[V],
        lane: usize,
        need: usize,
        wanted: &[u64],
    ) -> Option<(usize, usize)> {
        let left = |&(cell, digit): &(usize, usize)| {
            (
                wanted.get(cell).is_none_or(|it| it >> digit & 1 == 0),
                self.left[cell * self.side + digit],
            )
        };
        let Some(need) = need.checked_sub(grid.len()) else {
            return members(grid[need].lane(lane)).map(|digit| (need, digit)).min_by_key(left);
        };
        let (house, digit) = (&model.houses()[need / self.side], need % self.side);
        let is_open = |&&cell: &&usize| {
            grid[cell].lane(lane) >> digit & 1 == 1 && !grid[cell].lane(lane).is_power_of_two()
        };
        house.iter().filter(is_open).map(|&cell| (cell, digit)).min_by_key(left)
    }
}

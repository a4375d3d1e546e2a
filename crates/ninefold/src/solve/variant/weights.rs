//! What past dead ends say about where to guess.
//!
//! Each cell has a weight, raised whenever one of its propagators fails, and the search guesses
//! where the weight per candidate is highest (after Boussemart, Hemery, Lecoutre and Sais, 2004).

use super::model::Model;
use super::propagators::Kind;
use super::vector::Vector;
use crate::solve::fading::fade;

/// Each dead end counts this much more than the one before, so that old ones fade.
const GROWTH: f32 = 1.001;
/// At the start, the cells of each rule share as much weight as this many dead ends would add.
const WORTH_OF_A_RULE: f32 = 10.0;
/// The extra weight for the cell of the last guess, as a fraction of what a dead end adds.
const BLAME_ON_GUESS: f32 = 0.3;

pub struct Weights {
    of_cell: Vec<f32>,
    increment: f32,
}

impl Weights {
    pub fn new(model: &Model) -> Weights {
        let mut of_cell = vec![1.0; model.shape.cell_count()];
        for propagator in &model.propagators {
            let share = match propagator.kind {
                Kind::House | Kind::Peers | Kind::SameDigits(_) | Kind::Impossible => continue,
                Kind::Relation(_) => WORTH_OF_A_RULE / 8.0,
                _ => WORTH_OF_A_RULE / propagator.cells.len() as f32,
            };
            propagator.cells.iter().for_each(|&cell| of_cell[cell] += share);
        }
        Weights { of_cell, increment: 1.0 }
    }

    /// Blames the cells of the propagator that failed, and the guess that led there.
    #[inline(always)]
    pub fn blame(&mut self, cells: &[usize], guessed: Option<usize>) {
        let share = self.increment / cells.len().max(1) as f32;
        for &cell in cells {
            self.of_cell[cell] += share;
        }
        if let Some(cell) = guessed {
            self.of_cell[cell] += self.increment * BLAME_ON_GUESS;
        }
        fade(&mut self.of_cell, &mut self.increment, GROWTH);
    }

    /// For each lane, the open cell to guess in.
    ///
    /// It minimises about `log(candidates) - log(weight)`, in 64ths of a doubling. The high bits of
    /// a float, `to_bits() >> 17`, are nearly its logarithm in those units, plus a constant.
    #[inline(always)]
    pub fn choose<V: Vector>(&self, grid: &[V]) -> V {
        let none = grid[0].splat(0);
        let (mut best, mut least) = (none, !none);
        for (cell, (digits, weight)) in grid.iter().zip(&self.of_cell).enumerate() {
            let count = digits.count();
            // Two straight lines follow the logarithm of the count well enough.
            let of_count =
                count.times(none.splat(14)).plus(count.least(none.splat(4)).times(none.splat(34)));
            let cost = of_count.plus(none.splat(0x6000 - u64::from(weight.to_bits() >> 17)));
            let cost = digits.but_lowest().if_zero(!none, cost);
            best = least.minus_or_zero(cost).if_zero(best, none.splat(cell as u64));
            least = least.least(cost);
        }
        best
    }
}

//! The engine for variants: backtracking over propagators, with a branch of the one search in each
//! lane of a vector.
//!
//! A *sweep* runs every propagator once, on all lanes, without a branch that depends on the digits.
//! Then each lane that is stuck guesses, and each that is dead or solved takes a postponed branch.
//!
//! | File | Job |
//! |---|---|
//! | `model/` | from a puzzle's constraints to propagators |
//! | `propagators/` | one file for each kind of deduction |
//! | `vector.rs` | the operations that they are written in |
//! | `search.rs`, `branches.rs` | the loop, and the work that waits |
//! | `guide.rs`, `weights.rs`, `impacts.rs` | where to guess |
//!
//! There are as many lanes on every processor, so the search is the same on all. As in `lanes/`,
//! whatever touches a vector is `#[inline(always)]` and uses plain loops.

mod branches;
mod guide;
mod impacts;
mod model;
mod propagators;
mod search;
#[cfg(test)]
mod tests;
mod vector;
mod weights;

use std::collections::VecDeque;

use fearless_simd::{Level, Simd, SimdBase, dispatch, u16x32};

use super::answer::End;
use super::{Solver, Stats};
use crate::{DigitSet, Puzzle, Solution};
use model::Model;
use search::Progress;

/// A search that can be resumed after each solution.
pub struct Search {
    model: Model,
    progress: AnyProgress,
    found: VecDeque<Solution>,
}

enum AnyProgress {
    /// 32 lanes, for up to 16 digits.
    Narrow(Progress<u16>),
    /// One lane.
    Wide(Progress<u64>),
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Search {
        let model = Model::new(puzzle);
        let progress = match puzzle.shape().side() {
            ..=16 => AnyProgress::Narrow(Progress::new(&model)),
            _ => AnyProgress::Wide(Progress::new(&model)),
        };
        Search { model, progress, found: VecDeque::new() }
    }

    /// The next solution, or why there is none. After an error the search is over.
    pub(super) fn next_solution(
        &mut self,
        solver: &Solver,
        stats: &mut Stats,
    ) -> Result<Solution, End> {
        #[inline(always)]
        fn run<S: Simd>(
            simd: S,
            progress: &mut Progress<u16>,
            job: search::Job,
        ) -> Result<(), End> {
            progress.find_some(u16x32::splat(simd, 0), job)
        }
        if self.found.is_empty() {
            let job = search::Job { model: &mut self.model, solver, stats, found: &mut self.found };
            match &mut self.progress {
                AnyProgress::Narrow(progress) => {
                    dispatch!(Level::new(), simd => run(simd, progress, job))
                }
                AnyProgress::Wide(progress) => progress.find_some(0_u64, job),
            }?;
        }
        self.found.pop_front().ok_or(End::Exhausted)
    }
}

/// The candidates that a person's deductions leave, unless they find a dead end.
pub fn deduce(puzzle: &Puzzle) -> Option<Vec<DigitSet>> {
    let model = Model::for_a_person(puzzle);
    let mut cells = Vec::from_iter(model.allowed.iter().map(|digits| digits.bits()));
    loop {
        let before = cells.clone();
        if propagators::sweep(&model, &mut cells) != 0 || cells.contains(&0) {
            return None;
        }
        if cells == before {
            return Some(cells.into_iter().map(DigitSet::from_bits).collect());
        }
    }
}

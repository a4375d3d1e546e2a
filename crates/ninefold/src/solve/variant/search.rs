//! The variant engine's loop: sweep, guess in the lanes that are stuck, refill those that are done,
//! and now and then restart.

use std::collections::VecDeque;

use super::branches::Branches;
use super::guide::Guide;
use super::model::Model;
use super::propagators::sweep;
use super::vector::{Vector, Word};
use crate::board::Grid;
use crate::board::bits::members;
use crate::solve::answer::End;
use crate::solve::restarts::Restarts;
use crate::{Shape, Solution, Solver, Stats};

const SWEEPS_BETWEEN_POLLS: u64 = 32;
/// Large automata and lunchboxes make a sweep slow, so polls also come after about this many steps.
const STEPS_BETWEEN_POLLS: u64 = 500_000;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u64 = 1000;
/// Up to this many dead ends, restarts come often, because there is much to learn. Later they are
/// rare, because each throws away a long proof.
const DEAD_ENDS_TO_LEARN_FROM: u64 = 10_000;
/// The next restart is due when the count of dead ends has grown by this factor.
const GROWTH_WHILE_LEARNING: u64 = 4;
const GROWTH_LATER: u64 = 256;
const DEAD_ENDS_BETWEEN_REVIEWS: u64 = 1000;
/// A lane counts as stuck, and guesses, once a sweep strikes at most this many candidates. Another
/// sweep would seldom be worth its time.
const MOST_STRUCK_WHEN_STUCK: u64 = 8;

pub struct Job<'a> {
    pub model: &'a mut Model,
    pub solver: &'a Solver<'a>,
    pub stats: &'a mut Stats,
    pub found: &'a mut VecDeque<Solution>,
}

/// How far a search has come.
pub struct Progress<W> {
    branches: Branches<W>,
    guide: Guide,
    sweeps: u64,
    sweeps_between_polls: u64,
    dead_ends: u64,
    restarts: Restarts,
    /// The number of dead ends at which to review the model's helpers.
    review_at: u64,
}

/// The state of the busy lanes after a sweep, as a bit for each lane.
struct Outcome {
    dead: u64,
    solved: u64,
    stuck: u64,
}

impl<W: Word> Progress<W> {
    pub fn new(model: &Model) -> Progress<W> {
        Progress {
            branches: Branches::new(model),
            guide: Guide::new(model, W::LANES),
            sweeps: 0,
            sweeps_between_polls: (STEPS_BETWEEN_POLLS / (model.step_count() + 1))
                .clamp(1, SWEEPS_BETWEEN_POLLS),
            dead_ends: 0,
            restarts: Restarts::starting_at(DEAD_ENDS_BEFORE_FIRST_RESTART),
            review_at: 2 * DEAD_ENDS_BETWEEN_REVIEWS,
        }
    }

    /// Goes on until it has found a solution, or a few at once. `none` is a vector of zeros.
    #[inline(always)]
    pub(in crate::solve) fn find_some<V: Vector<Word = W>>(
        &mut self,
        none: V,
        job: Job,
    ) -> Result<(), End> {
        let Job { model, solver, stats, found } = job;
        let (mut grid, mut guesses) = (vec![none; model.shape.cell_count()], Vec::new());
        self.branches.unpark(&mut grid);
        // For each lane, its number of candidates after the last sweep, and whether a guess or a
        // refill has changed its grid since.
        let (mut counts, mut touched) = (none, self.branches.busy);
        while found.is_empty() {
            self.review_and_restart_if_due(model);
            touched |= self.branches.fill(&mut grid);
            if self.branches.busy == 0 {
                return Err(End::Exhausted);
            }
            self.sweeps += 1;
            if self.sweeps.is_multiple_of(self.sweeps_between_polls) && solver.should_stop(stats) {
                return Err(End::Stopped);
            }
            let failures = sweep(&model.propagators, model.shape, &mut grid);
            let Outcome { dead, solved, stuck } =
                self.classify_lanes(&grid, failures, &mut counts, touched);
            self.branches.busy &= !(dead | solved);
            for lane in members(dead) {
                let failed = (failures.lane(lane) as usize).checked_sub(1);
                let cells = failed.map_or(&[][..], |it| model.credit(it));
                self.guide.note_dead_end(lane, cells, self.branches.guessed[lane]);
                self.dead_ends += 1;
            }
            for lane in members(solved) {
                let solution = solution_in(model.shape, &grid, lane);
                found.extend(self.restarts.note_if_new(&solution).then_some(solution));
            }
            if stuck != 0 {
                self.guide.choose(model, &grid, counts, stuck, &mut guesses);
            }
            for [lane, cell, digit] in guesses.drain(..) {
                self.branches.guess(&mut grid, lane, cell, 1 << digit);
                stats.guesses += 1;
            }
            touched = stuck;
        }
        self.branches.park(&grid);
        Ok(())
    }

    #[inline(always)]
    fn classify_lanes<V: Vector>(
        &self,
        grid: &[V],
        failures: V,
        counts: &mut V,
        touched: u64,
    ) -> Outcome {
        let none = failures.splat(0);
        let (mut now, mut fewest) = (none, !none);
        for &digits in grid {
            (now, fewest) = (now.plus(digits.count()), fewest.least(digits));
        }
        let struck = std::mem::replace(counts, now).minus(now);
        let dead = self.branches.busy & (failures.nonzero_lanes() | !fewest.nonzero_lanes());
        let known = self.branches.busy & !dead & !touched;
        let open = (now ^ none.splat(grid.len() as u64)).nonzero_lanes();
        let stuck = known
            & open
            & !struck.minus_or_zero(none.splat(MOST_STRUCK_WHEN_STUCK)).nonzero_lanes();
        Outcome { dead, solved: known & !open & !struck.nonzero_lanes(), stuck }
    }

    /// Restarts help because the first guesses matter most, and were made with the least
    /// information. Each run is longer than the last, so one of them finishes.
    #[inline(always)]
    fn review_and_restart_if_due(&mut self, model: &mut Model) {
        if self.dead_ends >= self.review_at {
            self.review_at = self.dead_ends + DEAD_ENDS_BETWEEN_REVIEWS;
            model.review_helpers();
        }
        if self.dead_ends >= self.restarts.due_at {
            let is_learning = self.dead_ends < DEAD_ENDS_TO_LEARN_FROM;
            let growth = if is_learning { GROWTH_WHILE_LEARNING } else { GROWTH_LATER };
            self.restarts.due_at = self.dead_ends.saturating_mul(growth);
            self.restart(model);
            self.guide.note_long_search(model);
            model.add_costly_helpers();
        }
    }

    fn restart(&mut self, model: &Model) {
        self.branches = Branches::new(model);
        self.guide.forget_lanes();
    }

    /// Begins another search of the model, guided by the dead ends of this one.
    pub fn move_on(&mut self, model: &Model, wanted: Vec<u64>) {
        self.guide = std::mem::replace(self, Progress::new(model)).guide;
        self.guide.wanted = wanted;
        self.guide.forget_lanes();
    }
}

#[inline(always)]
fn solution_in<V: Vector>(shape: Shape, grid: &[V], lane: usize) -> Solution {
    let mut solution = Grid::blank(shape);
    for (value, digits) in solution.values_mut().iter_mut().zip(grid) {
        *value = digits.lane(lane).trailing_zeros() as u8 + 1;
    }
    Solution(solution)
}

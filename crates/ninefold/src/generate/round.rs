//! One round of generation: fills some grids, chooses the test to dig them by, and keeps the
//! results that meet the plan.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::dig::{Draft, dig};
use super::judge::Judge;
use super::plan::{Plan, is_full_houses_alone};
use super::{Variant, fill, killer, variant};
use crate::{Answer, Level, Puzzle, Solver, Status, Stopped, Technique};

/// Except in a classic 9x9 or a minimal puzzle, a uniqueness test fails after this many guesses,
/// and the givens stay. Removing the last few of a large grid would take far longer than all the
/// others.
const GUESS_BUDGET: u64 = 500;
/// Except in a classic 9x9, a start that is not solved within this many guesses is dropped.
const FILL_BUDGET: u64 = 20_000;

/// The hardest technique that is quick to try, and does not assume uniqueness.
const HARDEST_QUICK_TECHNIQUE: Technique = Technique::Swordfish;

pub fn run(plan: &Plan, caller: &Solver, seed: u64, number: u64) -> Result<Vec<Puzzle>, Stopped> {
    // Wishes that differ in level alone, as in a graded set, must not dig the same grids.
    let mut key = [plan.level.map_or(0, |level| 1 + level as u8); 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    let mut random = ChaCha8Rng::from_seed(key);
    random.set_stream(number);

    let (round, judge) = (Round { plan, caller }, Judge { plan, solver: caller });
    let grids = round.full_grids(&mut random)?;
    if plan.variant == Some(Variant::Killer) {
        let killers =
            grids.iter().map(|full| killer::cages_for(full, plan.symmetry, caller, &mut random));
        return killers.filter_map(Result::transpose).collect();
    }
    let mut drafts = Vec::from_iter(grids.into_iter().map(|full| round.draft(full, &mut random)));
    let hardest_allowed = round.hardest_allowed();
    match hardest_allowed {
        None => dig(&mut drafts, &|drafts| round.are_unique(drafts.iter().map(|it| &it.puzzle)))?,
        Some(hardest_allowed) => dig(&mut drafts, &|drafts| {
            drafts
                .iter()
                .map(|draft| judge.can_solve(draft, hardest_allowed.min(HARDEST_QUICK_TECHNIQUE)))
                .collect()
        })?,
    }
    let mut puzzles = Vec::new();
    for mut draft in drafts {
        if round.is_minimal_if_wished(&draft)? && judge.accepts(&draft)?
            || hardest_allowed > Some(HARDEST_QUICK_TECHNIQUE)
                && round.remove_one_more_orbit(&mut draft, &judge)?
        {
            puzzles.push(draft.puzzle);
        }
    }
    Ok(puzzles)
}

struct Round<'a> {
    plan: &'a Plan,
    caller: &'a Solver<'a>,
}

impl<'a> Round<'a> {
    fn full_grids(&self, random: &mut ChaCha8Rng) -> Result<Vec<Puzzle>, Stopped> {
        let Plan { shape, variant, .. } = *self.plan;
        let count = match shape.side() {
            _ if self.plan.is_classic => 64,
            ..=9 if variant.is_none() => 8,
            _ => 1,
        };
        let is_jigsaw = variant == Some(Variant::Jigsaw);
        let start = |_| match variant {
            Some(Variant::Diagonal) => {
                variant::random_givens(variant::with_diagonals(shape), random)
            }
            _ if is_jigsaw && !variant::needs_a_grid_first(shape) => variant::random_givens(
                variant::jigsaw_around(&Puzzle::blank(shape), random),
                random,
            ),
            _ => fill::random_givens(shape, random),
        };
        let starts = Vec::from_iter((0..count).map(start));
        let answers = self.search(&starts, 1, FILL_BUDGET)?;
        let full = |(start, answer): (&Puzzle, &Answer)| {
            let values = answer.solution()?.values();
            Some(match start.rules() {
                [] if is_jigsaw => {
                    variant::jigsaw_around(&fill::shuffled(shape, values, random), random)
                }
                [] => fill::shuffled(shape, values, random),
                _ => variant::relabelled(start, values, random),
            })
        };
        Ok(starts.iter().zip(&answers).filter_map(full).collect())
    }

    fn draft(&self, full: Puzzle, random: &mut ChaCha8Rng) -> Draft<'a> {
        let mut order = Vec::from_iter(&self.plan.orbits);
        order.shuffle(random);
        let fewest = self.plan.clues.clone().filter(|_| !self.plan.is_minimal);
        Draft::new(full, order, fewest.map_or(0, |range| random.random_range(range)))
    }

    /// The hardest technique that digging may make necessary, or `None` to test for uniqueness
    /// alone. Uniqueness is the faster test, so it is used where its results often meet the wish.
    fn hardest_allowed(&self) -> Option<Technique> {
        let Plan { variant, rating, level, technique, is_minimal, .. } = self.plan;
        let of_level = match level {
            Some(Level::Extreme) => None,
            Some(level) => Some(level.hardest_technique()),
            None => variant.map(|_| HARDEST_QUICK_TECHNIQUE),
        };
        match technique {
            _ if *is_minimal => None,
            _ if is_full_houses_alone(rating.as_ref(), *technique) => Some(Technique::FullHouse),
            _ if self.plan.is_classic => None,
            _ => technique.or(of_level),
        }
    }

    /// Looks for a puzzle that needs a harder technique than the quick ones, by removing in turn
    /// each orbit that digging had to keep. If true, that puzzle is left in `draft`.
    fn remove_one_more_orbit(&self, draft: &mut Draft, judge: &Judge) -> Result<bool, Stopped> {
        for orbit in std::mem::take(&mut draft.needed) {
            draft.take(orbit);
            if self.are_unique([&draft.puzzle])?[0] && judge.accepts(draft)? {
                return Ok(true);
            }
            draft.put_back(orbit);
        }
        Ok(false)
    }

    /// False if a minimal puzzle is wished and a given is redundant. Digging leaves no redundant
    /// orbit, but a single given of an orbit may still be redundant.
    fn is_minimal_if_wished(&self, draft: &Draft) -> Result<bool, Stopped> {
        if !self.plan.is_minimal {
            return Ok(true);
        }
        let cells = draft.needed.iter().filter(|orbit| orbit.len() > 1).copied().flatten();
        let without = |&cell: &usize| draft.puzzle.with(self.plan.shape.cell_at(cell), None);
        let smaller = Vec::from_iter(cells.map(without));
        Ok(smaller.is_empty() || !self.are_unique(&smaller)?.contains(&true))
    }

    fn are_unique<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
    ) -> Result<Vec<bool>, Stopped> {
        let budget = if self.plan.is_minimal { u64::MAX } else { GUESS_BUDGET };
        let answers = self.search(puzzles, 2, budget)?;
        Ok(answers.iter().map(|answer| answer.status() == Status::Unique).collect())
    }

    /// Solves the puzzles, and gives up on each after `budget` guesses. A classic 9x9 has no
    /// budget: its guess count varies with the processor, and the generated puzzles must not.
    fn search<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        limit: u64,
        budget: u64,
    ) -> Result<Vec<Answer>, Stopped> {
        let (has_budget, was_stopped) = (!self.plan.is_classic, AtomicBool::new(false));
        let solver = Solver::new().limit(limit).stop_when(|stats| {
            // Remember the caller's stop, which ends the round, so it is not mistaken for a spent
            // budget.
            was_stopped.fetch_or(self.caller.should_stop(stats), Relaxed);
            was_stopped.load(Relaxed) || has_budget && stats.guesses >= budget
        });
        let answers = solver.solve_batch(puzzles);
        if was_stopped.load(Relaxed) {
            Err(Stopped)
        } else {
            self.caller.check_stop().map(|()| answers)
        }
    }
}

//! One round: which grids are dug, and by which test.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::dig::{Site, dig};
use super::judge::Judge;
use super::plan::{Plan, is_full_houses_alone};
use super::{Variant, fill, killer, variant};
use crate::{Answer, Level, Puzzle, Solver, Status, Stopped, Technique};

/// Outside the lanes, a search that needs more guesses counts as a failure, and its givens stay.
/// The last few givens of a large grid would take far longer than all the others.
const GUESS_BUDGET: u64 = 500;
const FILL_BUDGET: u64 = 20_000;

/// The hardest technique that is quick to try, and does not assume uniqueness.
const QUICK: Technique = Technique::Swordfish;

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
    let mut sites = Vec::from_iter(grids.into_iter().map(|full| round.site(full, &mut random)));
    let ceiling = round.ceiling();
    match ceiling {
        None => dig(&mut sites, &|sites| round.are_unique(sites.iter().map(|it| &it.puzzle)))?,
        Some(ceiling) => dig(&mut sites, &|sites| {
            sites.iter().map(|site| judge.can_solve(site, ceiling.min(QUICK))).collect()
        })?,
    }
    let mut puzzles = Vec::new();
    for mut site in sites {
        if round.has_no_spare(&site)? && judge.accepts(&site)?
            || ceiling > Some(QUICK) && round.go_one_further(&mut site, &judge)?
        {
            puzzles.push(site.puzzle);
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
            Some(Variant::Diagonal) => variant::scatter(variant::with_diagonals(shape), random),
            _ if is_jigsaw && !variant::needs_a_grid_first(shape) => {
                variant::scatter(variant::jigsaw_around(&Puzzle::blank(shape), random), random)
            }
            _ => fill::scatter(shape, random),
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
                _ => variant::renamed(start, values, random),
            })
        };
        Ok(starts.iter().zip(&answers).filter_map(full).collect())
    }

    fn site(&self, full: Puzzle, random: &mut ChaCha8Rng) -> Site<'a> {
        let mut order = Vec::from_iter(&self.plan.orbits);
        order.shuffle(random);
        let fewest = self.plan.clues.clone().filter(|_| !self.plan.is_minimal);
        Site::new(full, order, fewest.map_or(0, |range| random.random_range(range)))
    }

    /// Digging for uniqueness alone is the fastest way, if it often meets the wish. If not, it is
    /// better to dig only as far as some technique can follow.
    fn ceiling(&self) -> Option<Technique> {
        let Plan { variant, rating, level, technique, is_minimal, .. } = self.plan;
        let of_level = match level {
            Some(Level::Extreme) => None,
            Some(level) => Some(level.hardest_technique()),
            None => variant.map(|_| QUICK),
        };
        match technique {
            _ if *is_minimal => None,
            _ if is_full_houses_alone(rating.as_ref(), *technique) => Some(Technique::FullHouse),
            _ if self.plan.is_classic => None,
            _ => technique.or(of_level),
        }
    }

    /// Tries each orbit that the quick techniques needed, for a puzzle that takes a harder one.
    fn go_one_further(&self, site: &mut Site, judge: &Judge) -> Result<bool, Stopped> {
        for orbit in std::mem::take(&mut site.needed) {
            site.take(orbit);
            if self.are_unique([&site.puzzle])?[0] && judge.accepts(site)? {
                return Ok(true);
            }
            site.put_back(orbit);
        }
        Ok(false)
    }

    /// Digging leaves no orbit to spare, but one given of an orbit may be.
    fn has_no_spare(&self, site: &Site) -> Result<bool, Stopped> {
        if !self.plan.is_minimal {
            return Ok(true);
        }
        let cells = site.needed.iter().filter(|orbit| orbit.len() > 1).copied().flatten();
        let without = |&cell: &usize| site.puzzle.with(self.plan.shape.cell_at(cell), None);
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

    /// The lanes get no budget: their guesses vary with the processor, and the puzzles must not.
    fn search<'p>(
        &self,
        puzzles: impl IntoIterator<Item = &'p Puzzle>,
        limit: u64,
        budget: u64,
    ) -> Result<Vec<Answer>, Stopped> {
        let (has_budget, was_stopped) = (!self.plan.is_classic, AtomicBool::new(false));
        let solver = Solver::new().limit(limit).stop_when(|stats| {
            // The caller's stop ends the round. It must never pass for a spent budget.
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

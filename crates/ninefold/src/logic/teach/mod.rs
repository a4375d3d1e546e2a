//! The teacher: it tries the techniques from the simplest up, and keeps the steps that matter.

mod detect;
mod forcing;
mod prune;

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::patterns::Reasoning;
use super::patterns::singles::{self, Run};
use super::position::{Cand, Position};
use super::{Step, Technique};
use crate::sorting::sort_by_key;
use crate::{Solution, Solver, Stopped};

pub struct Teacher<'a> {
    solver: &'a Solver<'a>,
    /// Used only to skip assumptions that cannot lead to a contradiction. No step rests on it.
    solution: &'a Solution,
}

/// Whether a search must list every instance, or may skip instances that cannot be the best.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Want {
    All,
    Best,
}

/// A solving path so far: its steps other than singles, and the position reached.
pub struct Walk {
    pub steps: Vec<Step>,
    pub end: Position,
}

impl<'a> Teacher<'a> {
    pub fn new(solver: &'a Solver<'a>, solution: &'a Solution) -> Teacher<'a> {
        Teacher { solver, solution }
    }

    /// The steps from `start` to the solution, without those that were not needed.
    pub fn whole_path(&self, start: Position) -> Result<Vec<Step>, Stopped> {
        let mut walk = Walk { steps: Vec::new(), end: start.clone() };
        self.walk(&mut walk, Technique::NestedChain, &Position::is_solved)?;
        let needed = self.prune(&start, walk.steps, &Position::is_solved)?;

        let (mut path, mut position) = (Vec::new(), start);
        path.extend(run_of_singles(&mut position));
        for pattern in needed {
            path.push(Step::take(pattern, &mut position));
            path.extend(run_of_singles(&mut position));
        }
        Ok(path)
    }

    /// The steps that lead to the next digit, ending with its placement. If a nested chain is
    /// needed on the way, only the first step is returned. `start` must have an empty cell.
    pub fn next_digit(&self, start: Position) -> Result<Vec<Step>, Stopped> {
        let empty = start.empty_count();
        let has_digit = |position: &Position| position.empty_count() < empty;
        let mut walk = Walk { steps: Vec::new(), end: start.clone() };
        self.walk(&mut walk, Technique::DynamicChainPlus, &has_digit)?;
        if !has_digit(&walk.end) {
            let nested = Technique::NestedChain..=Technique::NestedChain;
            let first = walk.steps.into_iter().next();
            let first = first.map_or_else(|| self.simplest(&start, nested), |it| Ok(Some(it)))?;
            return Ok(Vec::from_iter(first));
        }

        let (needed, mut position) = (self.prune(&start, walk.steps, &has_digit)?, start);
        let mut steps = Vec::from_iter(needed.into_iter().map(|it| Step::take(it, &mut position)));
        if !has_digit(&position) {
            steps
                .extend(singles::easiest(&position).map(|it| Step::take(it.into(), &mut position)));
        }
        Ok(steps)
    }

    /// The distinct instances of one technique in the position, the best first.
    pub fn uses_of(&self, technique: Technique, position: Position) -> Result<Vec<Step>, Stopped> {
        if technique == Technique::Singles {
            return Ok(Vec::from_iter(run_of_singles(&mut position.clone())));
        }
        let position = Arc::new(position);
        let mut found = self.detect(technique, &position, Want::All)?;
        sort_by_key(&mut found, |pattern| cost(&**pattern, &position));
        // A detector may find one instance twice, in two houses. From X-chains up, instances with
        // the same result count as one.
        let mut seen = HashSet::new();
        let steps = found.into_iter().map(|pattern| Step::new(pattern, &position));
        let identity = |step: &Step| {
            let pattern = (technique < Technique::XChain).then(|| step.candidates());
            (pattern, step.placements(), step.eliminations())
        };
        let steps = steps.filter(|step| seen.insert(identity(step))).collect();
        self.solver.check_stop().map(|()| steps)
    }

    /// Extends the walk until it reaches the goal, or until no technique up to `hardest` applies.
    pub fn walk(
        &self,
        walk: &mut Walk,
        hardest: Technique,
        is_goal: &dyn Fn(&Position) -> bool,
    ) -> Result<(), Stopped> {
        loop {
            singles::place_all(&mut walk.end);
            if is_goal(&walk.end) {
                return Ok(());
            }
            let Some(step) = self.simplest(&walk.end, Technique::Pointing..=hardest)? else {
                return Ok(());
            };
            walk.end.apply(&step.effect());
            walk.steps.push(step);
        }
    }

    fn simplest(
        &self,
        position: &Position,
        among: RangeInclusive<Technique>,
    ) -> Result<Option<Step>, Stopped> {
        for technique in Technique::all().filter(|technique| among.contains(technique)) {
            let found = self.detect(technique, position, Want::Best)?;
            if let Some(best) = found.into_iter().min_by_key(|it| cost(&**it, position)) {
                return Ok(Some(Step::new(best, &Arc::new(position.clone()))));
            }
        }
        Ok(None)
    }

    fn is_true(&self, cand: Cand) -> bool {
        usize::from(self.solution.values()[cand.cell]) == cand.digit + 1
    }
}

/// A step that does not lead straight to a digit counts as this many times its length.
const NO_DIGIT_PENALTY: usize = 2;

/// Ranks the instances of a technique, lowest first: by penalised length, then by most
/// eliminations.
fn cost(pattern: &dyn Reasoning, position: &Position) -> (usize, isize) {
    let (effect, mut after) = (pattern.effect(position), position.clone());
    after.apply(&effect);
    let yields_digit = !effect.placements.is_empty() || singles::easiest(&after).is_some();
    let length = pattern.length() * if yields_digit { 1 } else { NO_DIGIT_PENALTY };
    (length, -(effect.eliminations.len() as isize))
}

/// Places all the singles that follow, as one step.
fn run_of_singles(position: &mut Position) -> Option<Step> {
    let (before, mut run) = (Arc::new(position.clone()), Vec::new());
    while let Some(single) = singles::easiest(position) {
        position.place(single.cand);
        run.push(single);
    }
    match run[..] {
        [] => None,
        [single] => Some(Step::new(single, &before)),
        _ => Some(Step::new(Run(run), &before)),
    }
}

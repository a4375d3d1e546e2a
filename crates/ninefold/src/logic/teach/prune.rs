//! Drops the steps that a goal never needed, by replaying the path without each in turn.

use std::cmp::Reverse;

use super::Teacher;
use crate::Stopped;
use crate::logic::Step;
use crate::logic::patterns::{Pattern, singles};
use crate::logic::position::{Cand, Position};
use crate::logic::thinning::thin_out;
use crate::sorting::sort_by_key;

/// A step, and the candidates that must be eliminated before its argument holds.
struct Premised {
    step: Step,
    premises: Vec<Cand>,
}

impl Teacher<'_> {
    /// The patterns of the steps that are needed, in their order. Each holds once the patterns
    /// before it and all singles are applied. The hardest steps are the first to be tried for
    /// dropping.
    pub(super) fn prune(
        &self,
        start: &Position,
        steps: Vec<Step>,
        is_goal: &dyn Fn(&Position) -> bool,
    ) -> Result<Vec<Pattern>, Stopped> {
        let mut start = start.clone();
        singles::place_all(&mut start);
        let premised =
            |step: Step| Premised { premises: step.pattern.premises(&step.position, &start), step };
        let steps = Vec::from_iter(steps.into_iter().map(premised));
        let mut trials = Vec::from_iter(0..steps.len());
        sort_by_key(&mut trials, |&nth| {
            Reverse((steps[nth].step.technique(), steps[nth].step.pattern.length(), nth))
        });
        let kept = thin_out(steps.len(), &trials, &mut |chosen| {
            self.solver.check_stop().map(|()| replay(start.clone(), &steps, chosen, is_goal))
        })?;
        Ok(kept.into_iter().map(|nth| steps[nth].step.pattern.clone()).collect())
    }
}

/// Applies each chosen step whose premises have been eliminated and that changes something. Returns
/// the steps applied, or `None` if they do not reach the goal.
fn replay(
    mut position: Position,
    steps: &[Premised],
    chosen: &[usize],
    is_goal: &dyn Fn(&Position) -> bool,
) -> Option<Vec<usize>> {
    let mut taken = Vec::new();
    for &nth in chosen {
        let Premised { step, premises } = &steps[nth];
        if premises.iter().any(|&cand| position.has(cand)) {
            continue;
        }
        let effect = step.pattern.effect(&position);
        if effect.is_empty() {
            continue;
        }
        position.apply(&effect);
        singles::place_all(&mut position);
        taken.push(nth);
        if is_goal(&position) {
            return Some(taken);
        }
    }
    None
}

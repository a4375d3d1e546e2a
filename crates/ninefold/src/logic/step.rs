//! One deduction, as users of the library see it.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;

use super::patterns::Pattern;
use super::position::{Base, Cand, Effect, Position};
use super::words::Words;
use super::{Depth, Technique};
use crate::{Candidate, Cell, Digit, DigitSet, House, Puzzle};

/// One deduction: a pattern in a grid, and what follows from it. It displays as its whole reason.
#[derive(Clone)]
pub struct Step {
    pub(crate) pattern: Pattern,
    pub(crate) position: Arc<Position>,
    pub(crate) is_lead_in: bool,
}

/// An implication between two candidates, which a chain draws as an arrow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Strong: `from` is false, which makes `to` true (in a dynamic chain, with the other links
    /// that end there). Weak: `from` is true, which makes `to` false.
    pub is_strong: bool,
}

impl Step {
    pub(crate) fn new(pattern: impl Into<Pattern>, position: &Arc<Position>) -> Step {
        Step { pattern: pattern.into(), position: Arc::clone(position), is_lead_in: false }
    }

    /// Makes a step of the pattern, and applies that step to `position`.
    pub(crate) fn take(pattern: Pattern, position: &mut Position) -> Step {
        let step = Step::new(pattern, &Arc::new(position.clone()));
        position.apply(&step.effect());
        step
    }

    /// The kind of deduction.
    pub fn technique(&self) -> Technique {
        self.pattern.technique(&self.position)
    }

    /// The cells that it fills, in order. Each digit also leaves the candidates of its cell's
    /// peers, which [`eliminations`](Step::eliminations) does not list.
    pub fn placements(&self) -> Vec<Candidate> {
        self.named(self.effect().placements)
    }

    /// The candidates that it removes, in reading order.
    pub fn eliminations(&self) -> Vec<Candidate> {
        self.named(self.effect().eliminations)
    }

    /// The candidates that make up the pattern, in reading order.
    pub fn candidates(&self) -> Vec<Candidate> {
        self.named(
            self.pattern.cands(&self.position).into_iter().sorted_unstable().dedup().collect_vec(),
        )
    }

    /// The cells of those candidates.
    pub fn cells(&self) -> Vec<Cell> {
        self.candidates()
            .iter()
            .map(|candidate| candidate.cell)
            .sorted_unstable()
            .dedup()
            .collect_vec()
    }

    /// The houses that the reason rests on.
    pub fn houses(&self) -> Vec<House> {
        let bases = self.pattern.bases(&self.position).into_iter().filter_map(|base| match base {
            Base::House { house, .. } => Some(house),
            Base::Cell(_) => None,
        });
        let houses = bases.chain(self.pattern.covers(&self.position));
        houses
            .map(|house| self.position.geometry.name(house))
            .sorted_unstable()
            .dedup()
            .collect_vec()
    }

    /// A chain's links, causes first. Those of a chain nested in it are left out.
    pub fn links(&self) -> Vec<Link> {
        let name = |cand| self.position.geometry.candidate(cand);
        let link = |(from, to, is_strong)| Link { from: name(from), to: name(to), is_strong };
        self.pattern.links().into_iter().map(link).collect()
    }

    /// The grid before the step: its filled cells as givens, and its candidates as restrictions.
    pub fn before(&self) -> Puzzle {
        let (position, shape) = (&*self.position, self.position.geometry.shape);
        let allowed = position.values().iter().zip(position.all_candidates());
        let allowed = allowed.map(|(&value, digits)| {
            Digit::new(value).map_or(DigitSet::from_bits(digits.0), DigitSet::from)
        });
        let mut grid = Puzzle::from_allowed(shape, allowed);
        grid.values_mut().copy_from_slice(position.values());
        grid.with_sound_rules(position.geometry.rules.clone())
    }

    /// Whether a picture of it needs pencil marks. A single does not, nor does the last cell of a sum.
    pub fn needs_candidates(&self) -> bool {
        let is_last_cell = match &self.pattern {
            Pattern::Narrowing(it) if it.clause.sum.is_some() => self.cells().len() == 1,
            _ => false,
        };
        !is_last_cell && !self.technique().is_single()
    }

    /// A run of [`Technique::Singles`] as one step for each digit, each with its own reason. Any
    /// other step is alone in the list.
    pub fn unfolded(&self) -> Vec<Step> {
        let Pattern::Run(run) = &self.pattern else { return vec![self.clone()] };
        let mut position = Position::clone(&self.position);
        run.0.iter().map(|&single| Step::take(single.into(), &mut position)).collect()
    }

    /// The step in English. A whole reason may have several lines, all but the first indented.
    /// The wording may change in a later release.
    pub fn text(&self, depth: Depth) -> String {
        self.text_spelled(depth, |digit| digit.to_string())
    }

    /// As [`text`](Step::text), with each digit written by `spell`.
    pub fn text_spelled(&self, depth: Depth, spell: impl Fn(Digit) -> String) -> String {
        Words::new(&self.position, &spell).step(&self.pattern, depth)
    }

    /// The step in one line, without its reason. Each digit is written by `spell`.
    pub fn summary(&self, spell: impl Fn(Digit) -> String) -> String {
        Words::new(&self.position, &spell).summary(&self.pattern)
    }

    pub(crate) fn effect(&self) -> Effect {
        self.pattern.effect(&self.position)
    }

    fn named(&self, cands: Vec<Cand>) -> Vec<Candidate> {
        cands.into_iter().map(|cand| self.position.geometry.candidate(cand)).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text(Depth::Reason))
    }
}

impl fmt::Debug for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Step")
            .field("technique", &self.technique())
            .field("placements", &self.placements())
            .field("eliminations", &self.eliminations())
            .finish_non_exhaustive()
    }
}

//! Digging: removes givens in a random order, as long as a test still passes. Many puzzles are dug
//! in step, so that each test is one batch for the solver.

use super::symmetry::Orbit;
use crate::{Puzzle, Stopped};

/// One puzzle being dug.
#[derive(Clone)]
pub struct Draft<'a> {
    pub puzzle: Puzzle,
    /// The full grid that digging started from.
    pub full: Puzzle,
    pub clues: usize,
    /// No orbit is removed if that would leave fewer clues than this.
    pub fewest: usize,
    /// The orbits that are yet to be tried, the next one last.
    untried: Vec<&'a Orbit>,
    /// The orbits that are removed for the current test, and go back if it fails.
    on_trial: Vec<&'a Orbit>,
    /// The orbits that stay, because the test failed when each was removed alone.
    pub needed: Vec<&'a Orbit>,
    /// How many orbits to remove for one test. Many at first, since a nearly full grid rarely needs
    /// them. It shrinks after each test.
    orbits_per_trial: usize,
}

/// Says for each draft whether its puzzle is still acceptable.
pub type Test<'t> = dyn Fn(&[&Draft]) -> Result<Vec<bool>, Stopped> + 't;

pub fn dig(drafts: &mut [Draft], test: &Test) -> Result<(), Stopped> {
    let mut busy = Vec::from_iter(drafts);
    loop {
        busy.retain_mut(|draft| draft.begin_trial());
        if busy.is_empty() {
            return Ok(());
        }
        let verdicts = test(&Vec::from_iter(busy.iter().map(|draft| &**draft)))?;
        busy.iter_mut().zip(verdicts).for_each(|(draft, passed)| draft.end_trial(passed));
    }
}

impl<'a> Draft<'a> {
    pub fn new(full: Puzzle, untried: Vec<&'a Orbit>, fewest: usize) -> Draft<'a> {
        let (puzzle, clues, orbits_per_trial) =
            (full.clone(), full.values().len(), untried.len() * 2 / 5);
        let (on_trial, needed) =
            (Vec::with_capacity(orbits_per_trial), Vec::with_capacity(orbits_per_trial));
        Draft { puzzle, full, clues, fewest, untried, on_trial, needed, orbits_per_trial }
    }

    pub fn take(&mut self, orbit: &Orbit) {
        orbit.iter().for_each(|&cell| self.puzzle.values_mut()[cell] = 0);
        self.clues -= orbit.len();
    }

    pub fn put_back(&mut self, orbit: &Orbit) {
        orbit.iter().for_each(|&cell| self.puzzle.values_mut()[cell] = self.full.values()[cell]);
        self.clues += orbit.len();
    }

    /// Removes the next orbits for a test. False if there is nothing left to try.
    fn begin_trial(&mut self) -> bool {
        while self.on_trial.len() < self.orbits_per_trial.max(1)
            && let Some(&orbit) = self.untried.last()
        {
            if self.clues >= self.fewest + orbit.len() {
                self.take(orbit);
                self.on_trial.push(orbit);
            } else if !self.on_trial.is_empty() {
                break;
            }
            self.untried.pop();
        }
        !self.on_trial.is_empty()
    }

    /// Puts the orbits back if the test failed. If there were several, they are retried fewer at a
    /// time.
    fn end_trial(&mut self, passed: bool) {
        let tried = self.on_trial.len();
        self.orbits_per_trial = if passed { self.orbits_per_trial / 3 } else { tried / 2 };
        while let Some(orbit) = self.on_trial.pop() {
            if !passed {
                self.put_back(orbit);
                if tried > 1 { &mut self.untried } else { &mut self.needed }.push(orbit);
            }
        }
    }
}

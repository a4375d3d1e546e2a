//! Takes givens away, in a random order, as long as a test still holds. Many puzzles go in step,
//! so that each test is one batch for the lanes.

use super::symmetry::Orbit;
use crate::{Puzzle, Stopped};

/// One puzzle being dug.
#[derive(Clone)]
pub struct Site<'a> {
    pub puzzle: Puzzle,
    pub full: Puzzle,
    pub clues: usize,
    /// No orbit is taken that would leave fewer.
    pub fewest: usize,
    /// Those that are yet to be tried, the next one last.
    untried: Vec<&'a Orbit>,
    /// Those that are out for the test.
    on_trial: Vec<&'a Orbit>,
    /// Those that the test would not let go.
    pub needed: Vec<&'a Orbit>,
    /// How many to try at once. In a grid that is still full, most go without harm.
    stride: usize,
}

/// For each puzzle, whether it may stand.
pub type Test<'t> = dyn Fn(&[&Site]) -> Result<Vec<bool>, Stopped> + 't;

pub fn dig(sites: &mut [Site], test: &Test) -> Result<(), Stopped> {
    let mut busy = Vec::from_iter(sites);
    loop {
        busy.retain_mut(|site| site.begin_trial());
        if busy.is_empty() {
            return Ok(());
        }
        let verdicts = test(&Vec::from_iter(busy.iter().map(|site| &**site)))?;
        busy.iter_mut().zip(verdicts).for_each(|(site, holds)| site.end_trial(holds));
    }
}

impl<'a> Site<'a> {
    pub fn new(full: Puzzle, untried: Vec<&'a Orbit>, fewest: usize) -> Site<'a> {
        let (puzzle, clues, stride) = (full.clone(), full.values().len(), untried.len() * 2 / 5);
        let (on_trial, needed) = (Vec::with_capacity(stride), Vec::with_capacity(stride));
        Site { puzzle, full, clues, fewest, untried, on_trial, needed, stride }
    }

    pub fn take(&mut self, orbit: &Orbit) {
        orbit.iter().for_each(|&cell| self.puzzle.values_mut()[cell] = 0);
        self.clues -= orbit.len();
    }

    pub fn put_back(&mut self, orbit: &Orbit) {
        orbit.iter().for_each(|&cell| self.puzzle.values_mut()[cell] = self.full.values()[cell]);
        self.clues += orbit.len();
    }

    /// False if there is nothing left to try.
    fn begin_trial(&mut self) -> bool {
        while self.on_trial.len() < self.stride.max(1)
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

    fn end_trial(&mut self, holds: bool) {
        let tried = self.on_trial.len();
        self.stride = if holds { self.stride / 3 } else { tried / 2 };
        while let Some(orbit) = self.on_trial.pop() {
            if !holds {
                self.put_back(orbit);
                if tried > 1 { &mut self.untried } else { &mut self.needed }.push(orbit);
            }
        }
    }
}

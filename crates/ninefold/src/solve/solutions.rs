//! The lazy iterator over a puzzle's solutions.

use std::fmt;
use std::iter::FusedIterator;

use super::answer::End;
use super::lanes::Parts;
use super::search::Search;
use super::{Backtracker, Engine, Event, Solver, Stats, textbook};
use crate::{Puzzle, Solution};

/// The solutions of a puzzle, each found when it is asked for. See [`Solver::solutions`].
pub struct Solutions<'a> {
    solver: Solver<'a>,
    source: Source,
    stats: Stats,
    end: Option<End>,
}

enum Source {
    Lanes(Parts),
    Search(Search),
    Textbook(Box<Backtracker>),
}

impl<'a> Solutions<'a> {
    pub(super) fn new(solver: Solver<'a>, puzzle: &Puzzle) -> Solutions<'a> {
        let source = match solver.engine {
            Engine::Auto if puzzle.is_classic() => Source::Lanes(Parts::of(puzzle)),
            Engine::Auto => Source::Search(Search::new(puzzle)),
            Engine::Recursive(order) | Engine::Iterative(order) => {
                Source::Textbook(Box::new(Backtracker::new(puzzle, order)))
            }
        };
        Solutions { solver, source, stats: Stats::default(), end: None }
    }

    /// Whether the stop signal ended the iteration, so that solutions may be missing.
    pub fn was_stopped(&self) -> bool {
        self.end == Some(End::Stopped)
    }

    /// The work done so far.
    pub fn stats(&self) -> Stats {
        self.stats
    }
}

impl Iterator for Solutions<'_> {
    type Item = Solution;

    fn next(&mut self) -> Option<Solution> {
        if self.end.is_some() {
            return None;
        }
        let (solver, stats) = (&self.solver, &mut self.stats);
        let next = match &mut self.source {
            Source::Lanes(parts) => parts.next_solution(solver, stats),
            Source::Search(search) => search.next_solution(solver, stats),
            Source::Textbook(events) => next_from_events(events, solver, stats),
        };
        self.stats.solutions += u64::from(next.is_ok());
        next.map_err(|end| self.end = Some(end)).ok()
    }
}

impl FusedIterator for Solutions<'_> {}

impl fmt::Debug for Solutions<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solutions").field("stats", &self.stats).finish_non_exhaustive()
    }
}

fn next_from_events(
    events: &mut Backtracker,
    solver: &Solver,
    stats: &mut Stats,
) -> Result<Solution, End> {
    for event in events {
        if let Event::Solved(solution) = event {
            return Ok(solution);
        }
        textbook::tally(&event, solver, stats)?;
    }
    Err(End::Exhausted)
}

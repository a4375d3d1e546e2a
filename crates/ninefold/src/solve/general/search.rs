//! The general engine's loop: deduce, guess, back out of dead ends, and now and then restart. After
//! too many dead ends without a solution, it asks the clause learner to solve the position.

use super::learner::Learner;
use super::matching::unmatched_cell;
use super::position::{Candidate, Need, Position};
use super::weights::Weights;
use crate::solve::answer::End;
use crate::solve::restarts::Restarts;
use crate::{Puzzle, Solution, Solver, Stats, Stopped};

const GUESSES_BETWEEN_POLLS: u64 = 128;
const DEAD_ENDS_BEFORE_FIRST_RESTART: u64 = 32;
const DEAD_ENDS_BEFORE_ASKING: u64 = 1000;

/// A search that can be resumed after each solution.
pub struct Search {
    position: Position,
    weights: Weights,
    guesses: Vec<Guess>,
    /// Whether the position is a solution that was already found, so the search must backtrack.
    at_solution: bool,
    dead_ends: u64,
    restarts: Restarts,
    learner: Option<Box<Learner>>,
    /// The number of dead ends at which to ask the learner, unless a solution turns up first.
    ask_at: u64,
    /// How many dead ends after a solution the learner is asked again.
    ask_after: u64,
    /// The cost of setting up the learner, in dead ends. It is not asked before there were as many.
    setup_cost: Option<u64>,
    /// The learner's solution, as a digit for each cell, while the guesses follow it.
    target: Option<Vec<usize>>,
}

struct Guess {
    need: Need,
    candidate: Candidate,
    trail_length: usize,
}

impl Search {
    pub fn new(puzzle: &Puzzle) -> Search {
        let position = Position::new(puzzle);
        Search {
            weights: Weights::new(&position),
            position,
            guesses: Vec::new(),
            at_solution: false,
            dead_ends: 0,
            restarts: Restarts::starting_at(DEAD_ENDS_BEFORE_FIRST_RESTART),
            learner: None,
            ask_at: DEAD_ENDS_BEFORE_ASKING,
            ask_after: DEAD_ENDS_BEFORE_ASKING,
            setup_cost: None,
            target: None,
        }
    }

    /// A search of a similar puzzle of the same shape, guided by the dead ends of this one.
    pub fn move_on_to(self, puzzle: &Puzzle) -> Search {
        Search { weights: self.weights, ..Search::new(puzzle) }
    }

    /// The next solution, or why there is none. After an error the search is over.
    pub(in crate::solve) fn next_solution(
        &mut self,
        solver: &Solver,
        stats: &mut Stats,
    ) -> Result<Solution, End> {
        loop {
            if std::mem::take(&mut self.at_solution) {
                self.refute_last_guess()?;
            }
            let mut last_failed = None;
            while let Some(failed) = self.dead_end(last_failed) {
                last_failed = Some(failed);
                let last = self.guesses.last().ok_or(End::Exhausted)?;
                self.dead_ends += 1;
                self.weights.blame(&self.position, failed, last.trail_length);
                self.refute_last_guess()?;
            }
            self.restart_if_due();
            let setup_cost =
                *self.setup_cost.get_or_insert_with(|| Learner::setup_cost(&self.position));
            if self.dead_ends >= self.ask_at.max(setup_cost) && !self.ask_learner(solver, stats)? {
                self.refute_last_guess()?;
            } else if let Some((need, mut candidate)) = self.weights.choose(&self.position) {
                if let Some(target) = &self.target {
                    let mut options = self.position.options(need);
                    candidate = options.find(|it| target[it.cell] == it.digit).unwrap_or(candidate);
                }
                stats.guesses += 1;
                if stats.guesses.is_multiple_of(GUESSES_BETWEEN_POLLS) && solver.should_stop(stats)
                {
                    return Err(End::Stopped);
                }
                self.guesses.push(Guess {
                    need,
                    candidate,
                    trail_length: self.position.trail().len(),
                });
                self.position.place(candidate, need);
            } else {
                (self.at_solution, self.target) = (true, None);
                let solution = self.position.solution();
                self.ask_at = self.dead_ends + self.ask_after;
                if self.restarts.note_if_new(&solution) {
                    return Ok(solution);
                }
            }
        }
    }

    /// Deduces what it can, and returns a need that cannot be met, if it finds one. While backing
    /// out of a dead end, it also runs the matching test on the houses of `last_failed`.
    fn dead_end(&mut self, last_failed: Option<Need>) -> Option<Need> {
        self.position.propagate().err().or_else(|| {
            self.position
                .houses_of(last_failed?)
                .find_map(|house| unmatched_cell(&self.position, house))
        })
    }

    /// Takes back the last guess and strikes its candidate. With no guess left, the search is over.
    fn refute_last_guess(&mut self) -> Result<(), End> {
        let guess = self.guesses.pop().ok_or(End::Exhausted)?;
        self.position.undo_to(guess.trail_length);
        self.position.strike(guess.candidate, guess.need);
        Ok(())
    }

    /// Restarts, because the first guesses matter most and were made with the least information.
    /// Each run is longer than the last, so one of them finishes.
    fn restart_if_due(&mut self) {
        let dead_ends = self.dead_ends;
        if dead_ends < self.restarts.due_at || self.target.is_some() {
            return;
        }
        self.restarts.due_at = dead_ends + dead_ends / 2;
        self.take_back_all_guesses();
    }

    fn take_back_all_guesses(&mut self) {
        if let Some(first) = self.guesses.first() {
            self.position.undo_to(first.trail_length);
            self.guesses.clear();
        }
    }

    /// Asks the learner whether the position has a solution that was not found before. If so, that
    /// solution becomes the `target` of the next guesses.
    fn ask_learner(&mut self, solver: &Solver, stats: &mut Stats) -> Result<bool, End> {
        if !self.restarts.are_over() {
            self.take_back_all_guesses();
        }
        let learner = self.learner.get_or_insert_with(|| {
            let mut root = self.position.clone();
            root.undo_to(self.guesses.first().map_or(root.trail().len(), |it| it.trail_length));
            Box::new(Learner::new(&root))
        });
        if let Some(first) = self.restarts.first.as_ref().filter(|_| !self.restarts.are_over()) {
            learner.exclude(first);
        }
        self.target =
            learner.solve(&self.position, solver, stats).map_err(|Stopped| End::Stopped)?;
        if self.target.is_some() {
            self.ask_at = u64::MAX;
        }
        Ok(self.target.is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Shape, Wish};

    fn all_solutions(mut search: Search) -> Vec<String> {
        let next = || search.next_solution(&Solver::new(), &mut Stats::default()).ok();
        let mut all = Vec::from_iter(std::iter::from_fn(next).map(|it| it.to_string()));
        all.sort();
        all
    }

    #[test]
    fn asking_the_learner_at_once_changes_no_solution() {
        for shape in [Shape::new(6).unwrap(), Shape::latin(7).unwrap(), Shape::CLASSIC] {
            for mut puzzle in Solver::new().generate(&Wish::new(shape), 1).unwrap().take(40) {
                for _ in 0..3 {
                    for ask_after in [0, 1] {
                        let asks_early = Search {
                            ask_at: ask_after,
                            ask_after,
                            setup_cost: Some(0),
                            ..Search::new(&puzzle)
                        };
                        assert_eq!(all_solutions(asks_early), all_solutions(Search::new(&puzzle)));
                    }
                    let given = shape.cells().find(|&cell| puzzle.given(cell).is_some());
                    puzzle = puzzle.with(given.unwrap(), None);
                }
            }
        }
    }

    #[test]
    fn the_learner_can_be_stopped() {
        let blank = Puzzle::blank(Shape::new(16).unwrap());
        let mut search = Search { ask_at: 0, setup_cost: Some(0), ..Search::new(&blank) };
        let stopped =
            search.next_solution(&Solver::new().stop_when(|_| true), &mut Stats::default());
        assert!(stopped == Err(End::Stopped) && search.learner.is_some());
    }
}

//! How hard a puzzle is: on the Explainer's scale, as a level, and in minutes.

mod effort;
mod level;
mod planes;
mod ranges;
mod scale;

use crate::logic::patterns::singles;
use crate::logic::position::Position;
use crate::logic::teach::Teacher;
use crate::{Puzzle, Refusal, Solution, Solver, Technique};
pub use level::Level;
pub(crate) use level::{EASY_KILLER, easy_clues};
use planes::Planes;
pub(crate) use ranges::known_ratings;
use scale::Score;
pub(crate) use scale::Tenths;

/// How hard a puzzle is. Only a classic 9x9 has a rating; other puzzles have just a level.
#[derive(Clone, Debug, PartialEq)]
pub struct Difficulty {
    level: Level,
    technique: Option<Technique>,
    rating: Option<Tenths>,
    pearl: Option<Tenths>,
    diamond: Option<Tenths>,
    effort: Option<effort::Terms>,
    is_exact: bool,
    was_stopped: bool,
}

impl Solver<'_> {
    /// Rates a puzzle that has one solution.
    ///
    /// Most take well under a millisecond, but a rating above 10 can take many seconds. If the stop
    /// signal ends that, the result is the lower bound reached.
    ///
    /// ```
    /// use ninefold::{Level, Puzzle, Solver};
    ///
    /// let text = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let difficulty = Solver::new().rate(&text.parse::<Puzzle>()?)?;
    /// assert_eq!((difficulty.rating(), difficulty.level()), (Some(1.2), Level::Easy));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn rate(&self, puzzle: &Puzzle) -> Result<Difficulty, Refusal> {
        self.rate_with_progress(puzzle, |_| {})
    }

    /// As [`rate`](Solver::rate). During a long rating, it reports the lower bound reached every
    /// few milliseconds.
    pub fn rate_with_progress(
        &self,
        puzzle: &Puzzle,
        mut on_progress: impl FnMut(&Difficulty),
    ) -> Result<Difficulty, Refusal> {
        self.rate_with_or_without_effort(puzzle, true, &mut on_progress)
    }

    /// As [`rate_with_progress`](Solver::rate_with_progress), but it leaves out the
    /// [`effort`](Difficulty::effort). That halves the time for a puzzle rated above 1.5.
    pub fn rate_without_effort(
        &self,
        puzzle: &Puzzle,
        mut on_progress: impl FnMut(&Difficulty),
    ) -> Result<Difficulty, Refusal> {
        self.rate_with_or_without_effort(puzzle, false, &mut on_progress)
    }

    fn rate_with_or_without_effort(
        &self,
        puzzle: &Puzzle,
        wants_effort: bool,
        on_progress: &mut dyn FnMut(&Difficulty),
    ) -> Result<Difficulty, Refusal> {
        let solution = self.only_solution(puzzle)?;
        if !puzzle.is_classic() {
            return Ok(self.rate_by_techniques(puzzle, &solution));
        }
        let mut was_stopped = false;
        let mut should_stop = |so_far: &Score| {
            on_progress(&Difficulty::of_score(so_far));
            was_stopped = self.check_stop().is_err();
            was_stopped
        };
        let score = scale::score(Planes::new(puzzle), Tenths::MAX, &mut should_stop);
        let effort = (wants_effort && score.is_finished)
            .then(|| effort::terms(puzzle, &solution, &score, &mut |_| should_stop(&score)));
        Ok(Difficulty { effort: effort.flatten(), was_stopped, ..Difficulty::of_score(&score) })
    }

    /// The level alone. It never needs a forcing chain, so it is quick for the hardest puzzles too.
    pub fn level(&self, puzzle: &Puzzle) -> Result<Level, Refusal> {
        let solution = self.only_solution(puzzle)?;
        if !puzzle.is_classic() {
            let difficulty = self.rate_by_techniques(puzzle, &solution);
            return if difficulty.was_stopped {
                Err(Refusal::Stopped)
            } else {
                Ok(difficulty.level)
            };
        }
        let top = *Level::Expert.ratings().end();
        let score = scale::score(Planes::new(puzzle), top, &mut |_| true);
        Ok(if score.is_finished { Level::of_rating(score.rating) } else { Level::Extreme })
    }

    /// Gives a level to a puzzle that is not a classic 9x9, from the teacher's hardest technique.
    /// Every kind of forcing chain means `Extreme`, so it stops where one is needed.
    pub(crate) fn rate_by_techniques(&self, puzzle: &Puzzle, solution: &Solution) -> Difficulty {
        let mut position = Position::new(puzzle);
        let clues = position.values().len() - position.empty_count();
        let mut technique = singles::place_easiest_first(&mut position);
        let limit = Level::Expert.hardest_technique();
        let beyond_singles = Teacher::new(self, solution).hardest_needed(&mut position, limit);
        let was_stopped = beyond_singles.is_err();
        technique = technique.max(beyond_singles.unwrap_or_default());
        if !was_stopped && !position.is_solved() {
            let has_only_houses = position.geometry.rulebook.is_none();
            technique = Some(if has_only_houses {
                Technique::ForcingChain
            } else {
                Technique::WhatIfChain
            });
        }
        let level = match technique.map_or(Level::Easy, Level::of_technique) {
            Level::Medium if clues >= easy_clues(puzzle.shape()) => Level::Easy,
            Level::Medium if level::is_easy_killer(puzzle, technique) => Level::Easy,
            level => level,
        };
        Difficulty {
            level,
            technique,
            rating: None,
            pearl: None,
            diamond: None,
            effort: None,
            is_exact: !was_stopped,
            was_stopped,
        }
    }
}

impl Difficulty {
    fn of_score(score: &Score) -> Difficulty {
        // A full grid has no steps, and rates 0 throughout.
        let or_zero = |tenths: Option<Tenths>| tenths.or(score.is_finished.then_some(0));
        Difficulty {
            level: Level::of_rating(score.rating),
            technique: score.technique,
            rating: Some(score.rating),
            pearl: or_zero(score.pearl),
            diamond: or_zero(score.diamond),
            effort: None,
            is_exact: score.is_finished,
            was_stopped: false,
        }
    }

    /// The level, from easy to extreme.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The hardest step on the scale of Sudoku Explainer 1.2.1, from 1.0 to about 11.9.
    pub fn rating(&self) -> Option<f64> {
        self.rating.map(points)
    }

    /// The rating of the hardest step up to the first digit placed, if the work got that far.
    pub fn pearl(&self) -> Option<f64> {
        self.pearl.map(points)
    }

    /// The rating of the first step, if the work got that far.
    pub fn diamond(&self) -> Option<f64> {
        self.diamond.map(points)
    }

    /// The technique of the hardest step. A full grid has none. In a shape other than the classic
    /// one, [`Technique::ForcingChain`] stands for a forcing chain of any kind, and
    /// [`Technique::WhatIfChain`] for that or a revealed digit.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The minutes that a person is expected to take, to one decimal, if the rating is exact.
    /// It is an estimate, which a later release may improve. Equivalent puzzles get the same.
    pub fn effort(&self) -> Option<f64> {
        self.effort.as_ref().map(|terms| (effort::minutes(terms) * 10.0).round() / 10.0)
    }

    /// Whether the rating and the level are final. If not, they are lower bounds: the work was
    /// stopped, or the puzzle needs deeper nesting than the scale has.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether the stop signal ended the work.
    pub fn was_stopped(&self) -> bool {
        self.was_stopped
    }

    /// For the program that fits the effort model. No part of the stable interface.
    #[cfg(feature = "unstable-effort-terms")]
    pub fn effort_terms(&self) -> Option<&[f64]> {
        self.effort.as_ref().map(|terms| &terms[..])
    }
}

pub(crate) fn points(tenths: Tenths) -> f64 {
    f64::from(tenths) / 10.0
}

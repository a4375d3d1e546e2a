//! Keeps time for one puzzle, and tells the progress line about it.

use ninefold::words::{printable, with_commas};
use ninefold::{Solver, Stats};
use ninefold_answers::parallel::Timer;

use super::Report;
use crate::progress::Progress;

pub struct Watch<'a> {
    timer: Timer,
    progress: &'a Progress,
    place: String,
}

impl<'a> Report<'a> {
    /// Starts the clock for the current puzzle.
    pub fn watch(&self) -> Watch<'a> {
        let timer = Timer::start(self.settings.timeout, self.waiting());
        Watch { timer, progress: self.progress, place: printable(&self.place()) }
    }

    /// A solver for the current puzzle, which obeys the time-out and shows progress.
    pub fn solver(&self) -> Solver<'a> {
        let watch = self.watch();
        Solver::new().stop_when(move |stats| watch.is_overdue(stats))
    }
}

impl Watch<'_> {
    /// Also shows how far the search has come.
    pub fn is_overdue(&self, stats: &Stats) -> bool {
        self.note(|| {
            let (count, what) = match stats {
                Stats { solutions: 2.., .. } => (stats.solutions, "solutions"),
                Stats { placements: 1.., .. } => (stats.placements, "placements"),
                Stats { guesses: 1.., .. } => (stats.guesses, "guesses"),
                _ => return "thinking".into(),
            };
            format!("{} {what} so far", with_commas(count))
        });
        self.has_run_out()
    }

    pub fn note(&self, note: impl FnOnce() -> String) {
        self.progress.note(|| format!("{}: {}", self.place, note()));
    }

    pub fn has_run_out(&self) -> bool {
        self.timer.has_run_out()
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.progress.note(String::new);
    }
}

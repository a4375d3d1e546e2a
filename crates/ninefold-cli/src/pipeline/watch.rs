//! Keeps time for one puzzle, and tells the progress line about it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::Stats;

use super::progress::Progress;
use crate::exit::printable;
use crate::report::Report;

/// The time that a batch has spent waiting for the output or for threads. It is no puzzle's fault.
#[derive(Clone, Default)]
pub struct Waiting(Arc<AtomicU64>);

impl Waiting {
    pub fn during<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (started, result) = (Instant::now(), wait());
        self.0.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
        result
    }

    fn total(&self) -> Duration {
        Duration::from_nanos(self.0.load(Relaxed))
    }
}

pub struct Watch<'a> {
    started: Instant,
    timeout: Option<Duration>,
    waiting: Waiting,
    waited_before: Duration,
    progress: &'a Progress,
    place: String,
}

impl<'a> Watch<'a> {
    /// Starts the clock for the report's current puzzle.
    pub fn new(report: &Report<'a>, timeout: Option<Duration>) -> Watch<'a> {
        Watch {
            started: Instant::now(),
            timeout,
            waiting: report.waiting().clone(),
            waited_before: report.waiting().total(),
            progress: report.progress(),
            place: printable(&report.place()),
        }
    }

    /// Also shows how far the search has come.
    pub fn is_overdue(&self, stats: &Stats) -> bool {
        self.note(|| {
            let (count, what) = match stats {
                Stats { solutions: 2.., .. } => (stats.solutions, "solutions"),
                Stats { placements: 1.., .. } => (stats.placements, "placements"),
                Stats { guesses: 1.., .. } => (stats.guesses, "guesses"),
                _ => return "thinking".into(),
            };
            format!("{} {what} so far", HumanCount(count))
        });
        self.has_run_out()
    }

    pub fn note(&self, note: impl FnOnce() -> String) {
        self.progress.note(|| format!("{}: {}", self.place, note()));
    }

    pub fn has_run_out(&self) -> bool {
        let waited = self.waiting.total() - self.waited_before;
        self.timeout.is_some_and(|timeout| self.started.elapsed().saturating_sub(waited) >= timeout)
    }
}

impl Drop for Watch<'_> {
    fn drop(&mut self) {
        self.progress.note(String::new);
    }
}

//! One puzzle's time-out.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// The time that a batch has spent waiting for the output or for threads, which counts against no
/// puzzle's time-out. Clones share one total.
#[derive(Clone, Debug, Default)]
pub struct Waiting(Arc<AtomicU64>);

impl Waiting {
    pub(super) fn during<T>(&self, wait: impl FnOnce() -> T) -> T {
        let (started, result) = (Instant::now(), wait());
        self.0.fetch_add(started.elapsed().as_nanos() as u64, Relaxed);
        result
    }

    fn total(&self) -> Duration {
        Duration::from_nanos(self.0.load(Relaxed))
    }
}

/// Keeps time for one puzzle.
#[derive(Debug)]
pub struct Timer {
    started: Instant,
    timeout: Option<Duration>,
    waiting: Waiting,
    waited_before: Duration,
}

impl Timer {
    /// Starts now, and stands still while the batch is [`Waiting`].
    pub fn start(timeout: Option<Duration>, waiting: &Waiting) -> Timer {
        let (waiting, waited_before) = (waiting.clone(), waiting.total());
        Timer { started: Instant::now(), timeout, waiting, waited_before }
    }

    /// Whether the puzzle has had its time.
    pub fn has_run_out(&self) -> bool {
        let waited = self.waiting.total() - self.waited_before;
        self.timeout.is_some_and(|timeout| self.started.elapsed().saturating_sub(waited) >= timeout)
    }
}

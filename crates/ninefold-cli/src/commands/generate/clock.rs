//! When to stop: the order is filled, or no puzzle has come for too long.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::pipeline::turnstile::lock;

pub struct Clock {
    pub timeout: Duration,
    /// When the last puzzle was written. `None` during a write, which may wait for the reader.
    since: Mutex<Option<Instant>>,
    is_over: AtomicBool,
}

impl Clock {
    pub fn new(timeout: Duration) -> Clock {
        Clock { timeout, since: Mutex::new(None), is_over: AtomicBool::new(false) }
    }

    /// Once true, it stays so until the next order: a round that gave up leaves a gap.
    pub fn is_over(&self) -> bool {
        if lock(&self.since).is_some_and(|since| since.elapsed() >= self.timeout) {
            self.is_over.store(true, Relaxed);
        }
        self.is_over.load(Relaxed)
    }

    pub fn set_over(&self, is_over: bool) {
        self.is_over.store(is_over, Relaxed);
    }

    pub fn restart_after(&self, write: impl FnOnce()) {
        *lock(&self.since) = None;
        write();
        *lock(&self.since) = Some(Instant::now());
    }
}

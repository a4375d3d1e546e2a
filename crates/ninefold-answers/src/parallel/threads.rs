//! How many threads to use.

use std::num::NonZeroUsize;
use std::sync::LazyLock;

/// How many threads may be used. By default, one for each core.
#[derive(Clone, Copy, Debug, Default)]
pub struct Threads {
    wanted: Option<usize>,
    most: Option<usize>,
}

impl Threads {
    /// This many, or with `None` one for each core.
    pub fn new(wanted: Option<usize>) -> Threads {
        Threads { wanted, most: None }
    }

    /// No more than this many, as under a cap on memory.
    #[must_use]
    pub fn at_most(self, most: usize) -> Threads {
        Threads { most: Some(most), ..self }
    }

    /// Asking the system for its cores takes longer than solving a puzzle, so call this late.
    pub(super) fn count(self) -> usize {
        static CORES: LazyLock<usize> =
            LazyLock::new(|| std::thread::available_parallelism().map_or(1, NonZeroUsize::get));
        self.wanted.unwrap_or_else(|| *CORES).min(self.most.unwrap_or(usize::MAX)).max(1)
    }
}

//! Counts a puzzle's solutions, on all threads if it has many.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use ninefold::{Puzzle, Solver, Stats, Status};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{Threads, Waiting, lock};
use crate::Counted;

/// A count that passes this many solutions starts again on all threads. By then it has shown
/// itself worth splitting, and has cost a few milliseconds.
const SOLUTIONS_BEFORE_SPLITTING: u64 = 200_000;
/// Parts differ widely in size, so it takes many to keep every thread busy to the end.
const PARTS_PER_THREAD: usize = 64;

type StopSignal<'a> = dyn Fn(&Stats) -> bool + Sync + 'a;

/// Counts solutions. One is shared by all the batches of a run.
#[derive(Debug)]
pub struct Counter {
    limit: u64,
    threads: Threads,
    pool: OnceLock<Option<ThreadPool>>,
    /// One count at a time has the pool, so that none spends its time-out in a queue.
    turn: Mutex<()>,
}

impl Counter {
    /// A counter that stops at `limit` solutions.
    pub fn new(limit: u64, threads: Threads) -> Counter {
        Counter { limit: limit.max(1), threads, pool: OnceLock::new(), turn: Mutex::new(()) }
    }

    /// Counts until `stop` returns true. The time spent waiting for another count to finish is
    /// added to `waiting`.
    pub fn count(&self, puzzle: &Puzzle, stop: &StopSignal, waiting: &Waiting) -> Counted {
        // A signal such as Ctrl-C may be true only once.
        let was_stopped = AtomicBool::new(false);
        let stop = |stats: &Stats| {
            was_stopped.fetch_or(stop(stats), Relaxed);
            was_stopped.load(Relaxed)
        };
        let may_split = self.threads.count() > 1 && self.limit > 4 * SOLUTIONS_BEFORE_SPLITTING;
        let is_big = |stats: &Stats| may_split && stats.solutions > SOLUTIONS_BEFORE_SPLITTING;
        let solver = Solver::new().limit(self.limit).stop_when(|it| stop(it) || is_big(it));
        let answer = solver.solve(puzzle);
        if answer.status() != Status::Stopped || was_stopped.load(Relaxed) {
            return Counted::from(&answer);
        }
        let _turn = waiting.during(|| lock(&self.turn));
        let counted = self.count_in_parts(puzzle, &stop);
        Counted { count: counted.count.max(answer.count()), ..counted }
    }

    /// For a puzzle that is known to have many solutions.
    fn count_in_parts(&self, puzzle: &Puzzle, stop: &StopSignal) -> Counted {
        let total = AtomicU64::new(0);
        let add_and_test = |solutions: u64| {
            let mut stats = Stats::default();
            stats.solutions = total.fetch_add(solutions, Relaxed) + solutions;
            stats.solutions >= self.limit || stop(&stats)
        };
        let finishes = |part: &Puzzle| {
            if add_and_test(0) {
                return false;
            }
            let added = AtomicU64::new(0);
            let not_yet_added = |solutions: u64| solutions - added.swap(solutions, Relaxed);
            let solver = Solver::new().limit(self.limit);
            let answer =
                solver.stop_when(|it| add_and_test(not_yet_added(it.solutions))).solve(part);
            total.fetch_add(not_yet_added(answer.count()), Relaxed);
            answer.is_exact()
        };
        let threads = self.threads.count();
        let parts = puzzle.split(threads * PARTS_PER_THREAD);
        let pool =
            self.pool.get_or_init(|| ThreadPoolBuilder::new().num_threads(threads).build().ok());
        let all_finished = match pool {
            Some(pool) => pool.install(|| parts.par_iter().with_max_len(1).all(finishes)),
            None => parts.iter().all(finishes),
        };
        let count = total.into_inner().min(self.limit);
        let is_limited = count == self.limit;
        let status = if all_finished || is_limited { Status::Multiple } else { Status::Stopped };
        Counted { status, count, exact: all_finished && !is_limited }
    }
}

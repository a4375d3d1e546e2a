//! Runs the library's searches for a batch, with what the library lacks: a clock and threads.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use ninefold::{Answer, Engine, Puzzle, Solver, Stats, Status};
use ninefold_formats::Record;
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::turnstile::lock;
use super::watch::Watch;
use crate::args::Limits;
use crate::report::Report;

/// A count that passes this many solutions starts again on all threads. By then it has shown
/// itself worth splitting, and has cost a few milliseconds.
const SOLUTIONS_BEFORE_SPLITTING: u64 = 200_000;
/// Parts differ widely in size, so it takes many to keep every thread busy to the end.
const PARTS_PER_THREAD: usize = 64;

pub struct Searcher<'s> {
    limits: &'s Limits,
    engine: Engine,
    limit: u64,
    pool: OnceLock<Option<ThreadPool>>,
    turn: Mutex<()>,
}

/// How many solutions a puzzle has.
pub struct Count {
    pub status: Status,
    pub solutions: u64,
    pub is_exact: bool,
}

impl From<&Answer> for Count {
    fn from(answer: &Answer) -> Count {
        Count { status: answer.status(), solutions: answer.count(), is_exact: answer.is_exact() }
    }
}

impl<'s> Searcher<'s> {
    pub fn new(limits: &'s Limits, engine: Engine, limit: u64) -> Searcher<'s> {
        Searcher { limits, engine, limit, pool: OnceLock::new(), turn: Mutex::new(()) }
    }

    /// Calls `on_puzzle` for each readable record, with its answer if that came quickly, and
    /// reports the others.
    ///
    /// Small plain puzzles are tried together first, for the few milliseconds until the library asks
    /// whether to stop. Before any other, the rows so far are sent on their way.
    pub fn for_each(
        &self,
        records: &[Record],
        report: &mut Report,
        mut on_puzzle: impl FnMut(&mut Report, &Puzzle, Option<&Answer>),
    ) {
        // One with warnings may never reach `on_puzzle`.
        let is_small = |record: &&Record| {
            let is_plain = |puzzle: &Puzzle| puzzle.shape().side() <= 9 && !puzzle.is_variant();
            self.engine == Engine::Auto
                && record.puzzle().is_ok_and(is_plain)
                && record.warnings().is_empty()
        };
        let puzzles = records.iter().filter(is_small).filter_map(|record| record.puzzle().ok());
        let answers = self.solver().stop_when(|_| true).solve_batch(puzzles);
        let mut answers = answers.iter();
        report.for_each_puzzle(|report, puzzle| {
            let answer = if is_small(&report.record()) { answers.next() } else { None };
            let answer = answer.filter(|answer| answer.status() != Status::Stopped);
            if answer.is_none() {
                report.send();
            }
            on_puzzle(report, puzzle, answer);
        });
    }

    /// A solver for the report's current puzzle, which obeys the time-out and shows progress.
    pub fn watched<'a>(&self, report: &Report<'a>) -> Solver<'a> {
        let watch = Watch::new(report, self.limits.timeout);
        self.solver().stop_when(move |stats| watch.is_overdue(stats))
    }

    /// Counts the report's current puzzle, on all threads if it has many solutions.
    pub fn count(&self, puzzle: &Puzzle, report: &Report) -> Count {
        let watch = Watch::new(report, self.limits.timeout);
        let may_split = self.limits.threads() > 1 && self.limit > 4 * SOLUTIONS_BEFORE_SPLITTING;
        let is_big = |stats: &Stats| may_split && stats.solutions > SOLUTIONS_BEFORE_SPLITTING;
        let solver = self.solver().stop_when(|stats| watch.is_overdue(stats) || is_big(stats));
        let answer = solver.solve(puzzle);
        if answer.status() != Status::Stopped || watch.is_overdue(&answer.stats()) {
            return Count::from(&answer);
        }
        // One count at a time has the threads, so that none spends its time-out in a queue.
        let _turn = report.waiting().during(|| lock(&self.turn));
        let count = self.count_in_parts(puzzle, &watch);
        Count { solutions: count.solutions.max(answer.count()), ..count }
    }

    fn count_in_parts(&self, puzzle: &Puzzle, watch: &Watch) -> Count {
        let total = AtomicU64::new(0);
        let is_over = |added: u64| {
            let mut stats = Stats::default();
            stats.solutions = total.fetch_add(added, Relaxed) + added;
            stats.solutions >= self.limit || watch.is_overdue(&stats)
        };
        let finishes = |part: &Puzzle| {
            if is_over(0) {
                return false;
            }
            let told = AtomicU64::new(0);
            let untold = |solutions: u64| solutions - told.swap(solutions, Relaxed);
            let answer =
                self.solver().stop_when(|stats| is_over(untold(stats.solutions))).solve(part);
            total.fetch_add(untold(answer.count()), Relaxed);
            answer.is_exact()
        };
        let parts = puzzle.split(self.limits.threads() * PARTS_PER_THREAD);
        let pool = self.pool.get_or_init(|| {
            ThreadPoolBuilder::new().num_threads(self.limits.threads()).build().ok()
        });
        let all_finished = match pool {
            Some(pool) => pool.install(|| parts.par_iter().with_max_len(1).all(finishes)),
            None => parts.iter().all(finishes),
        };
        let solutions = total.into_inner().min(self.limit);
        let is_limited = solutions == self.limit;
        let status = if all_finished || is_limited { Status::Multiple } else { Status::Stopped };
        Count { status, solutions, is_exact: all_finished && !is_limited }
    }

    fn solver<'a>(&self) -> Solver<'a> {
        Solver::new().engine(self.engine).limit(self.limit)
    }
}

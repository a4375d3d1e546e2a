//! Reads a column's rows in chunks, answers them on several threads, and gathers the results in order.

use std::ops::Range;
use std::time::Duration;

use ninefold::{Answer, Engine, Puzzle, Solver, Status};
use ninefold_answers::parallel::{self, Outbox, Threads, Timer, Waiting, in_order};
use ninefold_answers::{QuickAnswers, doubt_about};
use ninefold_formats::{ReadOptions, Record, write};
use pyo3::prelude::*;

use super::column::{Buffer, Column};
use super::results::{Grids, Words};
use crate::errors::Fault;
use crate::questions::puzzle_to_judge;
use crate::watch::Watch;

/// Enough rows to keep the lanes full, and few enough to stay in the cache.
const LARGEST_CHUNK: usize = 1024;

/// The options that every batch takes.
#[derive(Default)]
pub struct Settings {
    pub reading: ReadOptions,
    pub threads: Threads,
    /// If so, no thread is started.
    pub is_on_one_thread: bool,
    /// For each puzzle.
    pub timeout: Option<Duration>,
    pub ignores_prose: bool,
}

/// What a question needs of the run.
#[derive(Clone, Copy)]
pub struct Plan {
    /// The limit of solutions to which easy rows are searched side by side, before their turn.
    pub quick_limit: Option<u64>,
    pub largest_chunk: usize,
    /// How many grids each row gives.
    pub grids: usize,
    /// Whether those are written as lines, and not as numbers.
    pub is_text: bool,
}

impl Default for Plan {
    fn default() -> Plan {
        Plan { quick_limit: None, largest_chunk: LARGEST_CHUNK, grids: 0, is_text: false }
    }
}

/// A row whose puzzle may be judged.
pub struct Row<'a> {
    pub index: usize,
    pub record: &'a Record,
    pub puzzle: &'a Puzzle,
    pub quick: Option<&'a Answer>,
    pub clock: Clock<'a>,
    /// For reading a row of another column.
    pub buffer: &'a mut Buffer,
    pub grids: &'a mut Grids,
    pub is_text: bool,
    /// What the columns `status`, `error` and `warning` say of it. A [`Fault`] sets the first two.
    pub status: &'static str,
    pub error: Option<String>,
    pub warning: Option<String>,
}

impl Row<'_> {
    /// Adds the next of its grids, spelled as its puzzle is.
    #[inline]
    pub fn add_grid(&mut self, values: &[u8]) {
        self.grids.push(|out| match self.is_text {
            true => write::values(out, values, self.record.alphabet()),
            false => out.extend_from_slice(values),
        });
    }

    #[inline]
    pub fn set_verdict(&mut self, status: Status, solution: Option<&[u8]>) {
        self.status = status.id();
        self.warning = doubt_about(self.record, status, solution);
    }
}

/// Gives each row its own time-out.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    timeout: Option<Duration>,
    watch: &'a Watch,
    pub waiting: &'a Waiting,
}

impl<'a> Clock<'a> {
    /// A stop signal whose time starts now.
    pub fn start(self) -> impl Fn() -> bool + Send + Sync + 'a {
        let timer = Timer::start(self.timeout, self.waiting);
        move || timer.has_run_out() || self.watch.is_interrupted()
    }

    pub fn solver(self) -> Solver<'a> {
        let is_over = self.start();
        Solver::new().stop_when(move |_| is_over())
    }
}

/// The columns that every question has.
#[derive(Default)]
pub struct Verdicts {
    pub status: Words,
    pub error: Words,
    pub warning: Words,
}

/// One question about every row of a column.
pub struct Run<'a> {
    pub column: &'a dyn Column,
    pub settings: &'a Settings,
    pub plan: Plan,
}

impl Run<'_> {
    /// `answer` gives a row's facts, on any thread. `gather` gets the facts and the grids of consecutive
    /// rows, in order. A row with a fault has the default facts, and empty grids.
    pub fn answer_all<T: Default + Send>(
        &self,
        py: Python,
        answer: impl Fn(&mut Row) -> Result<T, Fault> + Sync,
        mut gather: impl FnMut(&[T], &Grids) + Send,
    ) -> PyResult<Verdicts> {
        let (watch, mut verdicts, mut next) = (Watch::start(None), Verdicts::default(), 0);
        let take = |size: usize, _| {
            let rows = next..self.column.len().min(next + size.min(self.plan.largest_chunk));
            next = rows.end;
            let is_last = next == self.column.len();
            (!rows.is_empty() && !watch.is_interrupted()).then_some(Chunk { rows, is_last })
        };
        let answer_chunk = |chunk: &Chunk, outbox: Outbox<Page<T>>| {
            let waiting = outbox.waiting().clone();
            let clock = Clock { timeout: self.settings.timeout, watch: &watch, waiting: &waiting };
            self.answer_chunk(chunk.rows.clone(), clock, &answer, outbox.page);
        };
        let write = |page: &Page<T>| {
            verdicts.status.append(&page.verdicts.status);
            verdicts.error.append(&page.verdicts.error);
            verdicts.warning.append(&page.verdicts.warning);
            gather(&page.facts, &page.grids);
        };
        let work = || in_order(self.settings.threads, take, answer_chunk, write);
        match self.settings.is_on_one_thread {
            true => watch.run(py, work),
            false => watch.supervise(py, work, || {}),
        }?;
        Ok(verdicts)
    }

    fn answer_chunk<T: Default>(
        &self,
        rows: Range<usize>,
        clock: Clock,
        answer: &impl Fn(&mut Row) -> Result<T, Fault>,
        Page { verdicts, facts, grids }: &mut Page<T>,
    ) {
        let (Run { column, settings, plan }, buffer) = (self, &mut Buffer::default());
        let read = |row| column.value(row, buffer).record(&settings.reading);
        let records = Vec::from_iter(rows.clone().map(read));
        let quick = plan.quick_limit.map(|it| QuickAnswers::of(&records, Engine::Auto, it));
        for (nth, record) in records.iter().enumerate() {
            if clock.watch.was_interrupted() {
                return;
            }
            let answered = puzzle_to_judge(record, settings.ignores_prose, || clock.solver())
                .and_then(|puzzle| {
                    let mut row = Row {
                        index: rows.start + nth,
                        record,
                        puzzle,
                        quick: quick.as_ref().and_then(|it| it.get(nth)),
                        clock,
                        buffer,
                        grids,
                        is_text: plan.is_text,
                        status: "",
                        error: None,
                        warning: None,
                    };
                    Ok((answer(&mut row)?, row.status, row.error, row.warning))
                });
            let (found, status, error, warning) = answered
                .unwrap_or_else(|fault| (T::default(), fault.reason.id(), Some(fault.words), None));
            facts.push(found);
            grids.fill_to(facts.len() * plan.grids);
            verdicts.status.push(status, 1);
            verdicts.error.push(error.as_deref().unwrap_or_default(), 1);
            verdicts.warning.push(warning.as_deref().unwrap_or_default(), 1);
        }
    }
}

struct Chunk {
    rows: Range<usize>,
    is_last: bool,
}

impl parallel::Batch for Chunk {
    fn size(&self) -> usize {
        self.rows.len()
    }

    fn more_is_waiting(&self) -> bool {
        !self.is_last
    }
}

/// The results of one chunk.
#[derive(Default)]
struct Page<T> {
    verdicts: Verdicts,
    facts: Vec<T>,
    grids: Grids,
}

impl<T: Default + Send> parallel::Page for Page<T> {
    fn heap_size(&self) -> usize {
        size_of_val(&self.facts[..]) + self.grids.heap_size()
    }

    fn clear(&mut self) {
        self.verdicts = Verdicts::default();
        self.facts.clear();
        self.grids.clear();
    }
}

//! The ordered, streaming pipeline that every command runs through.
//!
//! `batches` reads the `input`s. All threads do the same: take a batch, have the command answer it
//! into a [`Report`], and hand the page to the `turnstile`, which writes to the `output` in input
//! order. So with one thread there is no hand-over at all, and with many, none is kept for reading
//! or writing alone.

pub mod batches;
pub mod input;
pub mod output;
pub mod progress;
pub mod search;
pub mod tally;
pub mod turnstile;
pub mod watch;

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use ninefold_formats::{Answers, ReadOptions, Record};

use crate::args::{Limits, Reading, Shared};
use crate::exit::{Exit, Failure, say};
use crate::report::{Key, Report, Settings};
use batches::Batches;
use input::Input;
use output::{Output, Results};
use progress::Progress;
use turnstile::{Page, Turnstile, Written, lock};

/// Batches grow or shrink toward this time: long enough to fill the lanes and to make locking
/// rare, and short enough that slow puzzles are spread over the threads.
const BATCH_TIME: Duration = Duration::from_millis(10);
pub const LARGEST_BATCH: usize = 2048;
pub const LARGEST_UNEVEN_BATCH: usize = 32;

pub trait Command: Sync {
    /// The keys of the command's own results, in the order of its CSV columns.
    fn keys(&self) -> Vec<Key>;

    /// Whether the rows are the puzzles themselves, and not results about them.
    fn is_conversion(&self) -> bool {
        false
    }

    /// Whether a record may get several rows in `line` format. Each then says whose it is.
    fn has_several_lines(&self) -> bool {
        self.keys().first() == Some(&Key::Record)
    }

    /// Where one record can take a million times as long as the last, few go in a batch.
    fn largest_batch(&self) -> usize {
        LARGEST_BATCH
    }

    /// Some if it holds all its answers in memory, and so takes only this many records.
    fn most_records(&self) -> Option<u64> {
        None
    }

    /// Which columns to read as answers, if it checks any.
    fn answers(&self) -> Option<Answers> {
        None
    }

    /// Writes the rows for these records, in order.
    fn answer(&self, records: &[Record], report: &mut Report);
}

/// Runs a command whose results are rows of text.
pub fn run(shared: &Shared, command: &dyn Command) -> Result<Exit, Failure> {
    let Shared { reading, writing, limits } = shared;
    let inputs = Input::all(&reading.inputs);
    let output = writing.open(&inputs)?;
    let settings = Settings::new(shared, &output, command);
    let has_tally = settings.has_tally;
    let job = Job { command, inputs: &inputs, reading, limits, settings };
    let (Written { output, exit, tally, .. }, results) = job.run(output)?;
    let scores = tally.scores(has_tally);
    tally.sentence().into_iter().chain(scores).for_each(say);
    output.finish(results)?;
    Ok(exit)
}

pub struct Job<'a> {
    pub command: &'a dyn Command,
    pub inputs: &'a [Input],
    pub reading: &'a Reading,
    pub limits: &'a Limits,
    pub settings: Settings,
}

impl Job<'_> {
    /// Answers every record.
    pub fn run(&self, output: Output) -> Result<(Written, Results), Failure> {
        let progress = Progress::start(self.inputs.iter().map(Input::size).sum());
        let options = self
            .command
            .answers()
            .into_iter()
            .fold(self.reading.read_options()?, ReadOptions::answers);
        let mut batches =
            Batches::new(self.inputs, options, self.reading.input_format(), &progress.bytes_read);
        if let Some(most) = self.command.most_records() {
            batches.read_ahead(most)?;
        }
        let pipeline = Pipeline {
            job: self,
            batches: Mutex::new(batches),
            turnstile: Turnstile::new(output, &progress),
            progress: &progress,
            threads: AtomicUsize::new(1),
            has_lost_an_input: AtomicBool::new(false),
        };
        thread::scope(|scope| pipeline.work(scope));
        progress.finish();
        let written = pipeline.turnstile.finish();
        let results = match written.has_results {
            _ if pipeline.has_lost_an_input.into_inner() => Results::Partial,
            false if !self.inputs.is_empty() => Results::OnlyFaults,
            _ => Results::Whole,
        };
        Ok((written, results))
    }
}

struct Pipeline<'a> {
    job: &'a Job<'a>,
    batches: Mutex<Batches<'a>>,
    turnstile: Turnstile<'a>,
    progress: &'a Progress,
    threads: AtomicUsize,
    has_lost_an_input: AtomicBool,
}

impl Pipeline<'_> {
    fn work<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let (mut size, mut records, mut page) = (1, Vec::new(), Page::default());
        loop {
            let Some(batch) = lock(&self.batches).next(size, records) else { return };
            let started = Instant::now();
            self.progress.taken(batch.records.len());
            if batch.more_is_waiting {
                self.add_thread(scope);
            }

            let mut report =
                Report::new(&self.job.settings, &batch, &mut page, &self.turnstile, self.progress);
            self.job.command.answer(&batch.records, &mut report);

            if let Some(failure) = &batch.failure {
                self.has_lost_an_input.store(true, Relaxed);
                report.input_failed(failure);
            }
            size = next_size(size, batch.records.len(), started.elapsed())
                .min(self.job.command.largest_batch());
            self.turnstile.submit(batch.ticket, &mut page, true);
            self.progress.done(batch.records.len());
            records = batch.records;
        }
    }

    /// Threads start only when work is waiting, so a single puzzle costs none.
    fn add_thread<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let one_more = |threads| (threads < self.job.limits.threads()).then_some(threads + 1);
        if self.threads.fetch_update(Relaxed, Relaxed, one_more).is_ok() {
            // If the system refuses, the threads that there are do the work.
            let _ = thread::Builder::new().spawn_scoped(scope, || self.work(scope));
        }
    }
}

fn next_size(size: usize, answered: usize, took: Duration) -> usize {
    let would_fill = BATCH_TIME.as_nanos() * answered as u128 / took.as_nanos().max(1);
    (would_fill as usize).clamp(1, 4 * size)
}

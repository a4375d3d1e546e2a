//! The ordered, streaming pipeline that every command runs through.
//!
//! All threads do the same: take a batch, answer it, hand in the page. So with one thread there
//! is no hand-over at all, and with many, none is kept for reading or writing alone.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use ninefold_formats::Record;

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::input::{Batches, Input};
use crate::progress::Progress;
use crate::report::{Key, Layout, Report};
use crate::turnstile::{Page, Turnstile, lock};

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
        self.keys()[0] == Key::Record
    }

    /// Where one record can take a million times as long as the last, few go in a batch.
    fn largest_batch(&self) -> usize {
        LARGEST_BATCH
    }

    /// Writes the rows for these records, in order.
    fn answer(&self, records: &[Record], report: &mut Report);
}

pub fn run(shared: &Shared, command: &dyn Command) -> Result<Exit, Failure> {
    let inputs = Input::all(&shared.reading.inputs);
    let options = shared.reading.read_options()?;
    let output = shared.writing.open(&inputs)?;
    let layout = Layout::new(shared, &output, command);
    let progress = Progress::start(inputs.iter().map(Input::size).sum());
    let pipeline = Pipeline {
        command,
        layout,
        batches: Mutex::new(Batches::new(
            &inputs,
            options,
            shared.reading.input_format(),
            &progress.bytes_read,
        )),
        turnstile: Turnstile::new(output, &progress),
        progress: &progress,
        shared,
        threads: AtomicUsize::new(1),
        has_lost_an_input: AtomicBool::new(false),
    };
    thread::scope(|scope| pipeline.work(scope));
    progress.finish();
    let (output, exit) = pipeline.turnstile.finish();
    output.finish(!pipeline.has_lost_an_input.into_inner())?;
    Ok(exit)
}

struct Pipeline<'a> {
    command: &'a dyn Command,
    layout: Layout,
    batches: Mutex<Batches<'a>>,
    turnstile: Turnstile<'a>,
    progress: &'a Progress,
    shared: &'a Shared,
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
                Report::new(&self.layout, &batch, &mut page, &self.turnstile, self.progress);
            self.command.answer(&batch.records, &mut report);
            if let Some(failure) = &batch.failure {
                self.has_lost_an_input.store(true, Relaxed);
                report.input_failed(failure);
            }
            size = next_size(size, batch.records.len(), started.elapsed())
                .min(self.command.largest_batch());
            self.turnstile.submit(batch.ticket, &mut page, true);
            self.progress.done(batch.records.len());
            records = batch.records;
        }
    }

    /// Threads start only when work is waiting, so a single puzzle costs none.
    fn add_thread<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let one_more = |threads| (threads < self.shared.limits.threads()).then_some(threads + 1);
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

//! `ninefold generate`. Threads work on numbered rounds, whose puzzles are written in that order.

mod arguments;
mod rows;

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, RandomState};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::thread;
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Puzzles, Solver};

use crate::args;
use crate::exit::{Exit, Failure, say};
use crate::progress::Progress;
use crate::report::{Format, unusual_boxes};
use crate::turnstile::{Page, Turnstile, lock};
pub use arguments::Arguments;
use rows::Rows;

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let shape = args::shape(arguments.size, arguments.boxes)?;
    let alphabet = arguments.alphabet.filter(|_| shape.side() > 9).unwrap_or_default();
    if !alphabet.reaches(shape.side()) {
        return Err(Failure(format!("that alphabet has fewer than {} symbols", shape.side())));
    }
    // Short enough to copy, and to survive as a number in any JSON reader.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 12);
    let clock = Clock::new(arguments.limits.timeout.unwrap_or(Duration::MAX));
    let solver = Solver::new().stop_when(|_| clock.is_over());
    let mut orders = Vec::new();
    for (wish, count) in arguments.orders(shape) {
        let puzzles = solver.generate(&wish, seed).map_err(|why| Failure(why.to_string()))?;
        orders.push((puzzles, count));
    }

    let output = arguments.writing.open(&[])?;
    let (format, is_terminal) = (arguments.writing.format(&output, false), output.is_terminal());
    let is_for_spreadsheet = arguments.writing.spreadsheet;
    let rows = Rows { format, alphabet, is_for_spreadsheet, has_colour: output.has_colour() };
    let (progress, wanted) = (Progress::start(None), orders.iter().map(|order| order.1).sum());
    progress.taken(1);
    let turnstile = Turnstile::new(output, &progress);
    let job = Job { solver: &solver, clock: &clock, rows, turnstile, progress: &progress, wanted };
    let written = job.fill(&orders, arguments.limits.threads());
    progress.finish();

    if written < wanted {
        say(format_args!(
            "found {} of {} puzzles, and then none for {} s: the wish is rare or impossible. \
             Widen it, or raise --timeout",
            HumanCount(written),
            HumanCount(wanted),
            clock.timeout.as_secs_f64()
        ));
    }
    match unusual_boxes(shape) {
        Some(boxes) if matches!(format, Format::Line | Format::Csv) => say(format_args!(
            "this format does not hold the boxes; read it back with --boxes {boxes}"
        )),
        _ if is_terminal && format == Format::Grid && arguments.seed.is_none() && written > 0 => {
            say(format_args!("--seed {seed} makes the same again"))
        }
        _ => {}
    }
    job.turnstile.finish().0.finish(written == wanted)?;
    Ok(if written == wanted { Exit::Success } else { Exit::Unsound })
}

/// Says when the threads should stop: the order is filled, or no puzzle has come for too long.
struct Clock {
    timeout: Duration,
    /// When the last puzzle was written. `None` during a write, which may wait for the reader.
    since: Mutex<Option<Instant>>,
    is_over: AtomicBool,
}

impl Clock {
    fn new(timeout: Duration) -> Clock {
        Clock { timeout, since: Mutex::new(None), is_over: AtomicBool::new(false) }
    }

    /// Once true, it stays so until the next order: a round that gave up leaves a gap.
    fn is_over(&self) -> bool {
        if lock(&self.since).is_some_and(|since| since.elapsed() >= self.timeout) {
            self.is_over.store(true, Relaxed);
        }
        self.is_over.load(Relaxed)
    }

    fn restart_after(&self, write: impl FnOnce()) {
        *lock(&self.since) = None;
        write();
        *lock(&self.since) = Some(Instant::now());
    }
}

struct Job<'a> {
    solver: &'a Solver<'a>,
    clock: &'a Clock,
    rows: Rows,
    turnstile: Turnstile<'a>,
    progress: &'a Progress,
    wanted: u64,
}

/// A puzzle's fingerprint, and its row.
type Found = (u64, Vec<u8>);

#[derive(Default)]
struct Ledger {
    written: u64,
    /// What `written` will be when the current order is filled.
    goal: u64,
    seen: HashSet<u64>,
    turn: u64,
    early: BTreeMap<u64, Vec<Found>>,
    page: Page,
}

impl Job<'_> {
    /// Fills the orders one after another, and says how many puzzles were written.
    fn fill(&self, orders: &[(Puzzles, u64)], threads: usize) -> u64 {
        let mut ledger = Mutex::new(Ledger::default());
        let mut header = Page::default();
        self.rows.header(&mut header.rows);
        self.clock.restart_after(|| self.turnstile.submit(0, &mut header, false));
        for (puzzles, count) in orders.iter().filter(|order| order.1 > 0) {
            let Ledger { written, seen, .. } = std::mem::take(&mut *lock(&ledger));
            ledger =
                Mutex::new(Ledger { written, seen, goal: written + count, ..Ledger::default() });
            self.clock.is_over.store(false, Relaxed);
            let next_round = AtomicU64::new(0);
            let work =
                || while self.run_round(puzzles, next_round.fetch_add(1, Relaxed), &ledger) {};
            thread::scope(|scope| {
                // If the system refuses, the threads that there are do the work.
                (1..threads).for_each(|_| drop(thread::Builder::new().spawn_scoped(scope, work)));
                work();
            });
            if lock(&ledger).written < written + count {
                break;
            }
        }
        lock(&ledger).written
    }

    /// False once it is time to stop.
    fn run_round(&self, puzzles: &Puzzles, number: u64, ledger: &Mutex<Ledger>) -> bool {
        let Ok(puzzles) = puzzles.round(number) else { return false };
        let fingerprint = |puzzle| BuildHasherDefault::<DefaultHasher>::new().hash_one(puzzle);
        let found = |puzzle| Some((fingerprint(puzzle), self.rows.row(puzzle, self.solver).ok()?));
        let Some(found) = puzzles.iter().map(found).collect() else { return false };
        self.hand_in(number, found, &mut lock(ledger));
        true
    }

    fn hand_in(&self, number: u64, found: Vec<Found>, ledger: &mut Ledger) {
        ledger.early.insert(number, found);
        while let Some(found) = ledger.early.remove(&ledger.turn) {
            ledger.turn += 1;
            for (fingerprint, row) in found {
                if ledger.written < ledger.goal && ledger.seen.insert(fingerprint) {
                    ledger.written += 1;
                    self.rows.lead(&mut ledger.page.rows, ledger.written);
                    ledger.page.rows.extend(row);
                }
            }
        }
        if !ledger.page.rows.is_empty() {
            self.clock.restart_after(|| self.turnstile.submit(0, &mut ledger.page, false));
        }
        self.clock.is_over.fetch_or(ledger.written == ledger.goal, Relaxed);
        self.progress.note(|| {
            format!("{} of {} found", HumanCount(ledger.written), HumanCount(self.wanted))
        });
    }
}

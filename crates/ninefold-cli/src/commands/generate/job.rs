//! Threads work on numbered rounds, whose puzzles are written in that order.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread;

use indicatif::HumanCount;
use ninefold::{Generator, Solver};

use super::clock::Clock;
use super::rows::Rows;
use crate::pipeline::progress::Progress;
use crate::pipeline::turnstile::{Page, Turnstile, lock};

pub struct Job<'a> {
    pub solver: &'a Solver<'a>,
    pub clock: &'a Clock,
    pub rows: Rows,
    pub turnstile: Turnstile<'a>,
    pub progress: &'a Progress,
    pub wanted: u64,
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
    pub fn fill(&self, orders: &[(Generator, u64)], threads: usize) -> u64 {
        let mut ledger = Mutex::new(Ledger::default());
        let mut header = Page::default();
        self.rows.header(&mut header.rows);
        self.clock.restart_after(|| self.turnstile.submit(0, &mut header, false));
        for (puzzles, count) in orders.iter().filter(|order| order.1 > 0) {
            let Ledger { written, seen, .. } = std::mem::take(&mut *lock(&ledger));
            ledger =
                Mutex::new(Ledger { written, seen, goal: written + count, ..Ledger::default() });
            self.clock.set_over(false);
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
    fn run_round(&self, puzzles: &Generator, number: u64, ledger: &Mutex<Ledger>) -> bool {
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
        if ledger.written == ledger.goal {
            self.clock.set_over(true);
        }
        self.progress.note(|| {
            format!("{} of {} found", HumanCount(ledger.written), HumanCount(self.wanted))
        });
    }
}

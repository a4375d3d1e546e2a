//! Lets the threads' pages through to the writer in the order of their batches.
//!
//! Each batch has a ticket, which is its number. A page whose ticket has not come up yet is parked,
//! and the thread goes on. The thread that brings the page that is due writes it, and then every
//! parked page that has become due.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};

use super::{POISONED, lock};

/// How many bytes may be parked before the threads that are ahead must wait.
const MOST_PARKED: usize = 16 << 20;
const MOST_SPARE_PAGES: usize = 8;

/// Some or all of one batch's results.
pub trait Page: Default + Send {
    /// About how many bytes it holds, beside its own size.
    fn heap_size(&self) -> usize;

    /// Empties it for another batch. It should keep its buffers.
    fn clear(&mut self);
}

pub struct Turnstile<P, W> {
    queue: Mutex<Queue<P>>,
    turn_moved: Condvar,
    /// Only the thread that is writing takes this lock, so the others can park their pages meanwhile.
    write: Mutex<W>,
}

#[derive(Default)]
struct Queue<P> {
    /// The ticket that is due.
    turn: u64,
    is_writing: bool,
    /// Whether a thread has panicked, so that its ticket will never be complete.
    is_broken: bool,
    parked: BTreeMap<u64, Parked<P>>,
    parked_bytes: usize,
    /// Emptied pages. Fresh buffers would cost a page fault for every 50 rows.
    spare: Vec<P>,
}

#[derive(Default)]
struct Parked<P> {
    pages: Vec<P>,
    /// Whether these are the ticket's last pages.
    is_complete: bool,
}

impl<P: Page, W: FnMut(&P)> Turnstile<P, W> {
    pub fn new(write: W) -> Turnstile<P, W> {
        Turnstile { queue: Mutex::default(), turn_moved: Condvar::new(), write: Mutex::new(write) }
    }

    /// Hands in a ticket's next page, and leaves an empty one in its place.
    pub fn submit(&self, ticket: u64, page: &mut P, is_last: bool) {
        let must_wait = |queue: &mut Queue<P>| {
            let is_ahead = queue.turn != ticket || queue.is_writing;
            queue.parked_bytes > MOST_PARKED && is_ahead && !queue.is_broken
        };
        let mut queue = self.turn_moved.wait_while(lock(&self.queue), must_wait).expect(POISONED);
        if queue.is_broken {
            return page.clear();
        }
        let blank = queue.spare.pop().unwrap_or_default();
        queue.parked_bytes += size(page);
        let parked = queue.parked.entry(ticket).or_default();
        parked.pages.push(std::mem::replace(page, blank));
        parked.is_complete = is_last;
        if !queue.is_writing {
            self.write_all_that_is_due(queue);
        }
    }

    /// After a panic: lets the waiting threads go, and drops every page from now on.
    pub fn break_off(&self) {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner).is_broken = true;
        self.turn_moved.notify_all();
    }

    pub fn is_broken(&self) -> bool {
        lock(&self.queue).is_broken
    }

    fn write_all_that_is_due<'q>(&'q self, mut queue: MutexGuard<'q, Queue<P>>) {
        while let turn = queue.turn
            && let Some(Parked { pages, is_complete }) = queue.parked.remove(&turn)
        {
            queue.is_writing = true;
            drop(queue);
            pages.iter().for_each(&mut *lock(&self.write));
            queue = lock(&self.queue);
            for mut page in pages {
                queue.parked_bytes -= size(&page);
                page.clear();
                if queue.spare.len() < MOST_SPARE_PAGES {
                    queue.spare.push(page);
                }
            }
            queue.turn += u64::from(is_complete);
            queue.is_writing = false;
            self.turn_moved.notify_all();
        }
    }
}

fn size<P: Page>(page: &P) -> usize {
    size_of::<P>() + page.heap_size()
}

//! Lets the threads' pages through to the output in the order of their tickets.

use std::collections::BTreeMap;
use std::io::Write;
use std::sync::{Condvar, Mutex, MutexGuard};

use super::output::{Closed, Output};
use super::progress::Progress;
use super::tally::Tally;
use crate::exit::Exit;

/// How many bytes may wait for their turn before the threads that are ahead wait too.
const MOST_PARKED: usize = 16 << 20;

/// Whole rows of results, and the messages that go with them.
#[derive(Default)]
pub struct Page {
    pub rows: Vec<u8>,
    /// Each message, with the length that `rows` had when it was made.
    pub messages: Vec<(usize, String)>,
    pub exit: Exit,
    pub tally: Tally,
    /// Whether any row is more than a fault in reading or writing.
    pub has_results: bool,
}

impl Page {
    fn size(&self) -> usize {
        let messages = self.messages.iter().map(|(_, message)| message.capacity() + 32);
        size_of::<Page>() + self.rows.capacity() + messages.sum::<usize>()
    }
}

pub struct Turnstile<'a> {
    queue: Mutex<Queue>,
    turn_moved: Condvar,
    /// Only the thread whose turn it is takes this, so the others can park while it writes.
    writer: Mutex<Written>,
    progress: &'a Progress,
}

#[derive(Default)]
struct Queue {
    turn: u64,
    /// Whether a thread is writing the pages of this turn.
    is_writing: bool,
    parked: BTreeMap<u64, Parked>,
    parked_bytes: usize,
    /// Emptied row buffers. Fresh ones would each cost a page fault every 50 rows.
    spare: Vec<Vec<u8>>,
}

#[derive(Default)]
struct Parked {
    pages: Vec<Page>,
    is_complete: bool,
}

/// The output, and what the pages so far have come to.
pub struct Written {
    pub output: Output,
    pub exit: Exit,
    pub tally: Tally,
    pub has_results: bool,
}

impl<'a> Turnstile<'a> {
    pub fn new(output: Output, progress: &'a Progress) -> Turnstile<'a> {
        let writer =
            Written { output, exit: Exit::Success, tally: Tally::default(), has_results: false };
        Turnstile {
            queue: Mutex::default(),
            turn_moved: Condvar::new(),
            writer: Mutex::new(writer),
            progress,
        }
    }

    /// Hands in a ticket's next page, and leaves an empty one in its place.
    pub fn submit(&self, ticket: u64, page: &mut Page, is_last: bool) {
        let must_wait = |queue: &mut Queue| {
            queue.parked_bytes > MOST_PARKED && (queue.turn != ticket || queue.is_writing)
        };
        let mut queue = self.turn_moved.wait_while(lock(&self.queue), must_wait).expect(POISONED);
        let blank = Page { rows: queue.spare.pop().unwrap_or_default(), ..Page::default() };
        queue.parked_bytes += page.size();
        let parked = queue.parked.entry(ticket).or_default();
        parked.pages.push(std::mem::replace(page, blank));
        parked.is_complete = is_last;
        if !queue.is_writing {
            self.write_all_that_is_due(queue);
        }
    }

    fn write_all_that_is_due<'q>(&'q self, mut queue: MutexGuard<'q, Queue>) {
        while let turn = queue.turn
            && let Some(Parked { pages, is_complete }) = queue.parked.remove(&turn)
        {
            queue.is_writing = true;
            drop(queue);
            pages.iter().for_each(|page| lock(&self.writer).write(page, self.progress));
            queue = lock(&self.queue);
            for mut page in pages {
                queue.parked_bytes -= page.size();
                page.rows.clear();
                if queue.spare.len() < 8 {
                    queue.spare.push(page.rows);
                }
            }
            queue.turn += u64::from(is_complete);
            queue.is_writing = false;
            self.turn_moved.notify_all();
        }
    }

    pub fn finish(self) -> Written {
        self.writer.into_inner().expect(POISONED)
    }
}

impl Written {
    /// Ends the process if the output is closed: other threads may be deep in a search, or
    /// waiting for input, and their results have nowhere to go.
    fn write(&mut self, page: &Page, progress: &Progress) {
        self.exit = self.exit.max(page.exit);
        self.tally.add_all(&page.tally);
        self.has_results |= page.has_results;
        let written = if self.output.is_terminal() || !page.messages.is_empty() {
            progress.suspend(|| self.write_with_messages(page))
        } else {
            self.output.write(&page.rows)
        };
        if let Err(closed) = written {
            progress.finish();
            std::process::exit(match closed {
                Closed::ByReader => self.exit,
                Closed::Failed(failure) => failure.report(),
            } as i32);
        }
    }

    fn write_with_messages(&mut self, page: &Page) -> Result<(), Closed> {
        let tell = |messages: &str| drop(std::io::stderr().write_all(messages.as_bytes()));
        let mut written = 0;
        // At a terminal, each message appears beside its row. Elsewhere they go in one write.
        if self.output.is_terminal() {
            for (offset, message) in &page.messages {
                self.output.write(&page.rows[written..*offset])?;
                tell(message);
                written = *offset;
            }
        } else {
            tell(&page.messages.iter().map(|(_, message)| message.as_str()).collect::<String>());
        }
        self.output.write(&page.rows[written..])
    }
}

const POISONED: &str = "another thread panicked";

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(POISONED)
}

//! The streaming reader.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read};

use crate::decode::bytes::{self, Opened, Source};
use crate::decode::lines::Lines;
use crate::forms::{opensudoku, workbook};
use crate::router::Router;
use crate::{ReadOptions, Record};

/// An iterator over the records of one input, in order and in bounded memory.
///
/// A fault in one puzzle makes an unreadable record. An error means that the input as a whole
/// cannot be read any further; the records before it are sound. Beside the source's own, its kind may be
/// `InvalidData`, `FileTooLarge`, or `Unsupported` for a workbook without the feature `xlsx`.
///
/// ```
/// use ninefold::Status;
/// use ninefold_formats::{ReadOptions, Reader};
///
/// let table = "id,puzzle\n7,...3.4....2.2...\n";
/// for record in Reader::new(table.as_bytes(), ReadOptions::new()) {
///     assert_eq!(record?.puzzle()?.solve().status(), Status::Unique);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    state: State<'a>,
    options: ReadOptions,
    /// What the iterator has read, and not yet given out.
    waiting: VecDeque<Record>,
}

enum State<'a> {
    Unopened(Source<'a>),
    Text(Lines<Source<'a>>, Box<Router>),
    /// The iterator gives this out after the records that are waiting.
    Failed(io::Error),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader that has not touched `source` yet. It does its own buffering, and can move between
    /// threads, so give it `io::stdin()` and not the lock.
    pub fn new(source: impl Read + Send + 'a, options: ReadOptions) -> Reader<'a> {
        Reader { state: State::Unopened(Box::new(source)), options, waiting: VecDeque::new() }
    }

    /// Waits for more bytes once, and appends the records that they complete: perhaps none.
    /// Returns whether there may be more. This suits batches, and a program that must answer each
    /// puzzle before the next is sent.
    pub fn read_some(&mut self, records: &mut Vec<Record>) -> io::Result<bool> {
        if !self.waiting.is_empty() {
            records.extend(self.waiting.drain(..));
            return Ok(true);
        }
        match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(source) => match bytes::open(source, self.options.format)? {
                Opened::Text(text) => {
                    self.state =
                        State::Text(Lines::new(text), Box::new(Router::new(self.options.clone())));
                }
                Opened::Xml(document) => opensudoku::read(&document, &self.options, records)?,
                Opened::Workbook(archive) => workbook::read(&archive, &self.options, records)?,
            },
            State::Text(mut lines, mut router) => {
                match lines.read(|number, line| router.push(number, line, records)) {
                    Ok(true) => self.state = State::Text(lines, router),
                    ended => ended.and(router.finish(records))?,
                }
            }
            State::Failed(error) => return Err(error),
            State::Ended => {}
        }
        Ok(!matches!(self.state, State::Ended))
    }

    /// Reads all the remaining records.
    pub fn read_to_end(mut self) -> io::Result<Vec<Record>> {
        let mut records = Vec::new();
        while self.read_some(&mut records)? {}
        Ok(records)
    }
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        while self.waiting.is_empty() && !matches!(self.state, State::Ended) {
            let mut records = Vec::new();
            match self.read_some(&mut records) {
                Err(error) if records.is_empty() => return Some(Err(error)),
                Err(error) => self.state = State::Failed(error),
                Ok(_) => {}
            }
            self.waiting = records.into();
        }
        self.waiting.pop_front().map(Ok)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}

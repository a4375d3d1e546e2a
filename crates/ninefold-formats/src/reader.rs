//! The streaming reader.

use std::io::{self, Read};

use crate::bytes::{self, Opened, Source};
use crate::forms::{opensudoku, workbook};
use crate::lines::Lines;
use crate::router::Router;
use crate::{ReadOptions, Record};

/// Reads the records of one input, in order and in bounded memory.
pub struct Reader<'a> {
    state: State<'a>,
    options: ReadOptions,
}

enum State<'a> {
    Unopened(Source<'a>),
    Text(Lines<Source<'a>>, Box<Router>),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader that has not touched `source` yet. It does its own buffering.
    pub fn new(source: impl Read + Send + 'a, options: ReadOptions) -> Reader<'a> {
        Reader { state: State::Unopened(Box::new(source)), options }
    }

    /// Waits for more bytes once, and appends the records that they complete: perhaps none.
    /// Returns whether there may be more.
    ///
    /// A fault in one puzzle makes an unreadable record. An error means that the input as a whole
    /// cannot be read any further; the records appended before it are sound.
    pub fn read_some(&mut self, records: &mut Vec<Record>) -> io::Result<bool> {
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

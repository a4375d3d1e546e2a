//! The streaming reader.

use std::io::{self, Read};

use crate::lines::Lines;
use crate::text::Text;
use crate::{ReadOptions, Record};

/// Reads the records of one input, in order and in bounded memory.
pub struct Reader<R> {
    lines: Lines<R>,
    text: Text,
}

impl<R: Read> Reader<R> {
    /// A reader that has not touched `source` yet. It does its own buffering.
    pub fn new(source: R, options: ReadOptions) -> Reader<R> {
        Reader { lines: Lines::new(source), text: Text::new(options) }
    }

    /// Waits for more bytes once, and appends the records that they complete: perhaps none.
    /// Returns whether there may be more. Records appended before an error are sound.
    pub fn read_some(&mut self, records: &mut Vec<Record>) -> io::Result<bool> {
        let more = self.lines.read(|number, line| self.text.push(number, line, records));
        if !matches!(more, Ok(true)) {
            self.text.finish(records);
        }
        more
    }

    /// Reads all the remaining records.
    pub fn read_to_end(mut self) -> io::Result<Vec<Record>> {
        let mut records = Vec::new();
        while self.read_some(&mut records)? {}
        Ok(records)
    }
}

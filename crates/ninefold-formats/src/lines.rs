//! Cuts a stream of bytes into numbered lines, in bounded memory.

use std::io::{self, ErrorKind, Read};

/// The longest line that is read: 250 times a 36x36 puzzle.
const LONGEST_LINE: usize = 1 << 20;
/// How far to look for the end of a line that is too long, before giving up on the input.
const LONGEST_SKIP: usize = 64 << 20;
const FIRST_READ: usize = 8 << 10;
const USUAL_READ: usize = 128 << 10;

/// A line without its ending.
pub enum Line<'a> {
    Whole(&'a [u8]),
    TooLong,
}

pub struct Lines<R> {
    source: R,
    /// Its first `held` bytes are the start of a line.
    buffer: Vec<u8>,
    held: usize,
    /// How much of the current line has been thrown away.
    skipped: usize,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines { source, buffer: vec![0; FIRST_READ], held: 0, skipped: 0, number: 0 }
    }

    /// Reads once, and passes on each line that is now complete. False at the end of the input.
    pub fn read(&mut self, mut on_line: impl FnMut(u64, Line)) -> io::Result<bool> {
        let read = loop {
            match self.source.read(&mut self.buffer[self.held..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        let filled = self.held + read;
        let is_unfinished = read == 0 && self.held + self.skipped > 0;
        let ends = memchr::memchr_iter(b'\n', &self.buffer[self.held..filled]);
        let mut start = 0;
        for end in ends.map(|end| end + self.held).chain(is_unfinished.then_some(filled)) {
            let line = &self.buffer[start..end];
            self.number += 1;
            if std::mem::take(&mut self.skipped) > 0 {
                on_line(self.number, Line::TooLong);
            } else {
                on_line(self.number, Line::Whole(line.strip_suffix(b"\r").unwrap_or(line)));
            }
            start = filled.min(end + 1);
        }
        self.keep(start, filled)?;
        Ok(read > 0)
    }

    /// Moves the unfinished line to the front, and makes room behind it.
    fn keep(&mut self, start: usize, filled: usize) -> io::Result<()> {
        self.buffer.copy_within(start..filled, 0);
        self.held = filled - start;
        if self.held >= LONGEST_LINE {
            self.skipped += std::mem::take(&mut self.held);
        }
        if self.skipped >= LONGEST_SKIP {
            let cause = format!("line {} has not ended after 64 MiB", self.number + 1);
            return Err(io::Error::new(ErrorKind::InvalidData, cause));
        }
        if filled == self.buffer.len() {
            let wanted = (2 * self.held).clamp(USUAL_READ, LONGEST_LINE);
            self.buffer.resize(wanted.max(filled), 0);
        }
        Ok(())
    }
}

//! Cuts a stream of bytes into numbered lines, in bounded memory.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::decode::bytes::{LARGEST_DOCUMENT, read_once, refusal};
use crate::decode::encodings::from_windows_1252;

/// The longest line that is read. JSON may come as one line.
const LONGEST_LINE: usize = LARGEST_DOCUMENT;
const FIRST_READ: usize = 8 << 10;
const USUAL_READ: usize = 128 << 10;

pub struct Lines<R> {
    source: R,
    /// Its first `held` bytes are the start of a line.
    buffer: Vec<u8>,
    held: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    number: u64,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Lines<R> {
        Lines { source, buffer: vec![0; FIRST_READ], held: 0, after_return: false, number: 0 }
    }

    /// Reads once, and passes on each line that is now complete, without its ending (LF, CRLF or
    /// CR). False at the end of the input.
    #[inline]
    pub fn read(
        &mut self,
        mut on_line: impl FnMut(u64, &[u8]) -> io::Result<()>,
    ) -> io::Result<bool> {
        let room = self.buffer.len().min(self.held + USUAL_READ);
        let read = read_once(&mut self.source, &mut self.buffer[self.held..room])?;
        let filled = self.held + read;
        let mut start = 0;
        for end in memchr::memchr2_iter(b'\n', b'\r', &self.buffer[self.held..filled]) {
            let end = self.held + end;
            if !(self.after_return && end == start && self.buffer[end] == b'\n') {
                self.number += 1;
                on_line(self.number, &self.buffer[start..end])?;
            }
            self.after_return = self.buffer[end] == b'\r';
            start = end + 1;
        }
        if read == 0 && filled > 0 {
            on_line(self.number + 1, &self.buffer[..filled])?;
        }
        self.keep(start, filled)?;
        Ok(read > 0)
    }

    /// Moves the unfinished line to the front, and makes room behind it.
    fn keep(&mut self, start: usize, filled: usize) -> io::Result<()> {
        if start > 0 {
            self.buffer.copy_within(start..filled, 0);
        }
        self.held = filled - start;
        if self.held > LONGEST_LINE {
            return Err(refusal(format!(
                "line {} is over 32 MiB long; the rest was not read",
                self.number + 1
            )));
        }
        if filled == self.buffer.len() {
            self.buffer.resize(filled.max(self.held + USUAL_READ), 0);
        }
        Ok(())
    }
}

/// A line as UTF-8 or else as Windows-1252, without a byte order mark or DOS's end mark.
pub fn decode(line: &[u8]) -> Cow<'_, str> {
    let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
    let line = line.strip_suffix(b"\x1a").unwrap_or(line);
    match std::str::from_utf8(line) {
        Ok(text) => text.into(),
        Err(_) => from_windows_1252(line).into(),
    }
}

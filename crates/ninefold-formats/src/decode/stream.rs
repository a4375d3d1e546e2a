//! Ways to read a source of bytes that may be a pipe, a terminal or endless.

use std::io::{self, Cursor, ErrorKind, Read};

use crate::cause::{Cause, Unreadable};

/// The limit in bytes for a form that must be held whole, such as XML, JSON or a workbook.
pub const LARGEST_DOCUMENT: usize = 32 << 20;

const LARGEST_PICTURE: usize = 128 << 20;

pub type Source<'a> = Box<dyn Read + Send + 'a>;

/// Reads once, unless a signal gets in the way.
pub fn read_once(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// The first bytes, and the source as if they had not been read. It waits for 16 bytes at most,
/// which is the shortest puzzle.
pub fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let (mut start, mut filled, mut has_ended) = (vec![0; 32 << 10], 0, false);
    while filled < 16 && !has_ended {
        let read = read_once(&mut source, &mut start[filled..])?;
        (filled, has_ended) = (filled + read, read == 0);
    }
    start.truncate(filled);
    // At a terminal, reading after the end would wait for a second end.
    let rest: Source = if has_ended { Box::new(io::empty()) } else { source };
    Ok((start[..filled.min(4096)].to_vec(), Box::new(Cursor::new(start).chain(rest))))
}

pub fn read_whole(source: Source<'_>) -> io::Result<Vec<u8>> {
    let words = "XML and workbooks are read up to 32 MiB; save the puzzles as lines or CSV";
    read_up_to(source, LARGEST_DOCUMENT, words)
}

pub fn read_whole_picture(source: Source<'_>) -> io::Result<Vec<u8>> {
    read_up_to(source, LARGEST_PICTURE, "a picture is read up to 128 MiB; make it smaller")
}

fn read_up_to(source: Source<'_>, limit: usize, if_longer: &str) -> io::Result<Vec<u8>> {
    let mut whole = Vec::new();
    source.take(limit as u64 + 1).read_to_end(&mut whole)?;
    if whole.len() > limit {
        return Err(Unreadable::of(Cause::TooLarge, if_longer).into());
    }
    Ok(whole)
}

//! From an input's bytes to a stream of text: unpacks gzip, decodes UTF-16 and refuses binaries.

use std::io::{self, Cursor, ErrorKind, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use flate2::read::MultiGzDecoder;

use crate::InputFormat;
use crate::decode::encodings::{ByteOrder, Utf16};

/// The most that is read of a form that must be held whole.
pub const LARGEST_DOCUMENT: usize = 32 << 20;
/// Puzzles pack to a third or so, and one line repeated for ever to a 300th.
const GREATEST_PACKING: u64 = 400;
const UNPACKED_REGARDLESS: u64 = 1 << 20;

pub type Source<'a> = Box<dyn Read + Send + 'a>;

pub enum Opened<'a> {
    Text(Source<'a>),
    Xml(Vec<u8>),
    Workbook(Vec<u8>),
}

pub fn open(source: Source<'_>, format: InputFormat) -> io::Result<Opened<'_>> {
    let (mut start, mut source) = peek(source)?;
    if start.starts_with(b"\x1f\x8b") {
        (start, source) = peek(Box::new(Unpacked::new(source)))?;
    }
    if start.starts_with(b"PK\x03\x04") || format == InputFormat::Xlsx {
        return read_whole(source).map(Opened::Workbook);
    }
    if let Some(order) = utf_16(&start) {
        (start, source) = peek(Box::new(Utf16::new(source, order)))?;
    }
    if is_binary(&start) {
        return Err(refusal(name_binary(&start)));
    }
    let text = start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&start).trim_ascii_start();
    if text.starts_with(b"<?xml")
        || text.starts_with(b"<opensudoku")
        || format == InputFormat::OpenSudoku
    {
        return read_whole(source).map(Opened::Xml);
    }
    Ok(Opened::Text(source))
}

/// An input that is not read any further, and why.
pub fn refusal(cause: impl Into<String>) -> io::Error {
    io::Error::new(ErrorKind::InvalidData, cause.into())
}

/// Reads once, unless a signal gets in the way.
pub fn read_once(source: &mut impl Read, buffer: &mut [u8]) -> io::Result<usize> {
    loop {
        match source.read(buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result,
        }
    }
}

/// The first bytes, and the source as if they had not been read. It waits for no more than it
/// needs, which is never more than a puzzle.
fn peek(mut source: Source<'_>) -> io::Result<(Vec<u8>, Source<'_>)> {
    let (mut start, mut filled) = (vec![0; 4096], 0);
    while filled < 16 {
        match read_once(&mut source, &mut start[filled..])? {
            // At a terminal, reading on would wait for a second end.
            0 => {
                return Ok((
                    start[..filled].to_vec(),
                    Box::new(Cursor::new(start[..filled].to_vec())),
                ));
            }
            read => filled += read,
        }
    }
    start.truncate(filled);
    Ok((start.clone(), Box::new(Cursor::new(start).chain(source))))
}

fn read_whole(source: Source<'_>) -> io::Result<Vec<u8>> {
    let mut whole = Vec::new();
    source.take(LARGEST_DOCUMENT as u64 + 1).read_to_end(&mut whole)?;
    if whole.len() > LARGEST_DOCUMENT {
        return Err(refusal(
            "XML and workbooks are read up to 32 MiB; save the puzzles as lines or CSV",
        ));
    }
    Ok(whole)
}

/// By its byte order mark, or because every other byte is zero.
fn utf_16(start: &[u8]) -> Option<ByteOrder> {
    let is_ascii_at = |at: usize| {
        let mut units = start.chunks_exact(2).take(8);
        units.len() == 8 && units.all(|unit| unit[at] != 0 && unit[1 - at] == 0)
    };
    match start {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ if is_ascii_at(0) => Some(u16::from_le_bytes),
        _ => is_ascii_at(1).then_some(u16::from_be_bytes),
    }
}

/// One stray control character is a fault of its line, not of the file.
fn is_binary(start: &[u8]) -> bool {
    let is_control =
        |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && **byte != 0x1b;
    let controls = start.iter().filter(is_control).count();
    start.starts_with(b"%PDF-") || controls > 2 && controls * 32 > start.len()
}

fn name_binary(start: &[u8]) -> &'static str {
    match start {
        [b'%', b'P', b'D', b'F', ..] => {
            "this is a PDF, which is not read; copy its puzzles as text"
        }
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, ..] => {
            "this is a picture, which is not read; type its puzzle as text"
        }
        [0xd0, 0xcf, ..] => "this is an old Office file, which is not read; save it as xlsx or CSV",
        [0x1f, 0x8b, ..] => "this is gzip within gzip; unpack it first",
        _ => "this is a binary file, not text",
    }
}

/// Unpacks gzip, but not an archive made to unpack without end.
struct Unpacked<'a> {
    decoder: MultiGzDecoder<Counted<'a>>,
    packed: Arc<AtomicU64>,
    unpacked: u64,
}

struct Counted<'a>(Source<'a>, Arc<AtomicU64>);

impl<'a> Unpacked<'a> {
    fn new(source: Source<'a>) -> Unpacked<'a> {
        let packed = Arc::new(AtomicU64::new(0));
        Unpacked {
            decoder: MultiGzDecoder::new(Counted(source, Arc::clone(&packed))),
            packed,
            unpacked: 0,
        }
    }
}

impl Read for Unpacked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let damaged = |error: io::Error| {
            io::Error::new(error.kind(), format!("the gzip data is damaged: {error}"))
        };
        let read = self.decoder.read(buffer).map_err(damaged)?;
        self.unpacked += read as u64;
        if self.unpacked > UNPACKED_REGARDLESS + GREATEST_PACKING * self.packed.load(Relaxed) {
            return Err(refusal(
                "the gzip data unpacks to over 400 times its size; if that is right, unpack it first",
            ));
        }
        Ok(read)
    }
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // Small reads keep the count close to what the decoder has really used.
        let most = buffer.len().min(4096);
        let read = self.0.read(&mut buffer[..most])?;
        self.1.fetch_add(read as u64, Relaxed);
        Ok(read)
    }
}

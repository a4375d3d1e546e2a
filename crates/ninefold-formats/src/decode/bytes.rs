//! Opens an input: unpacks gzip, decodes text to UTF-8, and refuses other binaries by name.

use std::io;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::gzip::Unpacked;
use super::stream::{Source, peek, read_whole};
use crate::cause::{Cause, Setting, Unreadable};
use crate::options::{InputFormat, ReadOptions};

const GZIP: &[u8] = b"\x1f\x8b";
/// xlsx and ods are zip archives, and xls is a compound file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
const PICTURE: &str = "this is a picture, which is not read; type its puzzle as text";
/// How files begin that are known and not read.
const REFUSED: [(&[u8], &str); 14] = [
    (b"%PDF-", "this is a PDF, which is not read; copy its puzzles as text"),
    (b"\x89PNG", PICTURE),
    (b"\xff\xd8\xff", PICTURE),
    (b"GIF8", PICTURE),
    (b"PAR1", "this is a Parquet file, which is not read; save the table as CSV"),
    (b"ARROW1", "this is an Arrow file, which is not read; save the table as CSV"),
    (b"\x93NUMPY", "this is a NumPy file, which is not read; save the array as text"),
    (b"SQLite format 3", "this is an SQLite database, which is not read; save the table as CSV"),
    (b"{\\rtf", "this is rich text (RTF), which is not read; save it as plain text"),
    (GZIP, "this is gzip within gzip; unpack it first"),
    (b"BZh9", "this is packed with bzip2; unpack it first"),
    (b"\xfd7zXZ", "this is packed with xz; unpack it first"),
    (b"\x28\xb5\x2f\xfd", "this is packed with Zstandard; unpack it first"),
    (b"7z\xbc\xaf", "this is a 7-Zip archive; unpack it first"),
];

pub enum Opened<'a> {
    Text(Source<'a>),
    Xml(Vec<u8>),
    Workbook(Vec<u8>),
}

pub fn open<'a>(source: Source<'a>, options: &ReadOptions) -> io::Result<Opened<'a>> {
    let (mut start, mut source) = peek(source)?;
    if start.starts_with(GZIP) {
        (start, source) = peek(Box::new(Unpacked::new(source)))?;
    }
    if let Some((_, words)) = REFUSED.iter().find(|(sign, _)| start.starts_with(sign)) {
        return Err(Unreadable::of(Cause::Unsupported, *words).into());
    }
    if WORKBOOKS.iter().any(|sign| start.starts_with(sign)) || options.format == InputFormat::Xlsx {
        return read_whole(source).map(Opened::Workbook);
    }

    let text = DecodeReaderBytesBuilder::new()
        .encoding(options.encoding.map(|encoding| encoding.0))
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source);
    let (start, text) = peek(Box::new(text))?;
    if is_binary(&start) {
        let words = "this is a binary file, or text in an encoding that must be named";
        return Err(Unreadable::of(Cause::Unsupported, words).settled_by(Setting::Encoding).into());
    }
    let is_xml = [&b"<?xml"[..], b"<opensudoku"].map(|it| start.trim_ascii_start().starts_with(it));
    match options.format {
        InputFormat::OpenSudoku => read_whole(text).map(Opened::Xml),
        InputFormat::Auto if is_xml.contains(&true) => read_whole(text).map(Opened::Xml),
        _ => Ok(Opened::Text(text)),
    }
}

/// One stray control character is a fault of its line, not of the file.
fn is_binary(start: &[u8]) -> bool {
    let is_control =
        |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && **byte != 0x1b;
    let controls = start.iter().filter(is_control).count();
    controls > 2 && controls * 32 > start.len()
}

//! Opens an input: unpacks gzip, decodes text to UTF-8, and refuses other binaries by name.

use std::io;

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::gzip::Unpacked;
use super::stream::{Source, peek, read_whole, read_whole_picture};
use crate::cause::{Cause, Setting, Unreadable};
use crate::options::{InputFormat, ReadOptions};

const GZIP: &[u8] = b"\x1f\x8b";
/// xlsx and ods are zip archives, and xls is a compound file.
const WORKBOOKS: [&[u8]; 2] = [b"PK\x03\x04", b"\xd0\xcf\x11\xe0"];
/// JPEG, PNG and GIF. WebP is told by its eighth byte on.
const PICTURES: [&[u8]; 4] = [b"\xff\xd8\xff", b"\x89PNG", b"GIF87a", b"GIF89a"];
/// Pictures that are not read, by the brand that follows the length of their first part.
const OTHER_PICTURES: [(&[u8], &str); 4] = [
    (b"ftyphe", HEIC),
    (b"ftypmif1", HEIC),
    (b"ftypmsf1", HEIC),
    (b"ftypavi", "this is an AVIF picture, which is not read; save it as JPEG or PNG"),
];
const HEIC: &str = "this is a HEIC picture, which is not read; save it as JPEG or PNG";
const BMP: &str = "this is a BMP picture, which is not read; save it as JPEG or PNG";
const TIFF: &str =
    "this is a TIFF picture or a camera's raw file, which is not read; save it as JPEG";
/// How files begin that are known and not read.
const REFUSED: [(&[u8], &str); 13] = [
    (b"%PDF-", "this is a PDF, which is not read; copy its puzzles as text"),
    (b"II*\0", TIFF),
    (b"MM\0*", TIFF),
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
    Picture(Vec<u8>),
}

/// Whether a file that starts with these bytes is a JPEG, PNG, WebP or GIF picture. 12 are enough.
pub fn is_picture(start: &[u8]) -> bool {
    let is_webp = start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP");
    is_webp || PICTURES.iter().any(|sign| start.starts_with(sign))
}

pub fn open<'a>(source: Source<'a>, options: &ReadOptions) -> io::Result<Opened<'a>> {
    let (mut start, mut source) = peek(source)?;
    if start.starts_with(GZIP) {
        (start, source) = peek(Box::new(Unpacked::new(source)))?;
    }
    let known = |signs: &[(&[u8], &'static str)], offset| {
        let rest = start.get(offset..)?;
        signs.iter().find(|(sign, _)| rest.starts_with(sign)).map(|&(_, words)| words)
    };
    let bitmap = matches!(start[..], [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]).then_some(BMP);
    if let Some(words) = known(&REFUSED, 0).or(known(&OTHER_PICTURES, 4)).or(bitmap) {
        return Err(Unreadable::of(Cause::Unsupported, words).into());
    }
    if is_picture(&start) {
        return read_whole_picture(source).map(Opened::Picture);
    }
    if WORKBOOKS.iter().any(|sign| start.starts_with(sign)) || options.format == InputFormat::Xlsx {
        return read_whole(source).map(Opened::Workbook);
    }

    let (start, text) = peek(decoded(&start, source, options)?)?;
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

fn decoded<'a>(start: &[u8], source: Source<'a>, options: &ReadOptions) -> io::Result<Source<'a>> {
    // The decoder's tables are large. The page's first module leaves such files to its second.
    if cfg!(all(feature = "unstable-plain-utf8", target_family = "wasm")) {
        let has_mark = encoding_rs::Encoding::for_bom(start).is_some();
        return if has_mark { Err(io::ErrorKind::Unsupported.into()) } else { Ok(source) };
    }
    let text = DecodeReaderBytesBuilder::new()
        .encoding(options.encoding.map(|encoding| encoding.0))
        .bom_override(true)
        .utf8_passthru(true)
        .strip_bom(true)
        .build(source);
    Ok(Box::new(text))
}

/// One stray control character is a fault of its line, not of the file.
fn is_binary(start: &[u8]) -> bool {
    let is_control =
        |byte: &&u8| byte.is_ascii_control() && !byte.is_ascii_whitespace() && **byte != 0x1b;
    let controls = start.iter().filter(is_control).count();
    controls > 2 && controls * 32 > start.len()
}

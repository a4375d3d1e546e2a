//! UTF-16 and Windows-1252. A general library would bring the tables of every other encoding,
//! which would add 130 KB to the web page.

use std::io::{self, Cursor, Read};

/// Bytes 0x80 to 0x9f. The others are the first 256 characters of Unicode.
const WINDOWS_OWN: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

pub fn from_windows_1252(bytes: &[u8]) -> String {
    let own = |byte: u8| WINDOWS_OWN.chars().nth(usize::from(byte.checked_sub(0x80)?));
    bytes.iter().map(|&byte| own(byte).unwrap_or(byte.into())).collect()
}

/// Makes a code unit of two bytes.
pub type ByteOrder = fn([u8; 2]) -> u16;

/// Reads UTF-16 as UTF-8, less any byte order marks. What is malformed becomes U+FFFD.
pub struct Utf16<R> {
    source: R,
    order: ByteOrder,
    /// The start of a character whose end has not come yet.
    undecoded: Vec<u8>,
    decoded: Cursor<Vec<u8>>,
}

impl<R: Read> Utf16<R> {
    pub fn new(source: R, order: ByteOrder) -> Utf16<R> {
        Utf16 { source, order, undecoded: Vec::new(), decoded: Cursor::default() }
    }

    /// False at the end.
    fn decode_more(&mut self) -> io::Result<bool> {
        let mut block = [0; 8192];
        let read = self.source.read(&mut block)?;
        self.undecoded.extend_from_slice(&block[..read]);
        let (pairs, odd) = self.undecoded.as_chunks::<2>();
        let mut units = Vec::from_iter(pairs.iter().copied().map(self.order));
        units.pop_if(|unit| read > 0 && (0xd800..0xdc00).contains(unit));
        let mut text = String::from_utf16_lossy(&units).replace('\u{feff}', "");
        text.extend((read == 0 && !odd.is_empty()).then_some(char::REPLACEMENT_CHARACTER));
        self.undecoded.drain(..if read == 0 { self.undecoded.len() } else { 2 * units.len() });
        let has_more = read > 0 || !text.is_empty();
        self.decoded = Cursor::new(text.into_bytes());
        Ok(has_more)
    }
}

impl<R: Read> Read for Utf16<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let read = self.decoded.read(buffer)?;
            if read > 0 || buffer.is_empty() || !self.decode_more()? {
                return Ok(read);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf_16_may_be_cut_anywhere() {
        let bytes = Vec::from_iter("\u{feff}a€𝟗b".encode_utf16().flat_map(u16::to_be_bytes));
        let text =
            |source: &mut dyn Read| io::read_to_string(Utf16::new(source, u16::from_be_bytes));
        for cut in 0..bytes.len() {
            assert_eq!(text(&mut bytes[..cut].chain(&bytes[cut..])).unwrap(), "a€𝟗b");
        }
        assert_eq!(text(&mut &bytes[..3]).unwrap(), "\u{fffd}");
        assert_eq!(text(&mut &bytes[..8]).unwrap(), "a€\u{fffd}");
    }

    #[test]
    fn windows_has_its_own_signs() {
        assert_eq!(from_windows_1252(b"a\x80\x96\x9f\xa0\xe9"), "a€–Ÿ\u{a0}é");
    }
}

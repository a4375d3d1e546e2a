//! Unpacks gzip as the `gzip` command does: member after member, and then any padding of zeros.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::GzDecoder;

use super::stream::Source;
use crate::cause::{Cause, Unreadable};

/// The limit on unpacked bytes for each packed byte. Puzzles pack to about a third, and one line
/// repeated for ever to a 300th.
const GREATEST_RATIO: u64 = 400;
/// How many bytes may be unpacked on top of that ratio.
const ALWAYS_ALLOWED: u64 = 1 << 20;
const LONGEST_PADDING: usize = 1 << 20;

pub struct Unpacked<'a> {
    /// The limit of the `Take` counts down the packed bytes. `None` after the last member.
    member: Option<GzDecoder<BufReader<io::Take<Source<'a>>>>>,
    unpacked: u64,
}

impl<'a> Unpacked<'a> {
    pub fn new(source: Source<'a>) -> Unpacked<'a> {
        // A small buffer keeps the count close to what the decoder has really used.
        let packed = BufReader::with_capacity(4096, source.take(u64::MAX));
        Unpacked { member: Some(GzDecoder::new(packed)), unpacked: 0 }
    }

    fn start_next_member(&mut self) -> io::Result<()> {
        let Some(mut packed) = self.member.take().map(GzDecoder::into_inner) else { return Ok(()) };
        let mut padding = 0;
        while packed.fill_buf()?.first() == Some(&0) && padding < LONGEST_PADDING {
            packed.consume(1);
            padding += 1;
        }
        self.member = (!packed.fill_buf()?.is_empty()).then(|| GzDecoder::new(packed));
        Ok(())
    }
}

impl Read for Unpacked<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = self.member.as_mut().filter(|_| !buffer.is_empty()) {
            let read = member.read(buffer).map_err(|error| {
                io::Error::new(error.kind(), format!("the gzip data is damaged: {error}"))
            })?;
            self.unpacked += read as u64;
            let packed = u64::MAX - member.get_ref().get_ref().limit();
            if self.unpacked > ALWAYS_ALLOWED + GREATEST_RATIO * packed {
                let words = "the gzip data unpacks to over 400 times its size; if that is right, \
                             unpack it first";
                return Err(Unreadable::of(Cause::TooLarge, words).into());
            }
            if read > 0 {
                return Ok(read);
            }
            self.start_next_member()?;
        }
        Ok(0)
    }
}

//! The streaming [`Reader`]: opens a source, and hands out the records of its text, XML,
//! workbook or picture.

use std::collections::VecDeque;
use std::fmt;
use std::io::{self, Read};

use crate::decode::bytes::{self, Opened};
use crate::decode::lines::{Flow, Lines};
use crate::decode::stream::Source;
use crate::options::ReadOptions;
use crate::record::Record;
use crate::text::Text;

/// An iterator over the records of one input, in order and in bounded memory.
///
/// A fault in one puzzle makes an unreadable record. An error means that the input as a whole
/// cannot be read any further; the records before it are valid. Besides the source's own errors,
/// its kind may be `InvalidData`, `FileTooLarge`, or `Unsupported` for a workbook or a picture
/// without the feature `xlsx` or `pictures`. Where the content is at fault, [`io::Error::get_ref`] gives an
/// [`Unreadable`](crate::Unreadable).
///
/// ```
/// use ninefold::Status;
/// use ninefold_formats::{ReadOptions, Reader};
///
/// let table = "id,puzzle\n7,...3.4....2.2...\n";
/// for record in Reader::new(table.as_bytes(), ReadOptions::new()) {
///     assert_eq!(record?.puzzle()?.solve().status(), Status::Unique);
/// }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Reader<'a> {
    state: State<'a>,
    options: ReadOptions,
    /// What the iterator has read, and not yet given out.
    waiting: VecDeque<Record>,
    is_complete: bool,
}

enum State<'a> {
    Unopened(Source<'a>),
    Text(Lines<Source<'a>>, Box<Text>),
    /// The iterator gives this out after the records that are waiting.
    Failed(io::Error),
    Ended,
}

impl<'a> Reader<'a> {
    /// A reader that has not touched `source` yet. It does its own buffering, and can move between
    /// threads, so give it `io::stdin()` and not the lock.
    pub fn new(source: impl Read + Send + 'a, options: ReadOptions) -> Reader<'a> {
        let state = State::Unopened(Box::new(source));
        Reader { state, options, waiting: VecDeque::new(), is_complete: false }
    }

    /// Says whether the source is all there, as a file is and a pipe may not be. If so, nobody is
    /// waiting for an answer, and each record is held until what follows it, such as its cages, is
    /// read.
    pub fn complete(self, is_complete: bool) -> Reader<'a> {
        Reader { is_complete, ..self }
    }

    /// Waits for more bytes once, and appends the records that they complete: perhaps none.
    /// Returns whether there may be more. This suits batches, and a program that must answer each
    /// puzzle before the next is sent.
    pub fn read_some(&mut self, records: &mut Vec<Record>) -> io::Result<bool> {
        if !self.waiting.is_empty() {
            records.extend(self.waiting.drain(..));
            return Ok(true);
        }
        match std::mem::replace(&mut self.state, State::Ended) {
            State::Unopened(source) => match bytes::open(source, &self.options)? {
                Opened::Text(source) => {
                    let text = Box::new(Text::new(self.options.clone()));
                    self.state = State::Text(Lines::new(source), text);
                }
                Opened::Xml(document) => {
                    Text::new(self.options.clone())
                        .read(records, |text| text.push_xml(&document).map(|()| Flow::Ended))?;
                }
                Opened::Workbook(bytes) => read_workbook(&bytes, &self.options, records)?,
                Opened::Picture(bytes) => records.push(read_picture(&bytes, &self.options)?),
            },
            State::Text(mut lines, mut text) => {
                text.is_complete = self.is_complete;
                let flow =
                    text.read(records, |text| lines.read(|number, line| text.push(number, line)))?;
                if flow != Flow::Ended {
                    self.state = State::Text(lines, text);
                }
            }
            State::Failed(error) => return Err(error),
            State::Ended => {}
        }
        Ok(!matches!(self.state, State::Ended))
    }

    /// Reads all the remaining records.
    pub fn read_to_end(mut self) -> io::Result<Vec<Record>> {
        let mut records = Vec::new();
        self.is_complete = true;
        while self.read_some(&mut records)? {}
        Ok(records)
    }
}

#[cfg(feature = "xlsx")]
fn read_workbook(bytes: &[u8], options: &ReadOptions, records: &mut Vec<Record>) -> io::Result<()> {
    let options = match options.format {
        crate::InputFormat::Auto => options.clone().format(crate::InputFormat::Xlsx),
        _ => options.clone(),
    };
    for sheet in crate::decode::workbook::sheets(bytes)? {
        Text::new(options.clone()).read(records, |text| {
            sheet.lines().try_for_each(|(number, line)| text.push(number, line.as_bytes()))?;
            Ok(Flow::Ended)
        })?;
    }
    Ok(())
}

#[cfg(not(feature = "xlsx"))]
fn read_workbook(_: &[u8], _: &ReadOptions, _: &mut Vec<Record>) -> io::Result<()> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "this build does not read workbooks"))
}

#[cfg(feature = "pictures")]
fn read_picture(bytes: &[u8], options: &ReadOptions) -> io::Result<Record> {
    Ok(crate::picture::record_of(bytes, options))
}

#[cfg(not(feature = "pictures"))]
fn read_picture(_: &[u8], _: &ReadOptions) -> io::Result<Record> {
    Err(io::Error::new(io::ErrorKind::Unsupported, "this build does not read pictures"))
}

impl Iterator for Reader<'_> {
    type Item = io::Result<Record>;

    fn next(&mut self) -> Option<io::Result<Record>> {
        while self.waiting.is_empty() && !matches!(self.state, State::Ended) {
            let mut records = Vec::new();
            match self.read_some(&mut records) {
                Err(error) if records.is_empty() => return Some(Err(error)),
                Err(error) => self.state = State::Failed(error),
                Ok(_) => {}
            }
            self.waiting = records.into();
        }
        self.waiting.pop_front().map(Ok)
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("options", &self.options).finish_non_exhaustive()
    }
}

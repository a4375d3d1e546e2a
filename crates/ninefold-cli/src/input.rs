//! The inputs named on the command line, read in order and handed out in batches.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use ninefold_formats::{InputFormat, ReadOptions, Reader, Record, Row};

use crate::exit::{cause, say};

/// One `INPUT` of the command line.
pub enum Input {
    File(PathBuf),
    Stdin,
    /// The puzzle's own text, and which input it is, counted from 1.
    Text(String, usize),
}

impl Input {
    pub fn all(arguments: &[OsString]) -> Vec<Input> {
        if arguments.is_empty() {
            return vec![Input::Stdin];
        }
        let input = |(argument, number): (&OsString, usize)| match argument.to_str() {
            Some("-") => Input::Stdin,
            Some(text) if looks_like_a_puzzle(text) && !Path::new(text).exists() => {
                Input::Text(text.to_owned(), number)
            }
            _ => Input::File(argument.into()),
        };
        arguments.iter().zip(1..).map(input).collect()
    }

    /// The input as messages name it.
    pub fn name(&self) -> String {
        match self {
            Input::File(path) => path.display().to_string(),
            Input::Stdin => "standard input".to_owned(),
            Input::Text(_, number) => format!("argument {number}"),
        }
    }

    /// Where a record stands, for messages.
    pub fn place(&self, record: &Record) -> String {
        match self {
            Input::Text(text, _) if !text.contains('\n') => self.name(),
            _ => format!("{}, line {}", self.name(), record.line()),
        }
    }

    /// The length in bytes, where it is known beforehand.
    pub fn size(&self) -> Option<u64> {
        match self {
            Input::File(path) => {
                path.metadata().ok().filter(|file| file.is_file()).map(|file| file.len())
            }
            Input::Stdin => None,
            Input::Text(text, _) => Some(text.len() as u64),
        }
    }

    /// A saved game in which nothing has been entered looks just like a puzzle of pencil marks.
    fn format_by_name(&self) -> InputFormat {
        match self {
            Input::File(path)
                if path.extension().is_some_and(|end| end.eq_ignore_ascii_case("sdx")) =>
            {
                InputFormat::Sdx
            }
            _ => InputFormat::Auto,
        }
    }

    fn open(&self) -> io::Result<Box<dyn Read + Send + '_>> {
        Ok(match self {
            Input::File(path) => Box::new(File::open(path)?),
            Input::Text(text, _) => Box::new(text.as_bytes()),
            Input::Stdin => {
                if io::stdin().is_terminal() {
                    let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                    say(format_args!("type or paste puzzles, and end with {end}"));
                }
                Box::new(io::stdin())
            }
        })
    }
}

/// Whether an argument that names no file was meant as a puzzle, even a mistyped one.
fn looks_like_a_puzzle(text: &str) -> bool {
    let cells = text.chars().filter(|&c| c.is_ascii_digit() || c == '.').count();
    let letters = text.chars().filter(|c| c.is_alphabetic()).count();
    let has_a_puzzle = || {
        let records = Reader::new(text.as_bytes(), ReadOptions::new()).read_to_end();
        records.is_ok_and(|records| records.iter().any(|record| record.puzzle().is_ok()))
    };
    let is_mostly_cells = cells >= 12 && (letters * 6 <= cells || text.contains(['\n', '[', '{']));
    let is_a_word = |end: &std::ffi::OsStr| {
        (2..=10).contains(&end.len()) && end.as_encoded_bytes().iter().all(u8::is_ascii_alphabetic)
    };
    is_mostly_cells && !Path::new(text).extension().is_some_and(is_a_word)
        || text.contains("://")
        || looks_like_a_variant(text)
        || has_a_puzzle()
}

/// Even one that is cut short, or has a rule that is not known.
fn looks_like_a_variant(text: &str) -> bool {
    let text = text.trim_start();
    let starts = |prefixes: &[&str]| prefixes.iter().any(|prefix| text.starts_with(prefix));
    let is_iss =
        matches!(text.as_bytes(), [b'.', b'A'..=b'Z' | b'~', ..]) && !text.contains(['/', '\\']);
    is_iss
        || starts(&["{", "N4I", "fpuzN4", "fpuzzlesN4", "sclN4", "ctcN4"])
        || starts(&["sudokupad.app/", "www.f-puzzles.com/", "f-puzzles.com/"])
}

/// Consecutive records of one input.
pub struct Batch<'a> {
    /// The batch's place in the output.
    pub ticket: u64,
    pub input: &'a Input,
    /// How many records came before these, in all inputs.
    pub records_before: u64,
    pub records: Vec<Record>,
    /// Whether these are their input's first records.
    pub starts_input: bool,
    /// The run's first record's row, if it came from a table.
    pub table: Option<Arc<Row>>,
    /// Why the input ends here, or holds nothing.
    pub failure: Option<String>,
    /// Whether more work is ready at once, so that another thread would help.
    pub more_is_waiting: bool,
}

pub struct Batches<'a> {
    unopened: std::slice::Iter<'a, Input>,
    current: Option<Current<'a>>,
    options: ReadOptions,
    format: Option<InputFormat>,
    table: Option<Arc<Row>>,
    bytes_read: &'a AtomicU64,
    tickets: u64,
    records: u64,
}

/// The input that is being read.
struct Current<'a> {
    input: &'a Input,
    /// `None` once it has ended.
    reader: Option<Reader<'a>>,
    queue: VecDeque<Record>,
    has_records: bool,
    failure: Option<String>,
}

impl<'a> Batches<'a> {
    pub fn new(
        inputs: &'a [Input],
        options: ReadOptions,
        format: Option<InputFormat>,
        bytes_read: &'a AtomicU64,
    ) -> Batches<'a> {
        Batches {
            unopened: inputs.iter(),
            current: None,
            options,
            format,
            table: None,
            bytes_read,
            tickets: 0,
            records: 0,
        }
    }

    /// Up to `most` records, in the storage of `records`. It waits for input only while it has
    /// none, so a program that sends one puzzle gets its answer.
    pub fn next(&mut self, most: usize, mut records: Vec<Record>) -> Option<Batch<'a>> {
        records.clear();
        loop {
            let mut current = self.current.take().or_else(|| self.open_next())?;
            let starts_input = !current.has_records;
            current.fill(&mut records, most);
            let has_ended = current.reader.is_none() && current.queue.is_empty();
            let failure = if has_ended { current.failure.take() } else { None };
            let more_is_waiting = !current.queue.is_empty() || self.unopened.len() > 0;
            let input = current.input;
            self.current = (!has_ended).then_some(current);
            if !records.is_empty() || failure.is_some() {
                let (ticket, records_before) = (self.tickets, self.records);
                if records_before == 0 {
                    self.table = records.first().and_then(Record::row).cloned().map(Arc::new);
                }
                self.tickets += 1;
                self.records += records.len() as u64;
                return Some(Batch {
                    ticket,
                    input,
                    records_before,
                    records,
                    starts_input,
                    table: self.table.clone(),
                    failure,
                    more_is_waiting,
                });
            }
        }
    }

    fn open_next(&mut self) -> Option<Current<'a>> {
        let input = self.unopened.next()?;
        let opened = input.open();
        let failure = opened.as_ref().err().map(cause);
        let reader = opened.ok().map(|source| {
            Reader::new(
                Counted { source, total: self.bytes_read },
                self.options.clone().format(self.format.unwrap_or(input.format_by_name())),
            )
        });
        Some(Current { input, reader, queue: VecDeque::new(), has_records: false, failure })
    }
}

impl Current<'_> {
    fn fill(&mut self, records: &mut Vec<Record>, most: usize) {
        if !self.queue.is_empty() {
            return records.extend(self.queue.drain(..most.min(self.queue.len())));
        }
        let Some(reader) = &mut self.reader else { return };
        let more = reader.read_some(records);
        self.has_records |= !records.is_empty();
        self.queue.extend(records.drain(most.min(records.len())..));
        self.failure = match more {
            Ok(true) => return,
            Ok(false) => (!self.has_records).then(|| {
                "no puzzle found; if it holds one, --size or --input-format may help".to_owned()
            }),
            Err(error) => Some(cause(&error)),
        };
        self.reader = None;
    }
}

/// Counts the bytes that are read, for the progress line.
struct Counted<'a> {
    source: Box<dyn Read + Send + 'a>,
    total: &'a AtomicU64,
}

impl Read for Counted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.source.read(buffer)?;
        self.total.fetch_add(read as u64, Ordering::Relaxed);
        Ok(read)
    }
}

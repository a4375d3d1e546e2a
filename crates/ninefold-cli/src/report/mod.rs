//! The rows and messages for one batch, in the format that was asked for.
//!
//! A command words its own `line` and `grid` forms. For `csv` and `json` it gives keys and values,
//! and the record's own (puzzle, file, line) are added here.

mod grid;
mod table;

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use clap::ValueEnum;
use ninefold::{Puzzle, Status};
use ninefold_formats::{Record, write_line};

use crate::args::Shared;
use crate::exit::{Exit, message_line, printable};
use crate::input::{Batch, Input};
use crate::output::Output;
use crate::progress::Progress;
use crate::turnstile::{Page, Turnstile};
pub use table::{Key, Value};

/// A page is sent on when it grows past this, so that endless output needs no more memory.
const FULL_PAGE: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people: the grid with its box lines
    Grid,
    /// One line for each puzzle
    Line,
    /// A table with a header
    Csv,
    /// One JSON object for each puzzle
    Json,
}

/// What is the same for every row of a run.
pub struct Layout {
    format: Format,
    has_colour: bool,
    /// Whether the run has just one input, so that headings need not name it.
    has_one_input: bool,
    keys: Vec<Key>,
}

impl Layout {
    pub fn new(shared: &Shared, output: &Output, keys: Vec<Key>) -> Layout {
        let extension = shared.output.as_ref().and_then(|path| path.extension()?.to_str());
        let format = shared.format.unwrap_or(match extension {
            Some("csv") => Format::Csv,
            Some("json" | "jsonl") => Format::Json,
            _ if output.is_terminal() => Format::Grid,
            _ => Format::Line,
        });
        Layout {
            format,
            has_colour: output.has_colour(),
            has_one_input: shared.inputs.len() <= 1,
            keys,
        }
    }
}

pub struct Report<'a> {
    layout: &'a Layout,
    batch: &'a Batch<'a>,
    /// The record that rows and messages are about.
    current: usize,
    page: &'a mut Page,
    turnstile: &'a Turnstile<'a>,
    progress: &'a Progress,
}

impl<'a> Report<'a> {
    pub fn new(
        layout: &'a Layout,
        batch: &'a Batch<'a>,
        page: &'a mut Page,
        turnstile: &'a Turnstile<'a>,
        progress: &'a Progress,
    ) -> Report<'a> {
        Report { layout, batch, current: 0, page, turnstile, progress }
    }

    /// Makes each record current in turn. Unreadable ones are reported here.
    #[inline]
    pub fn for_each_puzzle(&mut self, mut on_puzzle: impl FnMut(&mut Report<'a>, &'a Puzzle)) {
        for (index, record) in self.batch.records.iter().enumerate() {
            self.current = index;
            match self.format() {
                Format::Csv if self.number() == 1 => {
                    table::csv_header(&mut self.page.rows, &self.layout.keys)
                }
                Format::Grid => self.heading(),
                _ => {}
            }
            match record.puzzle() {
                Ok(puzzle) => on_puzzle(self, puzzle),
                Err(error) => self.unreadable(&error.to_string()),
            }
        }
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.layout.format
    }

    pub fn progress(&self) -> &'a Progress {
        self.progress
    }

    /// Where the current record stands.
    pub fn place(&self) -> String {
        self.batch.input.place(self.record())
    }

    /// Says something about the current record on standard error.
    pub fn message(&mut self, text: impl Display) {
        let line = message_line(format_args!("{}: {text}", self.place()));
        self.page.messages.push((self.page.rows.len(), line));
    }

    #[inline]
    pub fn raise_exit(&mut self, exit: Exit) {
        self.page.exit = self.page.exit.max(exit);
    }

    pub fn input_failed(&mut self, cause: &str) {
        let line = message_line(format_args!("{}: {cause}", self.batch.input.name()));
        self.page.messages.push((self.page.rows.len(), line));
        self.raise_exit(Exit::Trouble);
    }

    /// Names the givens that clash, if any do.
    pub fn name_clashes(&mut self, puzzle: &Puzzle) {
        let clashes: Vec<String> = puzzle.clashes().iter().map(ToString::to_string).collect();
        if !clashes.is_empty() {
            self.message(clashes.join("; "));
        }
    }

    /// A row of text.
    pub fn text(&mut self, text: impl Display) {
        // Writing to a vector cannot fail.
        let _ = write!(self.page.rows, "{text}");
        self.end_row();
    }

    /// A row of text that stands out, where there is colour.
    pub fn styled_text(&mut self, style: Style, text: impl Display) {
        let style = if self.layout.has_colour { style } else { Style::new() };
        self.text(format_args!("{style}{text}{style:#}"));
    }

    /// A row that is a grid on one line, and then `suffix`.
    #[inline]
    pub fn line(&mut self, values: &[u8], suffix: &str) {
        write_line(&mut self.page.rows, values);
        self.page.rows.extend_from_slice(suffix.as_bytes());
        self.end_row();
    }

    /// The grid with its box lines: `values`, of which the puzzle's givens are told apart.
    pub fn grid(&mut self, puzzle: &Puzzle, values: &[u8]) {
        self.page.rows.extend(grid::draw(puzzle, values, self.layout.has_colour).into_bytes());
    }

    /// A row of CSV or JSON. Keys that are left out stay empty.
    pub fn fields(&mut self, fields: &[(Key, Option<Value>)]) {
        let (record, number) = (self.record(), self.number());
        let file = match self.batch.input {
            Input::File(path) => Some(path.to_string_lossy()),
            _ => None,
        };
        let value_of = |key: Key| match key {
            Key::Puzzle => Some(Value::Grid(record.puzzle().ok()?.values())),
            Key::File => file.as_deref().map(Value::Text),
            Key::Line => Some(Value::Number(record.line())),
            Key::Record => Some(Value::Number(number)),
            _ => fields.iter().find(|(given, _)| *given == key).and_then(|&(_, value)| value),
        };
        match self.layout.format {
            Format::Json => table::json_row(&mut self.page.rows, &self.layout.keys, value_of),
            _ => table::csv_row(&mut self.page.rows, &self.layout.keys, value_of),
        }
        self.end_row();
    }

    /// Sends the rows so far on their way, ahead of work that may be slow.
    pub fn send(&mut self) {
        if !self.page.rows.is_empty() || !self.page.messages.is_empty() {
            self.turnstile.submit(self.batch.ticket, self.page, false);
        }
    }

    /// The current record's number among all inputs, counted from 1.
    fn number(&self) -> u64 {
        self.batch.records_before + self.current as u64 + 1
    }

    fn record(&self) -> &'a Record {
        &self.batch.records[self.current]
    }

    /// Where a record has several lines, each ends with the record's number.
    #[inline]
    fn end_row(&mut self) {
        if self.format() == Format::Line && self.layout.keys[0] == Key::Record {
            let number = self.number();
            self.page.rows.extend_from_slice(b" #");
            self.page.rows.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
        self.page.rows.push(b'\n');
        if self.page.rows.len() > FULL_PAGE {
            self.send();
        }
    }

    fn heading(&mut self) {
        if self.number() > 1 {
            self.page.rows.push(b'\n');
        }
        let is_lone_argument = self.layout.has_one_input
            && matches!(self.batch.input, Input::Text(..))
            && self.number() == 1
            && !self.batch.more_is_waiting;
        if !is_lone_argument {
            let heading = format!("Puzzle {} ({})", self.number(), printable(&self.place()));
            self.styled_text(Style::new().bold(), heading);
        }
    }

    fn unreadable(&mut self, cause: &str) {
        self.raise_exit(Exit::Trouble);
        self.message(cause);
        match self.format() {
            Format::Line => self.text("unreadable"),
            Format::Grid => self.text("Unreadable."),
            Format::Csv | Format::Json => {
                self.fields(&[
                    (Key::Status, Some(Value::Word("unreadable"))),
                    (Key::Error, Some(Value::Text(cause))),
                ]);
            }
        }
    }
}

/// A status as scripts read it.
pub fn status_word(status: Status) -> &'static str {
    match status {
        Status::Unique => "unique",
        Status::Multiple => "multiple",
        Status::Solved => "solved",
        Status::NoSolution => "none",
        _ => "timeout",
    }
}

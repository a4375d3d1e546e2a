//! The rows and messages for one batch, in the format that was asked for.
//!
//! A command words its own `line` and `grid` forms. For `csv` and `json` it gives keys and values,
//! and the record's own (puzzle, label, file, line) are added here.

pub mod csv;
mod doubts;
pub mod frame;
pub mod grid;
pub mod json;
mod layout;
mod step_grid;
pub mod steps;
mod table;

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use ninefold::{Cell, Clash, Puzzle, Refusal, Shape, Status};
use ninefold_formats::{Alphabet, Record, write};

use crate::exit::{Exit, message_line, printable};
use crate::input::{Batch, Input};
use crate::progress::Progress;
use crate::turnstile::{Page, Turnstile};
use crate::watch::Waiting;
use csv::Csv;
use grid::Drawing;
pub use layout::{Format, Layout};
pub use table::{Field, Key, Value};

/// A page is sent on when it grows past this, so that endless output needs no more memory.
const FULL_PAGE: usize = 256 << 10;

pub struct Report<'a> {
    layout: &'a Layout,
    batch: &'a Batch<'a>,
    /// The input's path, if it is a file.
    file: Option<String>,
    /// The record that rows and messages are about.
    current: usize,
    /// What its verdict has put in doubt.
    doubt: Option<String>,
    page: &'a mut Page,
    turnstile: &'a Turnstile<'a>,
    progress: &'a Progress,
    waiting: Waiting,
}

impl<'a> Report<'a> {
    pub fn new(
        layout: &'a Layout,
        batch: &'a Batch<'a>,
        page: &'a mut Page,
        turnstile: &'a Turnstile<'a>,
        progress: &'a Progress,
    ) -> Report<'a> {
        let file = matches!(batch.input, Input::File(_)).then(|| batch.input.name());
        Report {
            layout,
            batch,
            file,
            current: 0,
            doubt: None,
            page,
            turnstile,
            progress,
            waiting: Waiting::default(),
        }
    }

    /// Makes each record current in turn. Unreadable ones are reported here.
    #[inline]
    pub fn for_each_puzzle(&mut self, mut on_puzzle: impl FnMut(&mut Report<'a>, &'a Puzzle)) {
        for (index, record) in self.batch.records.iter().enumerate() {
            self.current = index;
            match self.format() {
                Format::Csv if index == 0 && self.batch.starts_input => self.begin_csv(),
                Format::Grid | Format::Sdk | Format::Pencil => self.heading(),
                _ => {}
            }
            self.give_warnings();
            match record.puzzle() {
                Ok(puzzle) => on_puzzle(self, puzzle),
                Err(error) => self.fail("unreadable", &error.to_string()),
            }
        }
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.layout.format
    }

    pub fn is_at_terminal(&self) -> bool {
        self.layout.is_terminal
    }

    pub fn has_colour(&self) -> bool {
        self.layout.has_colour
    }

    pub fn waiting(&self) -> &Waiting {
        &self.waiting
    }

    pub fn progress(&self) -> &'a Progress {
        self.progress
    }

    #[inline]
    pub fn record(&self) -> &'a Record {
        &self.batch.records[self.current]
    }

    /// Where the current record stands.
    pub fn place(&self) -> String {
        self.batch.input.place(self.record())
    }

    /// Says something about the current record on standard error.
    pub fn message(&mut self, text: impl Display) {
        self.say(format_args!("{}: {text}", self.place()));
    }

    pub fn say(&mut self, text: impl Display) {
        self.page.messages.push((self.page.rows.len(), message_line(text)));
    }

    #[inline]
    pub fn raise_exit(&mut self, exit: Exit) {
        self.page.exit = self.page.exit.max(exit);
    }

    pub fn input_failed(&mut self, cause: &str) {
        self.say(format_args!("{}: {cause}", self.batch.input.name()));
        self.raise_exit(Exit::Trouble);
    }

    /// Names the givens that clash or break a rule, if any do.
    pub fn name_clashes(&mut self, puzzle: &Puzzle) {
        let mut clashes = spelled(&puzzle.clashes(), self.record().alphabet());
        clashes.extend(puzzle.breaches().iter().map(ToString::to_string));
        if !clashes.is_empty() {
            self.message(clashes.join("; "));
        }
    }

    /// The row for a puzzle that gets no steps and no rating.
    pub fn refuse(&mut self, puzzle: &Puzzle, refusal: Refusal) {
        self.raise_exit(Exit::Unsound);
        self.name_clashes(puzzle);
        self.weigh_verdict(refusal.status(), None);
        let cause = matches!(refusal, Refusal::UnknownRule(_)).then(|| refusal.to_string());
        cause.iter().for_each(|cause| self.message(cause));
        let status = if cause.is_some() { "unsupported" } else { status_word(refusal.status()) };
        match self.format() {
            Format::Line => self.text(status),
            Format::Csv | Format::Json => self.fields(&[
                (Key::Status, Some(Value::Word(status))),
                (Key::Error, cause.as_deref().map(Value::Text)),
            ]),
            _ => {
                self.grid(puzzle, puzzle.values(), &[]);
                self.text(match refusal {
                    Refusal::Multiple => "More than one solution. `ninefold check` says more.",
                    Refusal::NoSolution => "No solution. `ninefold check` says why.",
                    Refusal::UnknownRule(_) => {
                        "Not supported for these rules. `ninefold solve` solves it."
                    }
                    _ => "Timed out.",
                });
            }
        }
    }

    /// A row of text.
    pub fn text(&mut self, text: impl Display) {
        // Writing to a vector cannot fail.
        let _ = write!(self.page.rows, "{text}");
        self.end_row();
    }

    /// A row that is a grid on one line, and then `suffix`.
    #[inline]
    pub fn line(&mut self, values: &[u8], suffix: &str) {
        let alphabet = self.record().alphabet();
        write::values(&mut self.page.rows, values, alphabet);
        self.page.rows.extend_from_slice(suffix.as_bytes());
        self.end_row();
    }

    /// Lets `write` add whole rows.
    pub fn rows<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        write(&mut self.page.rows)
    }

    /// The same, for rows of JSON that hold users' text.
    pub fn disarmed_rows<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let start = self.page.rows.len();
        let written = self.rows(write);
        self.disarm_from(start);
        written
    }

    /// The grid with its box lines: `values`, of which the puzzle's givens are told apart.
    pub fn grid(&mut self, puzzle: &Puzzle, values: &[u8], marked: &[Cell]) {
        let (alphabet, has_colour) = (self.record().alphabet(), self.layout.has_colour);
        self.page
            .rows
            .extend(Drawing { puzzle, values, marked, alphabet, has_colour }.draw().into_bytes());
    }

    /// A row of CSV or JSON. Keys that are left out stay empty.
    pub fn fields(&mut self, fields: &[(Key, Option<Value>)]) {
        let (record, number) = (self.record(), self.number());
        let file = self.file.as_deref();
        // The line of a variant holds its boxes.
        let plain = record.puzzle().ok().filter(|puzzle| puzzle.rules().is_empty());
        let boxes = plain.and_then(|puzzle| unusual_boxes(puzzle.shape()));
        let warnings = self.warnings();
        let value_of = |key: Key| match key {
            Key::Puzzle => record.puzzle().ok().map(Value::Puzzle),
            Key::Boxes => boxes.as_deref().map(Value::Word),
            Key::Label => record.label().map(Value::Text),
            Key::File => file.map(Value::Text),
            Key::Line => Some(Value::Number(record.line())),
            Key::Record => Some(Value::Number(number)),
            Key::Warnings => warnings.as_ref().map(Field::value),
            _ => fields.iter().find(|(given, _)| *given == key).and_then(|&(_, value)| value),
        };
        let start = self.page.rows.len();
        match self.layout.format {
            Format::Json | Format::Fpuzzles => {
                json::row(&mut self.page.rows, &self.layout.keys, record.alphabet(), value_of)
            }
            _ => self.csv().row(&mut self.page.rows, record, value_of),
        }
        self.disarm_from(start);
        self.end_row();
    }

    /// Sends the rows so far on their way, ahead of work that may be slow.
    pub fn send(&mut self) {
        if !self.page.rows.is_empty() || !self.page.messages.is_empty() {
            self.waiting.during(|| self.turnstile.submit(self.batch.ticket, self.page, false));
        }
    }

    /// The current record's number among all inputs, counted from 1.
    pub fn number(&self) -> u64 {
        self.batch.records_before + self.current as u64 + 1
    }

    /// Where a record has several lines, each ends with the record's number.
    #[inline]
    fn end_row(&mut self) {
        if self.format() == Format::Line && self.layout.has_several_lines {
            let number = self.number();
            self.page.rows.extend_from_slice(b" #");
            self.page.rows.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        }
        self.page.rows.push(b'\n');
        if self.page.rows.len() > FULL_PAGE {
            self.send();
        }
    }

    /// A file keeps users' text as it is. A terminal gets its control characters spelled out, in
    /// the way that JSON reads as the same text.
    fn disarm_from(&mut self, start: usize) {
        if self.layout.is_terminal {
            let row = self.page.rows.split_off(start);
            for character in String::from_utf8_lossy(&row).chars() {
                let _ = match character {
                    _ if character.is_control() && character != '\n' => {
                        write!(self.page.rows, "\\u{:04x}", u32::from(character))
                    }
                    _ => write!(self.page.rows, "{character}"),
                };
            }
        }
    }

    fn csv(&self) -> Csv<'a> {
        let Layout { keys, is_for_spreadsheet, is_conversion, .. } = self.layout;
        Csv {
            table: self.batch.table.as_deref(),
            keys,
            is_for_spreadsheet: *is_for_spreadsheet,
            rewrites_puzzles: *is_conversion,
        }
    }

    fn begin_csv(&mut self) {
        if self.number() == 1 {
            self.csv().header(&mut self.page.rows);
            self.disarm_from(0);
        }
        let lost = self.record().row().map(|row| self.csv().lost_columns(row)).unwrap_or_default();
        if !lost.is_empty() {
            let (input, lost) = (self.batch.input.name(), lost.join(", "));
            self.say(format_args!(
                "{input}: the output has the first input's columns, so these are left out: {lost}"
            ));
        }
    }

    fn heading(&mut self) {
        if self.number() > 1 {
            self.page.rows.push(b'\n');
        }
        let label = self.record().label().map(printable);
        let is_lone_argument = self.layout.has_one_input
            && matches!(self.batch.input, Input::Text(..))
            && self.number() == 1
            && !self.batch.more_is_waiting;
        let heading = match label {
            _ if self.format() == Format::Sdk => return,
            // As a comment, it reads back as the label.
            Some(label) if self.layout.is_conversion => format!("# {label}"),
            None if self.layout.is_conversion || is_lone_argument => return,
            Some(label) => {
                format!("Puzzle {} ({}): {label}", self.number(), printable(&self.place()))
            }
            None => format!("Puzzle {} ({})", self.number(), printable(&self.place())),
        };
        let style = if self.layout.has_colour { Style::new().bold() } else { Style::new() };
        self.text(format_args!("{style}{heading}{style:#}"));
    }

    /// The row for a record that cannot be read or written.
    pub fn fail(&mut self, status: &str, cause: &str) {
        self.raise_exit(Exit::Trouble);
        self.message(cause);
        match self.format() {
            Format::Csv | Format::Json | Format::Fpuzzles => {
                self.fields(&[
                    (Key::Status, Some(Value::Word(status))),
                    (Key::Error, Some(Value::Text(cause))),
                ]);
            }
            _ => self.text(status),
        }
    }
}

/// The clashes in words.
pub fn spelled(clashes: &[Clash], alphabet: Alphabet) -> Vec<String> {
    clashes.iter().map(|it| it.spelled(alphabet.spell(it.digit)).to_string()).collect()
}

/// The boxes as `--boxes` names them, unless they are the usual ones for the side.
pub fn unusual_boxes(shape: Shape) -> Option<String> {
    let name =
        || shape.boxes().map_or("none".to_owned(), |(rows, columns)| format!("{rows}x{columns}"));
    (shape != Shape::CLASSIC && Shape::new(shape.side()) != Ok(shape)).then(name)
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

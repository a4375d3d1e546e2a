//! The rows and messages for one batch, in the format that was asked for.
//!
//! A command words its own `line` and `grid` forms. For `csv` and `json` it gives `fields`.

pub mod csv;
mod doubts;
mod faults;
mod fields;
mod format;
pub mod frame;
pub mod grid;
pub mod json;
mod keys;
mod puzzle_text;
mod settings;
mod step_grid;
pub mod steps;

use std::fmt::Display;
use std::io::Write;

use anstyle::Style;
use ninefold::{Cell, Puzzle, Status, Stopped};
use ninefold_formats::{Record, write};

use crate::args::with_option;
use crate::exit::{Exit, message_line, printable};
use crate::pipeline::batches::Batch;
use crate::pipeline::input::Input;
use crate::pipeline::progress::Progress;
use crate::pipeline::tally::Tally;
use crate::pipeline::turnstile::{Page, Turnstile};
use crate::pipeline::watch::Waiting;
pub use faults::plain_faults;
pub use format::Format;
use grid::Drawing;
pub use keys::{Field, Key, Value};
pub use puzzle_text::{puzzle_line, unusual_boxes};
pub use settings::Settings;

/// A page is sent on when it grows past this, so that endless output needs no more memory.
const FULL_PAGE: usize = 256 << 10;

pub struct Report<'a> {
    settings: &'a Settings,
    batch: &'a Batch<'a>,
    /// The input's path, if it is a file.
    file: Option<String>,
    /// The record that rows and messages are about.
    current: usize,
    /// What its verdict has put in doubt.
    doubt: Option<String>,
    /// Whether it can get a verdict, unless the time ran out in finding that out.
    has_all_rules: Result<bool, Stopped>,
    /// What the tally will count it as.
    outcome: &'static str,
    page: &'a mut Page,
    turnstile: &'a Turnstile<'a>,
    progress: &'a Progress,
    waiting: Waiting,
}

impl<'a> Report<'a> {
    pub fn new(
        settings: &'a Settings,
        batch: &'a Batch<'a>,
        page: &'a mut Page,
        turnstile: &'a Turnstile<'a>,
        progress: &'a Progress,
    ) -> Report<'a> {
        let file = matches!(batch.input, Input::File(_)).then(|| batch.input.name());
        Report {
            settings,
            batch,
            file,
            current: 0,
            doubt: None,
            has_all_rules: Ok(true),
            outcome: "",
            page,
            turnstile,
            progress,
            waiting: Waiting::default(),
        }
    }

    /// Makes each record current in turn, and gives its warnings.
    #[inline]
    pub fn for_each_record(&mut self, mut on_record: impl FnMut(&mut Report<'a>, &'a Record)) {
        for (index, record) in self.batch.records.iter().enumerate() {
            (self.current, self.outcome) = (index, Status::Unique.id());
            match self.format() {
                Format::Csv if index == 0 && self.batch.starts_input => self.begin_csv(),
                Format::Grid | Format::Sdk | Format::Pencil => self.heading(),
                _ => {}
            }
            self.give_warnings();
            on_record(self, record);
            self.page.has_results =
                self.page.has_results || record.puzzle().is_ok() && self.outcome != "unwritable";
            if self.settings.has_tally {
                self.page.tally.add(self.outcome, 1);
            }
        }
    }

    /// Calls `on_puzzle` for each record that can get a verdict, and writes the rows of the others.
    #[inline]
    pub fn for_each_puzzle(&mut self, mut on_puzzle: impl FnMut(&mut Report<'a>, &'a Puzzle)) {
        self.for_each_readable(|report, puzzle| match report.has_all_rules() {
            true => on_puzzle(report, puzzle),
            false => report.withhold_verdict(puzzle),
        });
    }

    /// Calls `on_puzzle` for each record that is readable, and writes the rows of the others.
    #[inline]
    pub fn for_each_readable(&mut self, mut on_puzzle: impl FnMut(&mut Report<'a>, &'a Puzzle)) {
        self.for_each_record(|report, record| match record.puzzle() {
            Ok(puzzle) => on_puzzle(report, puzzle),
            Err(error) => report.fail("unreadable", &with_option(&error, error.setting())),
        });
    }

    #[inline]
    pub fn format(&self) -> Format {
        self.settings.format
    }

    pub fn is_at_terminal(&self) -> bool {
        self.settings.is_terminal
    }

    pub fn has_colour(&self) -> bool {
        self.settings.has_colour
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

    /// The current record's word in the tally, where that is not its verdict.
    #[inline]
    pub fn count_as(&mut self, outcome: &'static str) {
        self.outcome = outcome;
    }

    pub fn tally(&mut self) -> &mut Tally {
        &mut self.page.tally
    }

    pub fn input_failed(&mut self, cause: &str) {
        self.say(format_args!("{}: {cause}", self.batch.input.name()));
        self.raise_exit(Exit::Trouble);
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

    /// The grid with its box lines: `values`, of which the puzzle's givens are told apart.
    pub fn grid(&mut self, puzzle: &Puzzle, values: &[u8], marked: &[Cell]) {
        let (mut alphabet, has_colour) = (self.record().alphabet(), self.settings.has_colour);
        if self.settings.is_conversion {
            alphabet = alphabet.or_numbers_for(values);
        }
        self.page
            .rows
            .extend(Drawing { puzzle, values, marked, alphabet, has_colour }.draw().into_bytes());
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
        if self.format() == Format::Line && self.settings.has_several_lines {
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
        let label = self.record().label().map(printable);
        let is_lone_argument = self.settings.has_one_input
            && matches!(self.batch.input, Input::Text(..))
            && self.number() == 1
            && !self.batch.more_is_waiting;
        let heading = match label {
            _ if self.format() == Format::Sdk => return,
            // As a comment, it reads back as the label.
            Some(label) if self.settings.is_conversion => format!("# {label}"),
            None if self.settings.is_conversion || is_lone_argument => return,
            Some(label) => {
                format!("Puzzle {} ({}): {label}", self.number(), printable(&self.place()))
            }
            None => format!("Puzzle {} ({})", self.number(), printable(&self.place())),
        };
        let style = if self.settings.has_colour { Style::new().bold() } else { Style::new() };
        self.text(format_args!("{style}{heading}{style:#}"));
    }
}

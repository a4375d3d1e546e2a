//! Drives the reading of one text: asks `detect` what each line is, and gives it to the parser of
//! that form. What the parsers find goes to the collector.

use std::borrow::Cow;
use std::io;

use crate::cause::{Cause, Notice, Setting, Unreadable};
use crate::cells::{GridReader, Line};
use crate::collect::{Collector, Origin, may_lack_rules};
use crate::decode::lines::Flow;
use crate::detect::{self, Dialect, Form, Passage, Role};
use crate::forms::answers::AnswerFinder;
use crate::forms::entry::{Entry, Item};
use crate::forms::literal::Literal;
use crate::forms::sdk::Sections;
use crate::forms::table::Table;
use crate::forms::values::{self, iss};
use crate::forms::{self, opensudoku};
use crate::layout::{Block, Found, Kind};
use crate::options::{Boxes, InputFormat, ReadOptions};
use crate::record::Record;

/// The limit for any line outside a passage: twice the length of a 36x36 full of pencil marks.
const LONGEST_LINE: usize = 256 << 10;
/// Ends the reading of an endless input that holds no puzzles.
const MOST_LINES_WITHOUT_A_RECORD: u64 = 50_000;
/// Once the pending lines exceed this many bytes, the dialect is guessed from what is there.
const MOST_PENDING_BYTES: usize = 4 << 20;
/// Each declaration copies the rest of its line, so their number is bounded.
const MOST_DECLARATIONS_ON_A_LINE: usize = 100;

/// The state of reading one text.
pub struct Text {
    /// Whether the source is all there, like a file. A pause in it then does not mean that someone
    /// is waiting for an answer.
    pub is_complete: bool,
    grids: GridReader,
    collector: Collector,
    answers: Option<AnswerFinder>,
    /// The first lines, kept unread until they show the dialect.
    pending_lines: Vec<Line>,
    /// The side that the input's puzzles share, once it is known.
    side: Option<usize>,
    body: Body,
    /// The passage that has begun and not yet ended.
    open: Option<OpenPassage>,
    /// The run of lines that may be rows of grids.
    block: Block,
    iss_lines: iss::Neighbours,
    /// The last record, kept from the caller because the next lines may hold its rules.
    held_back: Option<Record>,
    lines_without_a_record: u64,
}

/// What the lines outside passages hold: a puzzle each, rows of grids, or rows of a table.
enum Body {
    Unknown,
    Lines,
    Grids,
    Table(Box<Table>),
}

/// The parser for each kind of [`Passage`].
enum OpenPassage {
    Literal(Literal),
    Sections(Sections),
    Iss(iss::Paragraph),
}

impl Text {
    pub fn new(options: ReadOptions) -> Text {
        Text {
            is_complete: false,
            side: options.likely_side(),
            collector: Collector::new(options.clone()),
            answers: options.answers.clone().map(AnswerFinder::new),
            grids: GridReader::new(options),
            pending_lines: Vec::new(),
            body: Body::Unknown,
            open: None,
            block: Block::default(),
            iss_lines: iss::Neighbours::default(),
            held_back: None,
            lines_without_a_record: 0,
        }
    }

    /// Lets `feed` push lines, and appends the records that they complete.
    #[inline]
    pub fn read(
        &mut self,
        records: &mut Vec<Record>,
        feed: impl FnOnce(&mut Text) -> io::Result<Flow>,
    ) -> io::Result<Flow> {
        let earlier = records.len();
        self.collector.resume(std::mem::take(records), self.held_back.take());
        let mut flow = feed(self);
        match flow {
            Ok(Flow::Running | Flow::Paused) if self.is_complete => {
                self.held_back = self.collector.hold_back(|_| true)
            }
            // Someone may be waiting for the last record's answer, and nothing has begun after that
            // record, so hold nothing back.
            Ok(Flow::Paused)
                if self.open.is_none()
                    && self.pending_lines.is_empty()
                    && !self.block.has_rows() => {}
            Ok(Flow::Running | Flow::Paused) => {
                self.held_back = self.collector.hold_back(may_lack_rules)
            }
            Ok(Flow::Ended) | Err(_) => {
                let finished = self.finish();
                flow = flow.and_then(|flow| finished.map(|()| flow));
            }
        }
        *records = std::mem::take(&mut self.collector.records);
        if let Some(answers) = &mut self.answers {
            answers.add_to(&mut records[earlier..]).inspect_err(|_| records.truncate(earlier))?;
        }
        flow
    }

    /// Reads one line of the input.
    #[inline]
    pub fn push(&mut self, number: u64, line: &[u8]) -> io::Result<()> {
        let is_classic = self.side == Some(9) && self.open.is_none() && self.block.is_empty();
        if !(is_classic && self.collector.is_idle() && self.take_fast_path(number, line)) {
            return self.push_slowly(number, line);
        }
        self.lines_without_a_record = 0;
        Ok(())
    }

    pub fn push_xml(&mut self, document: &[u8]) -> io::Result<()> {
        let (text, mut items) = (self.decode(document), Vec::new());
        let outcome = opensudoku::read(&text, &mut items);
        self.take_items(items, Origin::Row);
        Ok(outcome?)
    }

    /// Reads a plain line of a large list or table of 9x9s. False if it needs `push_slowly`.
    #[inline]
    fn take_fast_path(&mut self, number: u64, line: &[u8]) -> bool {
        let options = &self.grids.options;
        let is_list = matches!(self.body, Body::Lines) && options.format != InputFormat::Json;
        if is_list && let Some(puzzle) = forms::line::read_bare(line, options) {
            self.collector.push_plain(Record::new(number, Ok(puzzle)));
            return true;
        }
        let record = match (&mut self.body, str::from_utf8(line)) {
            (Body::Lines, Ok(text)) if is_list => forms::line::read_labelled(number, text, options),
            (Body::Table(table), Ok(text)) => table.read_plain(number, text, options),
            _ => None,
        };
        record.map(|record| self.collector.push_plain(record)).is_some()
    }

    #[inline(never)]
    fn push_slowly(&mut self, number: u64, line: &[u8]) -> io::Result<()> {
        let (before, text) = (self.collector.count, self.decode(line));
        // Concatenated files have a byte order mark in the middle, and DOS ends a file with 0x1a.
        self.take(number, text.trim_start_matches('\u{feff}').trim_end_matches('\x1a'))?;
        if self.collector.count > before {
            self.lines_without_a_record = 0;
        } else if !matches!(self.open, Some(OpenPassage::Literal(_))) {
            self.lines_without_a_record += 1;
        }
        if self.lines_without_a_record > MOST_LINES_WITHOUT_A_RECORD {
            let words =
                format!("no puzzle in the 50,000 lines up to line {number}; the rest was not read");
            return Err(Unreadable::of(Cause::TooLarge, words).into());
        }
        Ok(())
    }

    fn decode<'a>(&mut self, bytes: &'a [u8]) -> Cow<'a, str> {
        let text = str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::from);
        if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            let words =
                "some characters are in another encoding, such as windows-1252, and were replaced";
            self.collector
                .notice(Notice { words: words.to_owned(), setting: Some(Setting::Encoding) });
        }
        text
    }

    /// Gives a decoded line to a passage, to the pending lines, or to the parser of the body.
    fn take(&mut self, number: u64, text: &str) -> io::Result<()> {
        if self.continue_passage(number, text)? {
            return Ok(());
        }
        let passage = match self.body {
            Body::Table(_) => None,
            _ => detect::passage(text, self.grids.options.format),
        };
        if !self.pending_lines.is_empty() && (passage.is_some() || text.len() > LONGEST_LINE) {
            self.read_pending_lines()?;
            return self.take(number, text);
        }
        match (passage, &mut self.body) {
            (Some(passage), _) => self.begin_passage(passage, number, text)?,
            _ if text.len() > LONGEST_LINE => self.refuse_long_line(number),
            (None, Body::Table(table)) => {
                let items = table.push(number, text);
                self.take_items(items, Origin::Row);
            }
            (None, Body::Unknown) => {
                self.pending_lines.push(Line::new(number, text));
                let bytes: usize = self.pending_lines.iter().map(|line| line.raw().len()).sum();
                if bytes > MOST_PENDING_BYTES
                    || detect::is_decisive(&self.pending_lines, &self.grids.options)
                {
                    self.read_pending_lines()?;
                }
            }
            (None, Body::Lines) => self.take_line(Line::new(number, text), false),
            (None, Body::Grids) => self.take_line(Line::new(number, text), true),
        }
        Ok(())
    }

    /// Guesses the dialect from the pending lines, and reads them. If they show neither a table nor
    /// a side, the body stays unknown and later lines get another guess.
    fn read_pending_lines(&mut self) -> io::Result<()> {
        let lines = std::mem::take(&mut self.pending_lines);
        let Dialect { form, side } =
            detect::dialect(&lines, &self.grids.options, self.collector.count == 0)?;
        self.side = side.or(self.side);
        let has_grids = matches!(form, Form::Grids);
        let Form::Table { header, first_row, columns } = form else {
            if side.is_some() {
                self.body = if has_grids { Body::Grids } else { Body::Lines };
            }
            lines.into_iter().for_each(|line| self.take_line(line, has_grids));
            return Ok(());
        };
        let mut lines = lines.into_iter();
        lines.by_ref().take(header).for_each(|line| self.take_line(line, false));
        self.end_block();
        self.body = Body::Table(Box::new(Table::new(columns)));
        lines.skip(first_row - header).try_for_each(|line| self.take(line.number, line.raw()))
    }

    /// Reads a line that is in no passage and no table, according to its [`Role`].
    fn take_line(&mut self, line: Line, has_grids: bool) {
        let (side, format) = (self.side.unwrap_or(9), self.grids.options.format);
        match detect::role(&line, side, has_grids, format) {
            Role::Puzzle => self.take_puzzle(&line),
            Role::Misplaced => {
                let wanted = match format {
                    InputFormat::Json => "JSON or an array",
                    InputFormat::Csv => "a row of CSV",
                    _ => "a row of a grid",
                };
                let fault = Unreadable::new(format!("expected {wanted}, as the input format says"));
                self.end_block();
                self.collector.push(Record::new(line.number, Err(fault)), Origin::Line);
            }
            Role::InBlock(Kind::Words) if !self.block.has_rows() => {
                self.end_block();
                if !self.take_words(line.number, line.raw()) {
                    self.take_puzzle(&line);
                }
            }
            Role::InBlock(kind) => {
                if kind == Kind::Empty {
                    self.collector.see_empty_line();
                }
                if has_grids || kind == Kind::Row || self.block.has_rows() {
                    let found = self.block.push(kind, line, &mut self.grids);
                    self.take_found(found);
                }
            }
        }
    }

    /// Takes a comment or a title. False if the line must count as a broken puzzle instead.
    fn take_words(&mut self, number: u64, text: &str) -> bool {
        match crate::cells::comment(text) {
            Some(comment) => self.collector.see_comment(comment),
            None => return self.collector.take_words(number, text),
        }
        true
    }

    fn take_puzzle(&mut self, line: &Line) {
        self.end_block();
        let mut record =
            forms::line::read(line, self.side.unwrap_or(9), Boxes::Usual, &mut self.grids);
        if self.grids.options.format != InputFormat::Line
            && self.iss_lines.are_parts(line.raw(), &record)
        {
            self.collector.last().into_iter().chain([&mut record]).for_each(iss::refuse_as_part);
        }
        self.collector.push(record, Origin::Line);
    }

    fn refuse_long_line(&mut self, number: u64) {
        let fault = Unreadable::of(Cause::TooLarge, "the line is over 256 KiB long");
        self.end_block();
        self.collector.push(Record::new(number, Err(fault)), Origin::Line);
    }

    fn end_block(&mut self) {
        let found = self.block.end(&mut self.grids);
        self.take_found(found);
    }

    fn take_found(&mut self, found: Vec<Found>) {
        for found in found {
            match found {
                Found::Grid(record) => self.collector.push(record, Origin::Grid),
                Found::Note(number, text) => self.collector.see_note(number, &text),
                Found::Title(number, text) => {
                    self.collector.see_empty_line();
                    self.take_words(number, &text);
                }
            }
        }
    }

    fn take_items(&mut self, items: Vec<Item>, origin: Origin) {
        let side = self.side.or_else(|| detect::side_of_items(&items));
        // A side below 9 is not kept for later items: 16 cells may be a truncated 9x9.
        self.side = self.side.or(side.filter(|&side| side >= 9));
        for item in items {
            match item {
                Item::Entry(entry) => {
                    let origin = if entry.side.is_some() { Origin::Grid } else { origin };
                    let record = entry.read(side.unwrap_or(9), &mut self.grids);
                    self.collector.push(record, origin);
                }
                Item::Unread(number, text) => self.collector.see_note(number, &text),
                Item::Notice(notice) => self.collector.notice(notice),
            }
        }
    }

    fn begin_passage(&mut self, passage: Passage, number: u64, text: &str) -> io::Result<()> {
        self.end_block();
        let (open, rest) = match passage {
            Passage::Literal(start) => {
                (OpenPassage::Literal(Literal::new(number, text, start)), &text[start..])
            }
            Passage::Sections => (OpenPassage::Sections(Sections::new(number)), ""),
            Passage::Iss => (OpenPassage::Iss(iss::Paragraph::new(number)), text),
        };
        self.open = Some(open);
        self.continue_passage(number, rest).map(drop)
    }

    /// Gives the line to the open passage. If the line is no part of the passage, this ends the
    /// passage and returns false.
    fn continue_passage(&mut self, number: u64, text: &str) -> io::Result<bool> {
        match &mut self.open {
            Some(OpenPassage::Literal(literal)) if literal.continues_with(text) => {
                self.continue_literal(number, text)?
            }
            Some(OpenPassage::Sections(sections)) if sections.continues_with(text) => {
                sections.push(text)
            }
            Some(OpenPassage::Iss(paragraph)) if !text.trim().is_empty() => paragraph.push(text),
            _ => {
                self.end_passage();
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives a line to the open literal. More may follow the closing bracket, as in
    /// `easy = [[…]]; hard = [[…]]`.
    fn continue_literal(&mut self, number: u64, text: &str) -> io::Result<()> {
        let (mut text, format) = (Cow::from(text), self.grids.options.format);
        for nth in 1.. {
            let Some(OpenPassage::Literal(literal)) = &mut self.open else { break };
            let mut items = Vec::new();
            let rest = literal.push(&text, &mut items);
            self.take_items(items, Origin::Value);
            let Some(rest) = rest? else { break };
            self.open = None;
            match detect::passage(&rest, format) {
                Some(Passage::Literal(start)) if nth < MOST_DECLARATIONS_ON_A_LINE => {
                    self.open = Some(OpenPassage::Literal(Literal::new(number, &rest, start)));
                    text = rest[start..].to_owned().into();
                }
                _ if rest.len() > LONGEST_LINE => self.refuse_long_line(number),
                _ if rest.is_empty() => {}
                _ => self.take_after_literal(Line::new(number, &rest)),
            }
        }
        Ok(())
    }

    /// Reads the text after a literal's closing bracket as a puzzle or a note, never as a title.
    fn take_after_literal(&mut self, line: Line) {
        match detect::role(&line, self.side.unwrap_or(9), false, InputFormat::Auto) {
            Role::Puzzle => self.take_puzzle(&line),
            _ => self.collector.see_note(line.number, line.raw()),
        }
    }

    fn end_passage(&mut self) {
        match self.open.take() {
            Some(OpenPassage::Literal(literal)) => {
                self.take_entry(Some(literal.unclosed()), Origin::Value)
            }
            Some(OpenPassage::Sections(sections)) => {
                self.take_entry(sections.finish(), Origin::Value)
            }
            Some(OpenPassage::Iss(paragraph)) => {
                self.collector.push(paragraph.finish(&self.grids.options), Origin::Row)
            }
            None => {}
        }
    }

    fn take_entry(&mut self, entry: Option<Entry>, origin: Origin) {
        self.take_items(entry.into_iter().map(Item::from).collect(), origin);
    }

    fn finish(&mut self) -> io::Result<()> {
        self.end_passage();
        // A link that carries no puzzle is usually a title. If it is the whole input it was meant
        // as the puzzle, and gets an error record.
        if let [line] = &self.pending_lines[..]
            && self.collector.count == 0
            && values::is_bare_link(line.raw())
        {
            let line = self.pending_lines.remove(0);
            self.take_puzzle(&line);
        }
        let outcome =
            if self.pending_lines.is_empty() { Ok(()) } else { self.read_pending_lines() };
        if let Body::Table(table) = &mut self.body {
            let entry = table.finish();
            self.take_entry(entry, Origin::Row);
        }
        self.end_block();
        self.collector.finish();
        outcome
    }
}

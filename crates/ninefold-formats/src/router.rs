//! Gives each line to the form that it belongs to: a table, a bracketed literal, a saved game in
//! sections, ISS text over several lines, or plain text.

use std::io;

use crate::assemble::Assembler;
use crate::assemble::piece::Piece;
use crate::decode::bytes::refusal;
use crate::decode::lines::decode;
use crate::forms::literal::Literal;
use crate::forms::sdk::Sections;
use crate::forms::table::{Sniffer, Table};
use crate::forms::values::iss::Paragraph;
use crate::text::line::comment;
use crate::{InputFormat, ReadOptions, Record};

/// Only a literal has reason to be longer: this is twice a 36x36 full of pencil marks.
const LONGEST_TEXT_LINE: usize = 256 << 10;
/// Ends the reading of an endless input that holds no puzzles.
const MOST_LINES_WITHOUT_A_RECORD: u64 = 50_000;

pub struct Router {
    assembler: Assembler,
    format: InputFormat,
    form: Form,
    /// Looks for the start of a table, until something else has turned up.
    sniffer: Option<Sniffer>,
    lines_without_a_record: u64,
}

enum Form {
    Text,
    Table(Table),
    Literal(Literal),
    Sections(Sections),
    Iss(Paragraph),
}

impl Router {
    pub fn new(options: ReadOptions) -> Router {
        let format = options.format;
        let sniffer = matches!(format, InputFormat::Auto | InputFormat::Csv | InputFormat::Xlsx)
            .then(|| Sniffer::new(&options));
        Router {
            assembler: Assembler::new(options),
            format,
            form: Form::Text,
            sniffer,
            lines_without_a_record: 0,
        }
    }

    #[inline]
    pub fn push(&mut self, number: u64, line: &[u8], records: &mut Vec<Record>) -> io::Result<()> {
        if let (Form::Text, None) = (&self.form, &self.sniffer)
            && self.assembler.take_plain_line(number, line, records)
        {
            self.lines_without_a_record = 0;
            return Ok(());
        }
        let before = records.len();
        self.route(number, &decode(line), records)?;
        if records.len() > before {
            (self.sniffer, self.lines_without_a_record) = (None, 0);
        } else if !matches!(self.form, Form::Literal(_)) {
            self.lines_without_a_record += 1;
        }
        if self.lines_without_a_record > MOST_LINES_WITHOUT_A_RECORD {
            return Err(refusal(format!(
                "no puzzle in the 50,000 lines up to line {number}; the rest was not read"
            )));
        }
        Ok(())
    }

    pub fn finish(&mut self, records: &mut Vec<Record>) -> io::Result<()> {
        let closed = self.close_form(records);
        self.assembler.finish(records);
        closed
    }

    fn route(&mut self, number: u64, line: &str, records: &mut Vec<Record>) -> io::Result<()> {
        if let (Form::Table(table), Some(options)) =
            (&self.form, self.assembler.options_if_classic())
            && let Some(record) = table.plain_row(number, line, options)
        {
            records.push(record);
            return Ok(());
        }
        let mut emit = |piece| self.assembler.push(piece, records);
        match &mut self.form {
            Form::Table(table) if line.len() <= LONGEST_TEXT_LINE => {
                return table.push(number, line, &mut emit);
            }
            Form::Literal(literal) if literal.continues_with(line) => {
                if literal.push(line, &mut emit)? {
                    self.form = Form::Text;
                }
                return Ok(());
            }
            Form::Sections(sections) if sections.continues_with(line) => {
                sections.push(line);
                return Ok(());
            }
            Form::Iss(paragraph) if !line.trim().is_empty() => {
                paragraph.push(line);
                return Ok(());
            }
            Form::Literal(_) | Form::Sections(_) | Form::Iss(_) => self.close_form(records)?,
            Form::Text | Form::Table(_) => {}
        }
        self.start(number, line, records)
    }

    /// Takes a line that continues nothing.
    fn start(&mut self, number: u64, line: &str, records: &mut Vec<Record>) -> io::Result<()> {
        if self.format == InputFormat::Iss {
            if line.trim().is_empty() || comment(line).is_some() {
                return Ok(());
            }
            self.form = Form::Iss(Paragraph::new(number));
            return self.route(number, line, records);
        }
        let may_be_literal = matches!(self.form, Form::Text)
            && matches!(self.format, InputFormat::Auto | InputFormat::Json);
        if may_be_literal && let Some((literal, rest)) = Literal::starting(number, line) {
            (self.form, self.sniffer) = (Form::Literal(literal), None);
            return self.route(number, rest, records);
        }
        if line.len() > LONGEST_TEXT_LINE {
            self.assembler.push(
                Piece::Record(Record::unreadable(number, "the line is over 256 KiB long")),
                records,
            );
        } else if let Some(sections) = Sections::starting(number, line) {
            (self.form, self.sniffer) = (Form::Sections(sections), None);
        } else if let Some(mut table) =
            self.sniffer.as_mut().and_then(|sniffer| sniffer.table_at(number, line))
        {
            if !self.assembler.forget_text() {
                table.leave_earlier_rows();
            }
            (self.form, self.sniffer) = (Form::Table(table), None);
            return self.route(number, line, records);
        } else {
            self.assembler.push_text(number, line, records);
        }
        Ok(())
    }

    fn close_form(&mut self, records: &mut Vec<Record>) -> io::Result<()> {
        let mut emit = |piece| self.assembler.push(piece, records);
        match std::mem::replace(&mut self.form, Form::Text) {
            Form::Text => {}
            Form::Table(mut table) => table.finish(&mut emit)?,
            Form::Literal(literal) => emit(literal.unclosed()),
            Form::Sections(sections) => emit(sections.finish()),
            Form::Iss(paragraph) => records.push(paragraph.finish(self.assembler.options())),
        }
        Ok(())
    }
}

//! Rows of keys and values, to which the record's own are added: puzzle, label, file and line.

use std::io::Write;

use ninefold::Puzzle;

use super::csv::Csv;
use super::puzzle_text::{link, unusual_boxes};
use super::{Field, Format, Key, Report, Settings, Value, json};

impl<'a> Report<'a> {
    /// A row of CSV or JSON. Keys that are left out stay empty.
    pub fn fields(&mut self, fields: &[(Key, Option<Value>)]) {
        let (record, number) = (self.record(), self.number());
        let file = self.file.as_deref();
        let boxes = record.puzzle().ok().and_then(unusual_boxes);
        let warnings = self.warnings();
        let link = record.puzzle().ok().and_then(|puzzle| self.link_for(puzzle, boxes.is_some()));
        let value_of = |key: Key| match key {
            Key::Puzzle => {
                link.as_deref().map(Value::Word).or(record.puzzle().ok().map(Value::Puzzle))
            }
            Key::Boxes => boxes.as_deref().map(Value::Word),
            Key::Label => record.label().map(Value::Text),
            Key::File => file.map(Value::Text),
            Key::Line => Some(Value::Number(record.line())),
            Key::Record => Some(Value::Number(number)),
            Key::Warnings => warnings.as_ref().map(Field::value),
            _ => fields.iter().find(|(given, _)| *given == key).and_then(|&(_, value)| value),
        };
        let start = self.page.rows.len();
        match self.settings.format {
            Format::Json | Format::Fpuzzles => {
                json::row(&mut self.page.rows, &self.settings.keys, record.alphabet(), value_of);
                if let Some(own) =
                    record.json_object().filter(|_| self.settings.format == Format::Json)
                {
                    json::add_own_keys(&mut self.page.rows, start, own, &self.settings.keys);
                }
            }
            _ => self.csv().row(&mut self.page.rows, record, value_of),
        }
        self.disarm_from(start);
        self.end_row();
    }

    /// A link in place of the puzzle's line, if the row would otherwise lose its prose or its boxes.
    #[inline]
    fn link_for(&self, puzzle: &Puzzle, has_unusual_boxes: bool) -> Option<String> {
        let record = self.record();
        let has_prose = !record.warnings().is_empty()
            || self.settings.is_conversion && record.prose().is_some();
        let loses_boxes =
            has_unusual_boxes && self.settings.format == Format::Csv && !self.csv().holds_boxes();
        (has_prose || loses_boxes).then(|| link(puzzle, has_prose.then_some(record)))?
    }

    fn csv(&self) -> Csv<'a> {
        let Settings { keys, is_for_spreadsheet, is_conversion, .. } = self.settings;
        Csv {
            table: self.batch.table.as_deref(),
            keys,
            is_for_spreadsheet: *is_for_spreadsheet,
            rewrites_puzzles: *is_conversion,
            wants_boxes: self.batch.starts_with_boxes,
        }
    }

    pub(super) fn begin_csv(&mut self) {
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

    /// As [`rows`](Report::rows), for JSON that hold users' text.
    pub fn disarmed_rows<T>(&mut self, write: impl FnOnce(&mut Vec<u8>) -> T) -> T {
        let start = self.page.rows.len();
        let written = self.rows(write);
        self.disarm_from(start);
        written
    }

    /// A file keeps users' text as it is. A terminal gets its control characters spelled out, in
    /// the way that JSON reads as the same text.
    fn disarm_from(&mut self, start: usize) {
        if self.settings.is_terminal {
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
}

//! Watches an input's first lines for the first row of a table.

use super::Table;
use super::columns::position;
use super::fields::{
    DELIMITERS, ends_within_quotes, filled, has_grid, is_empty_or_comment, split_fields,
};
use crate::forms::names::PUZZLE_NAMES;
use crate::forms::values;
use crate::text::line::{Line, classify, pencil_row_side};
use crate::{InputFormat, ReadOptions};

/// The names that mark a header even above a row whose puzzle is broken or missing.
const SURE_NAMES: &[&str] = PUZZLE_NAMES.split_at(6).0;

pub struct Sniffer {
    column: Option<String>,
    /// Whether even a single column is a table.
    is_certain: bool,
    /// Their wide boxes would pass for fields that hold puzzles.
    has_seen_pencil_marks: bool,
    /// The last line, which could be a header.
    previous: Option<(u64, String)>,
}

impl Sniffer {
    pub fn new(options: &ReadOptions) -> Sniffer {
        let is_certain = options.column.is_some() || options.format == InputFormat::Csv;
        Sniffer {
            column: options.column.clone(),
            is_certain,
            has_seen_pencil_marks: false,
            previous: None,
        }
    }

    /// The table, if this line is its first row.
    pub fn table_at(&mut self, number: u64, line: &str) -> Option<Table> {
        self.has_seen_pencil_marks |= pencil_row_side(line).is_some();
        let is_framed_row =
            line.contains('|') && matches!(classify(line, 9, InputFormat::Auto), Line::Row(_));
        if is_empty_or_comment(line) || self.has_seen_pencil_marks || is_framed_row {
            return None;
        }
        // A long run of cells is no name. It is what is left of a first row's puzzle.
        let has_stump = |(_, text): &(u64, String)| {
            text.split(|c: char| !c.is_ascii_digit() && c != '.').any(|run| run.len() >= 10)
        };
        let mut previous = self.previous.replace((number, line.to_owned()));
        let broken_row = previous.take_if(|previous| has_stump(previous));
        let header = previous.map(|(_, text)| text);
        let reading = |delimiter: u8| {
            let is_open = ends_within_quotes(line, delimiter);
            let line = if is_open { &line.replace('"', "") } else { line };
            let fields = split_fields(line, delimiter);
            let header = header.as_deref().filter(|header| !has_grid(header, delimiter));
            let names = header
                .map(|header| names_in(header, delimiter))
                .filter(|names| is_header_of(names, &fields, is_open));
            let is_named = names
                .as_ref()
                .is_some_and(|names| position(names, SURE_NAMES).is_some() && filled(names) > 1);
            let is_something_else = || {
                matches!(classify(line, 9, InputFormat::Auto), Line::Row(_))
                    || position(&fields, &PUZZLE_NAMES).is_some()
            };
            let is_row = has_grid(line, delimiter) && (fields.len() > 1 || self.is_certain)
                || is_named && (is_open || filled(&fields) > 1 && !is_something_else());
            // ISS items may have tabs between them.
            let is_one_variant = names.is_none()
                && !self.is_certain
                && fields.iter().filter(|field| values::starts(field)).count() > 1;
            (is_row && !is_one_variant).then_some((fields.len(), delimiter, names))
        };
        let readings = DELIMITERS.into_iter().rev().filter_map(reading);
        let (_, delimiter, names) =
            readings.max_by_key(|(fields, _, names)| (names.is_some(), *fields))?;
        let held = broken_row
            .filter(|(_, text)| text.contains(char::from(delimiter)) && !has_grid(text, delimiter));
        Some(Table {
            held: Vec::from_iter(held),
            ..Table::new(delimiter, names, self.column.take())
        })
    }
}

fn names_in(header: &str, delimiter: u8) -> Vec<String> {
    split_fields(header, delimiter).iter().map(|name| name.trim().to_owned()).collect()
}

/// A title has one field or is padded with empty ones. A header has about as many as its rows.
/// A row that `is_open` goes on in the next line, so it may have more fields than these.
fn is_header_of(names: &[String], fields: &[impl AsRef<str>], is_open: bool) -> bool {
    let is_named = position(names, &PUZZLE_NAMES).is_some();
    let is_as_wide =
        names.len() + 1 >= filled(fields) && (is_open || (names.len() > 1) == (fields.len() > 1));
    is_as_wide
        && (is_named
            || 2 * filled(names) >= names.len().max(3) - 1
                && filled(names) > 1
                && names.len() <= fields.len() + 1)
}

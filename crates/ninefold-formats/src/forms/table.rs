//! CSV and its kin, with a puzzle in each row. (A grid with a cell in each field is plain text.)

use std::borrow::Cow;
use std::io;
use std::sync::Arc;

use csv_core::ReadFieldResult;

use super::json::{LABEL_NAMES, PUZZLE_NAMES, SOLUTION_NAMES, looks_like_a_grid};
use crate::bytes::refusal;
use crate::piece::{Field, Piece};
use crate::record::{Columns, Extras, quoted};
use crate::text::line::{Line, classify};
use crate::text::{prose, quick, split, whole};
use crate::{InputFormat, ReadOptions, Record, Row};

const DELIMITERS: [u8; 4] = *b",;\t|";
/// The names that mark a header even above a row whose puzzle is broken or missing.
const SURE_NAMES: usize = 6;
/// How long a quoted field may run on.
const LONGEST_ROW: usize = 1 << 20;

pub fn split_fields(row: &str, delimiter: u8) -> Vec<Cow<'_, str>> {
    if memchr::memchr(b'"', row.as_bytes()).is_none() {
        return unquoted_fields(row, delimiter).map(Cow::Borrowed).collect();
    }
    // No byte of a row ends it, so that its line breaks stay in their fields.
    let mut reader = csv_core::ReaderBuilder::new()
        .delimiter(delimiter)
        .terminator(csv_core::Terminator::Any(0xff))
        .build();
    let (mut rest, mut buffer, mut filled, mut fields) =
        (row.as_bytes(), vec![0; row.len() + 1], 0, Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => fields.push(
                String::from_utf8_lossy(&buffer[..std::mem::take(&mut filled)]).into_owned().into(),
            ),
            ReadFieldResult::OutputFull | ReadFieldResult::End => return fields,
        }
    }
}

fn unquoted_fields(row: &str, delimiter: u8) -> impl Iterator<Item = &str> {
    let ends = memchr::memchr_iter(delimiter, row.as_bytes()).chain([row.len()]);
    ends.scan(0, |start, end| Some(&row[std::mem::replace(start, end + 1)..end]))
}

/// Watches an input's first lines for the first row of a table.
pub struct Sniffer {
    column: Option<String>,
    is_certain: bool,
    /// The last line that could be a header.
    previous: Option<String>,
}

impl Sniffer {
    pub fn new(options: &ReadOptions) -> Sniffer {
        let is_certain = options.column.is_some() || options.format == InputFormat::Csv;
        Sniffer { column: options.column.clone(), is_certain, previous: None }
    }

    /// The table, if this line is its first row.
    pub fn table_at(&mut self, line: &str) -> io::Result<Option<Table>> {
        if is_empty_or_comment(line) {
            return Ok(None);
        }
        let header = self.previous.replace(line.to_owned()).filter(|header| !has_grid(header));
        let mut best: Option<(u8, Vec<Cow<str>>, _)> = None;
        for delimiter in DELIMITERS {
            let fields = split_fields(line, delimiter);
            let names = header
                .as_deref()
                .map(|header| names_in(header, delimiter))
                .filter(|names| is_header_of(names, &fields));
            let is_named = names.as_ref().is_some_and(|names| {
                position(names, &PUZZLE_NAMES[..SURE_NAMES]).is_some() && filled(names) > 1
            });
            let is_row = fields.iter().any(|field| is_grid(field))
                || is_named
                    && filled(&fields) > 1
                    && !matches!(classify(line, 9, InputFormat::Auto), Line::Row(_))
                    && position(&names_in(line, delimiter), &PUZZLE_NAMES).is_none();
            if is_row
                && (fields.len() > 1 || self.is_certain)
                && best.as_ref().is_none_or(|(_, most, _)| fields.len() > most.len())
            {
                best = Some((delimiter, fields, names));
            }
        }
        best.map(|(delimiter, fields, names)| {
            Table::new(delimiter, &fields, names, self.column.as_deref())
        })
        .transpose()
    }
}

fn is_empty_or_comment(line: &str) -> bool {
    let is_comment = line.starts_with("```")
        || line.starts_with("# ")
        || line.starts_with("#!")
        || line.starts_with('#') && !line.bytes().any(|byte| DELIMITERS.contains(&byte));
    is_comment || line.bytes().all(|byte| DELIMITERS.contains(&byte) || matches!(byte, b' ' | b'"'))
}

fn has_grid(line: &str) -> bool {
    DELIMITERS
        .iter()
        .any(|&delimiter| split_fields(line, delimiter).iter().any(|field| is_grid(field)))
}

/// Whether the field is a grid and nothing else, sound or not.
fn is_grid(field: &str) -> bool {
    let field = split::plain(bare(field));
    let is_labelled = |side| whole::find(&field, side).is_some_and(|found| found.has_label(&field));
    whole::ruin(&field).is_some() && field.len() < 25
        || looks_like_a_grid(&field) && !is_labelled(whole::side_of(&field).unwrap_or(9))
}

/// A field without what spreadsheets wrap text in: `'…` or `="…"`.
fn bare(field: &str) -> &str {
    let field = field.trim_matches(|c: char| c == ' ' && field.len() != 81);
    field
        .strip_prefix("=\"")
        .and_then(|text| text.strip_suffix('"'))
        .or(field.strip_prefix('\''))
        .unwrap_or(field)
}

fn names_in(header: &str, delimiter: u8) -> Vec<String> {
    split_fields(header, delimiter).iter().map(|name| name.trim().to_owned()).collect()
}

fn filled(fields: &[impl AsRef<str>]) -> usize {
    fields.iter().filter(|field| !field.as_ref().trim().is_empty()).count()
}

/// A title has one field or is padded with empty ones. A header has about as many as its rows.
fn is_header_of(names: &[String], fields: &[Cow<str>]) -> bool {
    let is_named = position(names, &PUZZLE_NAMES).is_some();
    names.len() + 1 >= filled(fields)
        && names.len().min(2) == fields.len().min(2)
        && (is_named || 2 * filled(names) > names.len() && names.len() <= fields.len() + 1)
}

/// The column with the first of `wanted` that any has.
fn position(names: &[String], wanted: &[&str]) -> Option<usize> {
    wanted.iter().find_map(|wanted| names.iter().position(|name| name.eq_ignore_ascii_case(wanted)))
}

pub struct Table {
    columns: Arc<Columns>,
    has_header: bool,
    label: Option<usize>,
    /// A row whose quoted field has not ended, and its first line.
    unfinished: Option<(u64, String)>,
}

impl Table {
    fn new(
        delimiter: u8,
        first: &[Cow<str>],
        header: Option<Vec<String>>,
        wanted: Option<&str>,
    ) -> io::Result<Table> {
        let has_header = header.is_some();
        let mut names = header.unwrap_or_default();
        let used = first.iter().rposition(|field| !field.is_empty()).map_or(1, |last| last + 1);
        while names.len() > used && names.last().is_some_and(String::is_empty) {
            names.pop();
        }
        names.extend((names.len()..used).map(|index| format!("column {}", index + 1)));

        let grids: Vec<usize> = (0..used).filter(|&index| is_grid(&first[index])).collect();
        let has_blanks = |index: &usize| first[*index].contains(['.', '0', '_', '-', '*']);
        let is_sound = |index: &usize| whole::side_of(bare(&first[*index])).is_some();
        let named = |wanted: &[&str]| {
            wanted.iter().find_map(|name| {
                position(&names, &[name]).filter(|index| {
                    grids.contains(index) || first.get(*index).is_none_or(|field| field.is_empty())
                })
            })
        };
        let puzzle = match wanted {
            Some(wanted) => position(&names, &[wanted])
                .or_else(|| {
                    wanted
                        .parse::<usize>()
                        .ok()?
                        .checked_sub(1)
                        .filter(|&index| index < names.len())
                })
                .ok_or_else(|| {
                    refusal(format!(
                        "there is no column {}; the columns are {}",
                        quoted(wanted),
                        names.join(", ")
                    ))
                })?,
            None => named(&PUZZLE_NAMES)
                .or_else(|| grids.iter().copied().filter(is_sound).find(has_blanks))
                .or_else(|| grids.iter().copied().find(has_blanks))
                .or_else(|| {
                    position(&names, &PUZZLE_NAMES[..SURE_NAMES]).filter(|_| grids.len() < 2)
                })
                .or(grids.first().copied())
                .unwrap_or(0),
        };
        let by_content =
            || grids.iter().copied().find(|index| *index != puzzle && !has_blanks(index));
        let solution = position(&names, &SOLUTION_NAMES)
            .filter(|&index| {
                index != puzzle
                    && first.get(index).is_none_or(|field| field.trim().parse::<u32>().is_err())
            })
            .or_else(by_content);
        let other = (0..names.len()).find(|&index| index != puzzle && Some(index) != solution);
        let label = if has_header { position(&names, &LABEL_NAMES) } else { other };
        if !has_header {
            names[puzzle] = "puzzle".to_owned();
            solution.into_iter().for_each(|solution| names[solution] = "solution".to_owned());
        }
        Ok(Table {
            columns: Arc::new(Columns { delimiter, names, puzzle, solution }),
            has_header,
            label,
            unfinished: None,
        })
    }

    /// The usual row of a large table: no quotes, and 9x9 grids of digits and dots.
    pub fn plain_row(&self, line: u64, text: &str, options: &ReadOptions) -> Option<Record> {
        if self.unfinished.is_some() || memchr::memchr2(b'"', b'\'', text.as_bytes()).is_some() {
            return None;
        }
        let (mut puzzle, mut extras) = (None, Box::<Extras>::default());
        for (index, field) in unquoted_fields(text, self.columns.delimiter).enumerate() {
            if index == self.columns.puzzle {
                puzzle = Some(quick::puzzle(field.as_bytes(), options)?);
            } else if Some(index) == self.columns.solution && !field.is_empty() {
                extras.solution = Some(Ok(quick::puzzle(field.as_bytes(), options)?));
            } else if Some(index) == self.label && !field.is_empty() {
                extras.label = Some(field.to_owned());
            }
        }
        extras.row = Some(Row { text: text.to_owned(), columns: Arc::clone(&self.columns) });
        Some(Record { extras: Some(extras), ..Record::new(line, Ok(puzzle?)) })
    }

    pub fn push(&mut self, number: u64, line: &str, emit: &mut impl FnMut(Piece)) {
        // A quote that is never closed must not swallow the rows after it.
        if self
            .unfinished
            .as_ref()
            .is_some_and(|(_, row)| row.len() > LONGEST_ROW || self.is_row(line))
        {
            self.finish(emit);
        }
        let (number, row) = match self.unfinished.take() {
            Some((first, start)) => (first, start + "\n" + line),
            None => (number, line.to_owned()),
        };
        if self.ends_within_quotes(&row) {
            self.unfinished = Some((number, row));
        } else {
            self.take_row(number, row, emit);
        }
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(Piece)) {
        if let Some((number, row)) = self.unfinished.take() {
            self.take_row(number, row, emit);
        }
    }

    fn is_row(&self, line: &str) -> bool {
        let fields = split_fields(line, self.columns.delimiter);
        line.matches('"').count().is_multiple_of(2)
            && fields.get(self.columns.puzzle).is_some_and(|field| is_grid(field))
    }

    /// A quote opens only at the start of a field, so `5" grid` opens none.
    fn ends_within_quotes(&self, row: &str) -> bool {
        let (mut is_within, mut closed_at) = (false, None);
        for at in memchr::memchr_iter(b'"', row.as_bytes()) {
            let may_open = at == 0
                || row.as_bytes()[at - 1] == self.columns.delimiter
                || closed_at == Some(at - 1);
            closed_at = is_within.then_some(at);
            is_within = !is_within && may_open;
        }
        is_within
    }

    fn take_row(&self, line: u64, text: String, emit: &mut impl FnMut(Piece)) {
        let fields = split_fields(&text, self.columns.delimiter);
        let field = |index: usize| {
            fields.get(index).map(|field| bare(field)).filter(|field| !field.is_empty())
        };
        let puzzle = field(self.columns.puzzle).unwrap_or_default();
        if puzzle.len() != 81 {
            let is_header = self.has_header && puzzle == self.columns.names[self.columns.puzzle];
            let is_remark = filled(&fields) == 1 && prose::is_remark(&fields[0]);
            if is_header || is_remark || is_empty_or_comment(&text) && !is_grid(puzzle) {
                return;
            }
        }
        // In place of a solution, qqwing writes a sentence.
        let solution = self.columns.solution.and_then(field).filter(|text| !prose::is_remark(text));
        let label = self.label.and_then(|index| fields.get(index)).map(|label| {
            label
                .strip_prefix('\'')
                .filter(|text| text.trim_start().starts_with(['=', '+', '-', '@']))
                .unwrap_or(label)
                .to_owned()
        });
        let mut field = Field {
            line,
            puzzle: puzzle.to_owned(),
            solution: solution.map(String::from),
            label,
            ..Field::default()
        };
        field.row = Some(Row { text, columns: Arc::clone(&self.columns) });
        emit(Piece::Field(Box::new(field)));
    }
}

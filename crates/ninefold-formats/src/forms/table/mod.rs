//! CSV and its kin, with a puzzle in each row. (A grid with a cell in each field is plain text.)

mod columns;
mod fields;
mod sniff;

use std::io;
use std::sync::Arc;

use crate::assemble::piece::{Field, Piece};
use crate::forms::other_fields;
use crate::forms::values::{self, iss};
use crate::record::Extras;
use crate::rule_names;
use crate::text::{prose, quick};
use crate::{ReadOptions, Record, Row, Unreadable};
pub use columns::Columns;
use columns::is_open_puzzle;
pub use fields::split_fields;
use fields::{
    bare, ends_within_quotes, filled, has_grid, is_empty_or_comment, is_grid, unquoted_fields,
};
pub use sniff::Sniffer;

/// How long a quoted field may run on.
const LONGEST_ROW: usize = 1 << 20;
/// How many rows may wait for one that shows beyond doubt where the puzzles are.
const LOOK_AHEAD: usize = 20;

pub struct Table {
    delimiter: u8,
    header: Option<Vec<String>>,
    wanted_column: Option<String>,
    columns: Option<Arc<Columns>>,
    /// The rows that wait for `columns`, each with its first line.
    held: Vec<(u64, String)>,
    /// A row whose quoted field has not ended.
    unfinished: Option<(u64, String)>,
}

impl Table {
    fn new(delimiter: u8, header: Option<Vec<String>>, wanted_column: Option<String>) -> Table {
        Table {
            delimiter,
            header,
            wanted_column,
            columns: None,
            held: Vec::new(),
            unfinished: None,
        }
    }

    /// Gives up a broken row above the one that showed the table, because it was read as text.
    pub fn leave_earlier_rows(&mut self) {
        self.held.clear();
    }

    /// The usual row of a large table: no quotes, and 9x9 grids of digits and dots.
    pub fn plain_row(&self, line: u64, text: &str, options: &ReadOptions) -> Option<Record> {
        let columns = self.columns.as_ref().filter(|_| self.unfinished.is_none())?;
        if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_some() {
            return None;
        }
        let (mut puzzle, mut extras) = (None, Box::<Extras>::default());
        for (index, field) in unquoted_fields(text, self.delimiter).enumerate() {
            if index == columns.puzzle {
                puzzle = Some(quick::puzzle(field.as_bytes(), options)?);
            } else if Some(index) == columns.solution && !field.is_empty() {
                extras.solution = Some(Ok(quick::puzzle(field.as_bytes(), options)?));
            } else if values::starts(field) || columns.names_a_variant(index, field) {
                return None;
            } else if Some(index) == columns.label && !field.is_empty() {
                extras.label = Some(field.to_owned());
            }
        }
        extras.row = Some(Row { text: text.to_owned(), columns: Arc::clone(columns) });
        Some(Record { extras: Some(extras), ..Record::new(line, Ok(puzzle?)) })
    }

    pub fn push(
        &mut self,
        number: u64,
        line: &str,
        emit: &mut impl FnMut(Piece),
    ) -> io::Result<()> {
        // A quote that is never closed must not swallow the rows after it.
        let is_whole_row = || {
            line.matches('"').count().is_multiple_of(2)
                && has_grid(line, self.delimiter)
                && line.contains(char::from(self.delimiter))
        };
        if let Some((first, row)) =
            self.unfinished.take_if(|(_, row)| row.len() > LONGEST_ROW || is_whole_row())
        {
            self.take_row(first, row, emit)?;
        }
        let (number, row) = match self.unfinished.take() {
            Some((first, start)) => (first, start + "\n" + line),
            None => (number, line.to_owned()),
        };
        if ends_within_quotes(&row, self.delimiter) {
            self.unfinished = Some((number, row));
            return Ok(());
        }
        self.take_row(number, row, emit)
    }

    pub fn finish(&mut self, emit: &mut impl FnMut(Piece)) -> io::Result<()> {
        if let Some((number, row)) = self.unfinished.take() {
            self.take_row(number, row, emit)?;
        }
        self.choose_columns(0, emit)
    }

    fn take_row(
        &mut self,
        line: u64,
        text: String,
        emit: &mut impl FnMut(Piece),
    ) -> io::Result<()> {
        if let Some(columns) = &self.columns {
            piece(columns, line, text).into_iter().for_each(emit);
            return Ok(());
        }
        let is_telling =
            split_fields(&text, self.delimiter).iter().any(|field| is_open_puzzle(field));
        self.held.push((line, text));
        match self.held.len() {
            count if is_telling => self.choose_columns(count - 1, emit),
            LOOK_AHEAD => self.choose_columns(0, emit),
            _ => Ok(()),
        }
    }

    /// Chooses by this one of the held rows, if any are held, and passes them all on.
    fn choose_columns(&mut self, by: usize, emit: &mut impl FnMut(Piece)) -> io::Result<()> {
        let held = std::mem::take(&mut self.held);
        let Some((_, row)) = held.get(by) else { return Ok(()) };
        let fields = split_fields(row, self.delimiter);
        let columns = Columns::choose(
            self.delimiter,
            self.header.take(),
            self.wanted_column.as_deref(),
            &fields,
        )?;
        let columns = self.columns.insert(Arc::new(columns));
        held.into_iter().filter_map(|(line, text)| piece(columns, line, text)).for_each(emit);
        Ok(())
    }
}

/// `None` for a row that is no record: empty, a comment, a remark, or the header once more.
fn piece(columns: &Arc<Columns>, line: u64, text: String) -> Option<Piece> {
    let fields = split_fields(&text, columns.delimiter);
    let field =
        |index: usize| fields.get(index).map(|field| bare(field)).filter(|field| !field.is_empty());
    let puzzle = field(columns.puzzle).unwrap_or_default();
    let is_header = columns.has_header && puzzle == columns.names[columns.puzzle];
    let is_remark = filled(&fields) == 1 && fields.iter().any(|field| prose::is_remark(field));
    if is_header || is_remark || is_empty_or_comment(&text) && !is_grid(puzzle) {
        return None;
    }
    // In place of a solution, qqwing writes a sentence.
    let solution = columns.solution.and_then(field).filter(|text| !prose::is_remark(text));
    let label = columns.label.and_then(|index| fields.get(index)).map(|label| {
        let guarded = label
            .strip_prefix('\'')
            .filter(|text| text.trim_start().starts_with(['=', '+', '-', '@']));
        guarded.unwrap_or(label).to_owned()
    });
    let mut field = Field {
        line,
        puzzle: puzzle.to_owned(),
        solution: solution.map(|text| Ok(text.to_owned())),
        label,
        ..Field::default()
    };
    if fields.iter().any(|text| values::starts(bare(text))) {
        for (index, text) in fields.iter().enumerate().filter(|&(at, _)| at != columns.puzzle) {
            let name = columns.names.get(index).filter(|_| columns.has_header);
            let text = bare(text);
            if other_fields::may_be_a_part(name.map_or("", String::as_str), text) {
                field.others.push(text.to_owned());
            } else if index == columns.puzzle + 1 || index > columns.puzzle && name.is_none() {
                // The delimiter may have stood within the ISS text.
                field.fault = field.fault.or(iss::refuse_tail(&field.puzzle, text).err());
            }
        }
    } else if let Some((_, kind)) =
        fields.iter().enumerate().find(|(index, text)| columns.names_a_variant(*index, bare(text)))
    {
        field.fault = Some(Unreadable::new(rule_names::refusal(kind)));
    }
    field.row = Some(Row { text, columns: Arc::clone(columns) });
    Some(Piece::Field(Box::new(field)))
}

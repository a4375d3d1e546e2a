//! CSV and its kin, with a puzzle in each row: in one field, or with a cell in each of many.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::content::{bare, is_grid, is_variant};
use super::entry::{Entry, Item};
use super::names::is_qqwing_remark;
use super::other_fields::{Concern, Field, Topic, concern, may_be_part_of_variant};
use super::table_rows::{RowText, Rows, filled, is_skipped_line};
use super::values;
use crate::cause::{Notice, Unreadable};
use crate::cells::quick;
use crate::data_signs::suggests_rules;
use crate::decode::fields::{split_fields, unquoted_fields};
use crate::formula::{needs_guard, needs_quotes, unguarded};
use crate::options::{Boxes, ReadOptions};
use crate::record::{Extras, Record};
use crate::row::{Header, Row};

/// What each of a table's columns holds.
pub struct Columns {
    pub header: Arc<Header>,
    /// Whether the names come from a header, and were not made up.
    pub has_names: bool,
    /// Whether the puzzle's column was picked by its name, or by the caller.
    pub is_chosen: bool,
    /// How many columns the puzzle takes, and so does its solution: one, or one for each cell.
    pub span: usize,
    pub solution: Option<usize>,
    /// The first column of each further grid that has a column for each cell.
    pub other_grids: Vec<usize>,
    pub label: Option<usize>,
    pub size: Option<usize>,
    pub boxes: Option<usize>,
}

pub struct Table {
    columns: Columns,
    topics: Vec<Topic>,
    rows: Rows,
    /// Whether a row has shown that another column holds puzzles too.
    has_other_puzzles: bool,
    /// The first column far to the right of the named ones. Digits from there on may be a grid
    /// beside the table, and get a notice. `None` once that notice has been given.
    margin: Option<usize>,
}

impl Table {
    pub fn new(columns: Columns) -> Table {
        let topic = |(index, name): (usize, &String)| match columns.has_names {
            _ if Some(index) == columns.solution && columns.has_names => Topic::Decoration,
            true => Topic::of(name),
            false => Topic::Unknown,
        };
        let topics = columns.header.names.iter().enumerate().map(topic).collect();
        let Header { names, puzzle, .. } = &*columns.header;
        let is_named =
            |name: &String| columns.has_names && !name.is_empty() && !name.starts_with("column ");
        let last = names.iter().rposition(is_named).unwrap_or(puzzle + columns.span);
        Table {
            margin: Some(last + 5),
            rows: Rows::new(columns.header.delimiter),
            topics,
            columns,
            has_other_puzzles: false,
        }
    }

    /// The fast path for the usual row of a large table of 9x9s: no quotes, and grids of digits and
    /// dots. It gives what [`Table::push`] would, or `None`.
    pub fn read_plain(&mut self, line: u64, text: &str, options: &ReadOptions) -> Option<Record> {
        let Columns { header, solution, label, is_chosen, .. } = &self.columns;
        if !self.rows.is_between_rows() {
            return None;
        }
        let fields = || unquoted_fields(text, header.delimiter);
        let puzzle = quick::puzzle(fields().nth(header.puzzle)?.as_bytes(), options)?;
        let mut extras = Box::<Extras>::default();
        let (mut is_plain, mut field_count) = (header.delimiter == b',', 0);
        for (index, field) in fields().enumerate() {
            field_count += 1;
            if index == header.puzzle || field.is_empty() {
                continue;
            } else if Some(index) == *solution {
                extras.solution = Some(Ok(quick::puzzle(field.as_bytes(), options)?));
                continue;
            } else if field.contains(['"', '\''])
                || is_variant(field)
                || Some(index) == self.columns.boxes
                || self.is_digit_in_margin(index, field)
            {
                return None;
            } else if Some(index) == *label {
                if suggests_rules(field) {
                    return None;
                }
                extras.label = Some(field.to_owned());
            }
            is_plain &= !needs_quotes(field) && !needs_guard(field);
            let name = header.names.get(index).map_or("", String::as_str);
            match concern(name, self.topic(index), field, &puzzle) {
                None => {}
                Some(Concern::OtherPuzzle)
                    if *is_chosen && std::mem::replace(&mut self.has_other_puzzles, true) => {}
                Some(_) => return None,
            }
        }
        is_plain &= field_count == header.names.len();
        extras.row = Some(Row { text: text.to_owned(), header: Arc::clone(header), is_plain });
        Some(Record { extras: Some(extras), ..Record::new(line, Ok(puzzle)) })
    }

    /// Adds a line, and returns the items of the rows that it completes.
    pub fn push(&mut self, number: u64, line: &str) -> Vec<Item> {
        let fields = split_fields(line, self.columns.header.delimiter);
        let notice = fields
            .iter()
            .enumerate()
            .any(|(index, field)| self.is_digit_in_margin(index, field))
            .then(|| {
                self.margin = None;
                let words =
                    "the digits beside the table are not read; a grid needs a sheet of its own";
                Item::Notice(Notice { words: words.to_owned(), setting: None })
            });
        let entries = self.rows.push(number, line).filter_map(|row| self.entry(row));
        notice.into_iter().chain(entries.map(Item::from)).collect()
    }

    pub fn finish(&mut self) -> Option<Entry> {
        self.rows.finish().and_then(|row| self.entry(row))
    }

    #[inline]
    fn is_digit_in_margin(&self, index: usize, field: &str) -> bool {
        self.margin.is_some_and(|margin| index >= margin)
            && matches!(field.as_bytes(), [b'1'..=b'9'])
    }

    #[inline]
    fn topic(&self, index: usize) -> Topic {
        self.topics.get(index).copied().unwrap_or(Topic::Unknown)
    }

    /// `None` for a row that is no record: empty, a comment, a remark, or the header once more.
    fn entry(&self, (line, text): RowText) -> Option<Entry> {
        let Columns { header, has_names, is_chosen, span, .. } = &self.columns;
        let fields = split_fields(&text, header.delimiter);
        let field = |index: usize| fields.get(index).map(|it| bare(it)).filter(|it| !it.is_empty());
        // A list may have a label on some lines and none on others.
        let own = if fields.len() == 1 && !has_names && is_grid(&text) { 0 } else { header.puzzle };
        let first = field(own).unwrap_or_default();
        let is_header = *has_names
            && (own..own + span).all(|it| field(it).unwrap_or_default() == header.names[it]);
        let is_remark_row =
            filled(&fields) == 1 && fields.iter().any(|field| is_qqwing_remark(field));
        if is_header || is_remark_row || is_skipped_line(&text) && !is_grid(first) {
            return None;
        }
        let grid = |first: usize| match span {
            1 => field(first).map(str::to_owned),
            _ => Some(
                Vec::from_iter((first..first + span).map(|it| field(it).unwrap_or("."))).join(" "),
            ),
        };
        let is_grid_column = |index: &usize| {
            let columns = |first: usize| -> Range<usize> { first..first + span };
            columns(own).contains(index)
                || *span > 1 && self.columns.solution.is_some_and(|it| columns(it).contains(index))
                || self
                    .columns
                    .other_grids
                    .iter()
                    .any(|&it| it != *index && columns(it).contains(index))
        };
        let other = |index: usize| {
            let name = header.names.get(index).filter(|_| *has_names).cloned().unwrap_or_default();
            let text = match self.columns.other_grids.contains(&index) {
                true => grid(index)?,
                false => field(index)?.to_owned(),
            };
            Some((index, Field { name, topic: self.topic(index), text }))
        };
        let others =
            Vec::from_iter((0..fields.len()).filter(|it| !is_grid_column(it)).filter_map(other));
        let puzzle = grid(own).unwrap_or_default();
        let mut entry = Entry {
            line,
            fault: self.fault_in(&fields, &puzzle, &others),
            puzzle,
            size: self.columns.size.and_then(field).map(str::to_owned),
            boxes: self.columns.boxes.and_then(field).map_or(Boxes::Usual, Boxes::named),
            // In place of a solution, qqwing writes a sentence.
            solution: self
                .columns
                .solution
                .and_then(grid)
                .filter(|it| !is_qqwing_remark(it))
                .map(Ok),
            label: self
                .columns
                .label
                .filter(|&it| it != own)
                .and_then(|it| fields.get(it))
                .map(|it| unguarded(it).to_owned()),
            others: others.into_iter().map(|(_, field)| field).collect(),
            is_chosen: *is_chosen,
            ..Entry::default()
        };
        // A [`Row`] has one column for its puzzle, so a table with a column for each cell gives
        // none.
        entry.row = (*span == 1).then(|| Row { text, header: Arc::clone(header), is_plain: false });
        Some(entry)
    }

    /// The error for a row in which a lost or extra delimiter has shifted or split the puzzle.
    fn fault_in(
        &self,
        fields: &[Cow<str>],
        puzzle: &str,
        others: &[(usize, Field)],
    ) -> Option<Unreadable> {
        let Columns { header, span, .. } = &self.columns;
        let (expected, found) = (header.names.len(), fields.len());
        if *span > 1 && found != expected {
            return Some(Unreadable::new(format!("expected {expected} fields, found {found}")));
        }
        // The delimiter may have stood within ISS text.
        let follows = |index: usize, field: &Field| {
            index == header.puzzle + 1 || index > header.puzzle && field.name.is_empty()
        };
        let tails = others.iter().filter(|(index, it)| {
            is_variant(puzzle) && follows(*index, it) && !may_be_part_of_variant(it)
        });
        tails.into_iter().find_map(|(_, field)| values::iss::refuse_tail(puzzle, &field.text).err())
    }
}

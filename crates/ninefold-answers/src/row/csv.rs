//! Rows as CSV. If the run's first record came from a table, that table's columns come first.

use ninefold_formats::{Boxes, Record, Row as TableRow};

use super::{CsvCell, Field, Fields, PuzzleText, Row, Schema, Visitor};

/// The columns of one run's CSV, which its first record decides.
#[derive(Clone, Debug)]
pub struct Csv<'a> {
    /// A row of the user's table, whose columns are kept.
    table: Option<&'a TableRow>,
    /// Our own columns, which follow the table's.
    columns: Vec<&'static str>,
    /// Whether either has a column for unusual boxes.
    holds_boxes: bool,
    is_for_spreadsheet: bool,
}

impl<'a> Csv<'a> {
    /// For puzzles that came from no table. `has_boxes` asks for a column for unusual boxes.
    pub fn new(schema: &Schema, has_boxes: bool) -> Csv<'a> {
        Csv::beside(None, schema, has_boxes)
    }

    /// For a run that begins with this record.
    pub fn starting_with(schema: &Schema, first: &'a Record) -> Csv<'a> {
        let has_boxes = first.puzzle().ok().and_then(Boxes::unstated_by_line).is_some();
        Csv::beside(Some(first), schema, has_boxes)
    }

    fn beside(first: Option<&'a Record>, schema: &Schema, has_boxes: bool) -> Csv<'a> {
        let table = first.and_then(Record::row);
        let names = table.map_or(&[][..], TableRow::names);
        let table_has_boxes = names.iter().any(|name| name.eq_ignore_ascii_case("boxes"));
        let is_column = |&key: &&str| match key {
            "boxes" => has_boxes && !table_has_boxes,
            "entries" | "notes" | "warnings" | "best_guess" => false,
            "doubtful" => first.is_some_and(Record::is_from_picture),
            // A table says in its own columns what the puzzle is, and where it came from.
            "puzzle" | "label" | "file" | "line" => table.is_none(),
            "solution" => table.is_none() || !schema.is_conversion(),
            "status" | "error" => table.is_none() || schema.adds_status(),
            _ => true,
        };
        let columns = schema.keys().filter(is_column).collect();
        Csv { table, columns, holds_boxes: has_boxes || table_has_boxes, is_for_spreadsheet: false }
    }

    /// Puts spaces between a grid's rows, so that a spreadsheet does not round it as a number.
    #[must_use]
    pub fn for_spreadsheet(self, is_for_spreadsheet: bool) -> Csv<'a> {
        Csv { is_for_spreadsheet, ..self }
    }

    /// Appends the names of the columns, with no line ending. Where the table has one of our names,
    /// ours gets `ninefold_` in front.
    pub fn write_header(&self, out: &mut Vec<u8>) {
        let taken = self.table.map_or(&[][..], TableRow::names);
        let free_name = |&column: &&str| {
            let mut name = column.to_owned();
            while taken.iter().any(|it| it.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "ninefold_");
            }
            name
        };
        let mut cell = CsvCell { out, alphabet: Default::default(), is_for_spreadsheet: false };
        for name in taken.iter().cloned().chain(self.columns.iter().map(free_name)) {
            cell.text(&name);
            cell.out.push(b',');
        }
        cell.out.pop();
    }

    /// Appends a row, with no line ending.
    #[inline]
    pub fn write<A: Fields>(&self, out: &mut Vec<u8>, row: &mut Row<A>) {
        if row.subject.boxes.is_some() && !self.holds_boxes {
            link_in_place_of_line(row);
        }
        let (alphabet, is_for_spreadsheet) = (row.source.alphabet, self.is_for_spreadsheet);
        let mut cell = CsvCell { out, alphabet, is_for_spreadsheet };
        if let Some((table, record)) = self.table.zip(row.source.record) {
            let is_rewritten = row.source.schema.rewrites_puzzles() || is_for_spreadsheet;
            write_own_columns(&mut cell, table, record, &row.subject.puzzle, is_rewritten);
        }
        let mut cursor = Cursor { cell, columns: &self.columns };
        row.visit(&mut cursor);
        cursor.skip(cursor.columns.len());
        out.pop();
    }

    /// The columns of this record's table that the output has no place for.
    pub fn lost_columns<'r>(&self, record: &'r Record) -> Vec<&'r str> {
        let Some(row) = record.row() else { return Vec::new() };
        let is_kept = |name: &String| self.table.is_some_and(|table| table.names().contains(name));
        let names = row.names().iter().enumerate();
        names
            .filter(|&(index, name)| index != row.puzzle_column() && !is_kept(name))
            .map(|(_, name)| name.as_str())
            .collect()
    }
}

/// With no column for its unusual boxes, a puzzle's line would read back as another puzzle.
#[cold]
fn link_in_place_of_line<A>(row: &mut Row<A>) {
    if let Some(puzzle) = row.source.puzzle
        && row.subject.puzzle.as_ref().is_some_and(|text| !text.is_link())
        && let Some(link) = PuzzleText::link(puzzle, None)
    {
        row.subject.puzzle = Some(link);
    }
}

/// Puts each field in its column. The fields come in the order of the columns.
struct Cursor<'a> {
    cell: CsvCell<'a>,
    /// Those that are still to be written.
    columns: &'a [&'static str],
}

impl Cursor<'_> {
    #[inline]
    fn skip(&mut self, count: usize) {
        (0..count).for_each(|_| self.cell.out.push(b','));
        self.columns = &self.columns[count..];
    }
}

impl Visitor for Cursor<'_> {
    #[inline(always)]
    fn field(&mut self, name: &'static str, value: &impl Field) {
        if let Some(empty) = self.columns.iter().position(|&column| column == name) {
            self.skip(empty);
            value.write(&mut self.cell);
            self.skip(1);
        }
    }
}

/// The record's fields under the table's names. A record from another input fills the columns whose
/// names it shares, and its puzzle is always written afresh.
fn write_own_columns(
    cell: &mut CsvCell,
    table: &TableRow,
    record: &Record,
    text: &Option<PuzzleText>,
    is_rewritten: bool,
) {
    let names = record.row().map_or(&[][..], TableRow::names);
    let is_same_table = std::ptr::eq(names, table.names()) || names == table.names();
    let as_it_stood = record.row().and_then(TableRow::as_plain_csv);
    if let Some(row) = as_it_stood.filter(|_| is_same_table && !is_rewritten) {
        cell.word(row);
        return cell.out.push(b',');
    }
    let fields = record.row().map(TableRow::fields).unwrap_or_default();
    let cell_count = record.puzzle().ok().map(|puzzle| puzzle.values().len());
    let is_a_grid = |field: &str| {
        Some(field.len()) == cell_count && field.bytes().all(|it| it.is_ascii_digit())
    };
    for (index, name) in table.names().iter().enumerate() {
        let place =
            if is_same_table { Some(index) } else { names.iter().position(|it| it == name) };
        let field = place.map_or("", |place| &fields[place]);
        if index == table.puzzle_column() && text.is_some() && (is_rewritten || !is_same_table) {
            text.write(cell);
        } else if cell.is_for_spreadsheet && is_a_grid(field) {
            cell.spaced_rows(field.as_bytes());
        } else {
            cell.text(field);
        }
        cell.out.push(b',');
    }
}

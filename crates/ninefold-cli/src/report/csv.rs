//! Rows of CSV. If the run's first record came from a table, that table's columns come first.

use ninefold_formats::{Alphabet, Record, Row, write};

use super::{Key, Value};

pub struct Csv<'a> {
    /// A row of the table whose columns are kept.
    pub table: Option<&'a Row>,
    pub keys: &'a [Key],
    /// Whether grids get spaces between their rows.
    pub is_for_spreadsheet: bool,
    /// Whether a table's puzzles are written in our form, and not as they stood.
    pub rewrites_puzzles: bool,
    /// Whether the first puzzle has unusual boxes, which then get a column.
    pub wants_boxes: bool,
}

impl Csv<'_> {
    pub fn header(&self, out: &mut Vec<u8>) {
        let own = self.table.map_or(&[][..], Row::names);
        let free_name = |key: Key| {
            let mut name = key.name().to_owned();
            while own.iter().any(|taken| taken.eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "ninefold_");
            }
            name
        };
        for name in own.iter().cloned().chain(self.result_keys().map(free_name)) {
            text(out, &name);
            out.push(b',');
        }
        out.pop();
        out.push(b'\n');
    }

    pub fn row<'v>(
        &self,
        out: &mut Vec<u8>,
        record: &Record,
        value_of: impl Fn(Key) -> Option<Value<'v>>,
    ) {
        if let Some(table) = self.table {
            self.own_columns(out, table, record, value_of(Key::Puzzle));
        }
        self.results(out, record.alphabet(), value_of);
    }

    pub fn results<'v>(
        &self,
        out: &mut Vec<u8>,
        alphabet: Alphabet,
        value_of: impl Fn(Key) -> Option<Value<'v>>,
    ) {
        for key in self.result_keys() {
            value_of(key).into_iter().for_each(|value| self.value(out, value, alphabet));
            out.push(b',');
        }
        out.pop();
    }

    /// The columns of this row that the output has no place for.
    pub fn lost_columns<'r>(&self, row: &'r Row) -> Vec<&'r str> {
        let is_kept = |name: &String| self.table.is_some_and(|table| table.names().contains(name));
        let names = row.names().iter().enumerate();
        names
            .filter(|&(index, name)| index != row.puzzle_column() && !is_kept(name))
            .map(|(_, name)| name.as_str())
            .collect()
    }

    pub fn holds_boxes(&self) -> bool {
        self.wants_boxes || self.table_has_boxes()
    }

    fn table_has_boxes(&self) -> bool {
        self.table
            .is_some_and(|table| table.names().iter().any(|it| it.eq_ignore_ascii_case("boxes")))
    }

    /// A table says what the puzzle is and where it stood in its own columns.
    fn result_keys(&self) -> impl Iterator<Item = Key> {
        self.keys.iter().copied().filter(|key| match key {
            Key::Boxes => self.wants_boxes && !self.table_has_boxes(),
            Key::Entries | Key::Notes | Key::Warnings => false,
            Key::Puzzle | Key::Label | Key::File | Key::Line => self.table.is_none(),
            Key::Solution => self.table.is_none() || !self.rewrites_puzzles,
            _ => true,
        })
    }

    /// A record from another input fills the columns whose names it shares.
    fn own_columns(&self, out: &mut Vec<u8>, table: &Row, record: &Record, own: Option<Value>) {
        let fields = record.row().map(Row::fields).unwrap_or_default();
        let is_alike = record.row().is_some_and(|row| {
            std::ptr::eq(row.names(), table.names()) || row.names() == table.names()
        });
        for (index, name) in table.names().iter().enumerate() {
            let source = if is_alike {
                Some(index)
            } else {
                record.row().and_then(|row| row.names().iter().position(|own| own == name))
            };
            let is_rewritten = self.rewrites_puzzles || self.is_for_spreadsheet || !is_alike;
            match (record.puzzle(), source.map(|source| fields[source].as_ref())) {
                (Ok(_), _) if index == table.puzzle_column() && is_rewritten => {
                    own.into_iter().for_each(|own| self.value(out, own, record.alphabet()))
                }
                (Ok(puzzle), Some(field))
                    if self.is_for_spreadsheet && is_digits(field, puzzle.values().len()) =>
                {
                    spaced(out, field.as_bytes())
                }
                (_, field) => text(out, field.unwrap_or_default()),
            }
            out.push(b',');
        }
    }

    fn value(&self, out: &mut Vec<u8>, value: Value, alphabet: Alphabet) {
        match value {
            Value::Text(words) | Value::List(_, words) => text(out, words),
            Value::Puzzle(puzzle) if !puzzle.has_restrictions() && !puzzle.is_variant() => {
                self.value(out, Value::Grid(puzzle.values()), alphabet)
            }
            Value::Grid(values) if self.is_for_spreadsheet => {
                let mut line = Vec::new();
                write::values(&mut line, values, alphabet);
                // Numbers above 9 have spaces between them already.
                if line.len() == values.len() { spaced(out, &line) } else { out.extend(line) }
            }
            _ => value.write_bare(out, alphabet),
        }
    }
}

/// A character for each cell, with a space between rows, so that it is not taken for a number.
fn spaced(out: &mut Vec<u8>, cells: &[u8]) {
    out.extend(Vec::from_iter(cells.chunks(cells.len().isqrt())).join(&b' '));
}

fn is_digits(field: &str, count: usize) -> bool {
    field.len() == count && field.bytes().all(|byte| byte.is_ascii_digit())
}

/// Quotes text where it needs it, and keeps a spreadsheet from taking it for a formula.
fn text(out: &mut Vec<u8>, text: &str) {
    let is_special = |byte: u8| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n');
    // Without an early exit, this is vectorised.
    let needs_quotes = text.bytes().fold(false, |found, byte| found | is_special(byte));
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number(text);
    out.extend(needs_quotes.then_some(b'"'));
    out.extend(is_formula.then_some(b'\''));
    if needs_quotes {
        out.extend_from_slice(text.replace('"', "\"\"").as_bytes());
        out.push(b'"');
    } else {
        out.extend_from_slice(text.as_bytes());
    }
}

fn is_number(text: &str) -> bool {
    text.starts_with('-') && text.parse::<f64>().is_ok_and(f64::is_finite)
}

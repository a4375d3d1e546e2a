//! The keys and values of the `csv` and `json` formats.

use ninefold::{Cell, Puzzle};
use ninefold_formats::Alphabet;
use ninefold_formats::write::{self, Details};

/// A JSON key, and the CSV column of the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// The record's number, for output with several rows to a record. It comes first.
    Record,
    Puzzle,
    Boxes,
    Entries,
    Notes,
    Status,
    Passed,
    Solution,
    Candidates,
    Count,
    Exact,
    Clashes,
    Breaches,
    Contradiction,
    Differences,
    Mistakes,
    Failed,
    Repairs,
    Struck,
    Text,
    Step,
    Steps,
    Clues,
    Rating,
    Pearl,
    Diamond,
    Effort,
    Level,
    Technique,
    Event,
    Cell,
    Digit,
    Guesses,
    Placements,
    Backtracks,
    Label,
    File,
    Line,
    Warnings,
    Error,
}

impl Key {
    /// A command's own keys, between those that every row has.
    pub fn around(own: impl IntoIterator<Item = Key>) -> Vec<Key> {
        let last = [Key::Label, Key::File, Key::Line, Key::Warnings, Key::Error];
        [Key::Puzzle, Key::Boxes].into_iter().chain(own).chain(last).collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Key::Record => "record",
            Key::Puzzle => "puzzle",
            Key::Boxes => "boxes",
            Key::Entries => "entries",
            Key::Notes => "notes",
            Key::Status => "status",
            Key::Passed => "passed",
            Key::Solution => "solution",
            Key::Candidates => "candidates",
            Key::Count => "count",
            Key::Exact => "exact",
            Key::Clashes => "clashes",
            Key::Breaches => "breaches",
            Key::Contradiction => "contradiction",
            Key::Differences => "differences",
            Key::Mistakes => "mistakes",
            Key::Failed => "failed",
            Key::Repairs => "repairs",
            Key::Struck => "struck",
            Key::Text => "text",
            Key::Step => "step",
            Key::Steps => "steps",
            Key::Clues => "clues",
            Key::Rating => "rating",
            Key::Pearl => "pearl",
            Key::Diamond => "diamond",
            Key::Effort => "effort",
            Key::Level => "level",
            Key::Technique => "technique",
            Key::Event => "event",
            Key::Cell => "cell",
            Key::Digit => "digit",
            Key::Guesses => "guesses",
            Key::Placements => "placements",
            Key::Backtracks => "backtracks",
            Key::Label => "label",
            Key::File => "file",
            Key::Line => "line",
            Key::Warnings => "warnings",
            Key::Error => "error",
        }
    }
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Our own word, which needs no quoting.
    Word(&'a str),
    /// Text that may hold anything.
    Text(&'a str),
    Puzzle(&'a Puzzle),
    Grid(&'a [u8]),
    Number(u64),
    /// Written with one decimal.
    Decimal(f64),
    Flag(bool),
    /// A list or an object: itself in JSON, and in CSV these words for it.
    List(&'a serde_json::Value, &'a str),
}

/// What a [`Value::List`] borrows.
pub struct Field(pub serde_json::Value, pub String);

impl Field {
    pub fn of_cells(cells: &[Cell]) -> Field {
        let names = Vec::from_iter(cells.iter().map(Cell::to_string));
        let words = names.join(" ");
        Field(names.into(), words)
    }

    /// A list of lists or objects.
    pub fn of_all(fields: impl IntoIterator<Item = Field>) -> Field {
        let parts = fields.into_iter().map(|Field(json, words)| (json, words));
        let (json, words): (Vec<_>, Vec<_>) = parts.unzip();
        Field(json.into(), words.join("; "))
    }

    pub fn value(&self) -> Value<'_> {
        Value::List(&self.0, &self.1)
    }
}

impl Value<'_> {
    /// Writes the value with no quotes or escapes.
    pub fn write_bare(self, out: &mut Vec<u8>, alphabet: Alphabet) {
        match self {
            Value::Word(text) | Value::Text(text) | Value::List(_, text) => {
                out.extend_from_slice(text.as_bytes())
            }
            // It fails only for a mix of rules that no input holds and no generator makes.
            Value::Puzzle(puzzle) => {
                write::line(out, puzzle, &Details::new().alphabet(alphabet)).unwrap_or_default()
            }
            Value::Grid(values) => write::values(out, values, alphabet),
            Value::Number(number) => {
                out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes())
            }
            Value::Decimal(number) => {
                let tenths = (number * 10.0).round() as u64;
                Value::Number(tenths / 10).write_bare(out, alphabet);
                out.extend_from_slice(&[b'.', b'0' + (tenths % 10) as u8]);
            }
            Value::Flag(flag) => out.extend_from_slice(if flag { b"true" } else { b"false" }),
        }
    }
}

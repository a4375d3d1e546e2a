//! Keys and values as a row of CSV or of JSON.

use ninefold_formats::write_line;

/// A JSON key, and the CSV column of the same name.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Key {
    /// The record's number, for output with several rows to a record. It comes first.
    Record,
    Puzzle,
    Status,
    Solution,
    Count,
    Exact,
    Event,
    Cell,
    Digit,
    Guesses,
    Placements,
    Backtracks,
    File,
    Line,
    Error,
}

impl Key {
    /// The keys that end every row.
    pub const ORIGIN: [Key; 3] = [Key::File, Key::Line, Key::Error];

    fn name(self) -> &'static str {
        match self {
            Key::Record => "record",
            Key::Puzzle => "puzzle",
            Key::Status => "status",
            Key::Solution => "solution",
            Key::Count => "count",
            Key::Exact => "exact",
            Key::Event => "event",
            Key::Cell => "cell",
            Key::Digit => "digit",
            Key::Guesses => "guesses",
            Key::Placements => "placements",
            Key::Backtracks => "backtracks",
            Key::File => "file",
            Key::Line => "line",
            Key::Error => "error",
        }
    }

    /// Whether JSON nests the key under `stats`.
    fn is_a_statistic(self) -> bool {
        matches!(self, Key::Guesses | Key::Placements | Key::Backtracks)
    }
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// Our own word, which needs no quoting.
    Word(&'a str),
    /// Text that may hold anything.
    Text(&'a str),
    Grid(&'a [u8]),
    Number(u64),
    Flag(bool),
}

impl Value<'_> {
    fn write_bare(self, out: &mut Vec<u8>) {
        match self {
            Value::Word(text) | Value::Text(text) => out.extend_from_slice(text.as_bytes()),
            Value::Grid(values) => write_line(out, values),
            Value::Number(number) => {
                out.extend_from_slice(itoa::Buffer::new().format(number).as_bytes())
            }
            Value::Flag(flag) => out.extend_from_slice(if flag { b"true" } else { b"false" }),
        }
    }
}

pub fn csv_header(out: &mut Vec<u8>, keys: &[Key]) {
    csv_row(out, keys, |key| Some(Value::Word(key.name())));
    out.push(b'\n');
}

pub fn csv_row<'a>(out: &mut Vec<u8>, keys: &[Key], value_of: impl Fn(Key) -> Option<Value<'a>>) {
    for &key in keys {
        match value_of(key) {
            Some(Value::Text(text)) => csv_text(out, text),
            Some(value) => value.write_bare(out),
            None => {}
        }
        out.push(b',');
    }
    out.pop();
}

/// Quotes text where it needs it, and keeps a spreadsheet from taking it for a formula.
fn csv_text(out: &mut Vec<u8>, text: &str) {
    let needs_quotes =
        text.bytes().any(|byte| matches!(byte, b',' | b';' | b'"' | b'\t' | b'\r' | b'\n'));
    out.extend(needs_quotes.then_some(b'"'));
    out.extend(text.trim_start().starts_with(['=', '+', '-', '@']).then_some(b'\''));
    let start = out.len();
    out.resize(start + 2 * text.len(), 0);
    let (_, _, written) = csv_core::quote(text.as_bytes(), &mut out[start..], b'"', b'"', true);
    out.truncate(start + written);
    out.extend(needs_quotes.then_some(b'"'));
}

pub fn json_row<'a>(out: &mut Vec<u8>, keys: &[Key], value_of: impl Fn(Key) -> Option<Value<'a>>) {
    let present = |in_stats: bool| {
        let keys = keys.iter().filter(move |key| key.is_a_statistic() == in_stats);
        keys.filter_map(|&key| Some((key, value_of(key)?)))
    };
    json_members(out, present(false));
    if present(true).next().is_some() {
        out.extend_from_slice(b",\"stats\":");
        json_members(out, present(true));
        out.push(b'}');
    }
    out.push(b'}');
}

/// An object of one member or more, without its closing brace.
fn json_members<'a>(out: &mut Vec<u8>, members: impl Iterator<Item = (Key, Value<'a>)>) {
    for (index, (key, value)) in members.enumerate() {
        out.extend_from_slice(if index == 0 { b"{\"" } else { b",\"" });
        out.extend_from_slice(key.name().as_bytes());
        out.extend_from_slice(b"\":");
        match value {
            // Writing a string to a vector cannot fail.
            Value::Text(text) => drop(serde_json::to_writer(&mut *out, text)),
            Value::Number(_) | Value::Flag(_) => value.write_bare(out),
            Value::Word(_) | Value::Grid(_) => {
                out.push(b'"');
                value.write_bare(out);
                out.push(b'"');
            }
        }
    }
}

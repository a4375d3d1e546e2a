//! A row as a JSON object.

use ninefold_formats::Alphabet;

use super::{Key, Value};

pub fn row<'a>(
    out: &mut Vec<u8>,
    keys: &[Key],
    alphabet: Alphabet,
    value_of: impl Fn(Key) -> Option<Value<'a>>,
) {
    let is_a_statistic =
        |key: &Key| matches!(key, Key::Guesses | Key::Placements | Key::Backtracks);
    let present = |in_stats: bool| {
        let keys = keys.iter().filter(move |key| is_a_statistic(key) == in_stats);
        keys.filter_map(|&key| Some((key, value_of(key)?)))
    };
    members(out, alphabet, present(false));
    if present(true).next().is_some() {
        out.extend_from_slice(b",\"stats\":");
        members(out, alphabet, present(true));
        out.push(b'}');
    }
    out.push(b'}');
}

/// An object of one member or more, without its closing brace.
fn members<'a>(
    out: &mut Vec<u8>,
    alphabet: Alphabet,
    members: impl Iterator<Item = (Key, Value<'a>)>,
) {
    for (index, (key, value)) in members.enumerate() {
        out.extend_from_slice(if index == 0 { b"{\"" } else { b",\"" });
        out.extend_from_slice(key.name().as_bytes());
        out.extend_from_slice(b"\":");
        // Writing to a vector cannot fail.
        match value {
            Value::Text(text) => drop(serde_json::to_writer(&mut *out, text)),
            Value::List(list, _) => drop(serde_json::to_writer(&mut *out, list)),
            Value::Number(_) | Value::Decimal(_) | Value::Flag(_) => {
                value.write_bare(out, alphabet)
            }
            Value::Word(_) | Value::Puzzle(_) | Value::Grid(_) => {
                out.push(b'"');
                value.write_bare(out, alphabet);
                out.push(b'"');
            }
        }
    }
}

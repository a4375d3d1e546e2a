//! A row as a JSON object.

use indexmap::IndexMap;
use ninefold_formats::Alphabet;
use serde_json::value::RawValue;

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

/// Adds the members of the user's `own` object to the row that begins at `start`. Our `keys` keep
/// their meaning, so a member with such a name gets `input_` in front, unless it says the same.
pub fn add_own_keys(out: &mut Vec<u8>, start: usize, own: &str, keys: &[Key]) {
    type Members<'a> = IndexMap<String, &'a RawValue>;
    let row = out[start..].to_vec();
    let (Ok(ours), Ok(own)) =
        (serde_json::from_slice::<Members>(&row), serde_json::from_str::<Members>(own))
    else {
        return;
    };
    let is_ours = |name: &str| ours.contains_key(name) || keys.iter().any(|key| key.name() == name);
    out.pop();
    for (name, value) in &own {
        if ours.get(name).is_some_and(|it| it.get() == value.get() || name == Key::Puzzle.name()) {
            continue;
        }
        let mut free = name.clone();
        while is_ours(&free) || free != *name && own.contains_key(&free) {
            free.insert_str(0, "input_");
        }
        out.extend(format!(",{}:{value}", serde_json::Value::from(free)).into_bytes());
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

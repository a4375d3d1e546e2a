//! A row as a JSON object.

use std::borrow::Cow;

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
    let Ok(own) = serde_json::from_str::<IndexMap<Cow<str>, &RawValue>>(own) else { return };
    let end = out.len() - 1;
    let is_ours = |name: &str| name == "stats" || keys.iter().any(|key| key.name() == name);
    out.pop();
    for (name, value) in &own {
        let has =
            |member: String| memchr::memmem::find(&out[start..end], member.as_bytes()).is_some();
        let is_said = |value: &str| {
            has(format!("\"{name}\":{value},"))
                || out[start..end].ends_with(format!("\"{name}\":{value}").as_bytes())
        };
        if is_ours(name) && (name == "puzzle" && has("\"puzzle\":".into()) || is_said(value.get()))
        {
            continue;
        }
        let mut free = Cow::from(&**name);
        while is_ours(&free) || free != *name && own.contains_key(&free) {
            free = format!("input_{free}").into();
        }
        out.push(b',');
        // Writing to a vector cannot fail.
        let _ = serde_json::to_writer(&mut *out, &free);
        out.push(b':');
        out.extend_from_slice(value.get().as_bytes());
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

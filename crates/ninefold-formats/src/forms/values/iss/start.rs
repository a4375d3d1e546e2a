//! Tells where ISS text begins, bare or in a link, without reading it.

use super::names;
use crate::forms::values::word::{Word, id_starts, words};

/// How many bytes of a link's part are examined. The bound keeps the search linear.
const LOOKAHEAD: usize = 64;

pub fn is_in(text: &str) -> bool {
    words(text).any(|word| is_bare(&word) || in_link(&word).is_some())
}

pub fn is_bare(word: &Word) -> bool {
    is_iss(word.text, word.is_first)
}

/// The link from its ISS text on, which follows `q=`.
pub fn in_link<'a>(word: &Word<'a>) -> Option<&'a str> {
    let is_query = |(before, part): &(&str, &str)| {
        let part = &part[..part.floor_char_boundary(LOOKAHEAD)];
        (before.ends_with("?q=") || before.ends_with("&q="))
            && is_iss(&part.replace("%7E", "~").replace("%7e", "~").replace('%', "."), true)
    };
    id_starts(word.text, word.is_link).find(is_query).map(|(_, part)| part)
}

/// A row of a grid in letters also begins `.A`, but it has no `~` and does not mix cases.
fn is_iss(word: &str, is_first: bool) -> bool {
    // An item with no name and no arguments is empty, so the text may begin `..Cage`.
    let item = word.trim_start_matches('.');
    let dots = word.len() - item.len();
    if dots == 0 {
        return is_first && (word.starts_with("~R") || word.starts_with("~r"));
    }
    let after = item.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &item[..item.len() - after.len()];
    match after.as_bytes() {
        [b'~', next, ..] if dots > 1 && name.is_empty() => matches!(next, b'R' | b'r'),
        [b'~', next, ..] => next.is_ascii_alphanumeric() || b"-_~".contains(next),
        [] | [b'.' | b'~', ..] => {
            let is_name = matches!(name.as_bytes(), [b'A'..=b'Z', b'a'..=b'z', _, _, _, ..]);
            let opens_group = ["Or", "And"].contains(&name) && (dots == 1 || after.contains('~'));
            is_name && is_first && dots < 3 || opens_group || names::flag(name).is_some()
        }
        _ => false,
    }
}

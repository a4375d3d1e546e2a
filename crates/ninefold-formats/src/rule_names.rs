//! Signs that a puzzle has rules, in a form whose rules we do not read. To drop a rule would make it
//! another puzzle, so these are refused by name.

use serde_json::{Map, Value};

use crate::record::quoted;

/// How the words begin that name a rule.
const RULE_WORDS: &str = "anti diagonal killer cage thermo arrow kropki jigsaw region sandwich magic orth nonconsec \
                          consec constraint whisper renban palindrome disjoint windoku knight littlekiller quadruple \
                          betweenline extraregion hyper irregular samurai sudokux xsudoku";
/// Words that begin as those do, and name none.
const LOOKALIKES: [&str; 4] = ["antialias", "hyperlink", "magictour", "regional"];
/// Keys whose value names the kind of puzzle.
const KIND_KEYS: [&str; 6] = ["variant", "variants", "type", "kind", "mode", "rules"];

pub fn names_a_rule(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let words: Vec<&str> =
        text.trim_start_matches("given").split(|c: char| !c.is_ascii_alphabetic()).collect();
    let is_rule = |word: &str| RULE_WORDS.split_whitespace().any(|rule| word.starts_with(rule));
    words.iter().any(|word| is_rule(word) && !LOOKALIKES.contains(word))
        || words.windows(2).any(|pair| matches!(pair, ["x", "sudoku"] | ["sudoku", "x"]))
}

/// Whether a key, or a column, with this value says that the puzzle is a variant.
pub fn names_a_variant(key: &str, value: &str) -> bool {
    is_kind_key(key) && value.len() < 40 && (names_a_rule(value) || value.eq_ignore_ascii_case("x"))
}

pub fn is_yes(text: &str) -> bool {
    ["1", "true", "yes", "on"].iter().any(|yes| text.eq_ignore_ascii_case(yes))
}

pub fn is_kind_key(key: &str) -> bool {
    KIND_KEYS.iter().any(|kind| kind.eq_ignore_ascii_case(key))
}

pub fn refusal(rule: &str) -> String {
    format!(
        "this puzzle has the rule {}, and rules are read only from f-puzzles JSON and ISS text",
        quoted(rule)
    )
}

/// An entry in the style of f-puzzles, such as `{"cells": ["R1C1", "R1C2"]}`.
fn places_a_clue(entry: &Value) -> bool {
    let places = [&entry["cell"], &entry["cells"][0], &entry["lines"][0][0]];
    places
        .iter()
        .filter_map(|place| place.as_str())
        .any(|name| name.starts_with('R') && name.contains('C'))
}

pub fn refuse_rules(object: &Map<String, Value>) -> Option<String> {
    let is_set = |value: &Value| match value {
        Value::Bool(flag) => *flag,
        Value::Array(items) => !items.is_empty(),
        Value::Object(members) => !members.is_empty(),
        // Numbers come as strings too. A `region` may be a place on earth, so it takes a grid's worth.
        Value::String(text) => {
            is_yes(text)
                || text.bytes().filter(u8::is_ascii_digit).count() >= 16
                    && !text.contains([':', '/'])
        }
        _ => false,
    };
    object.iter().find_map(|(key, value)| {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let kind = values.iter().filter_map(Value::as_str).find(|kind| names_a_variant(key, kind));
        kind.or((is_set(value) && (names_a_rule(key) || places_a_clue(&value[0]))).then_some(key))
            .map(refusal)
    })
}

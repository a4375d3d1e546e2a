//! Words and keys which say that a puzzle has rules, in a form whose rules we do not read. Dropping
//! a rule would make it another puzzle, so such a puzzle is refused and the rule is named.

use serde_json::{Map, Value};

use crate::record::quoted;

/// A word that begins with one of these names a rule, in a key or in a sentence.
const RULE_WORDS: [&str; 29] = [
    "antiknight",
    "antiking",
    "arrow",
    "betweenline",
    "cage",
    "consec",
    "diagonal",
    "disjoint",
    "extraregion",
    "futoshiki",
    "hyper",
    "inequalit",
    "irregular",
    "jigsaw",
    "killer",
    "knight",
    "kropki",
    "littlekiller",
    "nonconsec",
    "palindrome",
    "quadruple",
    "renban",
    "samurai",
    "sandwich",
    "sudokux",
    "thermo",
    "whisper",
    "windoku",
    "xsudoku",
];
/// The first four letters of each rule word, to rule out most labels of a large file quickly.
const RULE_STARTS: [u32; RULE_WORDS.len()] = {
    let (mut starts, mut nth) = ([0; RULE_WORDS.len()], 0);
    while nth < starts.len() {
        starts[nth] = start_of(RULE_WORDS[nth].as_bytes().first_chunk().unwrap());
        nth += 1;
    }
    starts
};
/// These name a rule in a key. In a sentence, they are as likely to describe a plain puzzle.
const KEY_WORDS: [&str; 5] = ["anti", "constraint", "magic", "orth", "region"];
/// Words that begin like a rule word or a key word, but name no rule.
const LOOKALIKES: [&str; 4] = ["antialias", "hyperlink", "magictour", "regional"];
/// Keys whose value names the kind of puzzle.
const KIND_KEYS: [&str; 7] = ["variant", "variants", "type", "kind", "mode", "rules", "ruleset"];

/// Whether a key, or a short value such as `anti_knight`, names a rule.
pub fn names_a_rule(text: &str) -> bool {
    let text =
        text.get(..5).filter(|it| it.eq_ignore_ascii_case("given")).map_or(text, |_| &text[5..]);
    rule_in(text, &KEY_WORDS).is_some()
}

/// The word that names a rule in a title or a sentence.
pub fn rule_in_prose(text: &str) -> Option<&str> {
    // "Diagonal symmetry" is a pattern of givens.
    rule_in(text, &[]).filter(|_| !text.contains("ymmetr"))
}

fn rule_in<'a>(text: &'a str, more_words: &[&str]) -> Option<&'a str> {
    let mut previous: &[u8] = b"";
    let mut words =
        text.as_bytes().split(|it| !it.is_ascii_alphabetic()).filter(|it| !it.is_empty());
    let word = words.find(|&word| {
        let before = std::mem::replace(&mut previous, word);
        let is_pair = |[one, other]: [&str; 2]| {
            word.eq_ignore_ascii_case(other.as_bytes())
                && before.eq_ignore_ascii_case(one.as_bytes())
        };
        let begins_with = |start: &&str| {
            word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start.as_bytes()))
        };
        let may_be_rule = word.first_chunk().is_some_and(|it| RULE_STARTS.contains(&start_of(it)));
        (may_be_rule && RULE_WORDS.iter().any(begins_with) || more_words.iter().any(begins_with))
            && !LOOKALIKES.iter().any(begins_with)
            || [["x", "sudoku"], ["sudoku", "x"], ["anti", "king"]].into_iter().any(is_pair)
    })?;
    str::from_utf8(word).ok()
}

/// Four letters as a number, whatever their case.
const fn start_of(letters: &[u8; 4]) -> u32 {
    u32::from_le_bytes(*letters) | 0x2020_2020
}

/// Whether a key, or a column, with this value says that the puzzle is a variant.
pub fn names_a_variant(key: &str, value: &str) -> bool {
    is_kind_key(key) && variant_in(value).is_some()
}

/// The name of a variant, in the value of a key such as `type` or `rules`.
pub fn variant_in(value: &str) -> Option<&str> {
    match value.len() {
        ..40 => (names_a_rule(value) || value.eq_ignore_ascii_case("x")).then_some(value),
        _ => rule_in_prose(value),
    }
}

pub fn is_yes(text: &str) -> bool {
    ["1", "true", "yes", "on"].iter().any(|yes| text.eq_ignore_ascii_case(yes))
}

pub fn is_kind_key(key: &str) -> bool {
    KIND_KEYS.iter().any(|kind| kind.eq_ignore_ascii_case(key))
}

pub fn refusal(rule: &str) -> String {
    format!(
        "this puzzle has the rule {}, which is not read from this form; write it as f-puzzles JSON or ISS text",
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
        // Numbers come as strings too. A `region` may be a place on earth, so a string counts only
        // if it says yes, or has enough digits for a grid.
        Value::String(text) => {
            is_yes(text)
                || text.bytes().filter(u8::is_ascii_digit).count() >= 16
                    && !text.contains([':', '/'])
        }
        _ => false,
    };
    object.iter().find_map(|(key, value)| {
        let values = value.as_array().map_or(std::slice::from_ref(value), Vec::as_slice);
        let kind = values
            .iter()
            .filter_map(Value::as_str)
            .filter(|_| is_kind_key(key))
            .find_map(variant_in);
        kind.or((is_set(value) && (names_a_rule(key) || places_a_clue(&value[0]))).then_some(key))
            .map(refusal)
    })
}

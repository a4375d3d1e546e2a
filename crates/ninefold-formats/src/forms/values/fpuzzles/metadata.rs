//! What SudokuPad keeps beside an f-puzzles puzzle: in the object `metadata`, or as `key: value` in
//! a cage without cells. Most of it is titles and messages, but a flag there can be a rule.

use ninefold::Rule;
use serde_json::Value;

use crate::Unreadable;
use crate::forms::values::fault::{unexplained, unsupported};
use crate::forms::values::json::{Object, is_unset, list};
use crate::rule_names::{is_yes, names_a_rule};

const TEXTS: [&str; 5] = ["title", "author", "rules", "solution", "msgcorrect"];

pub fn in_cage(cage: &Value) -> Option<(&str, &str)> {
    let (key, value) = cage["value"].as_str()?.split_once(':')?;
    (TEXTS.contains(&key) || is_unset(&cage["cells"])).then(|| (key, value.trim()))
}

/// The first text under this key.
pub fn text(object: &Object, wanted: &str) -> Option<String> {
    all(object).find(|(key, text)| *key == wanted && !text.is_empty()).map(|(_, text)| text)
}

pub fn rules(object: &Object) -> Result<Vec<Rule>, Unreadable> {
    let is_off = |text: &str| ["", "0", "false"].contains(&text);
    let set = all(object).filter(|(key, text)| !TEXTS.contains(key) && !is_off(text));
    let rule = |(key, text): (&str, String)| match key {
        "antiknight" if is_yes(&text) => Some(Ok(Rule::AntiKnight)),
        "antiking" if is_yes(&text) => Some(Ok(Rule::AntiKing)),
        _ if names_a_rule(key) => Some(unsupported(key, None)),
        // Such as `norowcol`, which lets digits repeat.
        _ if text == "true" => Some(unexplained("the flag", key)),
        _ => None,
    };
    set.filter_map(rule).collect()
}

fn all(object: &Object) -> impl Iterator<Item = (&str, String)> {
    let members = object.get("metadata").and_then(Value::as_object).into_iter().flatten();
    let cages = ["cage", "killercage"].into_iter().filter_map(|key| list(object.get(key)?).ok());
    let in_cages = cages.flatten().filter_map(in_cage).map(|(key, text)| (key, text.to_owned()));
    members.map(|(key, value)| (&key[..], as_text(value))).chain(in_cages)
}

/// The prose may be a list of paragraphs.
fn as_text(value: &Value) -> String {
    match value {
        _ if is_unset(value) => String::new(),
        Value::String(text) => text.trim().to_owned(),
        Value::Array(items) => Vec::from_iter(items.iter().map(as_text)).join("\n"),
        _ => value.to_string(),
    }
}

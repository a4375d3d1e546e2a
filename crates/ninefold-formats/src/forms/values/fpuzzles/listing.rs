//! Prose for a puzzle that has none, since a player cannot see a rule such as anti-knight.

use crate::forms::values::json::{Object, list};

/// Each member, and what players call it.
const NAMES: [(&str, &str); 25] = [
    ("killercage", "killer cages"),
    ("thermometer", "thermometers"),
    ("arrow", "arrows"),
    ("difference", "white dots"),
    ("ratio", "black dots"),
    ("xv", "X and V"),
    ("whispers", "whisper lines"),
    ("renban", "renban lines"),
    ("palindrome", "palindromes"),
    ("regionsumline", "region sum lines"),
    ("betweenline", "between lines"),
    ("littlekillersum", "little killers"),
    ("sandwichsum", "sandwich sums"),
    ("quadruple", "quadruples"),
    ("odd", "odd cells"),
    ("even", "even cells"),
    ("minimum", "minima"),
    ("maximum", "maxima"),
    ("extraregion", "extra regions"),
    ("diagonal+", "the rising diagonal"),
    ("diagonal-", "the falling diagonal"),
    ("antiknight", "anti-knight"),
    ("antiking", "anti-king"),
    ("disjointgroups", "disjoint groups"),
    ("nonconsecutive", "no consecutive neighbours without a dot"),
];
const NEGATIVES: [(&str, &str); 2] =
    [("ratio", "all black dots given"), ("xv", "all Xs and Vs given")];

const GAPS: &str = " Neighbours on a line differ by at least the number on it.";

/// `None` if the object has no rules to list.
pub fn listing(object: &Object) -> Option<String> {
    let texts = object.get("text").and_then(|value| list(value).ok()).unwrap_or_default();
    let has_gaps =
        texts.iter().any(|it| it["value"].as_str().is_some_and(|it| it.starts_with('≥')));
    names_of_rules(object).map(|names| if has_gaps { names + GAPS } else { names })
}

/// Whether the prose is only what [`listing`] writes.
pub fn is_listing(prose: &str, object: &Object) -> bool {
    names_of_rules(object).as_deref() == Some(prose.strip_suffix(GAPS).unwrap_or(prose))
}

fn names_of_rules(object: &Object) -> Option<String> {
    let negatives = object.get("negative").and_then(|value| list(value).ok()).unwrap_or_default();
    let rules = NAMES.iter().filter(|(key, _)| object.contains_key(*key));
    let negatives = NEGATIVES.iter().filter(|(key, _)| negatives.iter().any(|item| item == key));
    let names = Vec::from_iter(rules.chain(negatives).map(|(_, name)| *name));
    (!names.is_empty()).then(|| format!("Normal sudoku rules apply, with: {}.", names.join(", ")))
}

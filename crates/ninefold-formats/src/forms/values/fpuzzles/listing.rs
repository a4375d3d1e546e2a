//! Writes a sentence that lists a puzzle's rules, for a puzzle without prose. A player cannot
//! otherwise see a rule such as anti-knight.

use crate::forms::values::json::{Object, list};
use crate::rule_table::RULES;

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
    let members = RULES.iter().filter_map(|row| row.fpuzzles.as_ref());
    let present = members.filter(|member| match member.is_negative {
        true => negatives.iter().any(|item| item == member.key),
        false => object.contains_key(member.key),
    });
    let mut names = Vec::from_iter(present.map(|member| member.listed_as));
    // X and V share a member.
    names.dedup();
    (!names.is_empty()).then(|| format!("Normal sudoku rules apply, with: {}.", names.join(", ")))
}

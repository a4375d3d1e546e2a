//! The names of the ISS items that are read.

use ninefold::RuleKind;

use crate::rule_table::{Form, RULES, RuleRow};

/// The items that match no single rule, and so have no row in the table of rules.
const OTHER_FLAGS: [&str; 2] = ["Windoku", "NoBoxes"];
const OTHER_ITEMS: [&str; 6] = ["Shape", "Given", "PillArrow", "Regex", "Binary", "BinaryX"];

/// The right spelling of an item without arguments, from its name in upper or lower case.
pub fn flag(name: &str) -> Option<&'static str> {
    let is_flag =
        |row: &&RuleRow| matches!(row.form, Form::WholeGrid(_)) && row.kind != RuleKind::Diagonal;
    let mut flags = RULES.iter().filter(is_flag).filter_map(|row| row.iss).chain(OTHER_FLAGS);
    flags.find(|known| known.eq_ignore_ascii_case(name))
}

/// The right spelling of any item, from its name in upper or lower case.
pub fn item(name: &str) -> Option<&'static str> {
    let mut items = RULES.iter().filter_map(|row| row.iss).chain(OTHER_FLAGS).chain(OTHER_ITEMS);
    items.find(|known| known.eq_ignore_ascii_case(name))
}

/// The item that a name which is not known may stand for: `Skyscraper` for `skyscrapers`.
pub fn meant_by(name: &str) -> Option<&'static str> {
    match name.strip_suffix('s').unwrap_or(name) {
        "Clone" => Some("SameValues"),
        "Nabner" => Some("PairX"),
        "SlowThermo" | "SlowThermometer" => Some("Pair"),
        singular => item(name).or(item(singular)),
    }
}

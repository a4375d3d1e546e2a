//! The list of a SudokuMaker puzzle's constraints: which are in force, and what each is called.

use serde_json::Value;

use crate::forms::values::fault::{fail, refuse};
use crate::forms::values::json::{self, flag, is_unset, number, require_members};
use crate::forms::values::prose;
use crate::record::quoted;
use crate::{Cause, Unreadable};

pub const GIVENS: u16 = 0;
pub const REGIONS: u16 = 1;
pub const ROWS_AND_COLUMNS: u16 = 2003;

/// Each type's number, what players call it, and the members that hold its data.
const TYPES: [(u16, &str, &[&str]); 46] = [
    (GIVENS, "givens", &[]),
    (REGIONS, "regions", &["regions"]),
    (10, "falling diagonal", &[]),
    (11, "rising diagonal", &[]),
    (12, "anti-king", &[]),
    (13, "anti-knight", &[]),
    (14, "disjoint groups", &[]),
    (15, "non-consecutive", &[]),
    (16, "global entropy", &["groups"]),
    (100, "even", &["cells"]),
    (101, "odd", &["cells"]),
    (102, "maximum", &["cells"]),
    (103, "minimum", &["cells"]),
    (200, "white dots", &["clues", "negative", "overrideNegativeRatios"]),
    (201, "black dots", &["clues", "negative", "overrideNegativeDifferences"]),
    (202, "XV", &["clues", "negative"]),
    (300, "thermometers", &["thermometers", "slow"]),
    (301, "killer cages", &["cages"]),
    (302, "clones", &["groups"]),
    (303, "quadruples", &["clues"]),
    (304, "look-and-say cages", &["cages"]),
    (305, "extra region", &["cells"]),
    (400, "renban lines", &["lines"]),
    (401, "whispers", &["lines", "minDifference"]),
    (402, "palindromes", &["lines"]),
    (403, "between lines", &["lines"]),
    (404, "region sum lines", &["lines", "singleRegionTotals"]),
    (405, "sequence lines", &["lines"]),
    (406, "entropic lines", &["lines", "groups"]),
    (407, "lockout lines", &["lines"]),
    (408, "arrows", &["bulbsWithArrows"]),
    (409, "double arrows", &["lines"]),
    (500, "little killers", &["clues"]),
    (501, "sandwich sums", &["clues"]),
    (502, "X-sums", &["clues"]),
    (503, "skyscrapers", &["clues"]),
    (504, "numbered rooms", &["clues"]),
    (600, "row indexers", &["cells"]),
    (601, "column indexers", &["cells"]),
    (1000, "custom constraint", &["definition", "input"]),
    (2000, "line", &["lines"]),
    (2001, "cage", &["cages"]),
    (2002, "symbol", &["symbols", "params"]),
    (ROWS_AND_COLUMNS, "rows and columns", &["areas"]),
    (4000, "fog", &["cells"]),
    (4001, "fog", &["patterns", "triggers", "effects", "overrides", "editor"]),
];
/// What any constraint may hold besides its data.
const COMMON: [&str; 6] = ["type", "id", "name", "style", "disabled", "solverIgnored"];

pub struct Constraint<'a> {
    pub number: u16,
    pub name: &'static str,
    pub members: &'a Value,
    /// The first member with its data, which lists its clues if it has any.
    pub clues: &'a Value,
}

impl Constraint<'_> {
    /// Fog hides cells from a player, and changes no solution.
    pub fn imposes_nothing(&self) -> bool {
        let is_unused = (100..1000).contains(&self.number)
            && is_unset(self.clues)
            && is_unset(&self.members["negative"]);
        is_unused || self.is_drawing() || self.name == "fog"
    }

    fn is_drawing(&self) -> bool {
        (2000..=2002).contains(&self.number)
    }
}

/// The constraints that the setter has not switched off.
pub fn enabled(all: &[Value]) -> Result<Vec<Constraint<'_>>, Unreadable> {
    let mut enabled = Vec::new();
    for members in all {
        if flag(&members["disabled"])? {
            continue;
        }
        let Some(number) = number(&members["type"])? else {
            return fail("a constraint has no 'type'");
        };
        let Some(&(_, name, data)) = TYPES.iter().find(|(known, ..)| *known == number) else {
            let name = json::text(&members["name"]).map(|it| format!(" ({})", quoted(&it)));
            let words =
                format!("the constraint of type {number}{} is not known", name.unwrap_or_default());
            return refuse(Cause::Unexplained, words);
        };
        require_members(members, &[data, &COMMON].concat())
            .map_err(|it| it.within(format!("the {name}")))?;
        let clues = data.first().map_or(&Value::Null, |&key| &members[key]);
        let constraint = Constraint { number, name, members, clues };
        if flag(&members["solverIgnored"])? && !constraint.imposes_nothing() {
            let words = format!(
                "the constraint '{name}' is shown, but hidden from SudokuMaker's solver, so it may \
                 or may not be a rule"
            );
            return refuse(Cause::Ambiguous, words);
        }
        enabled.push(constraint);
    }
    Ok(enabled)
}

/// Drawings impose nothing, but often stand for a rule in the prose.
pub fn drawings_warning(constraints: &[Constraint]) -> Option<String> {
    let count = |kind| {
        let drawings = constraints.iter().filter(|it| it.is_drawing() && it.name == kind);
        (kind, drawings.filter_map(|it| it.clues.as_array()).map(Vec::len).sum())
    };
    prose::drawings_warning(["line", "cage", "symbol"].map(count))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_rules_number_is_a_known_type() {
        for number in crate::rule_table::RULES.iter().filter_map(|row| row.sudokumaker) {
            assert!(super::TYPES.iter().any(|known| known.0 == number), "{number}");
        }
    }
}

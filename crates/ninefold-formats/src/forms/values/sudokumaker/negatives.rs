//! SudokuMaker's negative constraints. It lets a setter forbid any values, and choose which dots
//! lift the ban. Only the usual choices mean the same as one of our rules.

use std::collections::BTreeSet;

use ninefold::Rule;

use super::constraints::Constraint;
use crate::forms::values::fault::{refuse, unsupported};
use crate::forms::values::json::{is_unset, list, required};
use crate::{Cause, Unreadable};

const NON_CONSECUTIVE: u16 = 15;
const WHITE_DOTS: u16 = 200;
const BLACK_DOTS: u16 = 201;

/// The rule for the values that one constraint forbids. `rules` are those of the puzzle's clues.
pub fn rule(
    constraint: &Constraint,
    all: &[Constraint],
    rules: &[Rule],
) -> Result<Option<Rule>, Unreadable> {
    let dots = || {
        all.iter().filter(|it| [WHITE_DOTS, BLACK_DOTS].contains(&it.number) && !is_unset(it.clues))
    };
    if constraint.number == NON_CONSECUTIVE && dots().next().is_some() {
        let words = "it is not stated whether this puzzle's dots lift its non-consecutive rule";
        return refuse(Cause::Ambiguous, words);
    }
    let values = list(&constraint.members["negative"])?.iter().map(required::<u8>);
    let forbidden = BTreeSet::from_iter(values.collect::<Result<Vec<_>, _>>()?);
    if forbidden.is_empty() {
        return Ok(None);
    }
    let ratios = BTreeSet::from_iter(rules.iter().filter_map(|rule| match *rule {
        Rule::Ratio { ratio, .. } => Some(ratio),
        _ => None,
    }));
    let (rule, usual) = match constraint.number {
        WHITE_DOTS => (Rule::NegativeDifference, BTreeSet::from_iter([1])),
        BLACK_DOTS => {
            (Rule::NegativeRatio, if ratios.is_empty() { BTreeSet::from_iter([2]) } else { ratios })
        }
        _ => (Rule::NegativeXv, BTreeSet::from_iter([5, 10])),
    };
    // In our rules, any dot lifts both bans.
    let lifts_ban = |dots: &Constraint| {
        let flags = ["overrideNegativeRatios", "overrideNegativeDifferences"];
        dots.number == constraint.number || flags.iter().any(|&it| dots.members[it] == true)
    };
    let is_alone = all.iter().filter(|it| it.number == constraint.number).count() == 1;
    match forbidden == usual && is_alone && (rule == Rule::NegativeXv || dots().all(lifts_ban)) {
        true => Ok(Some(rule)),
        false => unsupported(&format!("negative {}", constraint.name), None),
    }
}

//! Where a sum comes from: a cage, the rule of 45, or other sums combined.

use super::MOST_LISTED;
use crate::Rule;
use crate::logic::position::{Clause, Derivation};
use crate::logic::words::Words;
use crate::logic::words::phrases::{list, plural};
use crate::words::joined;

impl Words<'_> {
    /// `the 20 cage at r1c1 has 5 so far, which leaves 15 for r1c2 and r1c3.`
    pub(super) fn cage(&self, clause: &Clause) -> String {
        let (name, rest) = (self.clause(clause), self.open_part(clause));
        let (cells, total) =
            (self.cells(rest.cells()), clause.sum.as_ref().map_or(0, |it| it.total));
        match total - rest.total {
            0 if clause.cells.len() == 1 => format!("{name} has just one cell."),
            0 => format!("{name} covers {cells}."),
            so_far => {
                format!("{name} has {so_far} so far, which leaves {} for {cells}.", rest.total)
            }
        }
    }

    /// `box 1 totals 45, and its whole cages 38 (9 + 12 + 17). That leaves 7 for r3c3.`
    pub(super) fn innies_and_outies(&self, clause: &Clause, derivation: &Derivation) -> String {
        let (sum, Derivation { houses, parts }) =
            (clause.sum.clone().unwrap_or_default(), derivation);
        let totals = Vec::from_iter(parts.iter().flat_map(|it| &it.0.sum).map(|sum| sum.total));
        let addition = match totals.len() {
            2..=MOST_LISTED => format!(" ({})", joined(&totals, " + ")),
            _ => String::new(),
        };
        let [innies, outies] = [1, -1]
            .map(|sign| self.cells(sum.terms.iter().filter(|it| it.1 == sign).map(|it| it.0)));
        let sums = self.kind_of_sums(derivation);
        let [its, it] = if houses.len() == 1 { ["its", "it"] } else { ["their", "them"] };
        let (which, outcome) = match (&innies[..], &outies[..]) {
            (_, "") => {
                (format!("{its} whole {sums}"), format!("That leaves {} for {innies}", sum.total))
            }
            ("", _) => (
                format!("the {sums} that cover {it}"),
                format!("The extra {} sticks out, in {outies}", -sum.total),
            ),
            _ => (
                format!("the marked {sums} that overlap {it}"),
                format!(
                    "That takes in {outies} and leaves other cells out, so {}",
                    self.equation(&sum)
                ),
            ),
        };
        let total: i32 = totals.iter().sum();
        let which = match &parts[..] {
            [(only, _)] => format!("{} totals", self.clause(only)),
            _ => format!("{which} total"),
        };
        format!("{}, and {which} {total}{addition}. {outcome}.", self.house_total(houses))
    }

    /// A line for each sum that goes in, and one for the result.
    pub(super) fn combination(&self, clause: &Clause, derivation: &Derivation) -> Vec<String> {
        let Derivation { houses, parts } = derivation;
        let mut lines = Vec::new();
        if !houses.is_empty() {
            lines.push(format!("First, {}.", self.house_total(houses)));
        }
        for (part, sign) in parts {
            let verb = match sign {
                _ if lines.is_empty() => "Start from",
                1 => "Add",
                _ => "Take away",
            };
            lines.push(format!("{verb} {}: {}.", self.clause(part), self.sum_of(part)));
        }
        lines.push(format!("That gives {}.", self.sum_of(clause)));
        lines
    }

    /// What the filled cells make of a sum, if it has any.
    pub(super) fn with_filled_cells(&self, clause: &Clause) -> Option<String> {
        let filled = clause.cells.iter().filter(|&&cell| self.position.values()[cell] != 0);
        let (filled, rest) =
            (Vec::from_iter(filled.map(|&it| self.state(it))), self.open_part(clause));
        Some(match (filled.len(), rest.terms.len()) {
            (0, _) => return None,
            (..=MOST_LISTED, 1) => format!("Here {}.", list(filled, "and")),
            (..=MOST_LISTED, _) => format!("As {}, {}.", list(filled, "and"), self.equation(&rest)),
            _ => format!("With the digits that are filled in, {}.", self.equation(&rest)),
        })
    }

    pub(super) fn sum_of(&self, clause: &Clause) -> String {
        clause.sum.as_ref().map(|sum| self.equation(sum)).unwrap_or_default()
    }

    pub(super) fn kind_of_sums(&self, derivation: &Derivation) -> &'static str {
        let is_cage =
            |part| matches!(self.rule_of(part), Some(Rule::Cage { .. } | Rule::Sum { .. }));
        if derivation.parts.iter().all(|(part, _)| is_cage(part)) { "cages" } else { "sums" }
    }

    /// `rows 1 and 2 total 90`.
    fn house_total(&self, houses: &[usize]) -> String {
        let (side, verb) = (self.position.geometry.side, plural(houses.len(), "totals", "total"));
        format!("{} {verb} {}", self.houses(houses), houses.len() * side * (side + 1) / 2)
    }
}

//! The rules and the arithmetic that a step rests on, as users of the library see them.

use super::Step;
use super::patterns::joins;
use super::position::Clause;
use crate::{Cell, House};

/// A rule that a step uses.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RuleUse {
    /// Which of the puzzle's [`rules`](crate::Puzzle::rules) it is, counted from 0.
    pub rule: usize,
    /// That rule's [name](crate::Rule::name).
    pub name: &'static str,
    /// The cells to which the step applies it, in reading order.
    pub cells: Vec<Cell>,
}

/// A sum that follows from the totals of houses and rules, as by the rule of 45.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Total {
    /// The houses that it follows from.
    pub houses: Vec<House>,
    /// The indices of the rules that it follows from.
    pub rules: Vec<usize>,
    /// Its cells, each with a factor. An innie has 1, and an outie -1.
    pub terms: Vec<(Cell, i32)>,
    /// What their digits, each times its factor, add up to.
    pub total: i32,
}

impl Step {
    /// The rules that the reason rests on, in the puzzle's order. A rule that only adds houses is
    /// among the [`houses`](Step::houses) instead.
    pub fn rules(&self) -> Vec<RuleUse> {
        let (geometry, mut used) = (&*self.position.geometry, Vec::new());
        let shape = geometry.shape;
        for (rule, clause) in self.pattern.clauses().into_iter().flat_map(Clause::stated) {
            used.extend(clause.cells.iter().map(|&cell| (rule, cell)));
        }
        for join in joins::of(&self.pattern, &self.position) {
            used.extend([(join.rule, join.from), (join.rule, join.to)]);
        }
        used.sort_unstable();
        used.dedup();
        let rule_use = |same: &[(usize, usize)]| RuleUse {
            rule: same[0].0,
            name: geometry.rules[same[0].0].name(),
            cells: same.iter().map(|&(_, cell)| shape.cell_at(cell)).collect(),
        };
        used.chunk_by(|one, other| one.0 == other.0).map(rule_use).collect()
    }

    /// The sums that it uses and that the puzzle does not state.
    pub fn totals(&self) -> Vec<Total> {
        let geometry = &*self.position.geometry;
        let total = |clause: &Clause| {
            let (houses, sum) = (&clause.derivation()?.houses, clause.sum.as_ref()?);
            let terms = sum.terms.iter().map(|&(cell, it)| (geometry.shape.cell_at(cell), it));
            Some(Total {
                houses: houses.iter().map(|&house| geometry.name(house)).collect(),
                rules: clause.stated().into_iter().map(|(rule, _)| rule).collect(),
                terms: terms.collect(),
                total: sum.total,
            })
        };
        self.pattern.clauses().into_iter().filter_map(total).collect()
    }
}

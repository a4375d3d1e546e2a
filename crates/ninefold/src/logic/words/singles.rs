//! The reasons for singles, which a player without pencil marks can follow too.

use super::phrases::{join_phrases, plural};
use super::{Argument, Words};
use crate::logic::patterns::joins::{self, Join};
use crate::logic::patterns::singles::{Run, Single};
use crate::logic::position::{Base, Bits, Cand, Digits};

impl Words<'_> {
    pub(super) fn single(&self, single @ &Single { cand, base }: &Single) -> Argument {
        let joins = joins::of_single(single, self.position);
        Argument::so(match base {
            Base::Cell(_) => self.naked_single(cand, &joins),
            Base::House { house, .. } if self.position.empty_places(house).is_single() => {
                let (cell, digit) = (self.cell(cand.cell), self.digit(cand.digit));
                format!(
                    "{cell} is the last empty cell of {}, which lacks {digit}.",
                    self.house(house)
                )
            }
            Base::House { house, .. } => {
                format!("{}, because {}.", self.choices(base), self.blockers(cand, house, &joins))
            }
        })
    }

    pub(super) fn run(&self, Run(singles): &Run) -> Argument {
        let is_naked = |single: &Single| matches!(single.base, Base::Cell(_));
        let placement = |single: &Single| match single.base {
            Base::Cell(_) => self.claim(single.cand, true),
            Base::House { house, .. } => {
                format!("{} ({})", self.claim(single.cand, true), self.house(house))
            }
        };
        let lines = singles.chunk_by(|a, b| is_naked(a) == is_naked(b)).map(|group| {
            let kind = if is_naked(&group[0]) { "Only candidate" } else { "Only place" };
            format!("{kind}: {}.", Vec::from_iter(group.iter().map(placement)).join(", "))
        });
        let opening = format!("{} digits follow, one after another.", singles.len());
        Argument { opening, lines: lines.collect(), lead: None }
    }

    fn naked_single(&self, Cand { cell, digit }: Cand, joins: &[Join]) -> String {
        let (geometry, values) = (&*self.position.geometry, self.position.values());
        let mut left = Bits::below(geometry.side).without(digit);
        let mut reasons = Vec::new();
        for place in geometry.places_of_cell(cell) {
            let filled = geometry.cells(place.house()).iter().filter(|&&peer| values[peer] != 0);
            let held = left & Digits::from_iter(filled.map(|&peer| usize::from(values[peer]) - 1));
            if !held.is_empty() {
                reasons.push(format!(
                    "{} has {}",
                    self.house(place.house()),
                    self.digits(held, "and")
                ));
                left = left - held;
            }
        }
        for &Join { from, rule, .. } in joins {
            let (digit, from) = (self.position.digits(from).first(), self.cell(from));
            reasons.push(format!(
                "it sees the {} in {from} by {}",
                self.digit(digit),
                self.rule(rule)
            ));
            left = left.without(digit);
        }
        if !(left - geometry.allowed[cell]).is_empty() {
            reasons.push(format!("it is marked {}", parity(digit)));
            left = left & geometry.allowed[cell];
        }
        let mut struck = Vec::from_iter(left.into_iter().map(|digit| Cand { cell, digit }));
        for (clause, cands) in self.barred_by_rules(&mut struck) {
            let digits = Digits::from_iter(cands.iter().map(|it| it.digit));
            reasons.push(format!("{clause} rules out {}", self.digits(digits, "and")));
            left = left - digits;
        }
        if !left.is_empty() {
            let verb = plural(left.len(), "was", "were");
            reasons.push(format!("{} {verb} already removed", self.digits(left, "and")));
        }
        format!("every digit but one is barred from {}: {}.", self.cell(cell), reasons.join("; "))
    }

    /// Takes from `struck` the candidates that one cage or other rule excludes by itself, and lists
    /// them by that rule. A player with automatic candidates never saw them go.
    fn barred_by_rules(&self, struck: &mut Vec<Cand>) -> Vec<(String, Vec<Cand>)> {
        let (clauses, mut barred) = (self.position.geometry.clauses(), Vec::new());
        if struck.is_empty() || clauses.is_empty() {
            return barred;
        }
        let bare = self.position.without_eliminations();
        for clause in clauses {
            if struck.iter().any(|it| clause.cells.contains(&it.cell)) {
                let excluded = bare.narrowing(clause).unwrap_or_default().eliminations;
                let cands = Vec::from_iter(struck.extract_if(.., |it| excluded.contains(it)));
                barred.extend((!cands.is_empty()).then(|| (self.clause(clause), cands)));
            }
        }
        barred
    }

    /// Why the digit fits nowhere else in the house. Cells that already hold the digit are chosen
    /// greedily to rule out the other places. Any places left are barred by a rule, or lost the
    /// candidate earlier.
    fn blockers(&self, Cand { cell, digit }: Cand, house: usize, joins: &[Join]) -> String {
        let (position, geometry) = (self.position, &*self.position.geometry);
        let copies =
            geometry.all_cells().filter(|&it| usize::from(position.values()[it]) == digit + 1);
        let others = geometry.cells_at(house, position.empty_places(house));
        let (mut open, mut blockers) =
            (Vec::from_iter(others.filter(|&it| it != cell)), Vec::new());
        let noun = plural(open.len(), "cell", "cells");
        open.retain(|&it| joins.iter().all(|join| join.to != it));
        let by_rules = joins.chunk_by(|one, other| one.from == other.from).map(|same| {
            let (from, cells) = (self.cell(same[0].from), self.cells(same.iter().map(|it| it.to)));
            format!(
                "the {} in {from} rules out {cells} by {}",
                self.digit(digit),
                self.rule(same[0].rule)
            )
        });
        loop {
            let reach = |&copy: &usize| open.iter().filter(|&&it| geometry.sees(copy, it)).count();
            let Some(best) = copies.clone().max_by_key(reach).filter(|it| reach(it) > 0) else {
                break;
            };
            open.retain(|&it| !geometry.sees(best, it));
            blockers.push(best);
        }
        let is_whole = open.is_empty() && joins.is_empty();
        let marked = Vec::from_iter(open.extract_if(.., |it| !geometry.allowed[*it].has(digit)));
        let barred = (!marked.is_empty()).then(|| {
            let verb = plural(marked.len(), "is", "are");
            format!("{} {verb} marked {}", self.cells(marked.iter().copied()), parity(digit + 1))
        });
        let mut rest = Vec::from_iter(open.iter().map(|&cell| Cand { cell, digit }));
        let by_clauses = self.barred_by_rules(&mut rest).into_iter().map(|(clause, cands)| {
            format!("{clause} rules out {}", self.cells(cands.iter().map(|it| it.cell)))
        });
        let open = Vec::from_iter(rest.iter().map(|it| it.cell));
        let struck = (!open.is_empty())
            .then(|| format!("it was already removed from {}", self.cells(open.iter().copied())));
        let seen = (!blockers.is_empty()).then(|| {
            let rest = if is_whole { format!("the other empty {noun}") } else { "the rest".into() };
            let (digit, cells) = (self.digit(digit), self.cells(blockers.iter().copied()));
            match blockers.len() {
                1 => format!("the {digit} in {cells} rules out {rest}"),
                _ => format!("the {digit}s in {cells} rule out {rest}"),
            }
        });
        join_phrases(
            barred
                .into_iter()
                .chain(by_rules)
                .chain(by_clauses)
                .chain(struck)
                .chain(seen)
                .collect(),
        )
    }
}

/// "odd" or "even". `digit` counts from 0, so index 0 is the digit 1, which is odd.
fn parity(digit: usize) -> &'static str {
    if digit.is_multiple_of(2) { "odd" } else { "even" }
}

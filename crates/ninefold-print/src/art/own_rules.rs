//! The words for a setter's own rules: a relation's table, a regular expression, or else just a name.

use ninefold::{Automaton, Digit, Puzzle, Relation, Rule};

use super::{Canvas, statement};

/// In bytes. A name is repeated for every line that is spelled out.
const LONGEST_NAME: usize = 200;

/// What an own rule says, without its cells.
#[derive(PartialEq)]
enum Own<'a> {
    Successive(&'a Relation),
    All(&'a Relation),
    Line(&'a Automaton),
}

impl Own<'_> {
    fn of(rule: &Rule) -> Option<Own<'_>> {
        match rule {
            Rule::Pairs { relation, .. } => Some(Own::Successive(relation)),
            Rule::AllPairs { relation, .. } => Some(Own::All(relation)),
            Rule::Automaton { automaton, .. } => Some(Own::Line(automaton)),
            _ => None,
        }
    }
}

/// A puzzle's different own rules, in the order in which they first appear.
pub struct OwnRules<'a>(Vec<Own<'a>>);

impl OwnRules<'_> {
    pub fn of(puzzle: &Puzzle) -> OwnRules<'_> {
        let mut different = Vec::new();
        for own in puzzle.rules().iter().filter_map(Own::of) {
            if !different.contains(&own) {
                different.push(own);
            }
        }
        OwnRules(different)
    }

    /// Which of them this is, counted from 0. `None` for a named rule.
    pub fn number(&self, rule: &Rule) -> Option<usize> {
        let wanted = Own::of(rule)?;
        self.0.iter().position(|own| *own == wanted)
    }

    /// Such as `Rule 1` or `Rule 2, Nabner`.
    pub fn name(&self, rule: &Rule) -> Option<String> {
        let given = match Own::of(rule)? {
            Own::Successive(relation) | Own::All(relation) => relation.name(),
            Own::Line(automaton) => automaton.name(),
        };
        let given = &given[..given.floor_char_boundary(LONGEST_NAME)];
        let comma = if given.is_empty() { "" } else { ", " };
        Some(format!("Rule {}{comma}{given}", self.number(rule)? + 1))
    }
}

pub fn sentence(rule: &Rule, canvas: &Canvas) -> Option<String> {
    let name = canvas.own_rules.name(rule)?;
    let letters = if canvas.shape.side() > 9 { ", with a for 10 and so on," } else { "" };
    let table = |allows: &dyn Fn(Digit, Digit) -> bool| {
        let digits = canvas.shape.digits().iter();
        let row = |first| {
            let (partners, name) = (
                digits.clone().filter(|&it| allows(first, it)),
                statement::spelled(&[first], canvas.symbols),
            );
            match partners.clone().count() {
                0 => None,
                count if count == canvas.shape.side() => Some(format!("{name}→any")),
                _ => Some(format!("{name}→{}", statement::as_set(partners, canvas.symbols))),
            }
        };
        let rows = Vec::from_iter(digits.clone().filter_map(row));
        if rows.is_empty() { "none".into() } else { rows.join("; ") }
    };
    let words = match Own::of(rule)? {
        Own::Successive(it) => {
            format!(
                "from the square, only these digits may follow each other: {}",
                table(&|a, b| it.allows(a, b))
            )
        }
        Own::All(it) => format!(
            "only these digits may share a line: {}",
            table(&|a, b| it.allows(a, b) && it.allows(b, a))
        ),
        Own::Line(automaton) => match automaton.pattern() {
            // A full stop would read as a part of the expression.
            Some(pattern) => {
                return Some(format!(
                    "{name}: from the square, the digits{letters} match the regular expression {pattern}"
                ));
            }
            None => "the setter’s own rule for a line, which is read from the square".into(),
        },
    };
    Some(format!("{name}: {words}."))
}

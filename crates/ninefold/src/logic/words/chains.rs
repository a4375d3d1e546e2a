//! Chains, as lines of "if … then …".

use super::phrases::list;
use super::{Argument, Words};
use crate::logic::forcing::{Branch, Cause, Forcing, Line, Split};
use crate::logic::patterns::chains::{Chain, StrongLink};
use crate::logic::position::Base;

/// A line that rests on more claims than this does not list them.
const MOST_CONDITIONS: usize = 5;

impl Words<'_> {
    pub(super) fn chain(&self, chain: &Chain) -> Argument {
        let first = &chain.links[0];
        let opening = format!("If {}, then {}.", self.claim(first.off, false), self.forced(first));
        let others = chain.links.windows(2).map(|pair| {
            let (cause, lost) = (self.claim(pair[0].on, true), self.claim(pair[1].off, false));
            format!("If {cause}, then {lost}, so {}.", self.forced(&pair[1]))
        });
        let [start, end] = chain.ends().map(|cand| self.claim(cand, true));
        Argument::with_lines(
            format!("{}.", self.choices(first.base)),
            [opening].into_iter().chain(others).collect(),
            format!("So {start} or {end}. Either way,"),
        )
    }

    /// What a strong link leads to, and why.
    pub(super) fn forced(&self, link: &StrongLink) -> String {
        let why = match link.base {
            Base::Cell(_) => "its only other candidate".into(),
            Base::House { house, digit } => {
                format!("the only other place for {} in {}", self.digit(digit), self.house(house))
            }
        };
        format!("{} ({why})", self.claim(link.on, true))
    }

    pub(super) fn forcing(&self, forcing: &Forcing) -> Argument {
        let assumption = |Branch(lines): &Branch| self.claim(lines[0].cand, lines[0].is_on);
        match forcing.split {
            Split::Contradiction(cand) => {
                let (cell, digit) = (self.cell(cand.cell), self.digit(cand.digit));
                Argument::with_lines(
                    format!("suppose that {}.", assumption(&forcing.branches[0])),
                    self.branch(&forcing.branches[0]),
                    format!("Now {cell} both is and is not {digit}, which cannot be. So"),
                )
            }
            Split::Cases(base) => {
                let case = |branch: &Branch| {
                    let lines = self.branch(branch).into_iter().map(|line| format!("  {line}"));
                    [format!("Suppose that {}.", assumption(branch))].into_iter().chain(lines)
                };
                let lines = forcing.branches.iter().flat_map(case).collect();
                Argument::with_lines(format!("{}.", self.choices(base)), lines, "In every case,")
            }
        }
    }

    /// That a digit rules out its rivals goes without saying, except at the end of the branch.
    fn branch(&self, Branch(lines): &Branch) -> Vec<String> {
        let is_used = |nth: usize| lines.iter().any(|line| line.parents.contains(&nth));
        let (mut text, mut nth) = (Vec::new(), 0);
        for group in lines.chunk_by(Line::shares_aside) {
            let line = &group[0];
            let condition = || self.condition(lines, line);
            let claims = list(group.iter().map(|it| self.claim(it.cand, it.is_on)), "and");
            match &line.cause {
                Cause::Assumed => {}
                Cause::Rival if is_used(nth) && !clashes(lines, line) => {}
                Cause::Rival => text.push(format!("If {}, then {claims}.", condition())),
                Cause::Last(base) => {
                    let why = match *base {
                        Base::Cell(_) => "its last candidate".into(),
                        Base::House { house, digit } => {
                            let (digit, house) = (self.digit(digit), self.house(house));
                            format!("the last place for {digit} in {house}")
                        }
                    };
                    text.push(format!("If {}, then {claims} ({why}).", condition()));
                }
                Cause::Aside(aside) => {
                    text.push(format!("If {}, then {claims}:", condition()));
                    let inner =
                        Words::new(&aside.position, self.spell).reason(&aside.pattern, &claims);
                    text.extend(inner.iter().map(|line| format!("  {line}")));
                }
            }
            nth += group.len();
        }
        text
    }

    /// The claims that a line rests on, among those that are spelled out.
    fn condition(&self, lines: &[Line], line: &Line) -> String {
        let spelled_out = |&parent: &usize| match lines[parent].cause {
            Cause::Rival => lines[parent].parents[0],
            _ => parent,
        };
        let mut causes = Vec::from_iter(line.parents.iter().map(spelled_out));
        causes.sort_unstable();
        causes.dedup();
        if !(1..=MOST_CONDITIONS).contains(&causes.len()) {
            return "all of that holds".into();
        }
        list(causes.into_iter().map(|it| self.claim(lines[it].cand, lines[it].is_on)), "and")
    }
}

fn clashes(lines: &[Line], line: &Line) -> bool {
    lines.iter().any(|other| other.cand == line.cand && other.is_on != line.is_on)
}

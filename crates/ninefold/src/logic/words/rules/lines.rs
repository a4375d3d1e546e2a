//! Why between, lockout and zipper lines, and skyscraper clues, bar digits. Each explains the first
//! cell that loses some.

use super::Losses;
use crate::Cell;
use crate::logic::position::{Bits, Clause, Digits};
use crate::logic::words::Words;
use crate::logic::words::phrases::{join_phrases, list, plural};

impl Words<'_> {
    pub(super) fn between(&self, line: &[Cell], clause: &Clause, losses: Losses) -> Vec<String> {
        let (ends, (cell, lost)) = (self.ends(line), losses[0]);
        let Some(&inner) = clause.cells.iter().find(|it| !ends.contains(it)) else { return vec![] };
        let reason = if cell == inner {
            let lost = self.options(lost);
            format!("However the ends are filled, {lost} is not strictly between them.")
        } else {
            let other = ends[usize::from(cell == ends[0])];
            let [cell, inner, other] = [cell, inner, other].map(|it| self.cell(it));
            let lost = self.options(lost);
            format!(
                "If {cell} were {lost}, no candidate of {inner} would lie between it and {other}."
            )
        };
        let others = clause.cells.iter().copied().filter(|&other| other != cell);
        [self.known(others), vec![reason], self.likewise(&losses[1..])].concat()
    }

    pub(super) fn lockout(&self, line: &[Cell], clause: &Clause, losses: Losses) -> Vec<String> {
        let (ends, (cell, lost)) = (self.ends(line), losses[0]);
        let (name, lost) = (self.cell(cell), self.options(lost));
        let reason = if ends.contains(&cell) {
            format!(
                "If {name} were {lost}, the other end would be too close to it, or leave an inner cell \
                 with no candidate."
            )
        } else {
            format!("Any two ends that fit lock {lost} out of {name}.")
        };
        let is_telling = |&other: &usize| {
            other != cell && (ends.contains(&other) || self.position.digits(other).has_at_most(2))
        };
        let known = self.known(clause.cells.iter().copied().filter(is_telling));
        [known, vec![reason], self.likewise(&losses[1..])].concat()
    }

    /// Says which totals every pair can make. Empty if those do not explain the loss.
    pub(super) fn zipper(&self, line: &[Cell], losses: Losses) -> Vec<String> {
        let line = Vec::from_iter(line.iter().map(|&it| self.position.geometry.shape.index_of(it)));
        let totals_at = |place: usize, digits: Digits| {
            let (own, partner) = (line[place], line[line.len() - 1 - place]);
            let with = |digit: usize| match self.position.digits(partner) {
                _ if 2 * place + 1 == line.len() => 1 << (digit + 1),
                others if self.position.geometry.sees(own, partner) => {
                    u128::from(others.without(digit).0) << (digit + 2)
                }
                others => u128::from(others.0) << (digit + 2),
            };
            digits.into_iter().fold(0, |totals, digit| totals | with(digit))
        };
        let each = (0..line.len()).map(|place| totals_at(place, self.position.digits(line[place])));
        let (totals, (cell, lost)) = (each.fold(u128::MAX, |all, it| all & it), losses[0]);
        if !(0..line.len()).any(|place| line[place] == cell && totals_at(place, lost) & totals == 0)
        {
            return Vec::new();
        }
        let reason = format!(
            "The candidates allow only the total {}, which cannot be made with {} in {}.",
            list(crate::logic::position::members(totals), "or"),
            self.options(lost),
            self.cell(cell)
        );
        [vec![reason], self.likewise(&losses[1..])].concat()
    }

    /// A digit near the clue must leave enough higher ones to be seen behind it. `line` begins at the clue.
    pub(super) fn skyscraper(&self, line: &[Cell], count: usize, losses: Losses) -> Vec<String> {
        let (geometry, (cell, lost)) = (&*self.position.geometry, losses[0]);
        let place = line.iter().take_while(|&&it| geometry.shape.index_of(it) != cell).count();
        let (behind, name) = (count.saturating_sub(place + 1), self.cell(cell));
        let reason = if (lost & Bits::below(geometry.side.saturating_sub(behind))).is_empty() {
            format!(
                "At least {behind} higher {} must be seen behind {name}, so it is at most {}.",
                plural(behind, "digit", "digits"),
                self.digit(geometry.side - behind - 1)
            )
        } else {
            let lost = self.options(lost);
            format!(
                "If {name} were {lost}, the other cells' candidates would show too many or too few."
            )
        };
        [vec![reason], self.likewise(&losses[1..])].concat()
    }

    fn ends(&self, line: &[Cell]) -> [usize; 2] {
        [line[0], line[line.len() - 1]].map(|end| self.position.geometry.shape.index_of(end))
    }

    /// `Here r1c1 is 3, and r1c2 can only be 4 or 5.`, for those of the cells that have lost a digit.
    fn known(&self, cells: impl Iterator<Item = usize>) -> Vec<String> {
        let is_limited =
            |&cell: &usize| self.position.digits(cell).len() < self.position.geometry.side;
        let states = Vec::from_iter(cells.filter(is_limited).map(|cell| self.state(cell)));
        Vec::from_iter((!states.is_empty()).then(|| format!("Here {}.", join_phrases(states))))
    }
}

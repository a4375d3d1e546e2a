//! The reasons for intersections, subsets, fish, wings and the patterns on groups of cells.

use super::phrases::{list, plural};
use super::{Argument, Words};
use crate::logic::patterns::Reasoning;
use crate::logic::patterns::aligned::{Aligned, Conflict};
use crate::logic::patterns::almost_locked::AlmostLockedPair;
use crate::logic::patterns::fish::Fish;
use crate::logic::patterns::intersections::Intersection;
use crate::logic::patterns::one_digit::EmptyRectangle;
use crate::logic::patterns::subsets::Subset;
use crate::logic::patterns::wings::Wing;
use crate::logic::position::{Base, Cand};

impl Words<'_> {
    pub(super) fn intersection(
        &self,
        &Intersection { digit, base, cover }: &Intersection,
    ) -> Argument {
        let (places, cover) = (self.choices(Base::House { house: base, digit }), self.house(cover));
        Argument::so(format!(
            "{places}. They lie in {cover}, and one of them must be its {}.",
            self.digit(digit)
        ))
    }

    pub(super) fn subset(&self, subset: &Subset) -> Argument {
        let Subset { is_naked, house, places, digits, .. } = *subset;
        let cells = self.cells(self.position.geometry.cells_at(house, places));
        let house = self.houses(&subset.covers(self.position));
        Argument::so(if is_naked {
            let digits = self.digits(digits, "or");
            format!(
                "in {house}, {cells} can only be {digits}. Between them they use up those digits."
            )
        } else {
            format!(
                "in {house}, the digits {} fit only in {cells}. They leave no room there for \
                 any other digit.",
                self.digits(digits, "and")
            )
        })
    }

    pub(super) fn fish(&self, fish: &Fish) -> Argument {
        let bases = self.houses(&fish.base_houses(&self.position.geometry));
        let (covers, digit) = (self.houses(&fish.covers(self.position)), self.digit(fish.digit));
        let places = format!("in {bases}, the digit {digit} fits only in {covers}");
        let outcome = format!("{covers} each get their {digit} in {bases}");
        let Some(fin_box) = fish.fin_box else {
            return Argument::so(format!("{places}. As no two {digit}s share a line, {outcome}."));
        };
        let fins = fish.fins(self.position);
        let (noun, none) = match fins[..] {
            [fin] => ("fin", self.claim(Cand { cell: fin, digit: fish.digit }, false)),
            _ => ("fins", format!("no fin is {digit}")),
        };
        let (some, fin_box) = (self.any_cell(fins.iter().copied()), self.house(fin_box));
        Argument::with_lines(
            format!("{places}, and in the {noun} {}.", self.cells(fins)),
            vec![
                format!("If {none}, then {outcome}."),
                format!("If {some} is {digit}, then no other cell of {fin_box} is."),
            ],
            "Either way,",
        )
    }

    pub(super) fn empty_rectangle(&self, pattern: &EmptyRectangle) -> Argument {
        let (digit, in_box) = (self.digit(pattern.digit), self.house(pattern.in_box));
        let ([near, other], link) = (pattern.arms.map(|arm| self.house(arm)), pattern.link);
        Argument::with_lines(
            format!("in {in_box}, the digit {digit} fits only in {near} and {other}."),
            vec![
                format!(
                    "If {}, then the {digit} of {in_box} is not in {near}, so it is in {other}.",
                    self.claim(link.off, true)
                ),
                format!("If {}, then {}.", self.claim(link.off, false), self.forced(&link)),
            ],
            "Either way,",
        )
    }

    pub(super) fn wing(&self, wing: &Wing) -> Argument {
        let lines = wing.pincers.map(|cell| {
            let trigger = Cand { cell: wing.pivot, digit: wing.trigger(self.position, cell) };
            let forced = self.claim(Cand { cell, digit: wing.digit }, true);
            format!("If {}, then {forced} (its only other candidate).", self.claim(trigger, true))
        });
        let holders = self.any_cell(wing.holders(self.position));
        Argument::with_lines(
            format!("{}.", self.choices(Base::Cell(wing.pivot))),
            lines.into(),
            format!("So {holders} is {}. Whichever it is,", self.digit(wing.digit)),
        )
    }

    pub(super) fn aligned(&self, aligned: &Aligned) -> Argument {
        let excluded = aligned.effect(self.position).eliminations;
        let lines =
            aligned.combinations(self.position).into_iter().filter_map(|(digits, conflict)| {
                let cands =
                    aligned.cells.iter().zip(digits).map(|(&cell, digit)| Cand { cell, digit });
                let outcome = match conflict
                    .filter(|_| cands.clone().any(|cand| excluded.contains(&cand)))?
                {
                    Conflict::Repeats { cells, digit } => {
                        match self.position.geometry.shared_houses(cells).next() {
                            Some(it) => {
                                format!("{} has two {}s", self.house(it), self.digit(digit))
                            }
                            None => format!("two {}s see each other", self.digit(digit)),
                        }
                    }
                    Conflict::Empties(cell) => format!("{} has no candidate left", self.cell(cell)),
                };
                Some(format!(
                    "If {}, then {outcome}.",
                    list(cands.map(|it| self.claim(it, true)), "and")
                ))
            });
        let claims = list(excluded.iter().map(|&cand| self.claim(cand, true)), "or");
        let cells = self.cells(aligned.cells.iter().copied());
        Argument::with_lines(
            format!("try each way to fill {cells} in which {claims}."),
            lines.collect(),
            "None of them works, so",
        )
    }

    pub(super) fn almost_locked(&self, pair: &AlmostLockedPair) -> Argument {
        let houses = pair.covers(self.position);
        let group = |nth: usize| {
            let (cells, house) =
                (self.cells(pair.sets[nth].iter().copied()), self.house(houses[nth]));
            let digits = self.digits(pair.digits(self.position, nth), "and");
            let verb = plural(pair.sets[nth].len(), "has", "have");
            format!("In {house}, {cells} {verb} the candidates {digits}.")
        };
        let link = |digit| {
            let digit = self.digit(digit);
            format!("Only one group can hold {digit}, since all their {digit}s see each other.")
        };
        let outcome = plural(
            pair.restricted.len(),
            "The group without it holds all its other digits.",
            "Each group goes without one of the two, and holds all its other digits.",
        );
        let sharing = Vec::from_iter(pair.restricted.into_iter().map(link).chain([outcome.into()]));
        let has_target = |(digit, cells): &(usize, Vec<usize>)| {
            self.position.seeing_all(cells, *digit).next().is_some()
        };
        let locked_digits = pair.locked_digits(self.position).into_iter().filter(has_target);
        let locked_digits = locked_digits
            .map(|(digit, cells)| format!("{} is {}", self.any_cell(cells), self.digit(digit)));
        Argument::with_lines(
            "two groups of cells each have just one digit to spare.".into(),
            [vec![group(0), group(1)], sharing].concat(),
            format!("Then {}. So", Vec::from_iter(locked_digits).join("; ")),
        )
    }
}

//! The reasons that rest on the puzzle having one solution.

use super::phrases::{list, plural};
use super::{Argument, Words};
use crate::logic::patterns::Reasoning;
use crate::logic::patterns::uniqueness::hidden::HiddenRectangle;
use crate::logic::patterns::uniqueness::{DeadlyPattern, Type, Uniqueness};

impl Words<'_> {
    pub(super) fn uniqueness(
        &self,
        pattern @ Uniqueness { deadly, kind, .. }: &Uniqueness,
    ) -> Argument {
        let geometry = &*self.position.geometry;
        let (roofs, pair) = (self.any_cell(deadly.roof_cells()), deadly.roofs[0].pair);
        let extras = self.digits(deadly.extras(self.position), "or");
        let consequence = match *kind {
            Type::OneRoof | Type::OneExtra(_) => {
                format!("{roofs} is {extras}.")
            }
            Type::Naked { house, places, digits } => format!(
                "{roofs} is {extras}. With {}, that uses up {} in {}.",
                self.cells(geometry.cells_at(house, places)),
                self.digits(digits, "and"),
                self.houses(&pattern.covers(self.position))
            ),
            Type::Hidden { house, places, digits } => format!(
                "at most one of {} is {}. In {}, the only other {} for {} {} {}, which leaves no room \
                 there for any other digit.",
                self.cells(deadly.roof_cells()),
                self.digits(pair, "or"),
                self.house(house),
                plural(places.len(), "place", "places"),
                self.digits(digits, "and"),
                plural(places.len(), "is", "are"),
                self.cells(geometry.cells_at(house, places))
            ),
            Type::Locked { house, digit } if deadly.cells.is_some() => format!(
                "{} cannot be {} together. One of the two must be {}, which fits nowhere else in {}. \
                 Then the other is not {}.",
                self.cells(deadly.roof_cells()),
                self.digits(pair, "and"),
                self.digit(digit),
                self.house(house),
                self.digits(pair.without(digit), "and")
            ),
            Type::Locked { house, digit } => format!(
                "{roofs} is {extras}. The other of the two cells is {}, which fits nowhere else in \
                 {}. That leaves neither of them free for another digit.",
                self.digit(digit),
                self.house(house)
            ),
        };
        Argument::so(format!(
            "{} As this puzzle has exactly one, {consequence}",
            self.deadly(deadly)
        ))
    }

    pub(super) fn hidden_rectangle(&self, rectangle: &HiddenRectangle) -> Argument {
        let HiddenRectangle { bare, target, locked, lines, beside } = *rectangle;
        let (locked, other) = (self.digit(locked), self.digit(target.digit));
        let opening = format!(
            "{} form a rectangle, in which {} can only be {locked} or {other}. In {}, the digit \
             {locked} fits only in the rectangle.",
            self.cells(rectangle.corners()),
            self.cell(bare),
            self.houses(&lines)
        );
        let steps = vec![
            format!(
                "If {}, then {} are {locked}, and {} is {other}.",
                self.claim(target, true),
                self.cells(beside),
                self.cell(bare)
            ),
            "Those digits could swap places, which would make two solutions.".into(),
        ];
        Argument::with_lines(opening, steps, "This puzzle has exactly one, so")
    }

    fn deadly(&self, deadly: &DeadlyPattern) -> String {
        let Some(cells) = &deadly.cells else {
            let extras = deadly.roofs.iter().map(|roof| {
                let digits = self.digits(roof.extras(self.position), "and");
                format!("{digits} in {}", self.cell(roof.cell))
            });
            return format!(
                "without {}, every empty cell would have two candidates, and every missing digit \
                 two places in each house. Such a grid has no solution, or more than one.",
                list(extras, "and")
            );
        };
        format!(
            "if {} held only {}, those digits could swap places, which would make two solutions.",
            self.cells(cells.iter().copied()),
            self.digits(deadly.roofs[0].pair, "and")
        )
    }
}

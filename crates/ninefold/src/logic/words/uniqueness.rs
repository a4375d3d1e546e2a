//! The reasons that rest on the puzzle having one solution.

use super::phrases::{list, plural};
use super::{Argument, Words};
use crate::logic::patterns::Reasoning;
use crate::logic::patterns::uniqueness::{Deadly, Escape, Trap};

impl Words<'_> {
    pub(super) fn deadly(&self, pattern @ Deadly { trap, escape, .. }: &Deadly) -> Argument {
        let geometry = &*self.position.geometry;
        let (roofs, deadly) = (self.any_cell(trap.roof_cells()), trap.roofs[0].deadly);
        let extras = self.digits(trap.extras(self.position), "or");
        let way_out = match *escape {
            Escape::OneRoof | Escape::OneExtra(_) => format!("{roofs} is {extras}."),
            Escape::Naked { house, places, digits } => format!(
                "{roofs} is {extras}. With {}, that uses up {} in {}.",
                self.cells(geometry.cells_at(house, places)),
                self.digits(digits, "and"),
                self.houses(&pattern.covers(self.position))
            ),
            Escape::Hidden { house, places, digits } => format!(
                "at most one of {} is {}. In {}, the only other {} for {} {} {}, which leaves no room \
                 there for any other digit.",
                self.cells(trap.roof_cells()),
                self.digits(deadly, "or"),
                self.house(house),
                plural(places.len(), "place", "places"),
                self.digits(digits, "and"),
                plural(places.len(), "is", "are"),
                self.cells(geometry.cells_at(house, places))
            ),
            Escape::Locked { house, digit } => format!(
                "{roofs} is {extras}. The other of the two cells is {}, which fits nowhere else in \
                 {}. That leaves neither of them free for another digit.",
                self.digit(digit),
                self.house(house)
            ),
        };
        Argument::so(format!("{} As this puzzle has exactly one, {way_out}", self.trap(trap)))
    }

    fn trap(&self, trap: &Trap) -> String {
        let Some(cells) = &trap.cells else {
            let extras = trap.roofs.iter().map(|roof| {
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
            self.digits(trap.roofs[0].deadly, "and")
        )
    }
}

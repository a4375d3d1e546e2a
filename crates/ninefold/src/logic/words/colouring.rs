//! Simple colouring and remote pairs.

use super::{Argument, Words};
use crate::logic::patterns::colouring::Colouring;

impl Words<'_> {
    pub(super) fn colouring(&self, colouring: &Colouring) -> Argument {
        let [one, other] = colouring.colours.each_ref().map(|it| self.cells(it.iter().copied()));
        let digits = self.digits(colouring.digits, "and");
        if !colouring.digits.is_single() {
            let opening = format!(
                "some cells have only {digits}. Where two of them see each other they differ, so they \
                 fall into two groups."
            );
            let lines = vec![
                format!("One of the digits goes in {one}, and the other in {other}."),
                "A cell that sees both groups can be neither digit.".into(),
            ];
            return Argument::with_lines(opening, lines, "So");
        }
        let houses = Vec::from_iter(colouring.joins.iter().map(|join| join.house));
        let opening = format!(
            "the digit {digits} has just two places in {}. Give each two places opposite colours.",
            self.houses(&houses)
        );
        let outcome = match colouring.clash(self.position) {
            Some((_, cells)) => {
                format!(
                    "{} have one colour and see each other, so it is not that colour.",
                    self.cells(cells)
                )
            }
            None => format!("A cell that sees both colours cannot be {digits}."),
        };
        let colours = format!("The {digits}s go either in {one}, or else in {other}.");
        Argument::with_lines(opening, vec![colours, outcome], "So")
    }
}

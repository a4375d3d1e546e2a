//! The short chains that players know by sight. Each says first what the pattern is and where it lies,
//! and then why it works.

use super::{Argument, Words};
use crate::logic::Technique;
use crate::logic::patterns::chains::{Chain, StrongLink};
use crate::logic::position::Base;

impl Words<'_> {
    /// `None` for a chain that has no name of its own.
    pub(super) fn short_chain(&self, chain: &Chain) -> Option<Argument> {
        let (opening, reason) = match (chain.technique, &chain.links[..]) {
            (Technique::Skyscraper | Technique::Kite, [one, other]) => {
                self.two_lines(chain.technique, one, other)?
            }
            (Technique::WWing, [start, bridge, end]) => {
                self.w_wing([start.on.cell, end.on.cell], bridge)
            }
            _ => return None,
        };
        let ends = chain.ends();
        let holders = self.any_cell(ends.map(|end| end.cell));
        let lead = format!("So {holders} is {}. Either way,", self.digit(ends[0].digit));
        Some(Argument::with_lines(opening, vec![reason], lead))
    }

    fn two_lines(
        &self,
        technique: Technique,
        one: &StrongLink,
        other: &StrongLink,
    ) -> Option<(String, String)> {
        let [Base::House { house, digit }, Base::House { house: second, .. }] =
            [one.base, other.base]
        else {
            return None;
        };
        let (geometry, near) = (&*self.position.geometry, [one.on.cell, other.off.cell]);
        let is_joint = |it: &usize| geometry.boxes().contains(it) == (technique == Technique::Kite);
        let joint = self.house(geometry.shared_houses(near).find(is_joint)?);
        let (digit, near) = (self.digit(digit), self.cells(near));
        let opening = format!(
            "{} each have just two places for {digit}. Two of those places, {near}, share {joint}. \
             The far ends are {}.",
            self.houses(&[house, second]),
            self.cells([one.off.cell, other.on.cell])
        );
        Some((
            opening,
            format!("{near} cannot both be {digit}, so a line has its {digit} at the far end."),
        ))
    }

    fn w_wing(&self, twins: [usize; 2], bridge: &StrongLink) -> (String, String) {
        let opening = format!(
            "{} have the same two candidates, {}. And {}.",
            self.cells(twins),
            self.digits(self.position.candidates(twins[0]), "and"),
            self.choices(bridge.base)
        );
        let [first, second, near_first, near_second] =
            [twins[0], twins[1], bridge.off.cell, bridge.on.cell].map(|cell| self.cell(cell));
        let digit = self.digit(bridge.on.digit);
        let reason = format!(
            "{near_first} sees {first}, and {near_second} sees {second}. Whichever of them is {digit} \
             takes {digit} from the cell that it sees."
        );
        (opening, reason)
    }
}

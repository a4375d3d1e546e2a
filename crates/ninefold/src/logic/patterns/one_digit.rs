//! Short patterns on one digit: skyscraper, two-string kite and empty rectangle.

use super::chains::{Chain, StrongLink};
use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Cand, Effect, Lines, Position};

#[derive(Clone, Copy)]
pub struct EmptyRectangle {
    pub digit: usize,
    pub in_box: usize,
    /// The two lines that hold all the digit's places in the box. `link.off` lies on the first.
    pub arms: [usize; 2],
    pub link: StrongLink,
    /// The cell that loses the digit. It lies on the second arm, and sees `link.on`.
    pub target: usize,
}

/// The strong links of the lines with two places for the digit, each in both directions.
fn links_in(position: &Position, lines: Lines, digit: usize) -> Vec<StrongLink> {
    let bases = position.geometry.lines(lines).map(|house| Base::House { house, digit });
    let links = bases.filter_map(|base| StrongLink::of(position, base));
    links.flat_map(|link| [link, link.reversed()]).collect()
}

pub fn skyscrapers(position: &Position, digit: usize, found: &mut Vec<Chain>) {
    for lines in Lines::BOTH {
        let crossing_line = |cand: Cand| position.geometry.nth_line_of(lines.crossing(), cand.cell);
        let links = links_in(position, lines, digit);
        for (&first, &second) in links.iter().flat_map(|a| links.iter().map(move |b| (a, b))) {
            if first.base < second.base
                && crossing_line(first.on) == crossing_line(second.off)
                && crossing_line(first.off) != crossing_line(second.on)
            {
                let chain = Chain { technique: Technique::Skyscraper, links: vec![first, second] };
                keep_if_useful(chain, position, found);
            }
        }
    }
}

pub fn kites(position: &Position, digit: usize, found: &mut Vec<Chain>) {
    let box_of = |cand: Cand| position.geometry.box_of(cand.cell);
    let columns = links_in(position, Lines::Columns, digit);
    for row in links_in(position, Lines::Rows, digit) {
        let Some(shared_box) = box_of(row.on) else { return };
        for &column in
            columns.iter().filter(|it| box_of(it.off) == Some(shared_box) && it.off != row.on)
        {
            if box_of(row.off) != Some(shared_box) && box_of(column.on) != Some(shared_box) {
                let chain = Chain { technique: Technique::Kite, links: vec![row, column] };
                keep_if_useful(chain, position, found);
            }
        }
    }
}

pub fn empty_rectangles(position: &Position, digit: usize, found: &mut Vec<EmptyRectangle>) {
    let geometry = &*position.geometry;
    for lines in Lines::BOTH {
        let across =
            |cell| geometry.line(lines.crossing(), geometry.nth_line_of(lines.crossing(), cell));
        for link in links_in(position, lines, digit) {
            let (near_arm, far_line) = (across(link.on.cell), across(link.off.cell));
            for in_box in geometry.boxes() {
                let (places, near) =
                    (position.places(in_box, digit), geometry.overlap(in_box, near_arm));
                let is_apart = !geometry.contains(in_box, link.on.cell)
                    && geometry.overlap(in_box, far_line).is_empty();
                if !is_apart || (places & near).is_empty() || places.is_within(near) {
                    continue;
                }
                let off_arm = geometry.cell(in_box, (places - near).first());
                let nth = geometry.nth_line_of(lines, off_arm);
                let (other_arm, target) = (geometry.line(lines, nth), geometry.cell(far_line, nth));
                let other = geometry.overlap(in_box, other_arm);
                let is_cross = places.is_within(near | other) && !places.is_within(other);
                // The target can be an end of the link only in a jigsaw, where a region may reach
                // into the link's own line.
                if is_cross && target != link.off.cell {
                    let (arms, link) = ([near_arm, other_arm], link.reversed());
                    let pattern = EmptyRectangle { digit, in_box, arms, link, target };
                    keep_if_useful(pattern, position, found);
                }
            }
        }
    }
}

impl Reasoning for EmptyRectangle {
    fn technique(&self, _: &Position) -> Technique {
        Technique::EmptyRectangle
    }

    fn effect(&self, position: &Position) -> Effect {
        let target = Cand { cell: self.target, digit: self.digit };
        Effect::removing(position.has(target).then_some(target))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        vec![Base::House { house: self.in_box, digit: self.digit }, self.link.base]
    }

    fn premises(&self, position: &Position, earlier: &Position) -> Vec<Cand> {
        let mut gone = position.gone_since(earlier, &self.bases(position));
        let is_in = |house, cand: &Cand| position.geometry.contains(house, cand.cell);
        gone.retain(|it| !(is_in(self.in_box, it) && self.arms.iter().any(|&arm| is_in(arm, it))));
        gone
    }

    fn covers(&self, _: &Position) -> Vec<usize> {
        self.arms.to_vec()
    }

    fn links(&self) -> Vec<(Cand, Cand, bool)> {
        vec![(self.link.off, self.link.on, true)]
    }
}

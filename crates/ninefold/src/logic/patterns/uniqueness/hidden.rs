//! Hidden rectangles: a unique rectangle in which up to three corners have extra candidates.
//!
//! One corner has only the two digits. In the row and the column of the opposite corner, the first
//! digit fits only in the rectangle. If that corner held the second digit, the corners beside it would
//! hold the first, and the bare corner the second. Those four digits could then swap places.

use crate::logic::Technique;
use crate::logic::patterns::{Reasoning, keep_if_useful};
use crate::logic::position::{Base, Cand, Effect, Lines, Position};

#[derive(Clone, Copy)]
pub struct HiddenRectangle {
    /// The corner with only the two digits.
    pub bare: usize,
    /// The opposite corner, with the digit that it loses.
    pub target: Cand,
    /// The other digit, which has only two places in the target's row and in its column.
    pub locked: usize,
    /// That row and that column.
    pub lines: [usize; 2],
    /// The other corner in each of those lines.
    pub beside: [usize; 2],
}

/// The hidden rectangles in which this cell is the bare corner.
pub fn from(position: &Position, bare: usize, found: &mut Vec<HiddenRectangle>) {
    let (geometry, pair) = (&*position.geometry, position.candidates(bare));
    if !pair.is_pair() {
        return;
    }
    let has_pair = |cell: &usize| pair.is_within(position.candidates(*cell));
    let [row, column] = Lines::BOTH.map(|lines| geometry.nth_line_of(lines, bare));
    for cell in position.empty_cells().filter(has_pair) {
        let lines =
            Lines::BOTH.map(|lines| geometry.line(lines, geometry.nth_line_of(lines, cell)));
        let beside = [geometry.cell(lines[0], column), geometry.cell(lines[1], row)];
        // The swap keeps the boxes right only if the corners lie in two of them.
        let is_in_two_boxes = beside.iter().any(|&it| geometry.box_of(it) == geometry.box_of(bare));
        if beside.contains(&bare) || !is_in_two_boxes || !beside.iter().all(has_pair) {
            continue;
        }
        for locked in pair {
            if lines.iter().all(|&line| position.places(line, locked).is_pair()) {
                let target = Cand { cell, digit: pair.without(locked).first() };
                keep_if_useful(
                    HiddenRectangle { bare, target, locked, lines, beside },
                    position,
                    found,
                );
            }
        }
    }
}

impl HiddenRectangle {
    pub fn corners(&self) -> [usize; 4] {
        [self.bare, self.beside[0], self.beside[1], self.target.cell]
    }
}

impl Reasoning for HiddenRectangle {
    fn technique(&self, _: &Position) -> Technique {
        Technique::HiddenRectangle
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::removing(position.has(self.target).then_some(self.target))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        let [row, column] = self.lines.map(|house| Base::House { house, digit: self.locked });
        vec![Base::Cell(self.bare), row, column]
    }

    fn cands(&self, position: &Position) -> Vec<Cand> {
        let pair = [self.locked, self.target.digit].into_iter().collect();
        self.corners().into_iter().flat_map(|cell| position.cands_in(cell, pair)).collect()
    }
}

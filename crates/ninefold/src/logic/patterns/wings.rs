//! XY-, XYZ- and W-wings: a digit is forced into one of two or three cells, and so is removed from
//! every cell that sees them all.

use super::chains::{Chain, StrongLink};
use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Effect, Position};

#[derive(Clone, Copy)]
pub struct Wing {
    pub pivot: usize,
    pub pincers: [usize; 2],
    /// The digit that the pincers share. In an XYZ-wing the pivot has it too.
    pub digit: usize,
}

/// The XY-wings (`size` 2) or XYZ-wings (`size` 3) around a pivot with that many candidates.
pub fn around(position: &Position, pivot: usize, size: usize, found: &mut Vec<Wing>) {
    let pivot_digits = position.candidates(pivot);
    if pivot_digits.has_at_most(size - 1) || !pivot_digits.has_at_most(size) {
        return;
    }
    let could_be_pincer = |&cell: &usize| {
        let digits = position.candidates(cell);
        digits.is_pair()
            & if size == 2 {
                (digits & pivot_digits).is_single()
            } else {
                digits.is_within(pivot_digits)
            }
    };
    let mut pincers = position.geometry.peers(pivot).iter().copied().filter(could_be_pincer);
    while let Some(first) = pincers.next() {
        for second in pincers.clone() {
            let (one, other) = (position.candidates(first), position.candidates(second));
            if (one & other).is_single() && pivot_digits.is_within(one | other) {
                let wing = Wing { pivot, pincers: [first, second], digit: (one & other).first() };
                keep_if_useful(wing, position, found);
            }
        }
    }
}

/// The W-wings between `first` and a later cell with the same two candidates, as three-link chains.
pub fn w_wings(position: &Position, first: usize, found: &mut Vec<Chain>) {
    let (geometry, pair) = (&*position.geometry, position.candidates(first));
    let Some(ascending) = StrongLink::of(position, Base::Cell(first)) else { return };
    let twins = (first + 1..geometry.all_cells().end)
        .filter(|&cell| position.candidates(cell) == pair && !geometry.sees(first, cell));
    for (second, start) in twins.flat_map(|cell| [(cell, ascending), (cell, ascending.reversed())])
    {
        let in_second = |cand: Cand| Cand { cell: second, ..cand };
        let end = StrongLink {
            off: in_second(start.on),
            on: in_second(start.off),
            base: Base::Cell(second),
        };
        let bases = geometry.houses().map(|house| Base::House { house, digit: start.on.digit });
        let bridges = bases.filter_map(|base| StrongLink::of(position, base));
        for bridge in bridges.flat_map(|link| [link, link.reversed()]) {
            if geometry.sees(first, bridge.off.cell) && geometry.sees(bridge.on.cell, second) {
                let chain = Chain { technique: Technique::WWing, links: vec![start, bridge, end] };
                keep_if_useful(chain, position, found);
            }
        }
    }
}

impl Wing {
    fn is_xyz(&self, position: &Position) -> bool {
        position.candidates(self.pivot).has(self.digit)
    }

    /// The cells of which at least one must hold the digit.
    pub fn holders(&self, position: &Position) -> Vec<usize> {
        self.pincers.into_iter().chain(self.is_xyz(position).then_some(self.pivot)).collect()
    }

    /// The pivot's digit that forces the wing's digit into this pincer.
    pub fn trigger(&self, position: &Position, pincer: usize) -> usize {
        (position.candidates(pincer) - Bits::one(self.digit)).first()
    }
}

impl Reasoning for Wing {
    fn technique(&self, position: &Position) -> Technique {
        if self.is_xyz(position) { Technique::XyzWing } else { Technique::XyWing }
    }

    fn effect(&self, position: &Position) -> Effect {
        Effect::removing(position.seeing_all(&self.holders(position), self.digit))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        [self.pivot, self.pincers[0], self.pincers[1]].map(Base::Cell).to_vec()
    }
}

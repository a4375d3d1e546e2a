//! Naked and hidden subsets: n cells of a house that must hold n digits between them.

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Digits, Effect, Places, Position};

#[derive(Clone, Copy)]
pub struct Subset {
    /// Naked: the places have no other digits. Hidden: the digits have no other places.
    pub is_naked: bool,
    pub house: usize,
    pub places: Places,
    pub digits: Digits,
    /// Whether a naked subset eliminates in every house that holds all its cells, not only in
    /// `house`. The teacher sets this, and the rating does not.
    pub clears_all_houses: bool,
}

pub fn naked(position: &Position, house: usize, size: usize, found: &mut Vec<Subset>) {
    let eligible = position.places_where(house, |digits| can_join(digits, size));
    let digits_at = |place| position.candidates(position.geometry.cell(house, place));
    eligible.choose(size, size, digits_at, |places, digits| {
        if digits.into_iter().any(|digit| !position.places(house, digit).is_within(places)) {
            found.push(Subset { is_naked: true, house, places, digits, clears_all_houses: false });
        }
    });
}

pub fn hidden(position: &Position, house: usize, size: usize, found: &mut Vec<Subset>) {
    let eligible = Bits::which(position.all_places(house), |places| can_join(places, size));
    let places_of = |digit| position.places(house, digit);
    eligible.choose(size, size, places_of, |digits, places| {
        let mut cells = position.geometry.cells_at(house, places);
        if cells.any(|cell| !position.candidates(cell).is_within(digits)) {
            found.push(Subset { is_naked: false, house, places, digits, clears_all_houses: false });
        }
    });
}

/// Whether a cell or digit with these choices can be part of a subset: it needs 2 to `size` of
/// them.
pub fn can_join(choices: Bits, size: usize) -> bool {
    choices.has_several() & choices.has_at_most(size)
}

/// The effect of a naked subset: `digits` are removed from all other cells of `houses`.
pub fn naked_effect(
    position: &Position,
    houses: &[usize],
    cells: &[usize],
    digits: Digits,
) -> Effect {
    let others = houses.iter().flat_map(|&house| position.geometry.cells(house));
    let others = others.filter(|cell| !cells.contains(cell));
    Effect::removing(others.flat_map(|&cell| position.cands_in(cell, digits)))
}

/// The effect of a hidden subset: the cells at `places` lose every candidate but `digits`.
pub fn hidden_effect(position: &Position, house: usize, places: Places, digits: Digits) -> Effect {
    let others = Bits::below(position.geometry.side) - digits;
    let cells = position.geometry.cells_at(house, places);
    Effect::removing(cells.flat_map(|cell| position.cands_in(cell, others)))
}

impl Reasoning for Subset {
    fn technique(&self, _: &Position) -> Technique {
        match (self.is_naked, if self.is_naked { self.places } else { self.digits }.len()) {
            (true, 2) => Technique::NakedPair,
            (true, 3) => Technique::NakedTriple,
            (true, _) => Technique::NakedQuad,
            (false, 2) => Technique::HiddenPair,
            (false, 3) => Technique::HiddenTriple,
            (false, _) => Technique::HiddenQuad,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let geometry = &*position.geometry;
        if self.is_naked {
            let cells = Vec::from_iter(geometry.cells_at(self.house, self.places));
            return naked_effect(position, &self.covers(position), &cells, self.digits);
        }
        hidden_effect(position, self.house, self.places, self.digits)
    }

    fn bases(&self, position: &Position) -> Vec<Base> {
        let house = self.house;
        if self.is_naked {
            position.geometry.cells_at(house, self.places).map(Base::Cell).collect()
        } else {
            self.digits.into_iter().map(|digit| Base::House { house, digit }).collect()
        }
    }

    fn premises(&self, position: &Position, earlier: &Position) -> Vec<Cand> {
        let mut gone = position.gone_since(earlier, &self.bases(position));
        let cells = || position.geometry.cells_at(self.house, self.places);
        gone.retain(|cand| !(self.digits.has(cand.digit) && cells().any(|it| it == cand.cell)));
        gone
    }

    fn covers(&self, position: &Position) -> Vec<usize> {
        let cells = position.geometry.cells_at(self.house, self.places);
        if self.clears_all_houses {
            position.geometry.shared_houses(cells).collect()
        } else {
            vec![self.house]
        }
    }
}

//! Finds a bivalue universal grave: but for a few extras, every cell has two candidates, and every
//! digit two places in a house or none.

use super::{Roof, Trap};
use crate::logic::position::{Bits, Cand, Position};

pub fn find(position: &Position) -> Option<Trap> {
    let geometry = &*position.geometry;
    let is_even = |places: Bits| places.is_empty() || places.is_pair();
    let mut extras: Vec<Cand> = Vec::new();
    for house in geometry.houses() {
        let crowded = position.places_where(house, |digits| !digits.has_at_most(2));
        for digit in Bits::which(position.all_places(house), |places| !is_even(places)) {
            let suspects = position.places(house, digit) & crowded;
            if suspects.is_empty() {
                return None;
            }
            // Where several cells could be to blame, another house may tell them apart.
            if suspects.is_single() {
                extras.push(Cand { cell: geometry.cell(house, suspects.first()), digit });
            }
        }
    }

    let mut grave = position.clone();
    extras.iter().for_each(|&extra| grave.eliminate(extra));
    let is_grave = grave.empty_cells().all(|cell| grave.candidates(cell).is_pair())
        && geometry.houses().all(|house| grave.all_places(house).iter().copied().all(is_even));
    let mut roofs: Vec<Roof> = Vec::new();
    for Cand { cell, .. } in extras {
        if roofs.iter().all(|roof| roof.cell != cell) {
            roofs.push(Roof { cell, deadly: grave.candidates(cell) });
        }
    }
    (is_grave && !roofs.is_empty()).then_some(Trap { cells: None, roofs })
}

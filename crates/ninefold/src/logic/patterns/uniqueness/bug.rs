//! Finds a bivalue universal grave (BUG): apart from a few extra candidates, every empty cell has
//! two candidates, and every digit has two places or none in each house.

use super::{DeadlyPattern, Roof};
use crate::logic::position::{Bits, Cand, Position};

pub fn find(position: &Position) -> Option<DeadlyPattern> {
    let geometry = &*position.geometry;
    let is_two_or_none = |places: Bits| places.is_empty() || places.is_pair();
    let mut extras: Vec<Cand> = Vec::new();
    for house in geometry.houses() {
        let with_extras = position.places_where(house, |digits| !digits.has_at_most(2));
        for digit in Bits::which(position.all_places(house), |places| !is_two_or_none(places)) {
            let possible_extras = position.places(house, digit) & with_extras;
            if possible_extras.is_empty() {
                return None;
            }
            // If several cells could hold the extra candidate, leave it for another house to
            // settle.
            if possible_extras.is_single() {
                extras.push(Cand { cell: geometry.cell(house, possible_extras.first()), digit });
            }
        }
    }

    let mut without_extras = position.clone();
    extras.iter().for_each(|&extra| without_extras.eliminate(extra));
    let is_bug = without_extras.empty_cells().all(|cell| without_extras.candidates(cell).is_pair())
        && geometry
            .houses()
            .all(|house| without_extras.all_places(house).iter().copied().all(is_two_or_none));
    let mut roofs: Vec<Roof> = Vec::new();
    for Cand { cell, .. } in extras {
        if roofs.iter().all(|roof| roof.cell != cell) {
            roofs.push(Roof { cell, pair: without_extras.candidates(cell) });
        }
    }
    (is_bug && !roofs.is_empty()).then_some(DeadlyPattern { cells: None, roofs })
}

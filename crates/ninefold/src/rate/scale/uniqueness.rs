//! The scale's choice among unique rectangles and loops, and among the uses of a BUG.

use super::patterns::{has_room_for_hidden, has_room_for_naked};
use super::{Move, Tenths, tenths};
use crate::logic::patterns::uniqueness::loops::{self, Loop};
use crate::logic::patterns::uniqueness::{DeadlyPattern, Type, Uniqueness, bug};
use crate::logic::position::{Bits, Digits, Position};

/// The lowest rating wins, then the lowest type, then the first found.
pub fn unique_loop(position: &Position) -> Option<Move> {
    let mut walks = Vec::new();
    position.empty_cells().for_each(|start| loops::from(position, start, usize::MAX, &mut walks));
    let mut best: Option<((f64, u8), Uniqueness)> = None;
    for walk in walks.iter().filter(|walk| explainer_finds(position, walk)) {
        let base = match walk.cells.len() {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        };
        for pattern in uses_of_loop(position, &walk.deadly(position)) {
            let rank = (base + f64::from(subset_bonus(&pattern)) * 0.1, pattern.type_number());
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, pattern));
            }
        }
    }
    best.map(|((rating, _), pattern)| Move::of(tenths(rating), &pattern, position))
}

/// Whether the Explainer's own search finds this loop. The last cell must share a house with the
/// first. The Explainer also counts the extra digits of every cell that it has looked at, not only
/// of cells in the loop, so it misses some loops with three roofs or more.
fn explainer_finds(position: &Position, walk: &Loop) -> bool {
    let geometry = &*position.geometry;
    let (mut extras, mut roofs) = (Bits::NONE, 0);
    for (nth, &cell) in walk.cells.iter().enumerate() {
        let arrival = nth.checked_sub(1).map(|before| walk.via_houses[before]);
        let mut houses = geometry
            .places_of_cell(cell)
            .iter()
            .map(|it| it.house())
            .filter(|&it| Some(it) != arrival);
        let Some(&next) = walk.cells.get(nth + 1) else {
            return houses.any(|house| geometry.contains(house, walk.cells[0]));
        };
        let scan =
            houses.flat_map(|house| geometry.cells(house).iter().map(move |&it| (house, it)));
        let passed =
            scan.take_while(|&it| it != (walk.via_houses[nth], next)).map(|(_, cell)| cell);
        for other in passed.filter(|it| !walk.cells[..=nth].contains(it)).chain([next]) {
            if walk.digits.is_within(position.candidates(other)) {
                extras |= position.candidates(other) - walk.digits;
            }
        }
        roofs += usize::from(position.candidates(next) != walk.digits);
        if position.candidates(next) != walk.digits && roofs > 2 && !extras.is_single() {
            return false;
        }
    }
    true
}

fn uses_of_loop(position: &Position, deadly: &DeadlyPattern) -> Vec<Uniqueness> {
    let (mut found, houses) = (Vec::new(), deadly.subset_houses(position));
    deadly.type_1_or_2(position, &mut found);
    for size in deadly.extras(position).len()..=4 {
        for &house in &houses {
            if has_room_for_naked(position, house, size) {
                deadly.type_3_naked(position, house, size, &mut found);
            }
            if has_room_for_hidden(position, house, size) {
                deadly.type_3_hidden(position, house, size, &mut found);
            }
        }
    }
    deadly.type_4(position, &mut found);
    let in_all_roofs = deadly
        .roofs
        .iter()
        .fold(deadly.extras(position), |common, roof| common & roof.extras(position));
    found.retain(|pattern| has_all_subset_digits(position, pattern, in_all_roofs));
    found
}

pub fn bug(position: &Position) -> Option<Move> {
    let (deadly, mut found) = (bug::find(position)?, Vec::new());
    deadly.type_1_or_2(position, &mut found);
    deadly.type_4(position, &mut found);
    for house in deadly.subset_houses(position) {
        (2..=6).for_each(|size| deadly.type_3_naked(position, house, size, &mut found));
    }
    let first =
        found.iter().find(|pattern| has_all_subset_digits(position, pattern, Bits::NONE))?;
    let rating = if first.type_number() == 1 { 56 } else { 57 + subset_bonus(first) };
    Some(Move::of(rating, first, position))
}

/// The Explainer accepts a naked subset only if each of its digits is in `granted` or is a
/// candidate of one of its cells other than the roofs.
fn has_all_subset_digits(position: &Position, pattern: &Uniqueness, granted: Digits) -> bool {
    let Type::Naked { house, places, digits } = pattern.kind else { return true };
    let cells = position.geometry.cells_at(house, places);
    cells.fold(granted, |all, cell| all | position.candidates(cell)) == digits
}

/// What the size of a type 3's subset adds to the rating.
fn subset_bonus(pattern: &Uniqueness) -> Tenths {
    match pattern.kind {
        Type::Naked { places, .. } => places.len() as Tenths,
        Type::Hidden { places, .. } => places.len() as Tenths - 1,
        _ => 0,
    }
}

//! The scale's choice among unique rectangles and loops, and among the uses of a BUG.

use super::patterns::{has_room_for_hidden, has_room_for_naked};
use super::{Move, Tenths, tenths};
use crate::logic::patterns::uniqueness::loops::{self, Loop};
use crate::logic::patterns::uniqueness::{Deadly, Escape, Trap, bug};
use crate::logic::position::{Bits, Digits, Position};

/// The lowest rating wins, then the lowest type, then the first found.
pub fn unique_loop(position: &Position) -> Option<Move> {
    let mut walks = Vec::new();
    position.empty_cells().for_each(|start| loops::from(position, start, usize::MAX, &mut walks));
    let mut best: Option<((f64, u8), Deadly)> = None;
    for walk in walks.iter().filter(|walk| is_noticed(position, walk)) {
        let base = match walk.cells.len() {
            4 => 4.5,
            6 => 4.5 + 0.1,
            8 => 4.5 + 0.2,
            _ => 4.5 + 0.3 + 0.2,
        };
        for deadly in uses_of_loop(position, &walk.trap(position)) {
            let rank = (base + f64::from(subset_bonus(&deadly)) * 0.1, deadly.type_number());
            if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                best = Some((rank, deadly));
            }
        }
    }
    best.map(|((rating, _), deadly)| Move::of(tenths(rating), &deadly, position))
}

/// Whether the scale's own walk finds this loop. It must end next to its start. And at each cell
/// the scale adds up the extras of all the cells that it has looked at, not only of those that it
/// entered, so it misses some loops with three roofs or more.
fn is_noticed(position: &Position, walk: &Loop) -> bool {
    let geometry = &*position.geometry;
    let (mut extras, mut roofs) = (Bits::NONE, 0);
    for (nth, &cell) in walk.cells.iter().enumerate() {
        let arrival = nth.checked_sub(1).map(|before| walk.ways[before]);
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
        let passed = scan.take_while(|&it| it != (walk.ways[nth], next)).map(|(_, cell)| cell);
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

fn uses_of_loop(position: &Position, trap: &Trap) -> Vec<Deadly> {
    let (mut found, houses) = (Vec::new(), trap.subset_houses(position));
    trap.direct(position, &mut found);
    for size in trap.extras(position).len()..=4 {
        for &house in &houses {
            if has_room_for_naked(position, house, size) {
                trap.naked(position, house, size, &mut found);
            }
            if has_room_for_hidden(position, house, size) {
                trap.hidden(position, house, size, &mut found);
            }
        }
    }
    trap.locked(position, &mut found);
    let in_all_roofs = trap
        .roofs
        .iter()
        .fold(trap.extras(position), |common, roof| common & roof.extras(position));
    found.retain(|deadly| is_subset_filled(position, deadly, in_all_roofs));
    found
}

pub fn bug(position: &Position) -> Option<Move> {
    let (trap, mut found) = (bug::find(position)?, Vec::new());
    trap.direct(position, &mut found);
    trap.locked(position, &mut found);
    for house in trap.subset_houses(position) {
        (2..=6).for_each(|size| trap.naked(position, house, size, &mut found));
    }
    let first = found.iter().find(|deadly| is_subset_filled(position, deadly, Bits::NONE))?;
    let rating = if first.type_number() == 1 { 56 } else { 57 + subset_bonus(first) };
    Some(Move::of(rating, first, position))
}

/// The scale takes a naked subset only if its cells, with `granted`, have all of its digits.
fn is_subset_filled(position: &Position, deadly: &Deadly, granted: Digits) -> bool {
    let Escape::Naked { house, places, digits } = deadly.escape else { return true };
    let cells = position.geometry.cells_at(house, places);
    cells.fold(granted, |all, cell| all | position.candidates(cell)) == digits
}

fn subset_bonus(deadly: &Deadly) -> Tenths {
    match deadly.escape {
        Escape::Naked { places, .. } => places.len() as Tenths,
        Escape::Hidden { places, .. } => places.len() as Tenths - 1,
        _ => 0,
    }
}

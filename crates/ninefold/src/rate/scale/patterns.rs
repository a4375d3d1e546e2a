//! The scale's order and limits for intersections, subsets, fish and wings.

use super::{Move, Tenths};
use crate::logic::patterns::fish::{self, Fish};
use crate::logic::patterns::intersections::{self, Intersection};
use crate::logic::patterns::subsets::{self, Subset};
use crate::logic::patterns::{Reasoning, wings};
use crate::logic::position::{Bits, Cand, Effect, Geometry, Lines, Position};
use crate::sorting::sort_by_key;

/// The boxes, then the columns, then the rows.
fn houses(geometry: &Geometry) -> impl Iterator<Item = usize> + use<> {
    geometry.boxes().chain(geometry.lines(Lines::Columns)).chain(geometry.lines(Lines::Rows))
}

/// 0 for a box, 1 for a column and 2 for a row.
fn kind(geometry: &Geometry, house: usize) -> usize {
    let is_line = !geometry.boxes().contains(&house);
    usize::from(is_line) + usize::from(geometry.lines(Lines::Rows).contains(&house))
}

pub fn intersections(position: &Position) -> Vec<Intersection> {
    let (geometry, mut found) = (&*position.geometry, intersections::find(position));
    sort_by_key(&mut found, |it| {
        (kind(geometry, it.base), kind(geometry, it.cover), it.base, it.cover)
    });
    found
}

pub fn intersection(position: &Position, found: &[Intersection]) -> Option<Move> {
    let first = found.first()?;
    let is_pointing = kind(&position.geometry, first.base) == 0;
    Some(Move::of(if is_pointing { 26 } else { 28 }, first, position))
}

/// An intersection that leaves a hidden single in a house of the same kind as its base: box, row or
/// column. The step only places that single, and makes none of the intersection's eliminations.
pub fn direct_intersection(position: &Position, found: &[Intersection]) -> Option<Move> {
    let geometry = &*position.geometry;
    found.iter().find_map(|intersection @ &Intersection { digit, base, cover }| {
        let first = base - base % geometry.side;
        let cell = (first..first + geometry.side).find_map(|other| {
            let places = position.places(other, digit);
            let outside = places - geometry.overlap(other, cover);
            (places.has_several() && outside.is_single())
                .then(|| geometry.cell(other, outside.first()))
        })?;
        Some(Move {
            rating: if kind(geometry, base) == 0 { 17 } else { 19 },
            technique: intersection.technique(position),
            effect: Effect::placing(Cand { cell, digit }),
        })
    })
}

/// A hidden subset that leaves a hidden single in its own house. The step only places that single.
pub fn direct_hidden_subset(
    position: &Position,
    size: usize,
    rating: Tenths,
    has_naked_single: bool,
) -> Option<Move> {
    // The house needs `size + 1` empty cells for the subset and the single. If the grid has no
    // naked single, it needs at least two more.
    let too_few = if has_naked_single { size } else { size + 2 };
    let mut found = Vec::new();
    houses(&position.geometry).find_map(|house| {
        if !position.empty_places(house).has_at_most(too_few) {
            subsets::hidden(position, house, size, &mut found);
        }
        found.drain(..).find_map(|set| {
            let is_left_single =
                |places: Bits| places.has_several() & (places - set.places).is_single();
            let digit =
                Bits::which(position.all_places(house), is_left_single).into_iter().next()?;
            let place = (position.places(house, digit) - set.places).first();
            let effect =
                Effect::placing(Cand { cell: position.geometry.cell(house, place), digit });
            Some(Move { rating, technique: set.technique(position), effect })
        })
    })
}

/// A naked subset, a fish or a hidden subset of this size, each 0.2 harder than the one before.
pub fn subset_or_fish(position: &Position, size: usize, rating: Tenths) -> Option<Move> {
    None.or_else(|| Some(Move::of(rating, naked_subsets(position, size).first()?, position)))
        .or_else(|| Some(Move::of(rating + 2, fishes(position, size).first()?, position)))
        .or_else(|| Some(Move::of(rating + 4, hidden_subsets(position, size).first()?, position)))
}

/// Whether the Explainer looks for a naked subset of this size in the house. With fewer empty
/// cells, the rest of the house would be a smaller hidden subset.
pub fn has_room_for_naked(position: &Position, house: usize, size: usize) -> bool {
    position.empty_places(house).len() >= 2 * size
}

pub fn has_room_for_hidden(position: &Position, house: usize, size: usize) -> bool {
    position.empty_places(house).len() > 2 * size
}

pub fn naked_subsets(position: &Position, size: usize) -> Vec<Subset> {
    let mut found = Vec::new();
    for house in houses(&position.geometry).filter(|&it| has_room_for_naked(position, it, size)) {
        subsets::naked(position, house, size, &mut found);
    }
    found
}

pub fn hidden_subsets(position: &Position, size: usize) -> Vec<Subset> {
    let mut found = Vec::new();
    for house in houses(&position.geometry).filter(|&it| has_room_for_hidden(position, it, size)) {
        subsets::hidden(position, house, size, &mut found);
    }
    found
}

pub fn fishes(position: &Position, size: usize) -> Vec<Fish> {
    let (geometry, mut found) = (&*position.geometry, Vec::new());
    for digit in geometry.digits() {
        let open_rows =
            geometry.lines(Lines::Rows).filter(|&it| !position.places(it, digit).is_empty());
        if open_rows.count() >= 2 * size {
            Lines::BOTH
                .into_iter()
                .for_each(|it| fish::plain(position, digit, it, size, &mut found));
        }
    }
    sort_by_key(&mut found, |fish| (fish.lines == Lines::Rows, fish.bases));
    found
}

pub fn wing(position: &Position, size: usize, rating: Tenths) -> Option<Move> {
    let mut found = Vec::new();
    position.empty_cells().find_map(|pivot| {
        wings::around(position, pivot, size, &mut found);
        found.first().map(|wing| Move::of(rating, wing, position))
    })
}

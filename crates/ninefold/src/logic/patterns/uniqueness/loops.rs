//! Finds rectangles and longer loops of cells in which two digits could swap.

use super::{DeadlyPattern, Roof};
use crate::logic::position::{Bits, Digits, Position};

/// A closed walk over cells that all have both `digits`. Every house that the walk touches holds
/// one even-numbered and one odd-numbered cell of it, so the two digits could swap.
#[derive(Clone)]
pub struct Loop {
    pub digits: Digits,
    pub cells: Vec<usize>,
    /// The house by which the walk reached each cell after the first.
    pub via_houses: Vec<usize>,
}

/// The loops of up to `longest` cells from `start`, which must have two candidates. A loop with
/// more than two roofs must have only one extra digit. A loop is listed once for each way to walk
/// it.
pub fn from(position: &Position, start: usize, longest: usize, found: &mut Vec<Loop>) {
    let digits = position.candidates(start);
    if digits.is_pair() {
        let path = Loop { digits, cells: Vec::new(), via_houses: Vec::new() };
        LoopSearch { position, longest, path, found }.enter(start, Progress::default());
    }
}

struct LoopSearch<'a> {
    position: &'a Position,
    longest: usize,
    path: Loop,
    found: &'a mut Vec<Loop>,
}

#[derive(Clone, Copy, Default)]
struct Progress {
    /// The houses of the even-numbered cells, and of the odd-numbered ones.
    houses: [u128; 2],
    roofs: usize,
    extras: Digits,
}

impl LoopSearch<'_> {
    fn enter(&mut self, cell: usize, mut progress: Progress) {
        let (geometry, digits) = (&*self.position.geometry, self.path.digits);
        let (parity, houses) = (self.path.cells.len() % 2, geometry.house_set(cell));
        let extras = self.position.candidates(cell) - digits;
        progress.roofs += usize::from(!extras.is_empty());
        progress.extras |= extras;
        if progress.houses[parity] & houses != 0
            || progress.roofs > 2 && progress.extras.has_several()
        {
            return;
        }
        progress.houses[parity] |= houses;
        self.path.cells.push(cell);
        if progress.houses[0] == progress.houses[1] {
            self.found.push(self.path.clone());
        } else if self.path.cells.len() < self.longest {
            for place in geometry.places_of_cell(cell) {
                if progress.houses[1 - parity] >> place.house() & 1 == 1 {
                    continue;
                }
                let places = |digit| self.position.places(place.house(), digit);
                let with_both = places(digits.first()) & places(digits.rest().first());
                self.path.via_houses.push(place.house());
                for next in geometry.cells_at(place.house(), with_both - Bits::one(place.nth())) {
                    self.enter(next, progress);
                }
                self.path.via_houses.pop();
            }
        }
        self.path.cells.pop();
    }
}

impl Loop {
    pub fn deadly(&self, position: &Position) -> DeadlyPattern {
        let roofs = self.cells.iter().filter(|&&cell| position.candidates(cell) != self.digits);
        let roofs = roofs.map(|&cell| Roof { cell, pair: self.digits }).collect();
        DeadlyPattern { cells: Some(self.cells.clone()), roofs }
    }
}

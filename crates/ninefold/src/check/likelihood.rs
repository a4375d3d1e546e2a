//! Ranks repairs. A repair's score is the chance of the slip that it undoes, times how much the
//! repaired puzzle looks like a published one. The factors are estimates; `bench/` measures how
//! well they do.

use super::slips::Slip;
use crate::{Cell, Puzzle};

/// Most published puzzles have a symmetric pattern, and few grids have one by chance.
const SYMMETRIC: f64 = 1e4;
/// For each redundant given, up to three: published puzzles without symmetry mostly have few or
/// none.
const FOR_EACH_REDUNDANT_GIVEN: f64 = 0.25;
/// For a repair that adds a given. Many different additions make a puzzle unique, so each is weaker
/// evidence. A repair that removes a given gets the inverse.
const FOR_AN_ADDED_GIVEN: f64 = 0.2;

/// The score of a repair. `redundant` is how many givens of the repaired puzzle could each be
/// removed without losing uniqueness.
pub fn of(slip: Slip, repaired: &Puzzle, redundant: usize) -> f64 {
    let side = repaired.shape().side() as f64;
    let givens = repaired.values().iter().filter(|&&value| value != 0).count().max(1) as f64;
    // Each kind of slip is about equally common, so one slip's chance is 1 / the `ways` of its
    // kind.
    let (ways, givens_gained) = match slip {
        Slip::Changed => (givens * (side - 1.0), 0),
        Slip::LeftOut => (givens, 1),
        Slip::Added => ((side * side - givens).max(1.0) * side, -1),
        Slip::Moved => (givens * 3.0, 0),
        Slip::MovedDiagonally => (givens * 30.0, 0),
        Slip::Shifted => (side * side * 2.0, 0),
    };
    let by_givens = match givens_gained {
        1 => FOR_AN_ADDED_GIVEN,
        -1 => 1.0 / FOR_AN_ADDED_GIVEN,
        _ => 1.0,
    };
    // Products, not `powi`, whose last bit may differ between processors.
    let by_redundancy: f64 =
        std::iter::repeat_n(FOR_EACH_REDUNDANT_GIVEN, redundant.min(3)).product();
    by_givens / ways * by_redundancy * if is_symmetric(repaired) { SYMMETRIC } else { 1.0 }
}

/// Whether the pattern of givens survives a half turn, or a flip about an axis or a diagonal.
pub fn is_symmetric(puzzle: &Puzzle) -> bool {
    let last = puzzle.shape().side() - 1;
    let images = |cell: Cell| {
        let (row, column) = (cell.row(), cell.column());
        [
            (last - row, last - column),
            (row, last - column),
            (last - row, column),
            (column, row),
            (last - column, last - row),
        ]
    };
    let givens = puzzle.given_cells();
    (0..5).any(|way| {
        givens
            .clone()
            .map(|cell| images(cell)[way])
            .all(|(row, column)| puzzle.given(Cell::new(row, column)).is_some())
    })
}

//! Which repair is likeliest: the chance of its slip, times how much its result looks like a
//! published puzzle. The factors are judgements; `bench/` measures how well they do.

use super::slips::Slip;
use crate::{Cell, Puzzle};

/// Most published puzzles have a symmetric pattern, and few grids have one by chance.
const SYMMETRIC: f64 = 1e4;
/// The others mostly have no given to spare, or few.
const FOR_EACH_SPARE_GIVEN: f64 = 0.25;
/// Each given that is added makes many more puzzles unique, so each of them says less.
const FOR_EACH_MORE_GIVEN: f64 = 0.2;

/// `spare` is how many of the repaired puzzle's givens could each be left out.
pub fn of(slip: Slip, repaired: &Puzzle, spare: usize) -> f64 {
    let side = repaired.shape().side() as f64;
    let givens = repaired.values().iter().filter(|&&value| value != 0).count().max(1) as f64;
    // Each kind is about as common as the others, and has this many ways to happen.
    let (ways, givens_gained) = match slip {
        Slip::Changed => (givens * (side - 1.0), 0),
        Slip::LeftOut => (givens, 1),
        Slip::Added => ((side * side - givens).max(1.0) * side, -1),
        Slip::Moved => (givens * 3.0, 0),
        Slip::MovedDiagonally => (givens * 30.0, 0),
        Slip::Shifted => (side * side * 2.0, 0),
    };
    let by_givens = match givens_gained {
        1 => FOR_EACH_MORE_GIVEN,
        -1 => 1.0 / FOR_EACH_MORE_GIVEN,
        _ => 1.0,
    };
    // Products, not `powi`, whose last bit may differ between processors.
    let by_spares: f64 = std::iter::repeat_n(FOR_EACH_SPARE_GIVEN, spare.min(3)).product();
    by_givens / ways * by_spares * if is_symmetric(repaired) { SYMMETRIC } else { 1.0 }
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

//! A jigsaw written as two grids: its givens, and a map with each cell's region.

use ninefold::{Cell, Puzzle};

use crate::cause::Unreadable;
use crate::options::ReadOptions;
use crate::record::Record;
use crate::regions;

pub type Map = Vec<Vec<Cell>>;

/// A quick filter for maps, which few puzzles pass: the first value occurs `side` times, and also
/// in the cell to its right or below it.
#[inline]
pub fn may_be_map(values: &[u8], side: usize) -> bool {
    let alike =
        values.iter().fold(0_u8, |count, &it| count.wrapping_add(u8::from(it == values[0])));
    usize::from(alike) == side && (values[0] == values[1] || values[0] == values[side])
}

/// The regions, if these values are a map and no puzzle: each value fills `side` connected cells. A
/// map whose regions are just the rows does not count.
pub fn map_in(values: &[u8]) -> Option<Map> {
    let side = values.len().isqrt();
    let is_in_rows = || values.chunks(side).all(|row| row.iter().all(|&it| it == row[0]));
    (may_be_map(values, side) && !is_in_rows()).then(|| regions::from_map(side, values.iter()))?
}

/// Puts the map's regions in place of the boxes of the record's puzzle.
pub fn join(record: &mut Record, map: Map, options: &ReadOptions) {
    let Ok(givens) = &record.puzzle else { return };
    if let Err(fault) = with_regions(givens, map, options).and_then(|it| record.reshape(it)) {
        record.puzzle = Err(fault);
    }
}

fn with_regions(givens: &Puzzle, map: Map, options: &ReadOptions) -> Result<Puzzle, Unreadable> {
    let shape = givens.shape();
    let mut puzzle = regions::blank_with(shape.side(), map)?;
    options.agree_with(puzzle.shape())?;
    for cell in shape.cells() {
        match givens.given(cell) {
            None if givens.allowed(cell) != shape.digits() => {
                puzzle.restrict(cell, givens.allowed(cell))?
            }
            given => puzzle.set_given(cell, given)?,
        }
    }
    Ok(puzzle)
}

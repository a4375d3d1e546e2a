//! Killer cages from a map of the grid, in which one cell of each cage shows its sum.

use ninefold::{Cell, Puzzle, Rule};

use super::fault::{fail, require_cell_count, within};
use crate::Unreadable;

/// `sums` has a number for each cell in reading order, which is 0 where no sum is shown.
pub fn add(puzzle: &mut Puzzle, cages: Vec<Vec<Cell>>, sums: &[u16]) -> Result<(), Unreadable> {
    let shape = puzzle.shape();
    require_cell_count(shape, sums.len()).map_err(within("the sums"))?;
    for cells in cages {
        let shown = cells.iter().map(|cell| sums[shape.index_of(*cell)]);
        match Vec::from_iter(shown.filter(|&sum| sum != 0))[..] {
            [sum] => puzzle.add_rule(Rule::Cage { cells, sum: Some(sum) })?,
            [] => return fail(format!("the cage at {} has no sum", cells[0])),
            _ => return fail(format!("the cage at {} has more than one sum", cells[0])),
        }
    }
    Ok(())
}

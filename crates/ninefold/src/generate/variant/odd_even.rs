//! Odd and even marks, in a pattern that every turn and flip of the grid leaves unchanged. So it
//! suits any symmetry of the givens.

use rand::prelude::*;

use crate::{Cell, Puzzle, Rule, Shape};

const PATTERNS_TO_TRY: usize = 50;

/// Marks for about a third of the cells, or `None` if no balanced pattern was found.
pub fn marks(full: &Puzzle, random: &mut impl Rng) -> Option<Vec<Rule>> {
    let shape = full.shape();
    let is_odd = |cell: Cell| full.values()[shape.index_of(cell)] % 2 == 1;
    let is_balanced = |cells: &[Cell]| {
        let odd = cells.iter().filter(|&&cell| is_odd(cell)).count();
        odd.abs_diff(cells.len() - odd) <= cells.len() / 6
    };
    let mut patterns = (0..PATTERNS_TO_TRY).map(|_| random_pattern(shape, random));
    let pattern = patterns.find(|cells| is_balanced(cells) && is_spread_out(shape, cells))?;
    let mark = |cell| if is_odd(cell) { Rule::Odd(cell) } else { Rule::Even(cell) };
    Some(pattern.into_iter().map(mark).collect())
}

fn random_pattern(shape: Shape, random: &mut impl Rng) -> Vec<Cell> {
    let mut choices = Vec::from_iter(shape.cells().filter(|&cell| folded(shape, cell) == cell));
    choices.shuffle(random);
    let mut pattern = Vec::new();
    while pattern.len() < shape.cell_count() * 3 / 10
        && let Some(choice) = choices.pop()
    {
        pattern.extend(shape.cells().filter(|&cell| folded(shape, cell) == choice));
    }
    pattern.sort_unstable();
    pattern
}

/// Where the cell lands when the grid is folded in half both ways, and then along the diagonal, as
/// for a paper snowflake. In a 9x9, r1c2, r2c1, r1c8 and five other cells all land on r1c2.
fn folded(shape: Shape, cell: Cell) -> Cell {
    let [row, column] = [cell.row(), cell.column()].map(|it| it.min(shape.side() - 1 - it));
    Cell::new(row.min(column), row.max(column))
}

/// Whether no row, column or box is more than about half marked.
fn is_spread_out(shape: Shape, pattern: &[Cell]) -> bool {
    let marks_in = |house| shape.cells_of(house).filter(|cell| pattern.contains(cell)).count();
    shape.houses().all(|house| marks_in(house) <= shape.side().div_ceil(2))
}

//! SudokuMaker numbers its cells, edges, corners and outer cells from 0, each in reading order.

use ninefold::{Cell, Shape};
use serde_json::Value;

use crate::Unreadable;
use crate::forms::values::json::{expected, list, required};

/// The row and the column of a place in a lattice of this width.
fn place(value: &Value, width: usize) -> Result<(usize, usize), Unreadable> {
    required::<u16>(value).map(|number| (usize::from(number) / width, usize::from(number) % width))
}

pub fn cells(value: &Value, shape: Shape) -> Result<Vec<Cell>, Unreadable> {
    let cell = |value| match place(value, shape.side())? {
        (row, column) if row < shape.side() => Ok(Cell::new(row, column)),
        _ => expected("a cell inside the grid", value),
    };
    list(value)?.iter().map(cell).collect()
}

/// The cells on either side. Each row has the left edges of its cells, and then their lower ones.
pub fn edge(value: &Value, shape: Shape) -> Result<[Cell; 2], Unreadable> {
    let side = shape.side();
    match place(value, side)? {
        (half, column @ 1..) if half % 2 == 0 && half / 2 < side => {
            Ok([Cell::new(half / 2, column - 1), Cell::new(half / 2, column)])
        }
        (half, column) if half % 2 == 1 && half / 2 < side - 1 => {
            Ok([Cell::new(half / 2, column), Cell::new(half / 2 + 1, column)])
        }
        _ => expected("an edge between two cells", value),
    }
}

/// The cell above and to the left of a corner.
pub fn corner(value: &Value, shape: Shape) -> Result<Cell, Unreadable> {
    let inner = 1..shape.side();
    match place(value, shape.side() + 1)? {
        (row, column) if inner.contains(&row) && inner.contains(&column) => {
            Ok(Cell::new(row - 1, column - 1))
        }
        _ => expected("a corner of four cells", value),
    }
}

/// The row and column of a clue outside the grid. The grid's own are counted from 1.
pub fn outer_cell(value: &Value, shape: Shape) -> Result<(usize, usize), Unreadable> {
    let ring = [0, shape.side() + 1];
    match place(value, shape.side() + 2)? {
        (row, column) if row <= ring[1] && (ring.contains(&row) || ring.contains(&column)) => {
            Ok((row, column))
        }
        _ => expected("a cell outside the grid", value),
    }
}

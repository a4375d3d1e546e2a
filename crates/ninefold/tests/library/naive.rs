//! A solver that shares nothing with the library but `Puzzle::allowed`.

use ninefold::{Cell, Puzzle};

/// Up to `limit` solutions, in ascending order.
pub fn solutions(puzzle: &Puzzle, limit: usize) -> Vec<Vec<u8>> {
    let (mut grid, mut found) = (puzzle.values().to_vec(), Vec::new());
    let fits_alone =
        |index: usize| grid[index] == 0 || options(puzzle, &grid, index).contains(&grid[index]);
    if (0..grid.len()).all(fits_alone) {
        fill(puzzle, &mut grid, limit, &mut found);
    }
    found.sort();
    found
}

fn fill(puzzle: &Puzzle, grid: &mut Vec<u8>, limit: usize, found: &mut Vec<Vec<u8>>) {
    let blanks = (0..grid.len()).filter(|&index| grid[index] == 0);
    let narrowest = blanks
        .map(|index| (index, options(puzzle, grid, index)))
        .min_by_key(|(_, options)| options.len());
    let Some((index, options)) = narrowest else { return found.push(grid.clone()) };
    for value in options {
        if found.len() < limit {
            grid[index] = value;
            fill(puzzle, grid, limit, found);
        }
    }
    grid[index] = 0;
}

fn options(puzzle: &Puzzle, grid: &[u8], index: usize) -> Vec<u8> {
    let side = puzzle.shape().side();
    let (rows, columns) = puzzle.shape().boxes().unwrap_or((1, side));
    let (row, column) = (index / side, index % side);
    let mut options: Vec<u8> =
        puzzle.allowed(Cell::new(row, column)).iter().map(|digit| digit.get()).collect();
    for n in 0..side {
        let in_box =
            (row / rows * rows + n / columns) * side + column / columns * columns + n % columns;
        for peer in [row * side + n, n * side + column, in_box] {
            options.retain(|&value| peer == index || value != grid[peer]);
        }
    }
    options
}

//! The two ends of making a random full grid: random givens to solve, and a shuffle of the
//! solution.

use rand::prelude::*;

use crate::{Cell, Puzzle, Shape};

/// Random givens for a quarter of the cells, less those that would clash.
/// Most such grids have many solutions.
pub fn random_givens(shape: Shape, random: &mut impl Rng) -> Puzzle {
    let (side, mut puzzle) = (shape.side(), Puzzle::blank(shape));
    let mut used = [[0_u64; Shape::MAX_SIDE]; 3];
    for _ in 0..side.max(shape.cell_count() / 4) {
        let [row, column, digit] = [(); 3].map(|()| random.random_range(0..side));
        let houses = [row, column, shape.box_of(Cell::new(row, column))];
        let value = &mut puzzle.values_mut()[row * side + column];
        if *value == 0 && used.iter().zip(houses).all(|(used, it)| used[it] >> digit & 1 == 0) {
            *value = digit as u8 + 1;
            used.iter_mut().zip(houses).for_each(|(used, it)| used[it] |= 1 << digit);
        }
    }
    puzzle
}

/// The grid with its digits, rows and columns shuffled in ways that keep it valid. This hides the
/// solver's bias toward certain solutions.
pub fn shuffled(shape: Shape, values: &[u8], random: &mut impl Rng) -> Puzzle {
    let side = shape.side();
    let (box_rows, box_columns) = shape.boxes().unwrap_or((1, 1));
    let [rows, columns, digits] =
        [box_rows, box_columns, 1].map(|group| order(side, group, random));
    let mut puzzle = Puzzle::blank(shape);
    for (line, &row) in puzzle.values_mut().chunks_mut(side).zip(&rows) {
        for (value, &column) in line.iter_mut().zip(&columns) {
            *value = digits[usize::from(values[row * side + column]) - 1] as u8 + 1;
        }
    }
    puzzle
}

/// A random order of `0..count` that keeps each block of `group` numbers together, as the rows of a
/// band must stay together: with 6 and 3, perhaps 4 3 5 0 2 1.
fn order(count: usize, group: usize, random: &mut impl Rng) -> Vec<usize> {
    let mut firsts = Vec::from_iter((0..count).step_by(group));
    firsts.shuffle(random);
    let mut order = Vec::from_iter(firsts.into_iter().flat_map(|first| first..first + group));
    order.chunks_mut(group).for_each(|members| members.shuffle(random));
    order
}

//! Random sound puzzles, some with a blank edge.

use ninefold::{Puzzle, Shape, Status};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

/// A puzzle from which no given can be taken. With `has_blank_edges`, one or two of its outer rows
/// and columns hold none.
pub fn minimal(side: usize, has_blank_edges: bool, random: &mut ChaCha8Rng) -> Puzzle {
    let shape = Shape::new(side).unwrap();
    let puzzle = |values: &[u8]| Puzzle::from_values(shape, values).unwrap();
    let is_sound = |values: &[u8]| puzzle(values).solve().status() == Status::Unique;
    loop {
        let mut values = full_grid(shape, random);
        let [row, column] = [(); 2].map(|()| *[0, side - 1, side].choose(random).unwrap());
        for cell in (0..side * side).filter(|it| it / side == row || it % side == column) {
            values[cell] = if has_blank_edges { 0 } else { values[cell] };
        }
        if !is_sound(&values) {
            continue;
        }
        let mut cells = Vec::from_iter(0..side * side);
        cells.shuffle(random);
        for cell in cells {
            let given = std::mem::take(&mut values[cell]);
            values[cell] = if is_sound(&values) { 0 } else { given };
        }
        return puzzle(&values);
    }
}

fn full_grid(shape: Shape, random: &mut ChaCha8Rng) -> Vec<u8> {
    loop {
        let mut values = vec![0; shape.cell_count()];
        for digit in 1..=shape.side() as u8 {
            values[random.random_range(0..shape.cell_count())] = digit;
        }
        if let Some(solution) = Puzzle::from_values(shape, &values).unwrap().solve().solution() {
            return solution.values().to_vec();
        }
    }
}

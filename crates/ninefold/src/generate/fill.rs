//! Random full grids: scatter some givens, solve, and shuffle the solution.

use rand::prelude::*;

use super::search::Searcher;
use crate::{Cell, Digit, Puzzle, Shape, Stopped};

/// Each blank grid, filled at random under its rules. A grid is left out if its random givens lead
/// to no solution.
pub fn full_grids(
    blanks: Vec<Puzzle>,
    searcher: Searcher,
    random: &mut impl Rng,
) -> Result<Vec<Puzzle>, Stopped> {
    let starts = Vec::from_iter(blanks.into_iter().map(|blank| match blank.is_variant() {
        true => random_givens_under_rules(blank, random),
        false => random_givens(blank.shape(), random),
    }));
    let answers = searcher.fill(&starts)?;
    let grids = starts.iter().zip(&answers).filter_map(|(start, answer)| {
        let values = answer.solution()?.values();
        Some(match start.is_variant() {
            true => relabelled(start, values, random),
            false => shuffled(start.shape(), values, random),
        })
    });
    Ok(grids.collect())
}

/// Random givens for a quarter of the cells, less those that would clash.
/// Most such grids have many solutions.
fn random_givens(shape: Shape, random: &mut impl Rng) -> Puzzle {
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

/// Adds a few random givens that break no rule. The result is likely, but not sure, to be solvable.
fn random_givens_under_rules(mut puzzle: Puzzle, random: &mut impl Rng) -> Puzzle {
    let shape = puzzle.shape();
    for _ in 0..shape.side() {
        let cell = shape.cell_at(random.random_range(0..shape.cell_count()));
        puzzle = puzzle.with(cell, puzzle.candidates(cell).iter().choose(random));
    }
    puzzle
}

/// `start` filled with its solution `values`, with the digits shuffled to hide the solver's bias.
/// Rows and columns stay where they are, since moving them would break a rule such as a diagonal.
fn relabelled(start: &Puzzle, values: &[u8], random: &mut impl Rng) -> Puzzle {
    let (mut full, mut names) =
        (start.clone(), Vec::from_iter(start.shape().digits().iter().map(Digit::get)));
    names.shuffle(random);
    full.values_mut()
        .iter_mut()
        .zip(values)
        .for_each(|(it, &value)| *it = names[usize::from(value) - 1]);
    full
}

/// The grid with its digits, rows and columns shuffled in ways that keep it valid. This hides the
/// solver's bias toward certain solutions.
fn shuffled(shape: Shape, values: &[u8], random: &mut impl Rng) -> Puzzle {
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

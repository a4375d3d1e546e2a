//! The variants that can be generated, and their full grids.

use rand::prelude::*;

use super::jigsaw;
use crate::{Diagonal, Digit, Puzzle, Rule, Shape};

/// A kind of variant to generate, in grids up to 16x16.
///
/// Unless the wish says otherwise, a person can solve it with no guess and no chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// No digit repeats on either long diagonal.
    Diagonal,
    /// Irregular regions take the place of the boxes.
    Jigsaw,
    /// Cages with sums cover the grid, which has no givens. It has no level: it falls to singles,
    /// intersections, the sets of digits that fit a cage, and the totals of houses.
    Killer,
}

impl Variant {
    /// Whether a [`Wish`](crate::Wish) for it may name a level.
    pub fn has_levels(self) -> bool {
        self != Variant::Killer
    }
}

pub const LARGEST_SIDE: usize = 16;

/// Adds a few random givens that break no rule. The result is likely, but not sure, to be solvable.
pub fn random_givens(mut puzzle: Puzzle, random: &mut impl Rng) -> Puzzle {
    let shape = puzzle.shape();
    for _ in 0..shape.side() {
        let cell = shape.cell_at(random.random_range(0..shape.cell_count()));
        puzzle = puzzle.with(cell, puzzle.candidates(cell).iter().choose(random));
    }
    puzzle
}

pub fn with_diagonals(shape: Shape) -> Puzzle {
    Puzzle::blank(shape)
        .with_sound_rules([Diagonal::Falling, Diagonal::Rising].map(Rule::Diagonal).into())
}

/// Whether a jigsaw's regions must be drawn around a full grid. Freely drawn regions nearly always
/// have a solution up to 9x9, and nearly never above.
pub fn needs_a_grid_first(shape: Shape) -> bool {
    shape.side() > 9
}

/// A jigsaw with these givens. If they fill the grid, they are its solution.
pub fn jigsaw_around(grid: &Puzzle, random: &mut impl Rng) -> Puzzle {
    let regions = jigsaw::regions(grid, random);
    let mut puzzle = Puzzle::blank(grid.shape().without_boxes());
    puzzle.values_mut().copy_from_slice(grid.values());
    puzzle.with_sound_rules(vec![Rule::Jigsaw(regions)])
}

/// `start` filled with its solution `values`, with the digits shuffled to hide the solver's bias.
pub fn relabelled(start: &Puzzle, values: &[u8], random: &mut impl Rng) -> Puzzle {
    let (mut full, mut names) =
        (start.clone(), Vec::from_iter(start.shape().digits().iter().map(Digit::get)));
    names.shuffle(random);
    full.values_mut()
        .iter_mut()
        .zip(values)
        .for_each(|(it, &value)| *it = names[usize::from(value) - 1]);
    full
}

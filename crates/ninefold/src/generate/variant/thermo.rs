//! Thermometers: list every smooth line along which the full grid's digits rise, and then take the
//! best-looking lines that still fit, one at a time.

use std::ops::RangeInclusive;

use itertools::Itertools;
use rand::prelude::*;

use crate::{Cell, Puzzle, Rule, Shape};

const LENGTHS: RangeInclusive<usize> = 3..=6;
const MOST_BENDS: usize = 2;
/// The share of the cells that thermometers cover, in percent.
const COVERAGE: usize = 42;

/// The eight steps as (rows down, columns right), clockwise from up. Odd ones are diagonal.
const STEPS: [(isize, isize); 8] =
    [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)];

/// Thermometers that never meet or cross, or `None` if they would leave part of the grid bare.
pub fn thermometers(full: &Puzzle, random: &mut impl Rng) -> Option<Vec<Rule>> {
    let shape = full.shape();
    let mut lines = rising_lines(full);
    lines.shuffle(random);
    let (mut chosen, mut is_covered) = (Vec::new(), vec![false; shape.cell_count()]);
    while chosen.iter().map(Vec::len).sum::<usize>() < shape.cell_count() * COVERAGE / 100 {
        let best = lines.iter().max_by_key(|line| line.appeal(shape, &is_covered))?.cells.clone();
        best.iter().for_each(|&cell| is_covered[shape.index_of(cell)] = true);
        lines.retain(|line| !meet_or_cross(&line.cells, &best));
        chosen.push(best);
    }
    chosen.sort_unstable();
    is_spread_out(shape, &is_covered).then(|| chosen.into_iter().map(Rule::Thermometer).collect())
}

#[derive(Clone)]
struct Line {
    cells: Vec<Cell>,
    /// The direction of each step, as an index into `STEPS`.
    steps: Vec<usize>,
}

fn rising_lines(full: &Puzzle) -> Vec<Line> {
    let shape = full.shape();
    let bulbs = shape.cells().map(|cell| Line { cells: vec![cell], steps: Vec::new() });
    let (mut growing, mut lines) = (Vec::from_iter(bulbs), Vec::new());
    while let Some(line) = growing.pop() {
        let tip = line.cells[line.cells.len() - 1];
        for (direction, &step) in STEPS.iter().enumerate() {
            let is_higher = |&next: &Cell| full.given(next) > full.given(tip);
            let Some(next) = shape.step(tip, step).filter(is_higher) else { continue };
            let mut longer = line.clone();
            longer.cells.push(next);
            longer.steps.push(direction);
            if longer.cells.len() <= *LENGTHS.end() && longer.is_smooth() {
                growing.push(longer);
            }
        }
        if LENGTHS.contains(&line.cells.len()) {
            lines.push(line);
        }
    }
    lines
}

impl Line {
    /// The turn at each bend, in eighths of a circle clockwise: 1 and 2 are to the right, 7 and 6
    /// to the left.
    fn bends(&self) -> impl Iterator<Item = usize> + Clone {
        self.steps.windows(2).map(|it| (it[1] + 8 - it[0]) % 8).filter(|&turn| turn != 0)
    }

    /// Whether the line bends seldom, always to the same side, and never sharply: an L, a U or an
    /// arc, but no Z or V. A right angle is allowed only between a row and a column.
    fn is_smooth(&self) -> bool {
        let is_gentle = |steps: &[usize]| match (steps[1] + 8 - steps[0]) % 8 {
            0 | 1 | 7 => true,
            2 | 6 => !is_diagonal(steps[0]),
            _ => false,
        };
        self.steps.windows(2).all(is_gentle)
            && self.bends().count() <= MOST_BENDS
            && self.bends().map(|turn| turn < 4).all_equal()
    }

    /// Higher for a line that is long, straight, along rows and columns, and clear of the cells
    /// that are already covered. The weights were chosen by looking at printed pages.
    fn appeal(&self, shape: Shape, is_covered: &[bool]) -> isize {
        let around = |&cell: &Cell| STEPS.iter().filter_map(move |&step| shape.step(cell, step));
        let contacts =
            self.cells.iter().flat_map(around).filter(|&it| is_covered[shape.index_of(it)]);
        let diagonals = self.steps.iter().filter(|&&direction| is_diagonal(direction));
        let flaws = self.bends().count() + 2 * diagonals.count() + contacts.count();
        4 * self.cells.len() as isize - flaws as isize
    }
}

fn is_diagonal(direction: usize) -> bool {
    direction % 2 == 1
}

/// Lines that share no cell can still cross, where two diagonal steps have the same midpoint.
fn meet_or_cross(one: &[Cell], other: &[Cell]) -> bool {
    let doubled_midpoint =
        |step: &[Cell]| (step[0].row() + step[1].row(), step[0].column() + step[1].column());
    one.iter().any(|cell| other.contains(cell))
        || one
            .windows(2)
            .map(doubled_midpoint)
            .any(|it| other.windows(2).map(doubled_midpoint).contains(&it))
}

/// Whether every square of a third of the grid's side, 3x3 in a 9x9, has a covered cell.
fn is_spread_out(shape: Shape, is_covered: &[bool]) -> bool {
    let (side, width) = (shape.side(), shape.side().div_ceil(3).max(3));
    let square = |top, left| (top..top + width).cartesian_product(left..left + width);
    (0..=side - width)
        .cartesian_product(0..=side - width)
        .all(|(top, left)| square(top, left).any(|(row, column)| is_covered[row * side + column]))
}

//! Links the centres of neighbouring cells into rows and columns.
//!
//! A lattice grows outward from one cell. Each new cell is sought one step from a known one, and the
//! step is corrected as it goes, so the lattice follows perspective and the curve of a page.

use std::collections::{BTreeMap, VecDeque};

use glam::{IVec2, Mat2, Vec2, ivec2};

use super::centres::Centre;

/// How far a neighbour may be from where it is expected, as a share of the step. Some apps leave a
/// gap of 0.15 between boxes, and the gap to a keypad or to another grid is mostly above 0.3.
const TOLERANCE: f32 = 0.27;
/// Fewer cells are no grid. A keypad has about this many keys.
const FEWEST_CELLS: usize = 13;

/// Cells by their column and row, counted from 0. Some may be missing.
#[derive(Clone, Debug)]
pub struct Lattice {
    pub cells: Vec<(IVec2, Centre)>,
}

impl Lattice {
    pub fn all_in(centres: &[Centre]) -> Vec<Lattice> {
        let mut is_taken = vec![false; centres.len()];
        let mut lattices = Vec::new();
        for seed in 0..centres.len() {
            if !is_taken[seed]
                && let Some(steps) = steps_around(centres[seed], centres)
            {
                lattices.push(grow(seed, steps, centres, &mut is_taken).trimmed());
            }
        }
        lattices.retain(|it| it.cells.len() >= FEWEST_CELLS);
        lattices
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> IVec2 {
        self.cells.iter().fold(IVec2::ZERO, |size, (index, _)| size.max(index + 1))
    }

    pub fn middle(&self) -> Vec2 {
        self.cells.iter().map(|(_, it)| it.place).sum::<Vec2>() / self.cells.len() as f32
    }

    /// Each cell counts as far as the finder is sure of it.
    pub fn area(&self) -> f32 {
        self.cells.iter().map(|(_, it)| it.pitch * it.pitch * it.strength).sum()
    }

    /// How sure the finder is of the average cell.
    pub fn strength(&self) -> f32 {
        self.cells.iter().map(|(_, it)| it.strength).sum::<f32>() / self.cells.len() as f32
    }

    pub fn covers(&self, place: Vec2) -> bool {
        self.cells.iter().any(|(_, it)| it.place.distance(place) < it.pitch)
    }

    /// The square of this side whose first cell is at `corner`.
    pub fn window(&self, corner: IVec2, side: i32) -> Lattice {
        let moved = self.cells.iter().map(|&(index, centre)| (index - corner, centre));
        let is_inside = |index: IVec2| index.min_element() >= 0 && index.max_element() < side;
        Lattice { cells: moved.filter(|(index, _)| is_inside(*index)).collect() }
    }

    /// Without the rows and columns at its edges that are far weaker than most, such as a few buttons
    /// that touch the grid.
    fn trimmed(mut self) -> Lattice {
        for axis in 0..2 {
            let mut lines = BTreeMap::<i32, f32>::new();
            self.cells
                .iter()
                .for_each(|(index, it)| *lines.entry(index[axis]).or_default() += it.strength);
            let mut strengths = Vec::from_iter(lines.values().copied());
            strengths.sort_by(f32::total_cmp);
            lines.retain(|_, strength| *strength >= 0.55 * strengths[strengths.len() / 2]);
            let first = lines.keys().next().copied().unwrap_or(0);
            let last = lines.keys().next_back().copied().unwrap_or(0);
            self.cells.retain(|(index, _)| (first..=last).contains(&index[axis]));
            self.cells.iter_mut().for_each(|(index, _)| index[axis] -= first);
        }
        self
    }
}

/// The steps to the next column and to the next row, if the cell has neighbours on all four sides.
fn steps_around(cell: Centre, centres: &[Centre]) -> Option<Mat2> {
    let mut ways = Vec::from_iter(centres.iter().map(|it| it.place - cell.place));
    ways.retain(|way| (0.55..1.6).contains(&(way.length() / cell.pitch)));
    ways.sort_by(|one, other| one.length().total_cmp(&other.length()));
    let has_opposite = |way: &Vec2| ways.iter().any(|it| (it + way).length() < 0.2 * way.length());
    let one = ways.first().copied().filter(has_opposite)?;
    let is_square_to_it = |way: &Vec2| way.normalize().dot(one.normalize()).abs() < 0.5;
    let other = ways.iter().copied().find(is_square_to_it).filter(has_opposite)?;
    let (across, down) = if one.x.abs() > other.x.abs() { (one, other) } else { (other, one) };
    let across = across * across.x.signum();
    Some(Mat2::from_cols(across, down * across.perp_dot(down).signum()))
}

fn grow(seed: usize, steps: Mat2, centres: &[Centre], is_taken: &mut [bool]) -> Lattice {
    is_taken[seed] = true;
    let mut cells = vec![(IVec2::ZERO, centres[seed])];
    let mut edge = VecDeque::from([(IVec2::ZERO, centres[seed].place, steps)]);
    while let Some((index, place, steps)) = edge.pop_front() {
        for (axis, sign) in [(0, 1), (0, -1), (1, 1), (1, -1)] {
            let next = index + [ivec2(sign, 0), ivec2(0, sign)][axis];
            let step = steps.col(axis) * sign as f32;
            let is_there = |&it: &usize| {
                !is_taken[it]
                    && centres[it].place.distance(place + step) < TOLERANCE * step.length()
            };
            if cells.iter().all(|(known, _)| *known != next)
                && let Some(found) = (0..centres.len()).find(is_there)
            {
                is_taken[found] = true;
                let mut steps = steps;
                *steps.col_mut(axis) = step.lerp(centres[found].place - place, 0.4) * sign as f32;
                cells.push((next, centres[found]));
                edge.push_back((next, centres[found].place, steps));
            }
        }
    }
    Lattice { cells }
}

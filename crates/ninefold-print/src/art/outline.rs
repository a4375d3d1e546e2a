//! Traces the outline of a set of cells, for cages and regions.

use ninefold::{Cell, Shape};

use crate::drawing::Point;
use crate::drawing::figure::Figure;

/// Right, down, left and up, as changes of row and column. Each is a right turn from the last.
const HEADINGS: [(isize, isize); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

/// A closed line, clockwise around cells and anticlockwise around a hole.
pub type Loop = Vec<Corner>;

#[derive(Clone, Copy)]
pub struct Corner {
    pub at: Point,
    /// The cell whose top left corner it is, if the line turns there from going up to going right.
    pub top_left_of: Option<Cell>,
}

/// Splits the cells into groups that are connected through shared edges.
pub fn pieces(cells: &[Cell], shape: Shape) -> Vec<Vec<Cell>> {
    let (mut left, mut pieces) = (Set::of(cells, shape), Vec::new());
    for &start in cells {
        let (mut piece, mut done) = (Vec::from_iter(left.take(start)), 0);
        while let Some(&cell) = piece.get(done) {
            for heading in 0..4 {
                piece.extend(left.beside(cell, heading).and_then(|it| left.take(it)));
            }
            done += 1;
        }
        pieces.extend((done > 0).then_some(piece));
    }
    pieces
}

/// The outline, drawn `inset` inside the cells. The first loop ends at the top left corner of the
/// first cell in reading order.
pub fn loops(cells: &[Cell], shape: Shape, inset: f32) -> Vec<Loop> {
    let (set, mut loops) = (Set::of(cells, shape), Vec::new());
    // Every loop runs along the top of some cell.
    let mut untraced = Set::of(cells, shape);
    for start in shape.cells() {
        if untraced.take(start).is_none() || set.beside(start, 3).is_some() {
            continue;
        }
        let (mut cell, mut heading, mut corners) = (start, 0, Vec::new());
        loop {
            if heading == 0 {
                untraced.take(cell);
            }
            let left = (heading + 3) % 4;
            let edge = super::middle(cell) + vector(left) * (0.5 - inset);
            match set.beside(cell, heading).map(|ahead| (ahead, set.beside(ahead, left))) {
                Some((ahead, None)) => cell = ahead,
                Some((_, Some(diagonal))) => {
                    let at = edge + vector(heading) * (0.5 + inset);
                    corners.push(Corner { at, top_left_of: None });
                    (cell, heading) = (diagonal, left);
                }
                None => {
                    let at = edge + vector(heading) * (0.5 - inset);
                    corners.push(Corner { at, top_left_of: (heading == 3).then_some(cell) });
                    heading = (heading + 1) % 4;
                }
            }
            if (cell, heading) == (start, 0) {
                break;
            }
        }
        loops.push(corners);
    }
    loops
}

pub fn figure(loops: &[Loop]) -> Figure {
    loops.iter().fold(Figure::default(), |figure, corners| {
        figure.and_polygon(&Vec::from_iter(corners.iter().map(|it| it.at)))
    })
}

/// Each cell that shares an edge with `cell`, and the unit vector toward it.
pub fn neighbours(cell: Cell, shape: Shape) -> impl Iterator<Item = (Cell, Point)> {
    (0..4).filter_map(move |heading| Some((step(cell, heading, shape.side())?, vector(heading))))
}

fn vector(heading: usize) -> Point {
    Point { x: HEADINGS[heading].1 as f32, y: HEADINGS[heading].0 as f32 }
}

fn step(from: Cell, heading: usize, side: usize) -> Option<Cell> {
    let (down, right) = HEADINGS[heading];
    let moved = |at: usize, by| at.checked_add_signed(by).filter(|&it| it < side);
    Some(Cell::new(moved(from.row(), down)?, moved(from.column(), right)?))
}

/// A set of cells, as a mask of columns for each row.
struct Set(Vec<u64>);

impl Set {
    fn of(cells: &[Cell], shape: Shape) -> Set {
        let mut rows = vec![0; shape.side()];
        cells.iter().for_each(|cell| rows[cell.row()] |= 1 << cell.column());
        Set(rows)
    }

    fn holds(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 == 1
    }

    fn take(&mut self, cell: Cell) -> Option<Cell> {
        let was_there = self.holds(cell);
        self.0[cell.row()] &= !(1 << cell.column());
        was_there.then_some(cell)
    }

    fn beside(&self, cell: Cell, heading: usize) -> Option<Cell> {
        step(cell, heading, self.0.len()).filter(|&it| self.holds(it))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Twice the area that a loop encloses, negative for a hole.
    fn double_area(corners: &Loop) -> f32 {
        let next = corners.iter().cycle().skip(1);
        corners.iter().zip(next).map(|(a, b)| a.at.x * b.at.y - b.at.x * a.at.y).sum()
    }

    #[test]
    fn the_loops_of_every_set_in_a_4x4_enclose_just_its_cells() {
        let shape = Shape::new(4).unwrap();
        for mask in 0..=u16::MAX {
            let is_in = |cell: &Cell| mask >> (cell.row() * 4 + cell.column()) & 1 == 1;
            let cells = Vec::from_iter(shape.cells().filter(is_in));
            let areas = Vec::from_iter(loops(&cells, shape, 0.0).iter().map(double_area));
            assert_eq!(areas.iter().sum::<f32>(), 2.0 * cells.len() as f32);
            assert_eq!(areas.iter().filter(|&&it| it > 0.0).count(), pieces(&cells, shape).len());
        }
    }
}

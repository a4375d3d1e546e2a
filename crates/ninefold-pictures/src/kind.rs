//! Tells a plain Sudoku, and the shape of its boxes, from the puzzles that must be refused.

use ninefold::{Cell, Shape};

use crate::Refusal;
use crate::look::Sight;

/// The least mark, a dot, touches two cells. One marked cell is more likely a stroke of a pen.
const FEWEST_MARKED_CELLS: usize = 2;
/// One or two other signs are more likely blots than letters.
const FEWEST_OTHER_SIGNS: usize = 4;
/// How sure the reader must be of a mark, a sign or a border, for it to count.
const SURE: f32 = 0.8;

pub fn shape_of(sights: &[Sight], side: usize) -> Result<Shape, Refusal> {
    let count = |likelihood: &dyn Fn(&Sight) -> f32| {
        sights.iter().filter(|it| likelihood(it) > SURE).count()
    };
    if count(&|it| it.marked) >= FEWEST_MARKED_CELLS {
        return Err(Refusal::Variant);
    }
    // The usual boxes come first, so they win where the grid shows no borders.
    let boxes = (2..side).filter(|rows| side.is_multiple_of(*rows));
    let shapes = boxes.filter_map(|rows| Shape::with_boxes(rows, side / rows).ok());
    let fitting = shapes.filter(|&shape| !has_other_regions(sights, shape));
    let misfit = |&shape: &Shape| {
        let missing: f32 = borders(sights, shape, true).map(|it| 1.0 - it).sum();
        (missing + borders(sights, shape, false).sum::<f32>()).round() as u32
    };
    let shape = fitting.min_by_key(misfit).ok_or(Refusal::Irregular)?;
    if count(&|it| it.signs[side + 1..].iter().sum()) >= FEWEST_OTHER_SIGNS {
        return Err(Refusal::OtherSigns(side));
    }
    if count(&|it| it.signs[0]) == sights.len() {
        return Err(Refusal::Empty);
    }
    Ok(shape)
}

/// A few borders within boxes may be the frame that an app draws around the chosen cell. But a frame
/// leaves no gaps in the borders between them.
fn has_other_regions(sights: &[Sight], shape: Shape) -> bool {
    let strays = borders(sights, shape, false).filter(|&it| it > SURE).count();
    let gaps = borders(sights, shape, true).filter(|&it| it < 1.0 - SURE).count();
    strays > shape.side() / 2 || strays >= 2 && gaps >= 1
}

/// Whether nearly all the borders between this shape's boxes were seen.
pub fn shows_boxes(sights: &[Sight], shape: Shape) -> bool {
    borders(sights, shape, true).map(|it| it - 0.9).sum::<f32>() > 0.0
}

/// The likelihood of a border at each edge that lies between two boxes, or else at each within a box.
fn borders(sights: &[Sight], shape: Shape, between_boxes: bool) -> impl Iterator<Item = f32> {
    let edges = shape.cells().zip(sights).flat_map(|(cell, sight)| {
        let (row, column) = (cell.row(), cell.column());
        [
            (cell, (row, column + 1), sight.right_border),
            (cell, (row + 1, column), sight.lower_border),
        ]
    });
    edges.filter_map(move |(cell, (row, column), border)| {
        let next = (row.max(column) < shape.side()).then(|| Cell::new(row, column))?;
        ((shape.box_of(cell) != shape.box_of(next)) == between_boxes).then_some(border)
    })
}

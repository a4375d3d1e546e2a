//! Tells a plain Sudoku, and the shape of its boxes, from the puzzles that must be refused.

use ninefold::{Cell, Shape};

use crate::Refusal;
use crate::look::Sight;

/// One or two marked cells are more likely a stroke of a pen than a variant.
const FEWEST_MARKED_CELLS: usize = 3;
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
    let counted = shapes.map(|shape| (borders_within_boxes(sights, shape), shape));
    // An app may draw a frame around the chosen cell, which has four sides.
    let fitting =
        counted.min_by_key(|(borders, _)| *borders).filter(|(borders, _)| *borders <= side / 2);
    let (_, shape) = fitting.ok_or(Refusal::Irregular)?;
    if count(&|it| it.signs[side + 1..].iter().sum()) >= FEWEST_OTHER_SIGNS {
        return Err(Refusal::OtherSigns(side));
    }
    Ok(shape)
}

/// How many borders were seen between two cells that share a box in this shape.
fn borders_within_boxes(sights: &[Sight], shape: Shape) -> usize {
    let edges = shape.cells().zip(sights).flat_map(|(cell, sight)| {
        let (row, column) = (cell.row(), cell.column());
        [
            (cell, (row, column + 1), sight.right_border),
            (cell, (row + 1, column), sight.lower_border),
        ]
    });
    let is_within_box = |cell, (row, column): (usize, usize)| {
        row.max(column) < shape.side() && shape.box_of(cell) == shape.box_of(Cell::new(row, column))
    };
    edges.filter(|&(cell, next, border)| border > SURE && is_within_box(cell, next)).count()
}

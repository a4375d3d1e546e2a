//! Regions as the formats hold them, a label for each cell, and as a puzzle does.

use std::collections::BTreeMap;

use ninefold::{Cell, Error, Puzzle, Rule, Shape};

/// The cell's box. In a Latin square, its row.
pub fn box_of(shape: Shape, cell: Cell) -> usize {
    let (rows, columns) = shape.boxes().unwrap_or((1, shape.side()));
    cell.row() / rows * rows + cell.column() / columns
}

pub fn boxes(shape: Shape) -> Vec<Vec<Cell>> {
    gather(shape, shape.cells().map(|cell| Some(box_of(shape, cell))))
}

/// The cells of each label, with the regions in the order of their first cells.
pub fn gather<L: Ord>(shape: Shape, labels: impl Iterator<Item = Option<L>>) -> Vec<Vec<Cell>> {
    let mut regions: BTreeMap<L, Vec<Cell>> = BTreeMap::new();
    for (cell, label) in shape.cells().zip(labels) {
        label.into_iter().for_each(|label| regions.entry(label).or_default().push(cell));
    }
    let mut regions = Vec::from_iter(regions.into_values());
    crate::sort::order_few(&mut regions, Vec::clone);
    regions
}

/// The plainest blank puzzle that has these regions, as [`gather`] gives them, and no others.
pub fn blank_with(side: usize, regions: Vec<Vec<Cell>>) -> Result<Puzzle, Error> {
    let latin = Shape::latin(side)?;
    let mut shapes = (1..side)
        .filter(|&rows| side.is_multiple_of(rows))
        .filter_map(|rows| Shape::with_boxes(rows, side / rows).ok());
    match shapes.find(|&shape| boxes(shape) == regions) {
        Some(shape) => Ok(Puzzle::blank(shape)),
        None if regions.is_empty() => Ok(Puzzle::blank(latin)),
        None => Puzzle::blank(latin).with_rule(Rule::Jigsaw(regions)),
    }
}

pub fn jigsaw(puzzle: &Puzzle) -> Option<&[Vec<Cell>]> {
    puzzle.rules().iter().find_map(|rule| match rule {
        Rule::Jigsaw(regions) => Some(&regions[..]),
        _ => None,
    })
}

/// The regions that region sum lines and disjoint groups go by.
pub fn of(puzzle: &Puzzle) -> Vec<Vec<Cell>> {
    jigsaw(puzzle).map_or_else(|| boxes(puzzle.shape()), <[_]>::to_vec)
}

/// For each cell in reading order, which of the regions it is in.
pub fn labels(shape: Shape, regions: &[Vec<Cell>]) -> Vec<Option<usize>> {
    let mut labels = vec![None; shape.cell_count()];
    for (label, region) in regions.iter().enumerate() {
        region.iter().for_each(|it| labels[it.row() * shape.side() + it.column()] = Some(label));
    }
    labels
}

/// For each place within a region, the cells that have it.
pub fn disjoint_groups(mut regions: Vec<Vec<Cell>>) -> Vec<Vec<Cell>> {
    regions.iter_mut().for_each(|region| region.sort_unstable());
    let places = regions.iter().map(Vec::len).max().unwrap_or(0);
    let group = |place| regions.iter().filter_map(|it| it.get(place).copied()).collect();
    (0..places).map(group).collect()
}

pub fn are_neighbours([one, other]: [Cell; 2]) -> bool {
    one.row().abs_diff(other.row()) + one.column().abs_diff(other.column()) == 1
}

//! Converts between regions as formats write them, a label for each cell, and as lists of cells.

use std::collections::BTreeMap;
use std::collections::BTreeSet;

use ninefold::{Cell, Error, Outside, Puzzle, Rule, Shape};

pub fn boxes(shape: Shape) -> Vec<Vec<Cell>> {
    gather(shape, shape.cells().map(|cell| Some(shape.box_of(cell))))
}

/// The cells of each label, with the regions in the order of their first cells.
pub fn gather<L: Ord>(shape: Shape, labels: impl Iterator<Item = Option<L>>) -> Vec<Vec<Cell>> {
    let mut regions: BTreeMap<L, Vec<Cell>> = BTreeMap::new();
    for (cell, label) in shape.cells().zip(labels) {
        label.into_iter().for_each(|label| regions.entry(label).or_default().push(cell));
    }
    let mut regions = Vec::from_iter(regions.into_values());
    regions.sort();
    regions
}

/// The regions of a jigsaw's map, which has a label for each cell in reading order. `None` unless
/// there are `side` regions of `side` cells, each in one piece.
pub fn from_map<L: Ord>(
    side: usize,
    labels: impl IntoIterator<Item = L>,
) -> Option<Vec<Vec<Cell>>> {
    let shape = Shape::latin(side).ok()?;
    let labels = Vec::from_iter(labels.into_iter().take(shape.cell_count() + 1));
    if labels.len() != shape.cell_count() {
        return None;
    }
    let regions = pieces(shape, |one, other| labels[one] == labels[other]);
    let is_sound = regions.iter().all(|region| region.len() == side)
        && BTreeSet::from_iter(&labels).len() == side;
    is_sound.then_some(regions)
}

/// Cuts the grid into connected pieces, in the order of [`gather`]. `are_joined` is asked about
/// neighbours, by their places in reading order, the earlier first.
pub fn pieces(shape: Shape, are_joined: impl Fn(usize, usize) -> bool) -> Vec<Vec<Cell>> {
    let (side, count) = (shape.side(), shape.cell_count());
    let mut piece_of = vec![None; count];
    for first in 0..count {
        let mut reached = vec![first];
        while let Some(at) = reached.pop() {
            if piece_of[at].is_some() {
                continue;
            }
            piece_of[at] = Some(first);
            let neighbours = [
                at.checked_sub(side),
                (at % side > 0).then(|| at - 1),
                (at % side < side - 1).then_some(at + 1),
                (at + side < count).then_some(at + side),
            ];
            let is_joined = |&next: &usize| are_joined(at.min(next), at.max(next));
            reached.extend(neighbours.into_iter().flatten().filter(is_joined));
        }
    }
    gather(shape, piece_of.into_iter())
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
        region.iter().for_each(|it| labels[shape.index_of(*it)] = Some(label));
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

/// The stretches into which the borders of the puzzle's regions cut a line.
pub fn stretches<'a>(puzzle: &Puzzle, line: &'a [Cell]) -> Vec<&'a [Cell]> {
    let shape = puzzle.shape();
    let labels = labels(shape, &of(puzzle));
    let label = |cell: &Cell| labels.get(shape.index_of(*cell));
    line.chunk_by(|one, next| label(one) == label(next)).collect()
}

/// A region sum line that means the same to every program. Programs differ on whether the ends of
/// a loop join, so a loop is opened at a border, if it crosses one.
pub fn without_loop(puzzle: &Puzzle, mut line: Vec<Cell>) -> Vec<Cell> {
    if line.first() == line.last()
        && let [first, _, ..] = stretches(puzzle, &line)[..]
    {
        let border = first.len();
        line.pop();
        line.rotate_left(border);
    }
    line
}

/// The line's cells in order, without those that a loop or a fork passes again.
pub fn each_once(line: &[Cell]) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    line.iter().copied().filter(|&cell| seen.insert(cell)).collect()
}

/// The clue's place, from its row and column in a lattice where the grid's own count from 1. `None`
/// for a corner or a place inside the grid.
pub fn outside(shape: Shape, (row, column): (usize, usize)) -> Option<Outside> {
    let inside = |at: usize| at.checked_sub(1).filter(|&at| at < shape.side());
    match (inside(row), inside(column)) {
        (Some(row), None) if column == 0 => Some(Outside::Left(row)),
        (Some(row), None) => Some(Outside::Right(row)),
        (None, Some(column)) if row == 0 => Some(Outside::Top(column)),
        (None, Some(column)) => Some(Outside::Bottom(column)),
        _ => None,
    }
}

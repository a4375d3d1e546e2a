//! Random jigsaw regions: start from regular ones, and let adjacent regions trade cells.

use rand::prelude::*;

use crate::sorting::sort_by_key;
use crate::{Cell, Puzzle, Rule, Shape};

const TRADES_TO_TRY_PER_CELL: usize = 60;

/// Whether a jigsaw's regions must be drawn around a full grid. Freely drawn regions nearly always
/// have a solution up to 9x9, and nearly never above.
pub fn needs_a_grid_first(shape: Shape) -> bool {
    shape.side() > 9
}

/// A jigsaw with these givens. If they fill the grid, they are its solution.
pub fn around(grid: &Puzzle, random: &mut impl Rng) -> Puzzle {
    let mut puzzle = Puzzle::blank(grid.shape().without_boxes());
    puzzle.values_mut().copy_from_slice(grid.values());
    puzzle.with_sound_rules(vec![Rule::Jigsaw(regions(grid, random))])
}

/// Random connected regions. Only cells with the same value are traded, so a full grid that fits
/// its boxes fits these regions too.
fn regions(grid: &Puzzle, random: &mut impl Rng) -> Vec<Vec<Cell>> {
    let (shape, side) = (grid.shape(), grid.shape().side());
    let mut map = RegionMap { side, region_of: initial_regions(shape) };
    // Limit the total length of the borders, or the regions would become long and thin.
    let longest = (3.2 * side as f64 * ((side as f64).sqrt() - 1.0)) as usize;
    for _ in 0..TRADES_TO_TRY_PER_CELL * shape.cell_count() {
        let one = random.random_range(0..shape.cell_count());
        let Some(theirs) = map.neighbours(one).map(|it| map.region_of[it]).choose(random) else {
            continue;
        };
        let ours = map.region_of[one];
        let can_trade = |&other: &usize| {
            grid.values()[other] == grid.values()[one]
                && map.neighbours(other).any(|it| map.region_of[it] == ours)
        };
        let Some(other) =
            map.cells_of(theirs).filter(|_| theirs != ours).filter(can_trade).choose(random)
        else {
            continue;
        };
        let before = map.border_length();
        map.region_of.swap(one, other);
        if map.border_length() > longest.max(before)
            || !map.is_valid_region(ours)
            || !map.is_valid_region(theirs)
        {
            map.region_of.swap(one, other);
        }
    }
    let region = |index| Vec::from_iter(map.cells_of(index).map(|cell| shape.cell_at(cell)));
    let mut regions = Vec::from_iter((0..side).map(region));
    regions.sort_unstable();
    regions
}

/// Each cell's region at the start: its box, or without boxes, its piece of a path that winds
/// through bands of rows.
fn initial_regions(shape: Shape) -> Vec<usize> {
    if shape.boxes().is_some() {
        return shape.cells().map(|cell| shape.box_of(cell)).collect();
    }
    let (side, height) = (shape.side(), shape.side().isqrt());
    let mut path = Vec::from_iter(0..shape.cell_count());
    sort_by_key(&mut path, |&cell| {
        let (band, column) = (cell / side / height, cell % side);
        (band, if band % 2 == 0 { column } else { side - column })
    });
    let mut region_of = vec![0; path.len()];
    path.iter().enumerate().for_each(|(nth, &cell)| region_of[cell] = nth / side);
    region_of
}

struct RegionMap {
    side: usize,
    region_of: Vec<usize>,
}

impl RegionMap {
    fn cells_of(&self, region: usize) -> impl Iterator<Item = usize> + Clone {
        (0..self.region_of.len()).filter(move |&cell| self.region_of[cell] == region)
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + use<> {
        let (side, column) = (self.side, cell % self.side);
        let beside = [(column > 0).then(|| cell - 1), (column + 1 < side).then_some(cell + 1)];
        let below = Some(cell + side).filter(|&it| it < side * side);
        [cell.checked_sub(side), below].into_iter().chain(beside).flatten()
    }

    /// The total length of the borders: how many pairs of neighbours lie in different regions.
    fn border_length(&self) -> usize {
        let across = self.region_of.chunks(self.side).flat_map(|row| row.iter().zip(&row[1..]));
        let down = self.region_of.iter().zip(&self.region_of[self.side..]);
        across.filter(|(a, b)| a != b).count() + down.filter(|(a, b)| a != b).count()
    }

    /// Whether the region is connected, and is not just a row or a column.
    fn is_valid_region(&self, region: usize) -> bool {
        let (mut reached, mut nth) = (Vec::from_iter(self.cells_of(region).take(1)), 0);
        while let Some(&cell) = reached.get(nth) {
            for next in self.neighbours(cell) {
                if self.region_of[next] == region && !reached.contains(&next) {
                    reached.push(next);
                }
            }
            nth += 1;
        }
        let differs_in =
            |line: &dyn Fn(usize) -> usize| reached.iter().any(|&it| line(it) != line(reached[0]));
        reached.len() == self.side
            && differs_in(&|it| it / self.side)
            && differs_in(&|it| it % self.side)
    }
}

//! Killers: each cell starts as a cage of its own, and neighbours merge for as long as deduction
//! alone still solves the puzzle.

use rand::prelude::*;

use super::Symmetry;
use crate::solve::yields_to_deduction;
use crate::{Cell, Digit, DigitSet, Puzzle, Rule, Solver, Stopped};

/// The largest cage after each pass. Small ones come first, so that few cells are left alone.
const PASSES: [usize; 4] = [2, 3, 4, 5];

/// A killer whose solution is this grid, unless too many cells had to stay alone.
pub fn cages_for(
    full: &Puzzle,
    symmetry: Symmetry,
    solver: &Solver,
    random: &mut impl Rng,
) -> Result<Option<Puzzle>, Stopped> {
    let shape = full.shape();
    let mut cages = Cages { full, cage_of: (0..shape.cell_count()).collect() };
    let mut walls = shape.neighbours();
    // Published killers have about three cells to a cage.
    let fewest = random.random_range(shape.cell_count() * 10 / 33..=shape.cell_count() * 10 / 27);
    for largest in PASSES.map(|it| it.min(shape.side() - 1)) {
        walls.shuffle(random);
        for &wall in &walls {
            let has_loner = wall.iter().any(|&cell| cages.mates(cell).count() == 1);
            let is_wanted = has_loner || largest > 3 && cages.count() > fewest;
            let merged = cages.without(wall, symmetry, largest).filter(|_| is_wanted);
            let Some(merged) = merged else { continue };
            solver.check_stop()?;
            if yields_to_deduction(&merged.puzzle()) {
                cages = merged;
            }
        }
    }
    // A cage of one cell is a given in disguise. A large grid cannot do without some.
    let loners = shape.cells().filter(|&cell| cages.mates(cell).count() == 1).count();
    let is_small = shape.side() <= 9 && shape.boxes().is_some();
    let most_loners = if is_small { 1 } else { shape.cell_count() / 8 };
    Ok((loners <= most_loners).then(|| cages.puzzle()))
}

struct Cages<'a> {
    full: &'a Puzzle,
    /// For each cell, the first cell of its cage.
    cage_of: Vec<usize>,
}

impl<'a> Cages<'a> {
    fn count(&self) -> usize {
        self.cage_of.iter().enumerate().filter(|(cell, first)| cell == *first).count()
    }

    fn mates(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.full.shape();
        let cage = self.cage_of[shape.index_of(cell)];
        (cage..self.cage_of.len())
            .filter(move |&it| self.cage_of[it] == cage)
            .map(move |it| shape.cell_at(it))
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.mates(cell).filter_map(|it| self.full.given(it)).collect()
    }

    /// With this wall and its images taken out, if that makes new cages, and proper ones.
    fn without(&self, wall: [Cell; 2], symmetry: Symmetry, largest: usize) -> Option<Cages<'a>> {
        let shape = self.full.shape();
        let mut merged = Cages { full: self.full, cage_of: self.cage_of.clone() };
        let image = |wall: &[Cell; 2]| Some(wall.map(|cell| symmetry.image(cell, shape)));
        for wall in std::iter::successors(Some(wall), image).take(4) {
            let [one, other] = wall.map(|cell| merged.cage_of[shape.index_of(cell)]);
            merged
                .cage_of
                .iter_mut()
                .filter(|it| **it == one.max(other))
                .for_each(|it| *it = one.min(other));
            let size = merged.mates(wall[0]).count();
            if size > largest || merged.digits(wall[0]).len() < size {
                return None;
            }
        }
        (merged.cage_of != self.cage_of).then_some(merged)
    }

    fn puzzle(&self) -> Puzzle {
        let shape = self.full.shape();
        let firsts = shape
            .cells()
            .filter(|&cell| self.cage_of[shape.index_of(cell)] == shape.index_of(cell));
        let cage = |first| {
            let sum = self.digits(first).iter().map(Digit::get).map(u16::from).sum();
            Rule::Cage { cells: self.mates(first).collect(), sum: Some(sum) }
        };
        Puzzle::blank(shape).with_sound_rules(firsts.map(cage).collect())
    }
}

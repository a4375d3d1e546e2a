//! Killers: each cell starts as a cage of its own, and neighbours merge for as long as the allowed
//! techniques still solve the puzzle.

use rand::prelude::*;

use super::IsSolvable;
use crate::{Cell, Digit, DigitSet, Puzzle, Rule, Stopped, Symmetry};

/// The largest cage that each pass may make. Small cages come first, so that few cells stay alone.
const PASSES: [usize; 4] = [2, 3, 4, 5];

/// Cages that lead to this grid with no givens, or `None` if too many one-cell cages are left.
pub fn cages(
    full: &Puzzle,
    symmetry: Symmetry,
    is_solvable: &IsSolvable,
    random: &mut impl Rng,
) -> Result<Option<Vec<Rule>>, Stopped> {
    let shape = full.shape();
    let mut cages = Cages { full, cage_of: (0..shape.cell_count()).collect() };
    let mut edges = shape.neighbours();
    // Published killers have about three cells to a cage.
    let fewest = random.random_range(shape.cell_count() * 10 / 33..=shape.cell_count() * 10 / 27);
    for largest in PASSES.map(|it| it.min(shape.side() - 1)) {
        edges.shuffle(random);
        for &edge in &edges {
            let has_single_cell_cage =
                edge.iter().any(|&cell| cages.cells_in_cage_of(cell).count() == 1);
            let is_wanted = has_single_cell_cage || largest > 3 && cages.count() > fewest;
            let merged = cages.merged_across(edge, symmetry, largest).filter(|_| is_wanted);
            let Some(merged) = merged else { continue };
            if is_solvable(&Puzzle::blank(shape).with_sound_rules(merged.rules()))? {
                cages = merged;
            }
        }
    }
    // A cage of one cell is a given in disguise. A large grid cannot do without some.
    let single_cell_cages =
        shape.cells().filter(|&cell| cages.cells_in_cage_of(cell).count() == 1).count();
    let is_small = shape.side() <= 9 && shape.boxes().is_some();
    let most_allowed = if is_small { 1 } else { shape.cell_count() / 8 };
    Ok((single_cell_cages <= most_allowed).then(|| cages.rules()))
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

    fn cells_in_cage_of(&self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        let shape = self.full.shape();
        let cage = self.cage_of[shape.index_of(cell)];
        (cage..self.cage_of.len())
            .filter(move |&it| self.cage_of[it] == cage)
            .map(move |it| shape.cell_at(it))
    }

    fn digits(&self, cell: Cell) -> DigitSet {
        self.cells_in_cage_of(cell).filter_map(|it| self.full.given(it)).collect()
    }

    /// The cages after merging across this edge and its symmetric images. `None` if nothing
    /// changes, or if a cage would repeat a digit or have more than `largest` cells.
    fn merged_across(
        &self,
        edge: [Cell; 2],
        symmetry: Symmetry,
        largest: usize,
    ) -> Option<Cages<'a>> {
        let shape = self.full.shape();
        let mut merged = Cages { full: self.full, cage_of: self.cage_of.clone() };
        let image = |edge: &[Cell; 2]| Some(edge.map(|cell| symmetry.image(cell, shape)));
        for edge in std::iter::successors(Some(edge), image).take(4) {
            let [one, other] = edge.map(|cell| merged.cage_of[shape.index_of(cell)]);
            merged
                .cage_of
                .iter_mut()
                .filter(|it| **it == one.max(other))
                .for_each(|it| *it = one.min(other));
            let size = merged.cells_in_cage_of(edge[0]).count();
            if size > largest || merged.digits(edge[0]).len() < size {
                return None;
            }
        }
        (merged.cage_of != self.cage_of).then_some(merged)
    }

    fn rules(&self) -> Vec<Rule> {
        let shape = self.full.shape();
        let firsts = shape
            .cells()
            .filter(|&cell| self.cage_of[shape.index_of(cell)] == shape.index_of(cell));
        let cage = |first| {
            let sum = self.digits(first).iter().map(Digit::get).map(u16::from).sum();
            Rule::Cage { cells: self.cells_in_cage_of(first).collect(), sum: Some(sum) }
        };
        firsts.map(cage).collect()
    }
}

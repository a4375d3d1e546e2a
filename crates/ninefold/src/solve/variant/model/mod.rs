//! A puzzle as propagators: those that its constraints need, and *helpers*, which follow from the
//! others and only shorten the search.

mod helpers;
mod implied;
mod merged;
mod needed;

use std::collections::VecDeque;

use super::propagators::combination::{self, Combination};
use super::propagators::sum::Sum;
use super::propagators::{Kind, Propagator};
use crate::board::{Constraint, Sight};
use crate::{DigitSet, Puzzle, Shape};

/// A cage with more sets of digits is left to its bounds.
const MOST_SETS: usize = 200;
/// More houses than this are not worth pairing up, or searching for a guess.
const MOST_HOUSES_TO_STUDY: usize = 128;

pub struct Model {
    pub shape: Shape,
    pub allowed: Vec<DigitSet>,
    /// In the order of a sweep. The helpers are last.
    pub propagators: Vec<Propagator>,
    /// For each helper, a fading count of the dead ends that it found.
    merits: Vec<u32>,
    /// The helpers that are left out for now, in the order of their next turns.
    resting: VecDeque<Propagator>,
    has_costly_helpers: bool,
    sight: Sight,
    /// Sets of cells that hold every digit: the rows, the columns, and then the others.
    houses: Vec<Vec<usize>>,
    /// The sums that the puzzle states.
    equations: Vec<Equation>,
}

/// The cells' digits, each times its factor, make the total. The cells are in order.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Equation {
    pub terms: Vec<(usize, i32)>,
    pub total: i32,
}

impl Model {
    pub fn new(puzzle: &Puzzle, constraints: Vec<Constraint>) -> Model {
        Model::with_helpers(puzzle, constraints, helpers::CHEAP)
    }

    pub fn for_a_person(puzzle: &Puzzle) -> Model {
        Model::with_helpers(puzzle, puzzle.frame().constraints(), helpers::BY_HAND)
    }

    fn with_helpers(puzzle: &Puzzle, constraints: Vec<Constraint>, reach: implied::Reach) -> Model {
        let (shape, cells) = (puzzle.shape(), puzzle.shape().cell_count());
        let mut model = Model {
            shape,
            allowed: (0..cells).map(|cell| puzzle.allowed_at(cell)).collect(),
            propagators: Vec::new(),
            merits: Vec::new(),
            resting: VecDeque::new(),
            has_costly_helpers: false,
            sight: Sight::new(cells),
            houses: Vec::new(),
            equations: Vec::new(),
        };
        model.add_needed(constraints);
        model.add_first_helpers(reach);
        model
    }

    pub fn has_sums(&self) -> bool {
        !self.equations.is_empty()
    }

    pub fn houses(&self) -> &[Vec<usize>] {
        &self.houses[..self.houses.len().min(MOST_HOUSES_TO_STUDY)]
    }

    fn add(&mut self, cells: Vec<usize>, kind: Kind) {
        self.propagators.push(Propagator { cells, kind });
    }

    fn add_equation(&mut self, equation: &Equation) {
        let side = self.shape.side();
        if !equation.is_in_reach(side) {
            return self.add_impossible();
        }
        let (cells, sum) = Sum::new(equation, &self.sight, side);
        let list_sets = |total| combination::totalling(total, cells.len(), side, MOST_SETS);
        match sum.as_cage().and_then(list_sets) {
            Some(sets) => self.add_combination(sets, cells),
            None if cells.is_empty() => {}
            None => self.add(cells, Kind::Sum(sum)),
        }
    }

    fn add_combination(&mut self, sets: Vec<u64>, cells: Vec<usize>) {
        let combination = Combination::new(sets, &cells, &self.sight);
        self.add(cells, Kind::Combination(combination));
    }

    /// There is no solution.
    fn add_impossible(&mut self) {
        self.add(Vec::new(), Kind::Impossible);
    }
}

impl Equation {
    fn cells(&self) -> Vec<usize> {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }

    /// Whether the total lies between the least and the greatest that any digits would make. If
    /// so, its arithmetic fits in a lane of 16 bits, because no rule is longer than twice the grid.
    fn is_in_reach(&self, side: usize) -> bool {
        let ends = self.terms.iter().map(|&(_, factor)| (factor, factor * side as i32));
        let (least, most) =
            ends.fold((0, 0), |(least, most), (a, b)| (least + a.min(b), most + a.max(b)));
        (least..=most).contains(&self.total)
    }
}

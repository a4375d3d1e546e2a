//! The few kinds of constraint that every rule is translated into for the engines. A constraint
//! names cells by their indices in reading order.

use std::sync::Arc;

use super::Frame;
use crate::{Cell, Digit, DigitSet};

/// For each digit of the first cell, the digits that the second cell may then hold.
pub type Relation = Arc<[DigitSet]>;

#[derive(Clone, Debug)]
pub enum Constraint {
    Allowed {
        cell: usize,
        digits: DigitSet,
    },
    Distinct(Vec<usize>),
    Related {
        cells: [usize; 2],
        relation: Relation,
    },
    /// The digits, each times its factor, add up to `total`. A term is (cell, factor), and no cell
    /// has two terms.
    Sum {
        terms: Vec<(usize, i32)>,
        total: i32,
    },
    /// The digits are consecutive, in any order. A separate `Distinct` keeps them from repeating.
    Run(Vec<usize>),
    /// Each digit is in the cells at least as often as it is listed.
    Contains {
        cells: Vec<usize>,
        digits: Vec<Digit>,
    },
    /// The second digit is strictly between the other two.
    Between([usize; 3]),
    /// In a house, the digits between the smallest and the largest have this total.
    Sandwich {
        cells: Vec<usize>,
        total: i32,
    },
}

impl Constraint {
    pub fn cells(&self) -> Vec<usize> {
        match self {
            Constraint::Allowed { cell, .. } => vec![*cell],
            Constraint::Related { cells, .. } => cells.to_vec(),
            Constraint::Between(cells) => cells.to_vec(),
            Constraint::Sum { terms, .. } => terms.iter().map(|&(cell, _)| cell).collect(),
            Constraint::Distinct(cells)
            | Constraint::Run(cells)
            | Constraint::Contains { cells, .. }
            | Constraint::Sandwich { cells, .. } => cells.clone(),
        }
    }
}

/// The list to which rules add their constraints, with a shorthand for each common kind.
pub struct Constraints<'a> {
    pub frame: Frame<'a>,
    list: Vec<Constraint>,
}

impl<'a> Constraints<'a> {
    pub fn new(frame: Frame<'a>) -> Constraints<'a> {
        Constraints { frame, list: Vec::new() }
    }

    pub fn into_list(self) -> Vec<Constraint> {
        self.list
    }

    pub fn add(&mut self, constraint: Constraint) {
        self.list.push(constraint);
    }

    pub fn indices(&self, cells: &[Cell]) -> Vec<usize> {
        cells.iter().map(|&cell| self.frame.shape.index_of(cell)).collect()
    }

    pub fn allow(&mut self, cell: Cell, test: impl Fn(u32) -> bool) {
        let (cell, digits) = (self.frame.shape.index_of(cell), self.digits_where(test));
        self.add(Constraint::Allowed { cell, digits });
    }

    pub fn distinct(&mut self, cells: &[Cell]) {
        self.add(Constraint::Distinct(self.indices(cells)));
    }

    /// Requires the two digits of each pair of cells to pass `test`.
    pub fn relate(
        &mut self,
        pairs: impl IntoIterator<Item = [Cell; 2]>,
        test: impl Fn(u32, u32) -> bool,
    ) {
        let shape = self.frame.shape;
        let partners = |first: Digit| self.digits_where(|second| test(first.get().into(), second));
        let relation = Relation::from_iter(shape.digits().iter().map(partners));
        for pair in pairs {
            if pair[0] == pair[1] {
                self.allow(pair[0], |digit| test(digit, digit));
            } else {
                let cells = pair.map(|cell| shape.index_of(cell));
                self.add(Constraint::Related { cells, relation: Arc::clone(&relation) });
            }
        }
    }

    pub fn total(&mut self, cells: &[Cell], total: u16) {
        self.weighted_total(cells.iter().map(|&cell| (cell, 1)), total);
    }

    /// Adds a [`Constraint::Sum`]. A cell that is listed several times gets the sum of its factors.
    pub fn weighted_total(&mut self, weighted: impl Iterator<Item = (Cell, i32)>, total: u16) {
        let mut terms = Vec::from_iter(
            weighted.map(|(cell, factor)| (self.frame.shape.index_of(cell), factor)),
        );
        terms.sort_unstable();
        let merged = terms
            .chunk_by(|one, other| one.0 == other.0)
            .map(|same| (same[0].0, same.iter().map(|&(_, factor)| factor).sum()));
        let terms = merged.filter(|&(_, factor)| factor != 0).collect();
        self.add(Constraint::Sum { terms, total: total.into() });
    }

    fn digits_where(&self, test: impl Fn(u32) -> bool) -> DigitSet {
        self.frame.shape.digits().iter().filter(|digit| test(digit.get().into())).collect()
    }
}

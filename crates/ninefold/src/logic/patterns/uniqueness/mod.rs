//! Techniques that rely on the puzzle having one solution: unique rectangles and loops, and BUG.
//!
//! A *deadly pattern* is a set of candidates that could be solved in two ways or in none, such as
//! four cells in two rows, two columns and two boxes with only 1 and 2. A *roof* is a cell of the
//! pattern that also has *extra* candidates. Some roof must take an extra candidate, and types 1 to
//! 4 are four ways to use that fact. They are the same for loops and for BUG.

pub mod bug;
pub mod hidden;
pub mod loops;

use super::subsets::{hidden_effect, naked_effect};
use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Digits, Effect, Places, Position};

/// A deadly pattern, and the type of deduction that is drawn from it.
#[derive(Clone)]
pub struct Uniqueness {
    pub deadly: DeadlyPattern,
    pub kind: Type,
    /// Whether the naked subset of a type 3 eliminates in every house that holds all its cells.
    pub clears_all_houses: bool,
}

/// Cells that would be a deadly pattern without the extra candidates of their roofs.
#[derive(Clone)]
pub struct DeadlyPattern {
    /// The cells of a loop, in order. `None` for a BUG, which takes in the whole grid.
    pub cells: Option<Vec<usize>>,
    pub roofs: Vec<Roof>,
}

#[derive(Clone, Copy)]
pub struct Roof {
    pub cell: usize,
    /// The cell's two digits in the deadly pattern.
    pub pair: Digits,
}

#[derive(Clone, Copy)]
pub enum Type {
    /// Type 1: there is one roof.
    OneRoof,
    /// Type 2: there is one extra digit.
    OneExtra(usize),
    /// Type 3: the roofs' extra digits act as one cell, in a naked subset with these places.
    Naked { house: usize, places: Places, digits: Digits },
    /// Type 3: the roofs act as one place, in a hidden subset with these other places.
    Hidden { house: usize, places: Places, digits: Digits },
    /// Type 4: two roofs are the only places in `house` for `digit`, one of the pattern's pair.
    Locked { house: usize, digit: usize },
}

impl Roof {
    pub fn extras(&self, position: &Position) -> Digits {
        position.candidates(self.cell) - self.pair
    }
}

impl DeadlyPattern {
    pub fn roof_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.roofs.iter().map(|roof| roof.cell)
    }

    pub fn extras(&self, position: &Position) -> Digits {
        self.roofs.iter().fold(Bits::NONE, |extras, roof| extras | roof.extras(position))
    }

    pub fn type_1_or_2(&self, position: &Position, found: &mut Vec<Uniqueness>) {
        let extras = self.extras(position);
        if self.roofs.len() == 1 {
            self.offer(Type::OneRoof, position, found);
        } else if extras.is_single() {
            self.offer(Type::OneExtra(extras.first()), position, found);
        }
    }

    /// The houses in which type 3 may work.
    pub fn subset_houses(&self, position: &Position) -> Vec<usize> {
        let can_apply = self.roofs.len() > 1 && self.extras(position).has_several();
        let houses = can_apply.then(|| position.geometry.shared_houses(self.roof_cells()));
        houses.into_iter().flatten().collect()
    }

    /// Looks for a naked subset of `size` digits.
    pub fn type_3_naked(
        &self,
        position: &Position,
        house: usize,
        size: usize,
        found: &mut Vec<Uniqueness>,
    ) {
        let (geometry, extras) = (&*position.geometry, self.extras(position));
        let others = position.places_where(house, Bits::has_several)
            - geometry.places_of(house, self.roof_cells());
        let digits_at = |place| position.candidates(geometry.cell(house, place)) | extras;
        others.choose(size - 1, size, digits_at, |places, digits| {
            self.offer(Type::Naked { house, places, digits }, position, found);
        });
    }

    /// Looks for a hidden subset of `size` digits. Only for a loop with two roofs.
    pub fn type_3_hidden(
        &self,
        position: &Position,
        house: usize,
        size: usize,
        found: &mut Vec<Uniqueness>,
    ) {
        let (pair, roofs) =
            (self.roofs[0].pair, position.geometry.places_of(house, self.roof_cells()));
        let of_pair = pair.into_iter().fold(Bits::NONE, |all, it| all | position.places(house, it));
        let mut consider = |more: Digits, places: Places| {
            if places.len() == size - 1 {
                self.offer(Type::Hidden { house, places, digits: pair | more }, position, found);
            }
        };
        if size == 2 {
            return consider(Bits::NONE, of_pair - roofs);
        }
        let unplaced = Bits::which(position.all_places(house), |places| !places.is_empty());
        let places_of = |digit| (position.places(house, digit) | of_pair) - roofs;
        (unplaced - pair - self.extras(position)).choose(size - 2, size - 1, places_of, consider);
    }

    pub fn type_4(&self, position: &Position, found: &mut Vec<Uniqueness>) {
        let [one, other] = self.roofs[..] else { return };
        for digit in one.pair & other.pair {
            let mut houses = position.geometry.shared_houses(self.roof_cells());
            if let Some(house) = houses.find(|&house| position.places(house, digit).is_pair()) {
                self.offer(Type::Locked { house, digit }, position, found);
            }
        }
    }

    fn offer(&self, kind: Type, position: &Position, found: &mut Vec<Uniqueness>) {
        keep_if_useful(
            Uniqueness { deadly: self.clone(), kind, clears_all_houses: false },
            position,
            found,
        );
    }
}

impl Uniqueness {
    /// 1 to 4.
    pub fn type_number(&self) -> u8 {
        match self.kind {
            Type::OneRoof => 1,
            Type::OneExtra(_) => 2,
            Type::Naked { .. } | Type::Hidden { .. } => 3,
            Type::Locked { .. } => 4,
        }
    }

    /// The roofs, and the other cells of a naked subset.
    fn subset_cells(&self, position: &Position) -> Vec<usize> {
        let mut cells = Vec::from_iter(self.deadly.roof_cells());
        if let Type::Naked { house, places, .. } = self.kind {
            cells.extend(position.geometry.cells_at(house, places));
        }
        cells
    }

    fn type_bases(&self, position: &Position) -> Vec<Base> {
        let roofs = self.deadly.roof_cells();
        match self.kind {
            Type::OneRoof => Vec::new(),
            Type::OneExtra(_) | Type::Naked { .. } => {
                self.subset_cells(position).into_iter().map(Base::Cell).collect()
            }
            Type::Hidden { house, digits, .. } => {
                let houses = digits.into_iter().map(|digit| Base::House { house, digit });
                houses.chain(roofs.map(Base::Cell)).collect()
            }
            Type::Locked { house, digit } => vec![Base::House { house, digit }],
        }
    }
}

impl Reasoning for Uniqueness {
    fn technique(&self, _: &Position) -> Technique {
        use Technique::*;
        let by_type = [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4];
        match self.deadly.cells.as_ref().map(Vec::len) {
            None => Bug,
            Some(4) => by_type[usize::from(self.type_number() - 1)],
            Some(_) => UniqueLoop,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let from_roofs = |spared: Digits| {
            let roofs = self.deadly.roofs.iter();
            Effect::removing(roofs.flat_map(|it| position.cands_in(it.cell, it.pair - spared)))
        };
        match self.kind {
            Type::OneRoof => from_roofs(Bits::NONE),
            Type::Locked { digit, .. } => from_roofs(Bits::one(digit)),
            Type::OneExtra(digit) => Effect::removing(
                position.seeing_all(&Vec::from_iter(self.deadly.roof_cells()), digit),
            ),
            Type::Naked { digits, .. } => {
                naked_effect(position, &self.covers(position), &self.subset_cells(position), digits)
            }
            Type::Hidden { house, places, digits } => {
                hidden_effect(position, house, places, digits)
            }
        }
    }

    fn bases(&self, position: &Position) -> Vec<Base> {
        let is_floor = |cell: &usize| self.deadly.roof_cells().all(|roof| roof != *cell);
        let cells: Vec<usize> = match &self.deadly.cells {
            Some(cells) => cells.iter().copied().filter(is_floor).collect(),
            // Filled cells count too: the grid was no BUG until they were filled.
            None => position.geometry.all_cells().collect(),
        };
        cells.into_iter().map(Base::Cell).chain(self.type_bases(position)).collect()
    }

    fn cands(&self, position: &Position) -> Vec<Cand> {
        let cells = self.deadly.cells.iter().flatten().copied().chain(self.deadly.roof_cells());
        let bases = cells.map(Base::Cell).chain(self.type_bases(position));
        bases.flat_map(|base| position.members(base)).collect()
    }

    fn covers(&self, position: &Position) -> Vec<usize> {
        match self.kind {
            Type::Naked { .. } if self.clears_all_houses => {
                position.geometry.shared_houses(self.subset_cells(position)).collect()
            }
            Type::Naked { house, .. } => vec![house],
            _ => Vec::new(),
        }
    }
}

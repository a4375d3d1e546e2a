//! Arguments from the puzzle having one solution: unique rectangles and loops, and BUG.
//!
//! A deadly pattern is a set of candidates that could be solved in two ways or in none. So some
//! *roof*, a cell of the pattern with *extra* candidates, must take one of them. The four types
//! are four ways to use that, and they are the same for loops and for BUG.

pub mod bug;
pub mod loops;

use super::subsets::{crowded_out, used_up};
use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Digits, Effect, Places, Position};

#[derive(Clone)]
pub struct Deadly {
    pub trap: Trap,
    pub escape: Escape,
    /// As for a subset: whether type 3 also clears a second house.
    pub is_wide: bool,
}

/// A deadly pattern, but for its roofs.
#[derive(Clone)]
pub struct Trap {
    /// The cells of a loop, in order. `None` for a BUG, which takes in the whole grid.
    pub cells: Option<Vec<usize>>,
    pub roofs: Vec<Roof>,
}

#[derive(Clone, Copy)]
pub struct Roof {
    pub cell: usize,
    /// The cell's two digits in the deadly pattern.
    pub deadly: Digits,
}

#[derive(Clone, Copy)]
pub enum Escape {
    /// Type 1: there is one roof.
    OneRoof,
    /// Type 2: there is one extra digit.
    OneExtra(usize),
    /// Type 3: the extras act as one cell, in a naked subset with these places.
    Naked { house: usize, places: Places, digits: Digits },
    /// Type 3: the roofs act as one place, in a hidden subset with these other places.
    Hidden { house: usize, places: Places, digits: Digits },
    /// Type 4: two roofs are the only places for one of their deadly digits.
    Locked { house: usize, digit: usize },
}

impl Roof {
    pub fn extras(&self, position: &Position) -> Digits {
        position.candidates(self.cell) - self.deadly
    }
}

impl Trap {
    pub fn roof_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.roofs.iter().map(|roof| roof.cell)
    }

    pub fn extras(&self, position: &Position) -> Digits {
        self.roofs.iter().fold(Bits::NONE, |extras, roof| extras | roof.extras(position))
    }

    /// Type 1 or type 2, whichever fits.
    pub fn direct(&self, position: &Position, found: &mut Vec<Deadly>) {
        let extras = self.extras(position);
        if self.roofs.len() == 1 {
            self.offer(Escape::OneRoof, position, found);
        } else if extras.is_single() {
            self.offer(Escape::OneExtra(extras.first()), position, found);
        }
    }

    /// The houses in which type 3 may work.
    pub fn subset_houses(&self, position: &Position) -> Vec<usize> {
        let is_open = self.roofs.len() > 1 && self.extras(position).has_several();
        let houses = is_open.then(|| position.geometry.shared_houses(self.roof_cells()));
        houses.into_iter().flatten().collect()
    }

    /// Type 3 with `size` digits.
    pub fn naked(&self, position: &Position, house: usize, size: usize, found: &mut Vec<Deadly>) {
        let (geometry, extras) = (&*position.geometry, self.extras(position));
        let others = position.places_where(house, Bits::has_several)
            - geometry.places_of(house, self.roof_cells());
        let digits_at = |place| position.candidates(geometry.cell(house, place)) | extras;
        others.choose(size - 1, size, digits_at, |places, digits| {
            self.offer(Escape::Naked { house, places, digits }, position, found);
        });
    }

    /// Type 3 with `size` digits, for a loop with two roofs.
    pub fn hidden(&self, position: &Position, house: usize, size: usize, found: &mut Vec<Deadly>) {
        let (pair, roofs) =
            (self.roofs[0].deadly, position.geometry.places_of(house, self.roof_cells()));
        let of_pair = pair.into_iter().fold(Bits::NONE, |all, it| all | position.places(house, it));
        let mut consider = |more: Digits, places: Places| {
            if places.len() == size - 1 {
                self.offer(Escape::Hidden { house, places, digits: pair | more }, position, found);
            }
        };
        if size == 2 {
            return consider(Bits::NONE, of_pair - roofs);
        }
        let unplaced = Bits::which(position.all_places(house), |places| !places.is_empty());
        let places_of = |digit| (position.places(house, digit) | of_pair) - roofs;
        (unplaced - pair - self.extras(position)).choose(size - 2, size - 1, places_of, consider);
    }

    /// Type 4.
    pub fn locked(&self, position: &Position, found: &mut Vec<Deadly>) {
        let [one, other] = self.roofs[..] else { return };
        for digit in one.deadly & other.deadly {
            let mut houses = position.geometry.shared_houses(self.roof_cells());
            if let Some(house) = houses.find(|&house| position.places(house, digit).is_pair()) {
                self.offer(Escape::Locked { house, digit }, position, found);
            }
        }
    }

    fn offer(&self, escape: Escape, position: &Position, found: &mut Vec<Deadly>) {
        keep_if_useful(Deadly { trap: self.clone(), escape, is_wide: false }, position, found);
    }
}

impl Deadly {
    /// 1 to 4.
    pub fn type_number(&self) -> u8 {
        match self.escape {
            Escape::OneRoof => 1,
            Escape::OneExtra(_) => 2,
            Escape::Naked { .. } | Escape::Hidden { .. } => 3,
            Escape::Locked { .. } => 4,
        }
    }

    /// The roofs, and the other cells of a naked subset.
    fn subset_cells(&self, position: &Position) -> Vec<usize> {
        let mut cells = Vec::from_iter(self.trap.roof_cells());
        if let Escape::Naked { house, places, .. } = self.escape {
            cells.extend(position.geometry.cells_at(house, places));
        }
        cells
    }

    fn escape_bases(&self, position: &Position) -> Vec<Base> {
        let roofs = self.trap.roof_cells();
        match self.escape {
            Escape::OneRoof => Vec::new(),
            Escape::OneExtra(_) | Escape::Naked { .. } => {
                self.subset_cells(position).into_iter().map(Base::Cell).collect()
            }
            Escape::Hidden { house, digits, .. } => {
                let houses = digits.into_iter().map(|digit| Base::House { house, digit });
                houses.chain(roofs.map(Base::Cell)).collect()
            }
            Escape::Locked { house, digit } => vec![Base::House { house, digit }],
        }
    }
}

impl Reasoning for Deadly {
    fn technique(&self, _: &Position) -> Technique {
        use Technique::*;
        let by_type = [UniqueRectangle1, UniqueRectangle2, UniqueRectangle3, UniqueRectangle4];
        match self.trap.cells.as_ref().map(Vec::len) {
            None => Bug,
            Some(4) => by_type[usize::from(self.type_number() - 1)],
            Some(_) => UniqueLoop,
        }
    }

    fn effect(&self, position: &Position) -> Effect {
        let from_roofs = |spared: Digits| {
            let roofs = self.trap.roofs.iter();
            Effect::removing(roofs.flat_map(|it| position.cands_in(it.cell, it.deadly - spared)))
        };
        match self.escape {
            Escape::OneRoof => from_roofs(Bits::NONE),
            Escape::Locked { digit, .. } => from_roofs(Bits::one(digit)),
            Escape::OneExtra(digit) => Effect::removing(
                position.seeing_all(&Vec::from_iter(self.trap.roof_cells()), digit),
            ),
            Escape::Naked { digits, .. } => {
                used_up(position, &self.covers(position), &self.subset_cells(position), digits)
            }
            Escape::Hidden { house, places, digits } => {
                crowded_out(position, house, places, digits)
            }
        }
    }

    fn bases(&self, position: &Position) -> Vec<Base> {
        let is_floor = |cell: &usize| self.trap.roof_cells().all(|roof| roof != *cell);
        let cells: Vec<usize> = match &self.trap.cells {
            Some(cells) => cells.iter().copied().filter(is_floor).collect(),
            // The filled cells too: a BUG is none while one of them is empty.
            None => position.geometry.all_cells().collect(),
        };
        cells.into_iter().map(Base::Cell).chain(self.escape_bases(position)).collect()
    }

    fn cands(&self, position: &Position) -> Vec<Cand> {
        let cells = self.trap.cells.iter().flatten().copied().chain(self.trap.roof_cells());
        let bases = cells.map(Base::Cell).chain(self.escape_bases(position));
        bases.flat_map(|base| position.members(base)).collect()
    }

    fn covers(&self, position: &Position) -> Vec<usize> {
        match self.escape {
            Escape::Naked { .. } if self.is_wide => {
                position.geometry.shared_houses(self.subset_cells(position)).collect()
            }
            Escape::Naked { house, .. } => vec![house],
            _ => Vec::new(),
        }
    }
}

//! A grid part-way through its solving, as a person with full pencil marks sees it.

mod bits;
mod geometry;
mod rules;

use std::sync::Arc;

use crate::Puzzle;
pub use bits::{Bits, Digits, Places, members};
pub use geometry::{Crossing, Geometry, Lines, is_small};
pub use rules::{Clause, Derivation, Source};

/// A candidate as indices: the cell in reading order, and the digit counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cand {
    pub cell: usize,
    pub digit: usize,
}

/// A set of candidates of which exactly one is true, like the base set of a fish. The candidates
/// are its *members*. Every deduction rests on some bases.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Base {
    /// The digits of a cell.
    Cell(usize),
    /// The places of a digit in a house.
    House { house: usize, digit: usize },
}

/// What a deduction changes.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    pub placements: Vec<Cand>,
    pub eliminations: Vec<Cand>,
}

impl Effect {
    pub fn placing(cand: Cand) -> Effect {
        Effect { placements: vec![cand], eliminations: Vec::new() }
    }

    pub fn removing(cands: impl IntoIterator<Item = Cand>) -> Effect {
        let mut eliminations = Vec::from_iter(cands);
        eliminations.sort_unstable();
        eliminations.dedup();
        Effect { placements: Vec::new(), eliminations }
    }

    pub fn is_empty(&self) -> bool {
        self.placements.is_empty() && self.eliminations.is_empty()
    }
}

/// The candidates are stored twice, by cell and by house, so that either view takes one look-up.
#[derive(Clone)]
pub struct Position {
    pub geometry: Arc<Geometry>,
    /// As in a puzzle: 0 for an empty cell.
    values: Vec<u8>,
    /// By cell. Empty for a filled cell.
    candidates: Vec<Digits>,
    /// By house and then by digit: where the digit can go.
    places: Vec<Places>,
    /// By house: its empty cells.
    empty: Vec<Places>,
}

impl Position {
    /// The position before the first step.
    pub fn new(puzzle: &Puzzle) -> Position {
        let (geometry, values) = (Geometry::of(puzzle), puzzle.values());
        let given_in = |house| {
            let cells = geometry.cells(house).iter();
            Bits(cells.fold(0, |given, &cell| given | 1 << values[cell]) >> 1)
        };
        let given: Vec<Digits> = geometry.houses().map(given_in).collect();
        let candidates = geometry.all_cells().map(|cell| {
            let allowed = Bits(puzzle.allowed_at(cell).bits()) & geometry.allowed[cell];
            let seen = geometry.joined(cell).iter().map(|&(peer, _)| Bits(1 << values[peer] >> 1));
            let in_houses = geometry.places_of_cell(cell).iter().map(|it| given[it.house()]);
            in_houses.chain(seen).fold(allowed, |left, given| left - given)
        });
        Position::from_cells(Arc::clone(&geometry), values.to_vec(), candidates.collect())
    }

    pub fn from_cells(geometry: Arc<Geometry>, values: Vec<u8>, candidates: Vec<Digits>) -> Self {
        let mut places = vec![Bits::NONE; geometry.houses().len() * geometry.side];
        let mut empty = vec![Bits::NONE; geometry.houses().len()];
        for cell in geometry.all_cells().filter(|&cell| values[cell] == 0) {
            for place in geometry.places_of_cell(cell) {
                empty[place.house()] |= Bits::one(place.nth());
            }
            for digit in candidates[cell] {
                for place in geometry.places_of_cell(cell) {
                    places[place.house() * geometry.side + digit] |= Bits::one(place.nth());
                }
            }
        }
        Position { geometry, values, candidates, places, empty }
    }

    /// The same digits, with every candidate that no peer or mark bars.
    pub fn without_eliminations(&self) -> Position {
        let (geometry, blank) = (Arc::clone(&self.geometry), vec![0; self.values.len()]);
        let mut bare = Position::from_cells(geometry, blank, self.geometry.allowed.clone());
        for (cell, &value) in self.values.iter().enumerate().filter(|(_, value)| **value != 0) {
            bare.place(Cand { cell, digit: usize::from(value) - 1 });
        }
        bare
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    pub fn all_candidates(&self) -> &[Digits] {
        &self.candidates
    }

    pub fn candidates(&self, cell: usize) -> Digits {
        self.candidates[cell]
    }

    /// The cell's candidates or, if it is filled, its digit.
    pub fn digits(&self, cell: usize) -> Digits {
        self.candidates[cell] | Bits(1 << self.values[cell] >> 1)
    }

    pub fn digits_of(&self, clause: &Clause) -> Vec<Digits> {
        clause.cells.iter().map(|&cell| self.digits(cell)).collect()
    }

    /// Those of the cells that are empty.
    pub fn open_cells(&self, cells: &[usize]) -> impl Iterator<Item = usize> + Clone {
        cells.iter().copied().filter(|&cell| self.values[cell] == 0)
    }

    /// The candidates that any of the cells has.
    pub fn open_digits(&self, cells: &[usize]) -> Digits {
        cells.iter().fold(Bits::NONE, |all, &cell| all | self.candidates[cell])
    }

    /// The candidates that the clause rules out, and the digits that it thereby leaves alone in their
    /// cells. `None` if it cannot be met.
    pub fn narrowing(&self, clause: &Clause) -> Option<Effect> {
        let (mut digits, mut effect) = (self.digits_of(clause), Effect::default());
        if !self.geometry.narrow(clause, &mut digits) {
            return None;
        }
        for (&cell, left) in clause.cells.iter().zip(digits) {
            let struck = self.candidates[cell] - left;
            if left.is_single() && !struck.is_empty() {
                effect.placements.push(Cand { cell, digit: left.first() });
            }
            effect.eliminations.extend(self.cands_in(cell, struck));
        }
        Some(effect)
    }

    /// Whether the cell is filled, or the house has the digit.
    pub fn is_met(&self, base: Base) -> bool {
        match base {
            Base::Cell(cell) => self.values[cell] != 0,
            Base::House { house, digit } => {
                self.geometry.cells(house).iter().any(|&it| self.values[it] == digit as u8 + 1)
            }
        }
    }

    pub fn has(&self, cand: Cand) -> bool {
        self.candidates[cand.cell].has(cand.digit)
    }

    /// Where the digit may go in the house. Nowhere, once it is placed there.
    pub fn places(&self, house: usize, digit: usize) -> Places {
        self.places[house * self.geometry.side + digit]
    }

    /// The places of each digit in the house.
    pub fn all_places(&self, house: usize) -> &[Places] {
        &self.places[house * self.geometry.side..][..self.geometry.side]
    }

    pub fn empty_places(&self, house: usize) -> Places {
        self.empty[house]
    }

    pub fn cells_with(&self, house: usize, digit: usize) -> impl Iterator<Item = usize> + Clone {
        self.geometry.cells_at(house, self.places(house, digit))
    }

    /// The empty places of the house whose candidates pass `test`.
    pub fn places_where(&self, house: usize, test: impl Fn(Digits) -> bool) -> Places {
        let cells = self.geometry.cells(house).iter().rev();
        let found =
            cells.fold(0, |found, &cell| found << 1 | u64::from(test(self.candidates[cell])));
        Bits(found) & self.empty[house]
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + Clone {
        self.geometry.all_cells().filter(|&cell| self.values[cell] == 0)
    }

    pub fn empty_count(&self) -> usize {
        self.values.iter().filter(|&&value| value == 0).count()
    }

    pub fn is_solved(&self) -> bool {
        self.empty.iter().all(|places| places.is_empty())
    }

    /// The cell's candidates that are among `digits`.
    pub fn cands_in(&self, cell: usize, digits: Digits) -> impl Iterator<Item = Cand> + use<> {
        (self.candidates[cell] & digits).into_iter().map(move |digit| Cand { cell, digit })
    }

    /// The digit's candidates that see all of the cells.
    pub fn seeing_all(&self, cells: &[usize], digit: usize) -> impl Iterator<Item = Cand> {
        let peers = cells.first().into_iter().flat_map(|&first| self.geometry.peers(first));
        peers.map(move |&cell| Cand { cell, digit }).filter(move |&cand| {
            self.has(cand) && cells[1..].iter().all(|&cell| self.geometry.sees(cand.cell, cell))
        })
    }

    pub fn members(&self, base: Base) -> impl Iterator<Item = Cand> + Clone {
        self.choices(base).into_iter().map(move |choice| self.member(base, choice))
    }

    /// The members of `bases` that have been eliminated since the `earlier` position.
    pub fn gone_since(&self, earlier: &Position, bases: &[Base]) -> Vec<Cand> {
        let gone = |&base: &Base| {
            let choices = earlier.choices(base) - self.choices(base);
            choices.into_iter().map(move |choice| self.member(base, choice))
        };
        bases.iter().flat_map(gone).collect()
    }

    /// The digits or the places that the base has left.
    pub fn choices(&self, base: Base) -> Bits {
        match base {
            Base::Cell(cell) => self.candidates(cell),
            Base::House { house, digit } => self.places(house, digit),
        }
    }

    fn member(&self, base: Base, choice: usize) -> Cand {
        match base {
            Base::Cell(cell) => Cand { cell, digit: choice },
            Base::House { house, digit } => Cand { cell: self.geometry.cell(house, choice), digit },
        }
    }

    pub fn eliminate(&mut self, Cand { cell, digit }: Cand) {
        self.candidates[cell] = self.candidates[cell].without(digit);
        for place in self.geometry.places_of_cell(cell) {
            let places = &mut self.places[place.house() * self.geometry.side + digit];
            *places = places.without(place.nth());
        }
    }

    /// Fills the cell, and takes the digit from its peers.
    pub fn place(&mut self, Cand { cell, digit }: Cand) {
        self.values[cell] = digit as u8 + 1;
        for digit in self.candidates[cell] {
            self.eliminate(Cand { cell, digit });
        }
        for nth in 0..self.geometry.places_of_cell(cell).len() {
            let place = self.geometry.places_of_cell(cell)[nth];
            self.empty[place.house()] = self.empty[place.house()].without(place.nth());
            for nth in self.places(place.house(), digit) {
                self.eliminate(Cand { cell: self.geometry.cell(place.house(), nth), digit });
            }
        }
        for nth in 0..self.geometry.joined(cell).len() {
            self.eliminate(Cand { cell: self.geometry.joined(cell)[nth].0, digit });
        }
    }

    /// A placement is left out if its candidate has gone, as can happen under a false assumption.
    pub fn apply(&mut self, effect: &Effect) {
        effect.eliminations.iter().for_each(|&cand| self.eliminate(cand));
        for &cand in &effect.placements {
            if self.has(cand) {
                self.place(cand);
            }
        }
    }
}

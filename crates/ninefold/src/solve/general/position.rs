//! The state of a search: the candidates that are left, the deductions that strike more, and the
//! trail that undoes strikes.

use crate::board::Grid;
use crate::board::bits::members;
use crate::board::{Overlaps, Topology};
use crate::{Digit, DigitSet, Puzzle, Shape, Solution};

/// Something that a solution must supply exactly once. The first needs are the cells, whose
/// options are digits. Then comes each digit of each house, whose options are the house's places.
pub type Need = usize;

/// A digit (counted from 0) in a cell.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub cell: usize,
    pub digit: usize,
}

/// A candidate that was struck, and the need whose deduction or guess struck it.
#[derive(Clone, Copy)]
pub struct Strike {
    cell: u16,
    digit: u16,
    cause: u16,
}

impl Strike {
    pub fn candidate(self) -> Candidate {
        Candidate { cell: self.cell.into(), digit: self.digit.into() }
    }

    pub fn cause(self) -> Need {
        self.cause.into()
    }
}

#[derive(Clone)]
pub struct Position {
    shape: Shape,
    topology: Topology,
    overlaps: Overlaps,
    /// The most cells that two houses share.
    widest_overlap: u8,
    /// For each need, a bit for each option that is left.
    options: Vec<u64>,
    /// For each need, how many options are left.
    counts: Vec<u8>,
    /// Every strike so far, oldest first.
    trail: Vec<Strike>,
    /// Needs that are down to one option or none, and have not been acted on.
    singles: Vec<Need>,
    /// Digits of houses with so few places left that they may be locked candidates, not yet
    /// checked.
    maybe_locked: Vec<Need>,
}

impl Position {
    pub fn new(puzzle: &Puzzle) -> Position {
        let shape = puzzle.shape();
        let topology = Topology::of_shape(shape);
        let needs = shape.cell_count() + topology.house_count() * shape.side();
        let mut position = Position {
            shape,
            overlaps: topology.overlaps(),
            widest_overlap: shape.boxes().map_or(1, |(rows, columns)| rows.max(columns)) as u8,
            topology,
            options: vec![shape.digits().bits(); needs],
            counts: vec![shape.side() as u8; needs],
            trail: Vec::with_capacity(shape.cell_count() * shape.side()),
            singles: Vec::new(),
            maybe_locked: Vec::new(),
        };
        for cell in 0..shape.cell_count() {
            position.strike_options(cell, !puzzle.allowed_at(cell).bits(), cell);
        }
        position
    }

    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// How many options each need has left.
    pub fn counts(&self) -> &[u8] {
        &self.counts
    }

    pub fn trail(&self) -> &[Strike] {
        &self.trail
    }

    pub fn candidates(&self, cell: usize) -> DigitSet {
        DigitSet::from_bits(self.options[cell])
    }

    /// The candidates that could still meet a need.
    pub fn options(&self, need: Need) -> impl Iterator<Item = Candidate> {
        members(self.options[need]).map(move |option| self.candidate(need, option))
    }

    /// The needs that a candidate would meet: its cell, and its digit in each of its houses.
    pub fn needs_met_by(&self, Candidate { cell, digit }: Candidate) -> impl Iterator<Item = Need> {
        let places = self.topology.places(cell).iter();
        std::iter::once(cell).chain(places.map(move |place| self.need(place.house(), digit)))
    }

    pub fn cells_of(&self, house: usize) -> impl Iterator<Item = usize> {
        (0..self.shape.side()).map(move |nth| self.topology.cell(house, nth))
    }

    /// The houses that a need involves: all of a cell's houses, or the one house that needs a
    /// digit.
    pub fn houses_of(&self, need: Need) -> impl Iterator<Item = usize> {
        let is_cell = need < self.shape.cell_count();
        let places = if is_cell { self.topology.places(need) } else { &[] };
        let own = (!is_cell).then(|| self.house_and_digit(need).0);
        places.iter().map(|place| place.house()).chain(own)
    }

    /// The grid, once every cell has one candidate.
    pub fn solution(&self) -> Solution {
        let mut grid = Grid::blank(self.shape);
        for (value, digits) in grid.values_mut().iter_mut().zip(&self.options) {
            *value = Digit::from_index(digits.trailing_zeros() as usize).get();
        }
        Solution(grid)
    }

    /// Deduces all that it can. The error is a need that cannot be met.
    pub fn propagate(&mut self) -> Result<(), Need> {
        loop {
            if let Some(need) = self.singles.pop() {
                let only = self.options(need).next().ok_or(need)?;
                self.place(only, need);
            } else if let Some(need) = self.maybe_locked.pop() {
                self.strike_locked_candidates(need);
            } else {
                return Ok(());
            }
        }
    }

    /// Places the candidate: strikes the cell's other digits, and the digit from the cell's peers.
    pub fn place(&mut self, Candidate { cell, digit }: Candidate, cause: Need) {
        self.strike_options(cell, !(1 << digit), cause);
        for index in 0..self.topology.places(cell).len() {
            let place = self.topology.places(cell)[index];
            self.strike_options(self.need(place.house(), digit), !(1 << place.nth()), cause);
        }
    }

    /// Strikes a candidate that is still there.
    pub fn strike(&mut self, Candidate { cell, digit }: Candidate, cause: Need) {
        self.trail.push(Strike { cell: cell as u16, digit: digit as u16, cause: cause as u16 });
        self.options[cell] ^= 1 << digit;
        self.counts[cell] -= 1;
        if self.counts[cell] <= 1 {
            self.singles.push(cell);
        }
        for place in self.topology.places(cell) {
            let need = self.need(place.house(), digit);
            self.options[need] ^= 1 << place.nth();
            self.counts[need] -= 1;
            if self.counts[need] <= 1 {
                self.singles.push(need);
            } else if self.counts[need] <= self.widest_overlap {
                self.maybe_locked.push(need);
            }
        }
    }

    /// Undoes strikes until the trail has this length. Nothing must have been left to deduce then.
    pub fn undo_to(&mut self, length: usize) {
        self.singles.clear();
        self.maybe_locked.clear();
        for index in length..self.trail.len() {
            let Candidate { cell, digit } = self.trail[index].candidate();
            self.options[cell] |= 1 << digit;
            self.counts[cell] += 1;
            for place in self.topology.places(cell) {
                let need = self.need(place.house(), digit);
                self.options[need] |= 1 << place.nth();
                self.counts[need] += 1;
            }
        }
        self.trail.truncate(length);
    }

    /// If a digit's places in one house all lie in another, it has no other place in that one.
    fn strike_locked_candidates(&mut self, need: Need) {
        if self.counts[need] < 2 {
            return;
        }
        let places = self.options[need];
        let (house, digit) = self.house_and_digit(need);
        let first = self.topology.cell(house, places.trailing_zeros() as usize);
        for index in 0..self.topology.places(first).len() {
            let other = self.topology.places(first)[index].house();
            if other != house && places & !self.overlaps.of(house, other) == 0 {
                self.strike_options(self.need(other, digit), !self.overlaps.of(other, house), need);
            }
        }
    }

    /// Strikes those of a need's remaining options whose bit is set in `which`.
    fn strike_options(&mut self, need: Need, which: u64, cause: Need) {
        for option in members(self.options[need] & which) {
            self.strike(self.candidate(need, option), cause);
        }
    }

    fn candidate(&self, need: Need, option: usize) -> Candidate {
        if need < self.shape.cell_count() {
            return Candidate { cell: need, digit: option };
        }
        let (house, digit) = self.house_and_digit(need);
        Candidate { cell: self.topology.cell(house, option), digit }
    }

    fn need(&self, house: usize, digit: usize) -> Need {
        (self.shape.side() + house) * self.shape.side() + digit
    }

    fn house_and_digit(&self, need: Need) -> (usize, usize) {
        let side = self.shape.side();
        (need / side - side, need % side)
    }
}

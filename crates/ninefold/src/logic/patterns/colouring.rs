//! Simple colouring and remote pairs. Linked cells get two colours, such that one colour holds a digit
//! in all its cells and the other in none. A cell that sees both colours loses that digit.

use std::collections::VecDeque;

use itertools::Itertools;

use super::{Reasoning, keep_if_useful};
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Cand, Digits, Effect, Position};

/// Fewer cells with the same two candidates are a naked pair, or show nothing more than one does.
const FEWEST_REMOTE_CELLS: usize = 4;

#[derive(Clone)]
pub struct Colouring {
    /// One digit, or the two of a remote pair. There, each colour holds one of the two.
    pub digits: Digits,
    pub colours: [Vec<usize>; 2],
    /// How each cell but the first got its colour.
    pub joins: Vec<ColourLink>,
}

/// Two cells of opposite colours, and the house that they share.
#[derive(Clone, Copy)]
pub struct ColourLink {
    pub cells: [usize; 2],
    pub house: usize,
}

/// Colours the cells that are linked by houses with two places for the digit.
pub fn simple(position: &Position, digit: usize, found: &mut Vec<Colouring>) {
    let has_digit = |cell| position.has(Cand { cell, digit });
    let is_link = |house| position.places(house, digit).is_pair();
    for colouring in colourings(position, Bits::one(digit), &has_digit, &is_link) {
        keep_if_useful(colouring, position, found);
    }
}

/// Colours the cells that have the same two candidates, where they see each other.
pub fn remote_pairs(position: &Position, found: &mut Vec<Colouring>) {
    let mut pairs = Vec::new();
    for pair in position.all_candidates().iter().copied().filter(|it| it.is_pair()) {
        if !pairs.contains(&pair) {
            pairs.push(pair);
            colourings(position, pair, &|cell| position.candidates(cell) == pair, &|_| true)
                .into_iter()
                .filter(|it| it.length() >= FEWEST_REMOTE_CELLS)
                .for_each(|it| keep_if_useful(it, position, found));
        }
    }
}

/// One colouring for each group of members that linking houses connect.
fn colourings(
    position: &Position,
    digits: Digits,
    is_member: &dyn Fn(usize) -> bool,
    is_link: &dyn Fn(usize) -> bool,
) -> Vec<Colouring> {
    let geometry = &*position.geometry;
    let (mut all, mut is_coloured) = (Vec::new(), vec![false; geometry.all_cells().len()]);
    for first in position.empty_cells().filter(|&cell| is_member(cell)) {
        if std::mem::replace(&mut is_coloured[first], true) {
            continue;
        }
        let mut colouring = Colouring { digits, colours: Default::default(), joins: Vec::new() };
        let mut open = VecDeque::from([(first, 0)]);
        while let Some((cell, colour)) = open.pop_front() {
            colouring.colours[colour].push(cell);
            for house in geometry.shared_houses([cell]).filter(|&house| is_link(house)) {
                for other in position.cells_with(house, digits.first()).filter(|&it| is_member(it))
                {
                    if !std::mem::replace(&mut is_coloured[other], true) {
                        colouring.joins.push(ColourLink { cells: [cell, other], house });
                        open.push_back((other, 1 - colour));
                    }
                }
            }
        }
        all.push(colouring);
    }
    all
}

impl Colouring {
    /// A colour with two cells that see each other, and those two. That colour cannot hold the digit.
    pub fn clash(&self, position: &Position) -> Option<(usize, [usize; 2])> {
        self.colours.iter().enumerate().find_map(|(colour, cells)| {
            let mut pairs = cells.iter().copied().array_combinations();
            Some((colour, pairs.find(|&[one, other]| position.geometry.sees(one, other))?))
        })
    }
}

impl Reasoning for Colouring {
    fn technique(&self, _: &Position) -> Technique {
        if self.digits.is_single() { Technique::SimpleColouring } else { Technique::RemotePair }
    }

    fn effect(&self, position: &Position) -> Effect {
        let cands_in = |cell| position.cands_in(cell, self.digits);
        if let Some((colour, _)) = self.clash(position) {
            return Effect::removing(self.colours[colour].iter().copied().flat_map(cands_in));
        }
        let sees = |cand: &Cand, cells: &Vec<usize>| {
            cells.iter().any(|&it| position.geometry.sees(cand.cell, it))
        };
        let cands = position.empty_cells().flat_map(cands_in);
        Effect::removing(cands.filter(|cand| self.colours.iter().all(|cells| sees(cand, cells))))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        let of_join =
            |join: &ColourLink| Base::House { house: join.house, digit: self.digits.first() };
        match self.digits.is_single() {
            true => self.joins.iter().map(of_join).collect(),
            false => self.colours.iter().flatten().copied().map(Base::Cell).collect(),
        }
    }

    fn length(&self) -> usize {
        self.joins.len() + 1
    }

    fn links(&self) -> Vec<(Cand, Cand, bool)> {
        let link = |join: &ColourLink| {
            let [from, to] = join.cells.map(|cell| Cand { cell, digit: self.digits.first() });
            (from, to, self.digits.is_single())
        };
        self.joins.iter().map(link).collect()
    }
}

//! ALS-XZ. An almost locked set is some cells of a house with one digit more than cells, so that
//! if it loses a digit, it holds all the others. Of two such sets, only one can hold a digit whose
//! places all see each other. The other is locked.

use std::collections::BTreeSet;

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::position::{Base, Bits, Digits, Effect, Position, members};

#[derive(Clone)]
pub struct AlmostLockedPair {
    pub sets: [Vec<usize>; 2],
    /// The digits that at most one of the sets can hold: one, or two if they are doubly linked.
    pub links: Digits,
}

struct AlmostLocked {
    cells: u128,
    digits: Digits,
    /// For each digit, the set's cells that have it.
    holders: Vec<u128>,
    /// For each digit, its candidates that see all of those.
    watchers: Vec<u128>,
}

/// The pairs of sets with no cell in common.
pub fn find(position: &Position) -> Vec<AlmostLockedPair> {
    if !position.geometry.is_small() {
        return Vec::new();
    }
    let (sets, mut found) = (sets(position), Vec::new());
    for (nth, other) in sets.iter().enumerate() {
        for one in sets[..nth].iter().filter(|one| one.cells & other.cells == 0) {
            let common = one.digits & other.digits;
            if !common.has_several() {
                continue;
            }
            let is_link = |&digit: &usize| other.holders[digit] & !one.watchers[digit] == 0;
            let links: Digits = common.into_iter().filter(is_link).collect();
            let has_target = |digit: usize| one.watchers[digit] & other.watchers[digit] != 0;
            if links.has_several()
                || links.is_single() && (common - links).into_iter().any(has_target)
            {
                let sets = [one, other].map(|set| members(set.cells).collect());
                super::keep_if_useful(AlmostLockedPair { sets, links }, position, &mut found);
            }
        }
    }
    found
}

fn sets(position: &Position) -> Vec<AlmostLocked> {
    let geometry = &*position.geometry;
    let mut all: BTreeSet<(u128, Digits)> = BTreeSet::new();
    for house in geometry.houses() {
        let empty = position.empty_places(house);
        let digits_at = |place| position.candidates(geometry.cell(house, place));
        for size in 1..empty.len() {
            empty.choose(size, size + 1, digits_at, |places, digits| {
                if digits.len() == size + 1 {
                    all.insert((geometry.cells_at(house, places).map(|it| 1 << it).sum(), digits));
                }
            });
        }
    }
    let describe = |(cells, digits): (u128, Digits)| {
        let (mut holders, mut watchers) = (vec![0; geometry.side], vec![0; geometry.side]);
        for digit in digits {
            let with =
                Vec::from_iter(members(cells).filter(|&it| position.candidates(it).has(digit)));
            holders[digit] = with.iter().map(|cell| 1 << cell).sum();
            watchers[digit] = position.seeing_all(&with, digit).map(|it| 1 << it.cell).sum();
        }
        AlmostLocked { cells, digits, holders, watchers }
    };
    all.into_iter().map(describe).collect()
}

impl AlmostLockedPair {
    pub fn digits(&self, position: &Position, nth: usize) -> Digits {
        self.sets[nth].iter().fold(Bits::NONE, |all, &cell| all | position.candidates(cell))
    }

    /// Each digit that must be in one of some cells, with those cells.
    pub fn certainties(&self, position: &Position) -> Vec<(usize, Vec<usize>)> {
        let with = |digit: usize, cells: &[usize]| {
            let holders = cells.iter().copied().filter(|&it| position.candidates(it).has(digit));
            (digit, holders.collect())
        };
        let (both, digits) = (self.sets.concat(), [0, 1].map(|nth| self.digits(position, nth)));
        if self.links.is_single() {
            let common = (digits[0] & digits[1]) - self.links;
            return common.into_iter().map(|digit| with(digit, &both)).collect();
        }
        // Each set loses one of the two links, so both are locked.
        let own = |nth: usize| {
            (digits[nth] - self.links).into_iter().map(move |digit| with(digit, &self.sets[nth]))
        };
        self.links.into_iter().map(|digit| with(digit, &both)).chain(own(0)).chain(own(1)).collect()
    }
}

impl Reasoning for AlmostLockedPair {
    fn technique(&self, _: &Position) -> Technique {
        Technique::AlsXz
    }

    fn effect(&self, position: &Position) -> Effect {
        let certainties = self.certainties(position);
        Effect::removing(certainties.iter().flat_map(|(it, cells)| position.seeing_all(cells, *it)))
    }

    fn bases(&self, _: &Position) -> Vec<Base> {
        self.sets.concat().into_iter().map(Base::Cell).collect()
    }

    /// A house of each set.
    fn covers(&self, position: &Position) -> Vec<usize> {
        let house_of = |set: &Vec<usize>| position.geometry.shared_houses(set.clone()).next();
        self.sets.iter().filter_map(house_of).collect()
    }

    fn length(&self) -> usize {
        self.sets[0].len() + self.sets[1].len()
    }
}

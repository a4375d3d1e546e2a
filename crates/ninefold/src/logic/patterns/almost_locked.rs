//! ALS-XZ. An almost locked set is n cells of a house with n + 1 digits between them. If it loses
//! one digit it is *locked*: it must hold all the others.
//!
//! A digit is a *restricted common* of two sets if its places in one all see its places in the
//! other. Only one set can hold that digit, so the other set is locked.

use std::collections::BTreeSet;

use super::Reasoning;
use crate::logic::Technique;
use crate::logic::position::{Base, Digits, Effect, Position, members};

#[derive(Clone)]
pub struct AlmostLockedPair {
    pub sets: [Vec<usize>; 2],
    /// The restricted commons: one digit, or two if the sets are doubly linked.
    pub restricted: Digits,
}

struct AlmostLocked {
    cells: u128,
    digits: Digits,
    /// For each digit, the set's cells that have it.
    holders: Vec<u128>,
    /// For each digit, the cells that have it and see all of the set's cells that have it.
    seen_by: Vec<u128>,
}

/// The pairs of sets that share no cell and eliminate something.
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
            let is_restricted = |&digit: &usize| other.holders[digit] & !one.seen_by[digit] == 0;
            let restricted: Digits = common.into_iter().filter(is_restricted).collect();
            let has_target = |digit: usize| one.seen_by[digit] & other.seen_by[digit] != 0;
            if restricted.has_several()
                || restricted.is_single() && (common - restricted).into_iter().any(has_target)
            {
                let sets = [one, other].map(|set| members(set.cells).collect());
                super::keep_if_useful(AlmostLockedPair { sets, restricted }, position, &mut found);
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
        let (mut holders, mut seen_by) = (vec![0; geometry.side], vec![0; geometry.side]);
        for digit in digits {
            let with =
                Vec::from_iter(members(cells).filter(|&it| position.candidates(it).has(digit)));
            holders[digit] = with.iter().map(|cell| 1 << cell).sum();
            seen_by[digit] = position.seeing_all(&with, digit).map(|it| 1 << it.cell).sum();
        }
        AlmostLocked { cells, digits, holders, seen_by }
    };
    all.into_iter().map(describe).collect()
}

impl AlmostLockedPair {
    pub fn digits(&self, position: &Position, nth: usize) -> Digits {
        position.open_digits(&self.sets[nth])
    }

    /// The digits that the sets must hold, each with the cells where it can go.
    pub fn locked_digits(&self, position: &Position) -> Vec<(usize, Vec<usize>)> {
        let with = |digit: usize, cells: &[usize]| {
            let holders = cells.iter().copied().filter(|&it| position.candidates(it).has(digit));
            (digit, holders.collect())
        };
        let (both, digits) = (self.sets.concat(), [0, 1].map(|nth| self.digits(position, nth)));
        if self.restricted.is_single() {
            let common = (digits[0] & digits[1]) - self.restricted;
            return common.into_iter().map(|digit| with(digit, &both)).collect();
        }
        // Each set goes without one of the two restricted commons, so both sets are locked.
        let own = |nth: usize| {
            (digits[nth] - self.restricted)
                .into_iter()
                .map(move |digit| with(digit, &self.sets[nth]))
        };
        self.restricted
            .into_iter()
            .map(|digit| with(digit, &both))
            .chain(own(0))
            .chain(own(1))
            .collect()
    }
}

impl Reasoning for AlmostLockedPair {
    fn technique(&self, _: &Position) -> Technique {
        Technique::AlsXz
    }

    fn effect(&self, position: &Position) -> Effect {
        let locked = self.locked_digits(position);
        Effect::removing(locked.iter().flat_map(|(it, cells)| position.seeing_all(cells, *it)))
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

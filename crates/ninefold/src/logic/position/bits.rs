//! Small sets of indices, and the search for subsets that every family of techniques needs.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of numbers below 64. Sets compare as their masks do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bits(pub u64);

/// Digits, counted from 0.
pub type Digits = Bits;
/// Cells of one house, each by its index within the house.
pub type Places = Bits;

impl Bits {
    pub const NONE: Bits = Bits(0);

    pub const fn one(index: usize) -> Bits {
        Bits(1 << index)
    }

    /// The numbers below `count`, which is itself below 64.
    pub const fn below(count: usize) -> Bits {
        Bits((1 << count) - 1)
    }

    pub const fn has(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    pub const fn without(self, index: usize) -> Bits {
        Bits(self.0 & !(1 << index))
    }

    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn is_single(self) -> bool {
        !self.is_empty() & !self.has_several()
    }

    pub const fn is_pair(self) -> bool {
        self.rest().is_single()
    }

    pub const fn has_several(self) -> bool {
        !self.rest().is_empty()
    }

    pub const fn is_within(self, other: Bits) -> bool {
        self.0 & !other.0 == 0
    }

    /// The smallest number, or 64 if there is none.
    pub const fn first(self) -> usize {
        self.0.trailing_zeros() as usize
    }

    /// The largest number. The set must not be empty.
    pub const fn last(self) -> usize {
        self.0.ilog2() as usize
    }

    /// All but the smallest number.
    pub const fn rest(self) -> Bits {
        Bits(self.0 & self.0.wrapping_sub(1))
    }

    /// Whether there are at most `count`. For a small count this beats counting them, which
    /// takes a dozen instructions on a baseline x86-64.
    pub fn has_at_most(self, count: usize) -> bool {
        match count {
            2 => self.rest().rest().is_empty(),
            3 => self.rest().rest().rest().is_empty(),
            _ => self.len() <= count,
        }
    }

    /// Visits each choice of `size` members whose sets (given by `set_of`) have a union of at most
    /// `widest` numbers. `visit` gets the choice and the union, in ascending order of the choices'
    /// masks. A naked pair, for example, is 2 cells whose candidates have a union of 2 digits.
    pub fn choose(
        self,
        size: usize,
        widest: usize,
        set_of: impl Fn(usize) -> Bits,
        mut visit: impl FnMut(Bits, Bits),
    ) {
        if size > 0 && !self.has_at_most(size - 1) {
            self.extend_choice(size, widest, (Bits::NONE, Bits::NONE), &set_of, &mut visit);
        }
    }

    /// Adds `size` more members to `chosen`, from the largest down.
    fn extend_choice(
        self,
        size: usize,
        widest: usize,
        (chosen, union): (Bits, Bits),
        set_of: &impl Fn(usize) -> Bits,
        visit: &mut impl FnMut(Bits, Bits),
    ) {
        for largest in (1..size).fold(self, |left, _| left.rest()) {
            let (chosen, union) = (chosen | Bits::one(largest), union | set_of(largest));
            if !union.has_at_most(widest) {
                continue;
            }
            if size == 1 {
                visit(chosen, union);
            } else {
                let smaller = self & Bits::below(largest);
                smaller.extend_choice(size - 1, widest, (chosen, union), set_of, visit);
            }
        }
    }

    /// The indices of the sets that pass `test`.
    pub fn which(sets: &[Bits], test: impl Fn(Bits) -> bool) -> Bits {
        Bits(sets.iter().rev().fold(0, |found, &set| found << 1 | u64::from(test(set))))
    }
}

/// The numbers of a set, in ascending order.
#[derive(Clone)]
pub struct Ascending(Bits);

impl Iterator for Ascending {
    type Item = usize;
    fn next(&mut self) -> Option<usize> {
        let first = (!self.0.is_empty()).then(|| self.0.first())?;
        self.0 = self.0.rest();
        Some(first)
    }
}

impl IntoIterator for Bits {
    type Item = usize;
    type IntoIter = Ascending;
    fn into_iter(self) -> Ascending {
        Ascending(self)
    }
}

impl FromIterator<usize> for Bits {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Bits {
        indices.into_iter().fold(Bits::NONE, |set, index| set | Bits::one(index))
    }
}

impl BitAnd for Bits {
    type Output = Bits;
    fn bitand(self, other: Bits) -> Bits {
        Bits(self.0 & other.0)
    }
}

impl BitOr for Bits {
    type Output = Bits;
    fn bitor(self, other: Bits) -> Bits {
        Bits(self.0 | other.0)
    }
}

impl BitOrAssign for Bits {
    fn bitor_assign(&mut self, other: Bits) {
        self.0 |= other.0;
    }
}

impl Sub for Bits {
    type Output = Bits;
    fn sub(self, other: Bits) -> Bits {
        Bits(self.0 & !other.0)
    }
}

/// The indices of the set bits, in ascending order.
pub fn members(mut set: u128) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let first = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_short_cuts_agree_with_counting() {
        for set in (0..1 << 7).map(|mask| Bits(mask << 30)) {
            assert_eq!(set.is_single(), set.len() == 1);
            assert_eq!(set.is_pair(), set.len() == 2);
            assert_eq!(set.has_several(), set.len() > 1);
            assert!((0..9).all(|count| set.has_at_most(count) == (set.len() <= count)));
        }
    }

    #[test]
    fn choices_are_complete_and_in_mask_order() {
        let sets = [0b0011, 0b0110, 0b1100, 0b0101, 0b11000, 0b0111].map(Bits);
        let union = |chosen: Bits| chosen.into_iter().fold(Bits::NONE, |all, nth| all | sets[nth]);
        for (size, widest) in [(1, 2), (2, 3), (3, 3), (3, 4), (6, 5), (7, 9)] {
            let mut found = Vec::new();
            Bits::below(6).choose(size, widest, |nth| sets[nth], |a, b| found.push((a, b)));
            let all = (0..64).map(Bits).map(|chosen| (chosen, union(chosen)));
            let expected = all.filter(|(a, b)| a.len() == size && b.len() <= widest);
            assert_eq!(found, expected.collect::<Vec<_>>());
        }
    }
}

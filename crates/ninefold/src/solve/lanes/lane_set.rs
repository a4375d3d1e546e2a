//! A set of lanes.

use std::ops::{BitAnd, BitOr, Sub};

/// The most lanes that any processor has: a 512-bit vector of 32-bit words.
pub const MOST_LANES: usize = 16;

/// A set of lanes, which iterates over them in ascending order.
#[derive(Clone, Copy, Default)]
pub struct LaneSet(u16);

impl LaneSet {
    #[inline(always)]
    pub fn from_bits(bits: u64) -> LaneSet {
        LaneSet(bits as u16)
    }

    /// The lanes below `count`.
    #[inline(always)]
    pub fn first(count: usize) -> LaneSet {
        LaneSet::from_bits((1 << count) - 1)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn contains(self, lane: usize) -> bool {
        self.0 >> lane & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, lane: usize) {
        self.0 |= 1 << lane;
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, is_in: bool) {
        self.0 = self.0 & !(1 << lane) | u16::from(is_in) << lane;
    }

    #[inline(always)]
    pub fn remove(&mut self, lane: usize) {
        self.0 &= !(1 << lane);
    }
}

impl Iterator for LaneSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        if self.is_empty() {
            return None;
        }
        let lane = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(lane)
    }
}

impl BitAnd for LaneSet {
    type Output = LaneSet;
    #[inline(always)]
    fn bitand(self, other: LaneSet) -> LaneSet {
        LaneSet(self.0 & other.0)
    }
}

impl BitOr for LaneSet {
    type Output = LaneSet;
    #[inline(always)]
    fn bitor(self, other: LaneSet) -> LaneSet {
        LaneSet(self.0 | other.0)
    }
}

impl Sub for LaneSet {
    type Output = LaneSet;
    #[inline(always)]
    fn sub(self, other: LaneSet) -> LaneSet {
        LaneSet(self.0 & !other.0)
    }
}

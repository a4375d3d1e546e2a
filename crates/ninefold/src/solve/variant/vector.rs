//! The vector operations that propagators are written in. A vector holds one number for each lane,
//! usually a cell's candidates, with bit 0 for the digit 1.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{Select, Simd, SimdBase, SimdInt, SimdMask, mask16x32, u16x32};

/// What one lane holds.
pub trait Word: Copy + Default + Into<u64> {
    const BITS: u32;
    const LANES: usize;

    /// The low bits of `bits`, as many as fit.
    fn from_low_bits(bits: u64) -> Self;
}

/// One word for each lane. All arithmetic wraps, because a dead lane holds garbage until its sweep
/// is over.
pub trait Vector:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    type Word: Word;

    /// `number` in every lane. The value of `self` is unused: it proves that the processor has such
    /// vectors.
    fn splat(self, number: u64) -> Self;
    fn lanes(&self) -> &[Self::Word];
    fn lanes_mut(&mut self) -> &mut [Self::Word];
    /// A bit for each lane that is not zero.
    fn nonzero_lanes(self) -> u64;
    /// Itself in the lanes that have a bit, and zero in the others.
    fn in_lanes(self, lanes: u64) -> Self;
    fn if_zero(self, then: Self, otherwise: Self) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn minus_or_zero(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
    fn least(self, other: Self) -> Self;
    fn count(self) -> Self;
    fn reversed(self) -> Self;
    fn shifted_down(self, places: u32) -> Self;
    /// Shifts each lane left by its own number of places, which must be less than the word's width.
    fn shifted_up(self, places: Self) -> Self;

    #[inline(always)]
    fn lane(&self, lane: usize) -> u64 {
        self.lanes()[lane].into()
    }

    #[inline(always)]
    fn lowest(self) -> Self {
        self & self.splat(0).minus(self)
    }

    /// Without the lowest digit, so zero unless there are several digits.
    #[inline(always)]
    fn but_lowest(self) -> Self {
        self & self.minus(self.splat(1))
    }

    /// The digit if there is just one, else nothing.
    #[inline(always)]
    fn single(self) -> Self {
        self.but_lowest().if_zero(self, self.splat(0))
    }

    /// The digits that are also in `other`, or all the digits if none is: {2, 3} preferring {1, 2}
    /// is {2}, and preferring {1, 4} is {2, 3}.
    #[inline(always)]
    fn preferring(self, other: Self) -> Self {
        (self & other).if_zero(self, self & other)
    }

    /// Every digit above the lowest of these: {2, 4} gives 3 and up.
    #[inline(always)]
    fn above(self) -> Self {
        self ^ self.splat(0).minus(self)
    }

    /// Every digit below the highest of these: {2, 4} gives {1, 2, 3}.
    #[inline(always)]
    fn below(self) -> Self {
        self.reversed().above().reversed()
    }

    /// The number that a single digit stands for: `0b100` gives 3.
    #[inline(always)]
    fn value(self) -> Self {
        (self ^ self.minus(self.splat(1))).count()
    }

    /// 1 if the number is negative, else 0.
    #[inline(always)]
    fn sign(self) -> Self {
        self.shifted_down(Self::Word::BITS - 1)
    }
}

impl Word for u16 {
    const BITS: u32 = 16;
    const LANES: usize = 32;

    fn from_low_bits(bits: u64) -> u16 {
        bits as u16
    }
}

impl<S: Simd> Vector for u16x32<S> {
    type Word = u16;

    #[inline(always)]
    fn splat(self, number: u64) -> Self {
        SimdBase::splat(self.simd, number as u16)
    }
    #[inline(always)]
    fn lanes(&self) -> &[u16] {
        self.as_slice()
    }
    #[inline(always)]
    fn lanes_mut(&mut self) -> &mut [u16] {
        self.as_mut_slice()
    }
    #[inline(always)]
    fn nonzero_lanes(self) -> u64 {
        self.simd_eq(0).to_bitmask() ^ u64::from(u32::MAX)
    }
    #[inline(always)]
    fn in_lanes(self, lanes: u64) -> Self {
        mask16x32::from_bitmask(self.simd, lanes).select(self, Vector::splat(self, 0))
    }
    #[inline(always)]
    fn if_zero(self, then: Self, otherwise: Self) -> Self {
        self.simd_eq(0).select(then, otherwise)
    }
    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        self + other
    }
    #[inline(always)]
    fn minus(self, other: Self) -> Self {
        self - other
    }
    #[inline(always)]
    fn minus_or_zero(self, other: Self) -> Self {
        self.saturating_sub(other)
    }
    #[inline(always)]
    fn times(self, other: Self) -> Self {
        self * other
    }
    #[inline(always)]
    fn least(self, other: Self) -> Self {
        self.min(other)
    }
    #[inline(always)]
    fn count(self) -> Self {
        self.count_ones()
    }
    #[inline(always)]
    fn reversed(self) -> Self {
        self.reverse_bits()
    }
    #[inline(always)]
    fn shifted_down(self, places: u32) -> Self {
        self >> places
    }
    #[inline(always)]
    fn shifted_up(self, places: Self) -> Self {
        self << places
    }
}

impl Word for u64 {
    const BITS: u32 = 64;
    const LANES: usize = 1;

    fn from_low_bits(bits: u64) -> u64 {
        bits
    }
}

impl Vector for u64 {
    type Word = u64;

    fn splat(self, number: u64) -> u64 {
        number
    }
    fn lanes(&self) -> &[u64] {
        std::slice::from_ref(self)
    }
    fn lanes_mut(&mut self) -> &mut [u64] {
        std::slice::from_mut(self)
    }
    fn nonzero_lanes(self) -> u64 {
        u64::from(self != 0)
    }
    fn in_lanes(self, lanes: u64) -> u64 {
        self * (lanes & 1)
    }
    fn if_zero(self, then: u64, otherwise: u64) -> u64 {
        std::hint::select_unpredictable(self == 0, then, otherwise)
    }
    fn plus(self, other: u64) -> u64 {
        self.wrapping_add(other)
    }
    fn minus(self, other: u64) -> u64 {
        self.wrapping_sub(other)
    }
    fn minus_or_zero(self, other: u64) -> u64 {
        self.saturating_sub(other)
    }
    fn times(self, other: u64) -> u64 {
        self.wrapping_mul(other)
    }
    fn least(self, other: u64) -> u64 {
        self.min(other)
    }
    fn count(self) -> u64 {
        self.count_ones().into()
    }
    fn reversed(self) -> u64 {
        self.reverse_bits()
    }
    fn shifted_down(self, places: u32) -> u64 {
        self >> places
    }
    fn shifted_up(self, places: u64) -> u64 {
        self << places
    }
}

//! Bit tricks on words that hold three 9-bit fields, each under a guard bit (see `packed.rs`).
//!
//! A carry out of a field, or a borrow from it, stops in its guard. That makes one addition a
//! test of three fields at once.

use fearless_simd::{Simd, SimdInt};

/// The distance from one field to the next.
pub const FIELD_BITS: u32 = 10;
/// The lowest field, full.
pub const FIELD: u32 = 0x1ff;
/// The lowest bit of each field.
pub const ONES: u32 = 1 | 1 << FIELD_BITS | 1 << (2 * FIELD_BITS);
/// Every field, full.
pub const FULL: u32 = FIELD * ONES;
/// The guard of each field.
pub const GUARDS: u32 = FULL + ONES;

/// A vector with a word in each lane, and the tricks that apply to each of a word's fields.
pub trait Vector<S: Simd>: SimdInt<S, Element = u32> {
    /// The guard of each field that is not empty.
    #[inline(always)]
    fn guard_if_any(self) -> Self {
        (self + FULL) & GUARDS
    }

    /// Turns each set guard into a full field below it. Only guards may be set.
    #[inline(always)]
    fn fill_below_guards(self) -> Self {
        self - (self >> 9)
    }

    /// Each field less one. An empty field gets its guard set, and corrupts the fields above it.
    /// That is harmless, because a lane with an empty cell is dead.
    #[inline(always)]
    fn decrement(self) -> Self {
        self - ONES
    }

    /// Each field without its lowest bit. Fields may be empty.
    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + FULL)
    }

    /// Each field's two's complement, so `x & x.negate()` is the lowest bit of each field. The
    /// guard of an empty field is set.
    #[inline(always)]
    fn negate(self) -> Self {
        Self::splat(self.token(), GUARDS) - self
    }

    /// Moves each field up one place, and the highest to the bottom. Bits 30 and 31 are garbage.
    #[inline(always)]
    fn rotate_up(self) -> Self {
        self << FIELD_BITS | self >> (2 * FIELD_BITS)
    }

    /// Moves each field down one place, and the lowest to the top. Bits 30 and 31 are garbage.
    #[inline(always)]
    fn rotate_down(self) -> Self {
        self >> FIELD_BITS | self << (2 * FIELD_BITS)
    }

    /// The bits that are set in at least two of the three.
    #[inline(always)]
    fn at_least_two(a: Self, b: Self, c: Self) -> Self {
        a & b | c & (a | b)
    }
}

impl<S: Simd, V: SimdInt<S, Element = u32>> Vector<S> for V {}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, SimdBase, dispatch, u32x4};

    use super::*;

    fn word([low, middle, high]: [u32; 3]) -> u32 {
        low | middle << 10 | high << 20
    }

    /// Every value in every field, beside neighbours that are empty, full and in between.
    fn samples() -> impl Iterator<Item = [u32; 3]> {
        let others = [[0, 0], [0, FIELD], [FIELD, 0], [FIELD, FIELD], [1, 256], [6, 80]];
        (0..=FIELD).flat_map(move |x| {
            others.into_iter().flat_map(move |[a, b]| [[x, a, b], [a, x, b], [a, b, x]])
        })
    }

    /// Applies a chain of tricks to one word.
    macro_rules! apply {
        ($fields:expr, $($trick:ident).+) => {
            dispatch!(Level::new(), simd => u32x4::splat(simd, word($fields))$(.$trick())+[0])
        };
    }

    #[test]
    fn guards_mark_the_fields_that_are_not_empty() {
        for fields in samples() {
            assert_eq!(apply!(fields, guard_if_any), word(fields.map(|x| x.min(1) * 512)));
            let filled = word(fields.map(|x| x.min(1) * FIELD));
            assert_eq!(apply!(fields, guard_if_any.fill_below_guards), filled);
        }
    }

    #[test]
    fn decrement_is_exact_or_shows_an_empty_field() {
        for fields in samples() {
            if fields.contains(&0) {
                assert_ne!(apply!(fields, decrement) & GUARDS, 0);
            } else {
                assert_eq!(apply!(fields, decrement), word(fields.map(|x| x - 1)));
            }
        }
    }

    #[test]
    fn without_lowest_clears_one_bit_of_each_field() {
        for fields in samples() {
            let expected = word(fields.map(|x| x & x.saturating_sub(1)));
            assert_eq!(apply!(fields, without_lowest), expected);
        }
    }

    #[test]
    fn negate_keeps_the_lowest_bit_and_guards_empty_fields() {
        for fields in samples() {
            let negated = apply!(fields, negate);
            assert_eq!(negated & word(fields), word(fields.map(|x| x & x.wrapping_neg())));
            assert_eq!(negated & GUARDS, word(fields.map(|x| if x == 0 { 512 } else { 0 })));
        }
    }

    #[test]
    fn rotations_move_whole_fields() {
        for fields @ [a, b, c] in samples() {
            assert_eq!(apply!(fields, rotate_up) << 2 >> 2, word([c, a, b]));
            assert_eq!(apply!(fields, rotate_down) << 2 >> 2, word([b, c, a]));
        }
    }

    #[test]
    fn at_least_two_is_the_majority() {
        let majority = dispatch!(Level::new(), simd => {
            let [a, b, c] = [0b11110000, 0b11001100, 0b10101010].map(|x| u32x4::splat(simd, x));
            Vector::at_least_two(a, b, c)[0]
        });
        assert_eq!(majority, 0b11101000);
    }
}

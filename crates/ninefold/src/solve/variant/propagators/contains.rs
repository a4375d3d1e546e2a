//! Digits that a few cells must hold, as in a quadruple.

use crate::Digit;
use crate::solve::variant::vector::Vector;

/// Sets of digits, each with how many of the cells must hold one of them.
pub struct RequiredDigits(Vec<(u64, u64)>);

impl RequiredDigits {
    /// For the list 1, 1, 2: two cells must hold a 1, one a 2, and three either of them.
    pub fn new(digits: &[Digit]) -> RequiredDigits {
        let mut bits = Vec::from_iter(digits.iter().map(|digit| 1_u64 << digit.index()));
        bits.sort_unstable();
        let together = (bits.iter().fold(0, |all, bit| all | bit), bits.len() as u64);
        let each =
            bits.chunk_by(|one, other| one == other).map(|same| (same[0], same.len() as u64));
        RequiredDigits(each.chain([together]).collect())
    }

    #[inline(always)]
    pub fn narrow<V: Vector>(&self, grid: &mut [V], cells: &[usize]) -> V {
        let (none, one) = (grid[0].splat(0), grid[0].splat(1));
        let mut shortfall = none;
        for &(digits, times) in &self.0 {
            let (digits, times, mut places) = (one.splat(digits), one.splat(times), none);
            for &cell in cells {
                places = places.plus((grid[cell] & digits).least(one));
            }
            shortfall = shortfall | times.minus_or_zero(places);
            let forced = (places ^ times).if_zero(digits, none);
            for &cell in cells {
                grid[cell] = grid[cell].preferring(forced);
            }
        }
        shortfall.if_zero(one, none)
    }
}

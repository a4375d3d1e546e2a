//! Iteration over a set that is stored as the bits of one word.

/// The places of the bits that are set, in ascending order.
#[inline]
pub fn members(mut bits: u64) -> impl Iterator<Item = usize> + Clone {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

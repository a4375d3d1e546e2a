//! The fast path for what large files hold: 81 digits and dots.

use ninefold::Puzzle;

use crate::options::{Boxes, ReadOptions};

/// Reads 81 digits and dots without a branch for each cell. `None` for any other text.
#[inline(always)]
pub fn puzzle(text: &[u8], options: &ReadOptions) -> Option<Puzzle> {
    Puzzle::from_values(options.shape(9, Boxes::Usual).ok()?, &values(text)?).ok()
}

/// The value of each of 81 bytes: 0 for a dot, and above 9 for anything else that is no digit.
#[inline]
pub fn values(text: &[u8]) -> Option<[u8; 81]> {
    let mut values: [u8; 81] = text.try_into().ok()?;
    for value in &mut values {
        *value = if *value == b'.' { 0 } else { value.wrapping_sub(b'0') };
    }
    Some(values)
}

pub fn is_puzzle(text: &str) -> bool {
    values(text.as_bytes()).is_some_and(|values| values.into_iter().max() <= Some(9))
}

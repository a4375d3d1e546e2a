//! Decay for the weights that guide guessing. Each dead end adds more than the one before, so old
//! ones fade without every weight being updated.

const RESCALE_ABOVE: f32 = 1e20;

/// Raises the increment for the next dead end, and scales everything down before it can overflow.
#[inline(always)]
pub fn fade(weights: &mut [f32], increment: &mut f32, growth: f32) {
    *increment *= growth;
    if *increment > RESCALE_ABOVE {
        weights.iter_mut().for_each(|weight| *weight = (*weight / RESCALE_ABOVE).max(1e-10));
        *increment /= RESCALE_ABOVE;
    }
}

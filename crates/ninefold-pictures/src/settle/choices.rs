//! What one cell may hold, and how surprising each choice would be.

use crate::look::Sight;
use crate::network::likeliest;

/// The natural logarithm of how many times less likely a choice is than the likeliest. Surprises add
/// up where likelihoods multiply: 2.3 is one in 10, and 4.6 is one in 100.
pub type Surprise = f32;

/// The likelihoods for one cell. Index 0 stands for no digit.
pub struct Choices {
    /// Of each given. A cell that holds an entry counts as having no given.
    pub given: Vec<f32>,
    /// Of each entry, supposing that the cell has no given.
    pub entry: Vec<f32>,
}

impl Choices {
    pub fn new(sight: &Sight, side: usize) -> Choices {
        // A blot, or a digit that the grid cannot have, may hide anything.
        let unknown = sight.signs[side + 1..].iter().sum::<f32>() / (side + 1) as f32;
        let shares = |share: f32| {
            let digits = sight.signs[1..=side].iter().map(move |it| (it + unknown) * share);
            Vec::from_iter([sight.signs[0] + unknown].into_iter().chain(digits))
        };
        let (mut given, mut entry) = (shares(1.0 - sight.entry), shares(sight.entry));
        given[0] = entry.iter().sum::<f32>().max(f32::MIN_POSITIVE);
        entry.iter_mut().for_each(|it| *it /= given[0]);
        Choices { given, entry }
    }
}

pub fn surprise(likelihoods: &[f32], value: u8) -> Surprise {
    (likelihoods[usize::from(likeliest(likelihoods))] / likelihoods[usize::from(value)]).ln()
}

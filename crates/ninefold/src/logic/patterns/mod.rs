//! The techniques, one file for each family. Each has a pattern, which is plain data, and
//! detectors that list the instances in a small scope: a house, a digit, a cell.
//!
//! The detectors know no order of difficulty. Teaching and rating each bring their own.

pub mod aligned;
pub mod almost_locked;
pub mod chains;
pub mod fish;
pub mod intersections;
pub mod one_digit;
pub mod singles;
pub mod subsets;
pub mod uniqueness;
pub mod wings;

use super::Technique;
use super::forcing::Forcing;
use super::position::{Base, Cand, Effect, Position};

/// What every pattern can say about itself.
///
/// The position is the one in which the pattern was found, or one with more candidates in which
/// its premises hold too.
pub trait Reasoning {
    fn technique(&self, position: &Position) -> Technique;

    fn effect(&self, position: &Position) -> Effect;

    /// The cells and houses that the argument needs to have no other choices.
    fn bases(&self, position: &Position) -> Vec<Base>;

    /// The candidates of an `earlier` position that had to go before the argument held.
    fn premises(&self, position: &Position, earlier: &Position) -> Vec<Cand> {
        position.gone_since(earlier, &self.bases(position))
    }

    /// How much there is to read, to choose among the instances of one technique.
    fn length(&self) -> usize {
        1
    }

    /// The candidates to show.
    fn cands(&self, position: &Position) -> Vec<Cand> {
        self.bases(position).into_iter().flat_map(|base| position.members(base)).collect()
    }

    /// The houses to show, beside those of the bases.
    fn covers(&self, _position: &Position) -> Vec<usize> {
        Vec::new()
    }

    /// The implications to draw, from cause to consequence. A strong one makes its end true.
    fn links(&self) -> Vec<(Cand, Cand, bool)> {
        Vec::new()
    }
}

macro_rules! patterns {
    ($($variant:ident($pattern:ty),)*) => {
        #[derive(Clone)]
        pub enum Pattern {
            $($variant($pattern),)*
        }

        impl std::ops::Deref for Pattern {
            type Target = dyn Reasoning;
            fn deref(&self) -> &Self::Target {
                match self {
                    $(Pattern::$variant(pattern) => pattern,)*
                }
            }
        }

        $(impl From<$pattern> for Pattern {
            fn from(pattern: $pattern) -> Pattern {
                Pattern::$variant(pattern)
            }
        })*
    };
}

patterns! {
    Single(singles::Single),
    Run(singles::Run),
    Intersection(intersections::Intersection),
    Subset(subsets::Subset),
    Fish(fish::Fish),
    EmptyRectangle(one_digit::EmptyRectangle),
    Wing(wings::Wing),
    Deadly(uniqueness::Deadly),
    Aligned(aligned::Aligned),
    AlmostLocked(almost_locked::AlmostLockedPair),
    Chain(chains::Chain),
    Forcing(Forcing),
}

/// Keeps a pattern only if it changes something.
fn keep_if_useful<P: Reasoning>(pattern: P, position: &Position, found: &mut Vec<P>) {
    if !pattern.effect(position).is_empty() {
        found.push(pattern);
    }
}

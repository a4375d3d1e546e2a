//! The five levels.

use std::fmt;

use super::scale::Tenths;
use crate::logic::Technique;

/// A label for a puzzle's difficulty. It displays as its [`id`](Level::id).
///
/// A classic 9x9 gets it from its rating, and any other shape from the techniques that it needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// A rating up to 1.2. In other shapes: singles, and four cells in nine or more are given.
    Easy,
    /// Up to 2.3. Singles.
    Medium,
    /// Up to 4.4. Intersections, pairs and triples, X-wings, swordfish and wings.
    Hard,
    /// Up to 7.4. Any technique short of a forcing chain.
    Expert,
    /// Above 7.4. Forcing chains.
    Extreme,
}

impl Level {
    /// The five, from the easiest.
    pub const ALL: [Level; 5] =
        [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme];

    /// The word for programs and people, such as `easy`.
    pub fn id(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "extreme"][self as usize]
    }

    pub(super) fn of_rating(rating: Tenths) -> Level {
        match rating {
            0..=12 => Level::Easy,
            13..=23 => Level::Medium,
            24..=44 => Level::Hard,
            45..=74 => Level::Expert,
            _ => Level::Extreme,
        }
    }

    /// Singles alone do not make a puzzle easy.
    pub(super) fn of_technique(technique: Technique) -> Level {
        match technique {
            _ if technique.is_single() => Level::Medium,
            _ if technique <= Technique::Swordfish => Level::Hard,
            _ if technique < Technique::Nishio => Level::Expert,
            _ => Level::Extreme,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.id())
    }
}

//! What the scale can give, for whoever wants a puzzle with a certain rating.

use std::ops::RangeInclusive;

use super::planes::Planes;
use super::scale::{self, Tenths};
use crate::{Level, Puzzle, Solver, Stopped, Technique};

const FIRST_CHAIN: Tenths = 65;
const BEYOND_PLAIN_CHAINS: Tenths = 80;

/// The ratings that puzzles have, in ascending order.
pub fn known_ratings() -> impl Iterator<Item = Tenths> {
    let low = [10, 12, 15, 17, 19, 20, 23, 25].into_iter().chain((26..=44).step_by(2));
    low.chain(45..=54).chain(56..=62).chain(FIRST_CHAIN..=119)
}

impl Solver<'_> {
    /// Rates a unique classic puzzle only as far as it takes to tell. `technique` must be the
    /// hardest, if one is given. A yes is certain.
    pub(crate) fn rates_within(
        &self,
        puzzle: &Puzzle,
        ratings: RangeInclusive<Tenths>,
        technique: Option<Technique>,
    ) -> Result<bool, Stopped> {
        let is_open = *ratings.end() == Tenths::MAX && technique.is_none();
        // This passes over the few whose plain chains are so long that they count as extreme.
        let wants_forcing = *ratings.start()
            >= if is_open { *Level::Extreme.ratings().start() } else { BEYOND_PLAIN_CHAINS };
        if wants_forcing && scale::falls_to_chains(Planes::new(puzzle)) {
            return Ok(false);
        }
        let mut outcome = Ok(());
        let score = scale::score(Planes::new(puzzle), *ratings.end(), &mut |so_far| {
            outcome = self.check_stop();
            outcome.is_err() || is_open && ratings.contains(&so_far.rating)
        });
        let is_named = technique.is_none() || technique == score.technique;
        outcome
            .map(|()| ratings.contains(&score.rating) && (score.is_finished || is_open) && is_named)
    }
}

impl Technique {
    /// Bounds on the rating of a puzzle in which this is the teacher's hardest technique.
    pub(crate) fn ratings(self) -> RangeInclusive<Tenths> {
        use Technique::*;
        match self {
            FullHouse => 10..=10,
            HiddenSingle => 12..=15,
            NakedSingle => 23..=23,
            Singles => 10..=23,
            Pointing => 17..=26,
            Claiming => 19..=28,
            NakedPair => 30..=30,
            HiddenPair => 20..=34,
            NakedTriple => 36..=36,
            HiddenTriple => 25..=40,
            XWing => 32..=32,
            Swordfish => 38..=38,
            XyWing => 42..=42,
            XyzWing => 44..=44,
            UniqueRectangle1 | UniqueRectangle2 | UniqueRectangle3 | UniqueRectangle4 => 45..=48,
            UniqueLoop => 46..=53,
            NakedQuad => 50..=50,
            Jellyfish => 52..=52,
            HiddenQuad => 54..=54,
            Bug => 56..=62,
            _ if self >= Nishio => 75..=Tenths::MAX,
            _ => 38..=89,
        }
    }

    /// Whether the scale and the teacher mean the same by it. Their chains differ.
    pub(crate) fn is_shared_with_scale(self) -> bool {
        self != Technique::Singles && *self.ratings().end() < FIRST_CHAIN
    }
}

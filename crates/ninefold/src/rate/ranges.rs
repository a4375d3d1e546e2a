//! What the generator needs to know of the scale: which ratings exist, which go with each
//! technique, and whether a puzzle's rating lies in a range.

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
    /// Whether a classic puzzle with one solution rates within `ratings`, and has `technique`, if
    /// given, as its hardest. It rates only as far as needed to tell. `true` is certain, but a
    /// shortcut may wrongly reject a few puzzles.
    pub(crate) fn rates_within(
        &self,
        puzzle: &Puzzle,
        ratings: RangeInclusive<Tenths>,
        technique: Option<Technique>,
    ) -> Result<bool, Stopped> {
        let has_no_upper_limit = *ratings.end() == Tenths::MAX && technique.is_none();
        // The shortcut: if a forcing chain is wanted, reject a puzzle that plain chains solve. That
        // loses the few puzzles whose plain chains are long enough to rate as high.
        let wants_forcing = *ratings.start()
            >= if has_no_upper_limit {
                *Level::Extreme.ratings().start()
            } else {
                BEYOND_PLAIN_CHAINS
            };
        if wants_forcing && scale::is_solved_by_chains(Planes::new(puzzle)) {
            return Ok(false);
        }
        let mut outcome = Ok(());
        let score = scale::score(Planes::new(puzzle), *ratings.end(), &mut |so_far| {
            outcome = self.check_stop();
            outcome.is_err() || has_no_upper_limit && ratings.contains(&so_far.rating)
        });
        let has_technique = technique.is_none() || technique == score.technique;
        outcome.map(|()| {
            ratings.contains(&score.rating)
                && (score.is_finished || has_no_upper_limit)
                && has_technique
        })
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

    /// Whether the scale has this technique and means the same by it as the teacher does. That is
    /// not so for chains.
    pub(crate) fn is_shared_with_scale(self) -> bool {
        self != Technique::Singles && *self.ratings().end() < FIRST_CHAIN
    }
}

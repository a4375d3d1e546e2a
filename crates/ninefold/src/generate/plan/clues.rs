//! Works out how many givens a puzzle may have.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::difficulty::is_full_houses_alone;
use crate::generate::symmetry::Orbit;
use crate::rate::{self, Tenths};
use crate::{Level, Shape, Technique, Variant, Wish};

/// The numbers of givens that the wish allows, or `None` for as few as possible.
pub fn range(
    wish: &Wish,
    rating: Option<&RangeInclusive<Tenths>>,
    orbits: &[Orbit],
) -> Result<Option<RangeInclusive<usize>>, String> {
    if wish.variant == Some(Variant::Killer) {
        return Ok(Some(0..=0));
    }
    let shape = wish.own_shape();
    let (cells, easy) = (shape.cell_count(), rate::easy_clues(shape));
    let is_easy = wish.level == Some(Level::Easy);
    refuse_if!(
        is_easy && wish.is_minimal,
        "an easy puzzle has {easy} clues or more, and a minimal one has far fewer"
    );
    let has_only_full_houses = is_full_houses_alone(rating, wish.technique);
    refuse_if!(
        has_only_full_houses && wish.is_minimal,
        "full houses alone solve only a grid that is far fuller than a minimal one"
    );
    let Some((mut low, mut high)) = wish.clues.clone().map(RangeInclusive::into_inner) else {
        let seems_easy =
            !wish.is_minimal && rating.is_some_and(|it| it.end() == Level::Easy.ratings().end());
        // Allow a range of counts, because a quarter turn removes up to four givens at a time.
        return Ok(((is_easy || seems_easy) && !has_only_full_houses)
            .then(|| easy..=easy + (cells / 16).max(2)));
    };
    let (fewest, side) = (fewest_clues(wish), shape.side());
    refuse_if!(low > high, "{low} clues is more than {high}");
    refuse_if!(high < fewest, "a {side}x{side} with one solution has at least {fewest} clues");
    refuse_if!(low >= cells, "a {side}x{side} has only {cells} cells, and one must be blank");
    let is_beyond_easy = wish.level > Some(Level::Easy)
        || wish
            .technique
            .is_some_and(|it| !matches!(it, Technique::FullHouse | Technique::Singles))
        || rating.is_some_and(|it| it.start() > Technique::FullHouse.ratings().end());
    refuse_if!(is_beyond_easy && low + 4 > cells, "full houses alone fill three blanks or fewer");
    refuse_if!(is_easy && high < easy, "an easy {side}x{side} has at least {easy} clues");
    if let Some(most) =
        most_clues_if_minimal(shape).filter(|_| wish.is_minimal && wish.variant.is_none())
    {
        refuse_if!(low > most, "no minimal {side}x{side} is known with more than {most} clues");
    }
    refuse_if!(wish.is_minimal && 3 * low > 2 * cells, "a minimal puzzle has far fewer clues");
    if wish.level == Some(Level::Medium) && !wish.is_classic() {
        refuse_if!(low >= easy, "with {easy} clues or more, singles make a {side}x{side} easy");
        high = high.min(easy - 1);
    }
    (low, high) = (low.max(if is_easy { easy } else { fewest }), high.min(cells - 1));
    let counts = orbits.iter().fold(vec![0], |counts, orbit| {
        counts
            .iter()
            .flat_map(|&count| [count, count + orbit.len()])
            .sorted_unstable()
            .dedup()
            .collect_vec()
    });
    refuse_if!(
        low > high || !counts.iter().any(|count| (low..=high).contains(count)),
        "the symmetry of the givens allows no such number of clues; choose another, or none"
    );
    Ok(Some(low..=high))
}

/// The fewest clues that a unique puzzle can have: the proved minimum where there is one (for 9x9,
/// by McGuire, Tugemann and Civario). Otherwise `side - 1`, since two digits that are never given
/// could swap, unless a rule tells the two apart.
fn fewest_clues(wish: &Wish) -> usize {
    match (wish.variant, wish.shape.side(), wish.shape.boxes()) {
        (None, 4, Some(_)) => 4,
        (None, 6, Some(_)) => 8,
        (None, 9, Some(_)) => 17,
        (Some(Variant::Thermo | Variant::Kropki), ..) => 0,
        (Some(Variant::OddEven), side, _) => side - 2,
        (_, side, _) => side - 1,
    }
}

/// The most clues in any known minimal puzzle of this shape.
fn most_clues_if_minimal(shape: Shape) -> Option<usize> {
    shape.boxes().and(match shape.side() {
        4 => Some(6),
        9 => Some(40),
        _ => None,
    })
}

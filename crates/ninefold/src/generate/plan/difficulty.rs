//! Checks the wished rating, level and technique against each other and against the grid.

use std::ops::RangeInclusive;

use crate::logic::Setting;
use crate::rate::{self, Tenths};
use crate::{Level, Technique, Variant, Wish};

/// Whether the wish is for a puzzle that full houses alone solve.
pub fn is_full_houses_alone(
    rating: Option<&RangeInclusive<Tenths>>,
    technique: Option<Technique>,
) -> bool {
    rating == Some(&Technique::FullHouse.ratings()) || technique == Some(Technique::FullHouse)
}

/// The ratings that the wish allows, which for a classic 9x9 may come from its level.
pub fn ratings(wish: &Wish) -> Result<Option<RangeInclusive<Tenths>>, String> {
    let of_level = wish.level.filter(|_| wish.is_classic()).map(Level::ratings);
    let Some((low, high)) = wish.rating.clone().map(RangeInclusive::into_inner) else {
        return Ok(of_level);
    };
    refuse_if!(!wish.is_classic(), "only a classic 9x9 has a rating; ask for a level");
    let span = match high {
        f64::INFINITY => format!("{low:?} or more"),
        _ if low == high => format!("{low:?}"),
        _ => format!("from {low:?} to {high:?}"),
    };
    let mut fitting = Vec::from_iter(rate::known_ratings());
    fitting.retain(|&tenths| (low..=high).contains(&rate::points(tenths)));
    refuse_if!(
        fitting.is_empty(),
        "no puzzle rates {span}: the scale runs from 1.0 to 11.9, with gaps"
    );
    if let Some(level) = wish.level {
        fitting.retain(|tenths| level.ratings().contains(tenths));
        refuse_if!(fitting.is_empty(), "no {level} puzzle rates {span}");
    }
    // If the range includes the highest rating, leave it open above, so that rating a puzzle can
    // stop as soon as the lower limit is reached.
    let is_open = fitting.last() == rate::known_ratings().last().as_ref();
    Ok(Some(fitting[0]..=if is_open { Tenths::MAX } else { fitting[fitting.len() - 1] }))
}

pub fn check_technique(wish: &Wish, rating: Option<&RangeInclusive<Tenths>>) -> Result<(), String> {
    let (shape, side) = (wish.shape, wish.shape.side());
    let is_beyond_singles =
        wish.level.max(wish.technique.map(Level::of_technique)) > Some(Level::Medium);
    let is_killer = wish.variant == Some(Variant::Killer);
    refuse_if!(
        side == 4 && is_killer && wish.level > Some(Level::Easy),
        "4x4 killers are made only as easy"
    );
    refuse_if!(
        side == 4 && wish.own_shape().boxes().is_some() && is_beyond_singles,
        "singles solve every 4x4, so it can only be easy or medium"
    );
    let Some(technique) = wish.technique else { return Ok(()) };
    let name = technique.id();
    let is_used = technique.is_used_with(&Setting {
        shape,
        is_jigsaw: wish.variant == Some(Variant::Jigsaw),
        has_rules: wish.variant.is_some(),
        beyond_houses: Vec::from_iter(wish.variant.and_then(Variant::rule_beyond_houses)),
    });
    refuse_if!(
        technique == Technique::RevealedDigit,
        "no puzzle is made that needs a revealed digit"
    );
    refuse_if!(
        is_killer && technique.is_single(),
        "a killer has no givens, so singles cannot start it"
    );
    refuse_if!(!is_used, "{name} is not used in a grid of this kind");
    refuse_if!(
        side < technique.smallest_side(),
        "in a {side}x{side} grid, a simpler technique always does the work of {name}"
    );
    let fits = match (rating, wish.level) {
        (Some(rating), _) => {
            let possible = technique.ratings();
            rating.start() <= possible.end() && possible.start() <= rating.end()
        }
        (None, Some(level)) => level.max(Level::Medium) == Level::of_technique(technique),
        (None, None) => true,
    };
    let difficulty = wish.level.map_or("so rated", Level::id);
    refuse_if!(!fits, "a puzzle whose hardest technique is {name} is never {difficulty}");
    Ok(())
}

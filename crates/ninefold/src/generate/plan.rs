//! Turns a wish into limits, or says why nothing can meet it.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::symmetry::Orbit;
use super::{Symmetry, Variant, Wish, variant};
use crate::rate::{self, Tenths};
use crate::{Level, Shape, Technique};

/// Why no puzzle can meet a [`Wish`]. It displays as the reason.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{reason}")]
pub struct Impossible {
    requirement: Requirement,
    reason: String,
}

/// The part of a [`Wish`] that is [`Impossible`], alone or with its other parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// The variant.
    Variant,
    /// The rating.
    Rating,
    /// The level or the hardest technique.
    Difficulty,
    /// The number of clues, or that they be minimal.
    Clues,
}

impl Impossible {
    /// Which part of the wish to change.
    pub fn requirement(&self) -> Requirement {
        self.requirement
    }
}

macro_rules! refuse_if {
    ($condition:expr, $($reason:tt)*) => {
        if $condition {
            return Err(format!($($reason)*));
        }
    };
}

/// A [`Wish`] that has been checked, with its defaults filled in and its limits worked out.
#[derive(Clone, Debug)]
pub struct Plan {
    pub shape: Shape,
    pub is_classic: bool,
    pub variant: Option<Variant>,
    pub symmetry: Symmetry,
    pub orbits: Vec<Orbit>,
    /// The number of givens. With `None`, digging removes as many as it can.
    pub clues: Option<RangeInclusive<usize>>,
    pub is_minimal: bool,
    /// Only for a classic 9x9. A wished level is included here as its range of ratings.
    pub rating: Option<RangeInclusive<Tenths>>,
    pub level: Option<Level>,
    pub technique: Option<Technique>,
}

impl Plan {
    /// How many rounds without a new puzzle end a generator. Fewer for larger grids, whose rounds
    /// are slower.
    pub fn most_rounds_without_a_puzzle(&self) -> u64 {
        match self.shape.side() {
            ..=9 => 10_000,
            10..=16 => 500,
            _ => 20,
        }
    }

    pub fn of(wish: &Wish) -> Result<Plan, Impossible> {
        let &Wish { shape, level, technique, variant, is_minimal, .. } = wish;
        let blame = |requirement| move |reason| Impossible { requirement, reason };
        check_variant(wish).map_err(blame(Requirement::Variant))?;
        let usual =
            if is_minimal && shape.side() > 9 { Symmetry::None } else { Symmetry::Rotate180 };
        let symmetry = wish.symmetry.unwrap_or(usual);
        let orbits = symmetry.orbits(shape);
        let rating = ratings(wish).map_err(blame(Requirement::Rating))?;
        check_technique(wish, rating.as_ref()).map_err(blame(Requirement::Difficulty))?;
        let clues = clues(wish, rating.as_ref(), &orbits).map_err(blame(Requirement::Clues))?;
        Ok(Plan {
            shape,
            is_classic: wish.is_classic(),
            variant,
            symmetry,
            orbits,
            clues,
            is_minimal,
            rating,
            level,
            technique,
        })
    }
}

impl Wish {
    fn is_classic(&self) -> bool {
        self.shape == Shape::CLASSIC && self.variant.is_none()
    }

    /// The shape of the puzzles, which for a jigsaw has no boxes.
    fn own_shape(&self) -> Shape {
        if self.variant == Some(Variant::Jigsaw) { self.shape.without_boxes() } else { self.shape }
    }
}

fn check_variant(wish: &Wish) -> Result<(), String> {
    let (Some(kind), shape, largest) = (wish.variant, wish.shape, variant::LARGEST_SIDE) else {
        return Ok(());
    };
    refuse_if!(shape.side() > largest, "variants are generated up to {largest}x{largest}");
    refuse_if!(
        kind == Variant::Jigsaw && variant::needs_a_grid_first(shape) && shape.boxes().is_none(),
        "above 9x9, a jigsaw is grown from boxes, and this grid has none"
    );
    if kind == Variant::Killer {
        let has_difficulty =
            wish.level.is_some() || wish.rating.is_some() || wish.technique.is_some();
        refuse_if!(
            has_difficulty,
            "a killer has no level, rating or technique, since no technique reasons about cages"
        );
        refuse_if!(
            wish.clues.is_some() || wish.is_minimal,
            "a killer has no givens to count or to spare"
        );
    }
    Ok(())
}

/// Whether the wish is for a puzzle that full houses alone solve.
pub fn is_full_houses_alone(
    rating: Option<&RangeInclusive<Tenths>>,
    technique: Option<Technique>,
) -> bool {
    rating == Some(&Technique::FullHouse.ratings()) || technique == Some(Technique::FullHouse)
}

fn ratings(wish: &Wish) -> Result<Option<RangeInclusive<Tenths>>, String> {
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

fn check_technique(wish: &Wish, rating: Option<&RangeInclusive<Tenths>>) -> Result<(), String> {
    let (shape, side) = (wish.shape, wish.shape.side());
    let is_beyond_singles =
        wish.level > Some(Level::Medium) || wish.technique.is_some_and(|it| !it.is_single());
    refuse_if!(
        side == 4 && wish.own_shape().boxes().is_some() && is_beyond_singles,
        "singles solve every 4x4, so it can only be easy or medium"
    );
    let Some(technique) = wish.technique else { return Ok(()) };
    let name = technique.id();
    let is_used = technique.is_used_with(
        shape,
        wish.variant == Some(Variant::Jigsaw),
        wish.variant.is_some(),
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

fn clues(
    wish: &Wish,
    rating: Option<&RangeInclusive<Tenths>>,
    orbits: &[Orbit],
) -> Result<Option<RangeInclusive<usize>>, String> {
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
        "this symmetry has no pattern with that number of clues"
    );
    Ok(Some(low..=high))
}

/// The fewest clues that a unique puzzle can have: the proved minimum where there is one (for 9x9,
/// by McGuire, Tugemann and Civario). Otherwise `side - 1`, since two digits that are never given
/// could swap.
fn fewest_clues(wish: &Wish) -> usize {
    match (wish.shape.side(), wish.shape.boxes().filter(|_| wish.variant.is_none())) {
        (4, Some(_)) => 4,
        (6, Some(_)) => 8,
        (9, Some(_)) => 17,
        (side, _) => side - 1,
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

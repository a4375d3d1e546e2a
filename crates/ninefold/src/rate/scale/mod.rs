//! The scale of Nicolas Juillerat's Sudoku Explainer 1.2.1. The Explainer has a fixed list of
//! techniques, and always takes the first that applies. The hardest step on that path is the
//! rating.
//!
//! The choice among a technique's instances can change later steps. So these modules copy the
//! Explainer's order of search, its limits and its oversights, which no other module should do.

mod chains;
mod findings;
mod forcing;
mod patterns;
mod uniqueness;

use super::planes::{Cands, Hidden, Planes};
use crate::Stopped;
use crate::logic::Technique;
use crate::logic::patterns::{Reasoning, aligned, singles};
use crate::logic::position::{Effect, Position};
use findings::Keep;
use forcing::{Searcher, Tier};

/// A rating in tenths.
pub type Tenths = u8;

/// One step, as the scale takes it.
struct Move {
    rating: Tenths,
    technique: Technique,
    effect: Effect,
}

impl Move {
    fn of(rating: Tenths, pattern: &impl Reasoning, position: &Position) -> Move {
        Move { rating, technique: pattern.technique(position), effect: pattern.effect(position) }
    }
}

/// Rounds a rating. The Explainer sums and compares ratings as floats, so this must come last.
fn tenths(rating: f64) -> Tenths {
    (rating * 10.0).round() as Tenths
}

/// The ratings along the path so far.
#[derive(Clone, Default)]
pub struct Score {
    /// The highest rating so far. While a forcing chain is sought, it includes that chain's lowest
    /// possible rating.
    pub rating: Tenths,
    pub pearl: Option<Tenths>,
    pub diamond: Option<Tenths>,
    pub technique: Option<Technique>,
    /// The ratings of the steps other than singles.
    pub hard_steps: Vec<Tenths>,
    pub is_finished: bool,
}

impl Score {
    /// Raises the rating to at least `rating`.
    fn reach(&mut self, rating: Tenths, technique: Technique) {
        if rating > self.rating {
            (self.rating, self.technique) = (rating, Some(technique));
        }
    }

    fn record(&mut self, rating: Tenths, technique: Technique, has_placed: bool) {
        self.reach(rating, technique);
        self.diamond.get_or_insert(rating);
        if has_placed {
            self.pearl.get_or_insert(self.rating);
        }
    }
}

/// Rates the whole path. It stops unfinished when the rating must exceed `ceiling`, or when
/// `should_stop` says so. Only the search for forcing chains calls `should_stop`.
pub fn score(
    planes: Planes,
    ceiling: Tenths,
    should_stop: &mut dyn FnMut(&Score) -> bool,
) -> Score {
    let mut score = Score::default();
    let is_finished = walk(planes, &mut score, |position, score| {
        let next = None
            .or_else(|| up_to_wings(position, score.rating))
            .or_else(|| (ceiling >= 45).then(|| up_to_chains(position))?)
            .or_else(|| (ceiling >= 75).then(|| aligned(position, 3, 75))?)
            .or_else(|| with_forcing(position, score, ceiling, should_stop).ok()?);
        let Move { rating, technique, effect } = next.filter(|it| it.rating <= ceiling)?;
        score.record(rating, technique, !effect.placements.is_empty());
        if !technique.is_single() {
            score.hard_steps.push(rating);
        }
        Some(effect)
    });
    Score { is_finished, ..score }
}

/// Whether patterns up to the wings and plain chains of any length solve the puzzle. If so, it
/// almost never rates 8 or more. All chains are applied at once, which is several times quicker
/// than a rating.
pub fn is_solved_by_chains(planes: Planes) -> bool {
    let mut score = Score { rating: Tenths::MAX, ..Score::default() };
    walk(planes, &mut score, |position, score| {
        let pattern = up_to_wings(position, score.rating).map(|it| it.effect);
        pattern.or_else(|| Some(chains::all_eliminations(position)).filter(|it| !it.is_empty()))
    })
}

/// Asks for the `next` step whenever the singles run out, and says whether the grid was filled.
fn walk(
    mut planes: Planes,
    score: &mut Score,
    mut next: impl FnMut(&Position, &mut Score) -> Option<Effect>,
) -> bool {
    place_singles(&mut planes, score);
    if planes.is_solved() {
        return true;
    }
    // The detectors need a `Position`, so one is kept in step with the planes.
    let mut position = planes.position();
    while let Some(effect) = next(&position, score) {
        for &cand in &effect.eliminations {
            planes.eliminate(cand);
            position.eliminate(cand);
        }
        let were_empty = planes.empty();
        effect.placements.iter().for_each(|&cand| planes.place(&Cands::one(cand)));
        place_singles(&mut planes, score);
        if planes.is_solved() {
            return true;
        }
        planes.placed_in(were_empty).for_each(|cand| position.place(cand));
    }
    false
}

/// Places hidden singles and full houses, and naked singles too once the rating has reached 2.3.
///
/// Singles lead to the same position in any order, so many are placed at a time. The Explainer's
/// order is kept only where it could affect the rating.
fn place_singles(planes: &mut Planes, score: &mut Score) {
    while !planes.is_solved() {
        let Hidden { in_box, in_line } = planes.hidden();
        let in_last_cells = || planes.cands_in(planes.last_cells());
        let (rating, technique, singles) = match score.rating {
            ..12 if planes.last_cells() != [0; 3] => (10, Technique::FullHouse, in_last_cells()),
            ..15 if !in_box.is_empty() => (12, Technique::HiddenSingle, in_box),
            ..15 if planes.last_cells() != [0; 3] => (10, Technique::FullHouse, in_last_cells()),
            ..23 => (15, Technique::HiddenSingle, in_box.or(&in_line)),
            _ => {
                let naked = planes.cands_in(planes.cells_with_at_most(1));
                (23, Technique::NakedSingle, in_box.or(&in_line).or(&naked))
            }
        };
        if singles.is_empty() {
            return;
        }
        planes.place(&singles);
        score.record(rating, technique, true);
    }
}

/// The Explainer's list from direct pointing (1.7) to the XYZ-wing (4.4).
///
/// A *direct* step places the single that a pattern reveals, and rates lower than the pattern: 2.0
/// for a direct hidden pair, against 3.4. It is skipped once the rating has `reached` that of the
/// pattern, since the pattern and then the single give the same result.
fn up_to_wings(position: &Position, reached: Tenths) -> Option<Move> {
    let (intersections, naked) =
        (patterns::intersections(position), singles::naked(position).next());
    let direct_subset =
        |size, rating| patterns::direct_hidden_subset(position, size, rating, naked.is_some());
    None.or_else(|| {
        (reached < 28).then(|| patterns::direct_intersection(position, &intersections))?
    })
    .or_else(|| (reached < 34).then(|| direct_subset(2, 20))?)
    .or_else(|| naked.map(|it| Move::of(23, &it, position)))
    .or_else(|| (reached >= 28).then(|| patterns::intersection(position, &intersections))?)
    .or_else(|| (reached < 40).then(|| direct_subset(3, 25))?)
    .or_else(|| patterns::intersection(position, &intersections))
    .or_else(|| patterns::subset_or_fish(position, 2, 30))
    .or_else(|| patterns::subset_or_fish(position, 3, 36))
    .or_else(|| patterns::wing(position, 2, 42))
    .or_else(|| patterns::wing(position, 3, 44))
}

/// The Explainer's list from unique rectangles (4.5) to plain chains.
fn up_to_chains(position: &Position) -> Option<Move> {
    None.or_else(|| uniqueness::unique_loop(position))
        .or_else(|| patterns::subset_or_fish(position, 4, 50))
        .or_else(|| uniqueness::bug(position))
        .or_else(|| aligned(position, 2, 62))
        .or_else(|| chains::search(position, Keep::Best).pop().map(Move::from))
}

fn aligned(position: &Position, size: usize, rating: Tenths) -> Option<Move> {
    aligned::find(position, size, true).first().map(|it| Move::of(rating, it, position))
}

/// The rest of the list: the tiers of forcing chains. `None` if no tier up to `ceiling` applies.
fn with_forcing(
    position: &Position,
    score: &mut Score,
    ceiling: Tenths,
    should_stop: &mut dyn FnMut(&Score) -> bool,
) -> Result<Option<Move>, Stopped> {
    for tier in Tier::ALL.into_iter().take_while(|tier| tenths(tier.base_rating()) <= ceiling) {
        // Later tiers have higher base ratings, so the next step rates at least this. `bound`
        // replaces `score` only if the search is stopped or the last tier fails.
        let mut bound = score.clone();
        bound.reach(tenths(tier.base_rating()), tier.technique());
        let found = Searcher::new(&mut || should_stop(&bound)).search(position, tier, Keep::Best);
        match found.map(|mut found| found.pop()) {
            Ok(Some(finding)) => return Ok(Some(finding.into())),
            Ok(None) if tier != Tier::LAST => {}
            failure => {
                *score = bound;
                return failure.map(|_| None);
            }
        }
    }
    Ok(None)
}

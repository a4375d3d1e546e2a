//! How many minutes a person takes: a sum of five terms, fitted to players' times by
//! `bench/src/bin/effort.rs`.

use super::scale::{Score, Tenths};
use crate::Solution;
use crate::logic::patterns::singles;
use crate::logic::position::{Base, Cand, Position};

/// Minutes for one unit of each term.
const WEIGHTS: Terms = [0.069, 0.94, 4.26, 2.5, 0.035];

/// In order: the cells to fill, the scarcity of easy moves along the path, their scarcity at the
/// start, the hardest step, and the steps from a wing up.
pub type Terms = [f64; 5];

/// A usual number of cells to fill. The more there are, the longer a search for a move takes.
const USUAL_EMPTY: f64 = 50.0;
const EASIEST: Tenths = 12;
const WING: Tenths = 42;

pub fn minutes(terms: &Terms) -> f64 {
    terms.iter().zip(WEIGHTS).map(|(term, weight)| term * weight).sum()
}

pub fn terms(position: Position, solution: &Solution, score: &Score) -> Terms {
    let empty = position.empty_count() as f64;
    let (along_path, at_start) = scarcity(position, solution);
    let hardest = f64::from(score.rating.saturating_sub(EASIEST)) / 10.0;
    // Each point of the scale doubles a step's cost.
    let doubling = |rating: Tenths| {
        let above = rating - WING;
        f64::from(1_u32 << (above / 10)) * (1.0 + f64::from(above % 10) / 10.0)
    };
    let hard_steps = score.hard_steps.iter().filter(|&&it| it >= WING).map(|&it| doubling(it));
    [empty, along_path, at_start, (1.0 + hardest / 1.2).ln(), hard_steps.sum()]
}

/// Fills the grid in rounds: every hidden single in sight, or else every naked one, or else the
/// cell with the fewest candidates. A round costs more the fewer singles its boxes offer.
fn scarcity(mut position: Position, solution: &Solution) -> (f64, f64) {
    let (boxes, houses) = (position.geometry.boxes(), position.geometry.houses());
    let (mut along_path, mut at_start, mut round) = (0.0, None, Vec::new());
    let mut empty = position.empty_count();
    while empty > 0 {
        let mut cells = [0_u128; 2];
        for house in houses.clone().filter(|&house| !position.empty_places(house).is_empty()) {
            let is_easy = boxes.contains(&house) || position.empty_places(house).is_single();
            for single in singles::hidden(&position, house) {
                cells[usize::from(!is_easy)] |= 1 << single.cand.cell;
                round.push(single.cand);
            }
        }
        let [easy, in_lines] = cells.map(|cells| f64::from(cells.count_ones()));
        let size = empty as f64 / USUAL_EMPTY;
        along_path += size / (1.0 + easy);
        at_start.get_or_insert(size / (3.0 + in_lines));
        if round.is_empty() {
            round.extend(singles::naked(&position).map(|single| single.cand));
        }
        if round.is_empty() {
            let cell =
                position.empty_cells().min_by_key(|&it| position.choices(Base::Cell(it)).len());
            round.extend(
                cell.map(|cell| Cand { cell, digit: usize::from(solution.values()[cell]) - 1 }),
            );
        }
        for cand in round.drain(..) {
            if position.has(cand) {
                position.place(cand);
                empty -= 1;
            }
        }
    }
    (along_path, at_start.unwrap_or_default())
}

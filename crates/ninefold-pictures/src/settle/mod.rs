//! Takes the likeliest reading that is a sound puzzle, without inventing one.

mod choices;
mod guesses;
#[cfg(test)]
mod tests;

use ninefold::{Digit, Markings, Puzzle, Shape, Solver, Status};

use crate::kind::shows_boxes;
use crate::look::Sight;
use crate::network::likeliest;
use crate::{Distrust, Reading};
use choices::{Choices, Surprise, surprise};
use guesses::Guesses;

/// A value that is less likely than this is listed as doubtful.
const CLEAR: f32 = 0.97;
/// A cell whose other values all have more surprise than this is plain, and is never changed.
const PLAIN: Surprise = 6.0;
/// The most surprise that all the changes of one reading may add up to.
const MOST_SURPRISE: Surprise = 9.0;
/// A sound reading with up to this much more surprise than the best one is its rival.
const RIVAL: Surprise = 3.0;
/// An unclear entry is taken to be right if the solution's digit has no more surprise than this.
const BENEFIT_OF_THE_DOUBT: Surprise = 3.0;
/// An entry that is wrong is listed as doubtful unless it is as likely as this.
const CLEARLY_WRONG: f32 = 0.998;
const MOST_READINGS: usize = 20_000;

/// A reading of the givens that has one solution.
struct Sound {
    surprise: Surprise,
    givens: Puzzle,
    solution: Vec<u8>,
}

pub fn settle(sights: &[Sight], shape: Shape) -> Reading {
    let cells = Vec::from_iter(sights.iter().map(|it| Choices::new(it, shape.side())));
    let (sound, is_complete) = best_and_rivals(&cells, shape);
    let (givens, solution, distrust) = match &sound[..] {
        [best, rivals @ ..] => {
            // Many unclear entries make countless rivals with the same solution. That is no cause for
            // distrust if the likeliest reading of all is sound.
            let is_searched = is_complete || best.surprise == 0.0;
            let is_settled = is_searched && rivals.iter().all(|it| it.solution == best.solution);
            (best.givens.clone(), Some(&best.solution), (!is_settled).then_some(Distrust::Unclear))
        }
        [] => {
            let givens =
                puzzle(shape, &Vec::from_iter(cells.iter().map(|it| likeliest(&it.given))));
            let distrust = distrust_of_unsound(&givens, &cells, shows_boxes(sights, shape));
            (givens, None, distrust)
        }
    };

    let (mut markings, mut doubtful) = (Markings::new(shape), Vec::new());
    for (index, (cell, choices)) in shape.cells().zip(&cells).enumerate() {
        let given = givens.values()[index];
        let mut is_clear = choices.given[usize::from(given)] >= CLEAR
            && sound.iter().all(|rival| rival.givens.values()[index] == given);
        if given == 0 {
            let (entry, is_clear_entry) = entry(&choices.entry, solution.map(|it| it[index]));
            markings.set_entry(cell, Digit::new(entry)).expect("the digit is within the side");
            is_clear &= is_clear_entry;
        }
        if !is_clear {
            doubtful.push(cell);
        }
    }
    Reading { givens, markings, doubtful, distrust }
}

fn puzzle(shape: Shape, values: &[u8]) -> Puzzle {
    Puzzle::from_values(shape, values).expect("each value is within the side")
}

/// The likeliest sound reading and then its rivals, and whether the search got to their end.
fn best_and_rivals(cells: &[Choices], shape: Shape) -> (Vec<Sound>, bool) {
    let (solver, mut sound) = (Solver::new(), Vec::<Sound>::new());
    for (count, (surprise, values)) in Guesses::new(cells, PLAIN + RIVAL).enumerate() {
        if surprise > sound.first().map_or(MOST_SURPRISE, |best| best.surprise + RIVAL) {
            break;
        } else if count == MOST_READINGS {
            return (sound, false);
        }
        // A reading that changes a plain cell may be a rival, but is never the best.
        let changes_plain_cell =
            |(cell, &value): (&Choices, &u8)| choices::surprise(&cell.given, value) > PLAIN;
        if sound.is_empty() && cells.iter().zip(&values).any(changes_plain_cell) {
            continue;
        }
        let givens = puzzle(shape, &values);
        if let Ok(solution) = solver.only_solution(&givens) {
            sound.push(Sound { surprise, givens, solution: solution.values().to_vec() });
        }
    }
    (sound, true)
}

/// A misprint is plain to see, and is the user's puzzle. A given that a glare hides is not, so a
/// puzzle with several solutions is never trusted.
fn distrust_of_unsound(givens: &Puzzle, cells: &[Choices], shows_boxes: bool) -> Option<Distrust> {
    let is_clear = |cell: &Choices| cell.given.iter().any(|&it| it >= CLEAR);
    let is_plain = shows_boxes && cells.iter().all(is_clear);
    match givens.solve().status() {
        Status::NoSolution if is_plain => None,
        Status::NoSolution => Some(Distrust::NoSolution),
        _ => Some(Distrust::Multiple),
    }
}

/// The entry in a cell that has no given, or 0, and whether it is clear. `right` is the solution's.
fn entry(likelihoods: &[f32], right: Option<u8>) -> (u8, bool) {
    let seen = likeliest(likelihoods);
    let likelihood = likelihoods[usize::from(seen)];
    match right.filter(|&right| seen != 0 && seen != right) {
        Some(right) if surprise(likelihoods, right) <= BENEFIT_OF_THE_DOUBT => (right, false),
        Some(_) => (seen, likelihood >= CLEARLY_WRONG),
        None => (seen, likelihood >= CLEAR),
    }
}

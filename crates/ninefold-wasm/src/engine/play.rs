//! A game: conflicts, candidates and mistakes.

use ninefold::{Cell, Refusal, Solver, Status};
use ninefold_answers::parts::Conflict;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::grid::{Grid, mask};
use crate::{Reply, from_page, to_page, words};

/// What shows at once, with no search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    conflicts: Vec<Conflict>,
    candidates: Vec<u32>,
    is_solved: bool,
}

#[wasm_bindgen]
pub fn inspect(game: Ts<Game>) -> Reply<Ts<Inspection>> {
    let (puzzle, markings, alphabet) = from_page(game)?.parts()?;
    let position = markings.as_givens_of(&puzzle);
    to_page(Inspection {
        conflicts: Conflict::all_in(&position, alphabet),
        candidates: position.starting_notes().into_iter().map(mask).collect(),
        is_solved: puzzle.is_solved_by(position.values()),
    })
}

#[wasm_bindgen(unchecked_return_type = "Cell[]")]
pub fn mistakes(game: Ts<Game>) -> Reply<Vec<String>> {
    let (puzzle, markings, _) = from_page(game)?.parts()?;
    let mistakes = Solver::new().mistakes(&puzzle, &markings).map_err(words)?;
    // A puzzle with no solution has no mistakes either, and must not be praised for that.
    if mistakes.is_empty() && Solver::new().limit(1).solve(&puzzle).status() == Status::NoSolution {
        return Err(words(Refusal::NoSolution));
    }
    Ok(mistakes.iter().map(words).collect())
}

/// The only solution.
#[wasm_bindgen(unchecked_return_type = "Uint8Array")]
pub fn solution(grid: Ts<Grid>) -> Reply<Vec<u8>> {
    let solution = Solver::new().only_solution(&from_page(grid)?.puzzle()?).map_err(words)?;
    Ok(solution.values().to_vec())
}

/// For each cell, the indices of the cells that cannot hold the same digit.
#[derive(Serialize, Tsify)]
pub struct Peers(Vec<Vec<usize>>);

#[wasm_bindgen]
pub fn peers(grid: Ts<Grid>) -> Reply<Ts<Peers>> {
    let puzzle = from_page(grid)?.puzzle()?;
    let indices = |cells: Vec<Cell>| cells.iter().map(|&it| puzzle.shape().index_of(it)).collect();
    to_page(Peers(puzzle.peers().into_iter().map(indices).collect()))
}

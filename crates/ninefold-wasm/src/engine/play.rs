//! A game: conflicts, candidates, mistakes, hints and explanations.

use ninefold::{Cell, Depth, Markings, Puzzle, Refusal, Solver, Status};
use ninefold_answers::parts::{Conflict, Step};
use ninefold_answers::{HintRequest, wrong_cells_of};
use ninefold_formats::Alphabet;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, Marks, mask};
use crate::{Reply, from_page, to_page, words};

#[derive(Deserialize, Tsify)]
pub struct Game {
    grid: Grid,
    #[serde(flatten)]
    marks: Marks,
}

/// What shows at once, with no search.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Inspection {
    conflicts: Vec<Conflict>,
    candidates: Vec<u32>,
    is_solved: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Hint {
    /// Its words at each depth, the shallowest first.
    texts: Vec<String>,
    /// The small steps that lead to `step`.
    lead_in: Vec<StepInGrid>,
    step: Option<StepInGrid>,
    mistakes: Vec<Cell>,
}

/// A step, with the grid as it stands before the step.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct StepInGrid {
    #[serde(flatten)]
    step: Step,
    is_single: bool,
    values: Vec<u8>,
    notes: Vec<u32>,
    /// The cells of the step's houses.
    house_cells: Vec<Cell>,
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

#[wasm_bindgen]
pub fn hint(game: Ts<Game>) -> Reply<Ts<Hint>> {
    let (puzzle, markings, alphabet) = from_page(game)?.parts()?;
    let hint = Solver::new().hint(&puzzle, &markings).map_err(words)?;
    to_page(Hint {
        texts: Depth::all().map(|it| HintRequest::new(it).text(&hint, &puzzle, alphabet)).collect(),
        lead_in: hint.lead_in().iter().map(|step| StepInGrid::of(step, alphabet)).collect(),
        step: hint.obstacle().map(|step| StepInGrid::of(step, alphabet)),
        mistakes: wrong_cells_of(&hint),
    })
}

#[wasm_bindgen]
pub fn explain(grid: Ts<Grid>) -> Reply<Vec<Ts<StepInGrid>>> {
    let grid = from_page(grid)?;
    let path = Solver::new().explain(&grid.puzzle()?).map_err(words)?;
    // The page shows one digit at a time.
    let steps = path.iter().flat_map(ninefold::Step::unfolded);
    steps.map(|step| to_page(StepInGrid::of(&step, grid.alphabet()))).collect()
}

impl Game {
    fn parts(self) -> Reply<(Puzzle, Markings, Alphabet)> {
        let puzzle = self.grid.puzzle()?;
        let markings = self.marks.markings(puzzle.shape())?;
        Ok((puzzle, markings, self.grid.alphabet()))
    }
}

impl StepInGrid {
    fn of(step: &ninefold::Step, alphabet: Alphabet) -> StepInGrid {
        let before = step.before();
        StepInGrid {
            step: Step::of(step, Depth::Reason, alphabet),
            is_single: step.technique().is_single(),
            values: before.values().to_vec(),
            notes: before.shape().cells().map(|cell| mask(before.allowed(cell))).collect(),
            house_cells: step.houses().into_iter().flat_map(|it| before.cells_of(it)).collect(),
        }
    }
}

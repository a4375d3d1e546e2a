//! Hints and explanations.

use ninefold::{Cell, Depth, Solver};
use ninefold_answers::parts::Step;
use ninefold_answers::{HintRequest, wrong_cells_of};
use ninefold_formats::Alphabet;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::game::Game;
use crate::grid::{Grid, mask};
use crate::{Reply, from_page, to_page, words};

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
    needs_candidates: bool,
    values: Vec<u8>,
    notes: Vec<u32>,
    /// The cells of the step's houses.
    house_cells: Vec<Cell>,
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

impl StepInGrid {
    fn of(step: &ninefold::Step, alphabet: Alphabet) -> StepInGrid {
        let before = step.before();
        StepInGrid {
            step: Step::of(step, Depth::Reason, alphabet),
            is_single: step.technique().is_single(),
            needs_candidates: step.needs_candidates(),
            values: before.values().to_vec(),
            notes: before.shape().cells().map(|cell| mask(before.allowed(cell))).collect(),
            house_cells: step.houses().into_iter().flat_map(|it| before.cells_of(it)).collect(),
        }
    }
}

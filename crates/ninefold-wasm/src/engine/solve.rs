//! A puzzle's verdict, its repairs, and its spare or contradicting clues.

use ninefold::{Budget, Level, Shape, Solver, Status};
use ninefold_answers::parts::{ClueList, Repair};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::Grid;
use crate::{Reply, from_page, to_page, words};

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Verdict {
    /// A puzzle with rules that no technique knows has no level.
    Unique {
        solution: Vec<u8>,
        level: Option<Level>,
    },
    Multiple {
        solution: Vec<u8>,
    },
    None,
}

#[derive(Serialize, Tsify)]
pub struct OfferedRepair {
    text: String,
    #[serde(flatten)]
    repair: Repair,
    /// The givens after the repair.
    givens: Vec<u8>,
}

#[wasm_bindgen]
pub fn judge(grid: Ts<Grid>) -> Reply<Ts<Verdict>> {
    let (puzzle, solver) = (from_page(grid)?.puzzle()?, Solver::new());
    let answer = solver.solve(&puzzle);
    // With no stop signal, a search that gives no solution has proved that there is none.
    to_page(match (answer.status(), answer.solution().map(|it| it.values().to_vec())) {
        (Status::Unique, Some(solution)) => {
            Verdict::Unique { solution, level: solver.level(&puzzle).ok() }
        }
        (_, Some(solution)) => Verdict::Multiple { solution },
        (_, None) => Verdict::None,
    })
}

#[wasm_bindgen]
pub fn repair(grid: Ts<Grid>) -> Reply<Vec<Ts<OfferedRepair>>> {
    let grid = from_page(grid)?;
    let puzzle = grid.puzzle()?;
    let budget = Budget::for_diagnosis(&puzzle);
    let (repairs, _) = Solver::new().within(&budget).repairs_until_stopped(&puzzle);
    let offer = |found: &ninefold::Repair| {
        let (repair, givens) = (Repair::of(found, grid.alphabet()), found.repaired().values());
        to_page(OfferedRepair { text: repair.text.clone(), repair, givens: givens.to_vec() })
    };
    repairs.iter().map(offer).collect()
}

/// The clues that a sound puzzle can spare, or those that leave another with no solution. There are
/// no lists if it has several solutions, or if the work ran out before anything was found.
#[wasm_bindgen]
pub fn clues(grid: Ts<Grid>) -> Reply<Vec<Ts<ClueList>>> {
    let grid = from_page(grid)?;
    let (puzzle, alphabet, solver) = (grid.puzzle()?, grid.alphabet(), Solver::new());
    let budget = Budget::for_diagnosis(&puzzle);
    let bounded = solver.within(&budget);
    let lists = match solver.only_solution(&puzzle) {
        Ok(solution) => {
            ClueList::of_spare(&bounded.spare_clues(&puzzle, &solution), &puzzle, alphabet)
        }
        Err(_) => match bounded.contradicting_clues(&puzzle) {
            Ok(Some(found)) => vec![ClueList::of_contradiction(&found, &puzzle, alphabet)],
            _ => Vec::new(),
        },
    };
    lists.into_iter().map(to_page).collect()
}

/// How many of these 9x9s, of 81 values each, have one solution. `web/scripts/speed.js` times it.
#[wasm_bindgen(js_name = countUnique)]
pub fn count_unique(mut grids: Vec<u8>) -> Reply<usize> {
    let statuses = Solver::new().solve_flat(Shape::CLASSIC, &mut grids).map_err(words)?;
    Ok(statuses.iter().filter(|&&status| status == Status::Unique).count())
}

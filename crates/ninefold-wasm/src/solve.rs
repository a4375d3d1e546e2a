//! A puzzle's verdict, and its repairs.

use ninefold::{Budget, Refusal, Solver, Status};
use serde_json::json;

use crate::grid::Grid;
use crate::{Reply, words};

const REPAIRS_SHOWN: usize = 3;

pub fn judge(grid: &Grid) -> Reply {
    let (puzzle, solver) = (grid.puzzle()?, Solver::new());
    let answer = solver.solve(&puzzle);
    Ok(match (answer.status(), answer.solution()) {
        (Status::Unique, Some(solution)) => {
            let level = match solver.level(&puzzle) {
                Err(Refusal::UnsupportedRule { .. }) => None,
                level => Some(level.map_err(words)?.id()),
            };
            json!({"status": "unique", "solution": solution.values(), "level": level})
        }
        (Status::Multiple, Some(solution)) => {
            json!({"status": "multiple", "solution": solution.values()})
        }
        (Status::NoSolution, _) => json!({"status": "none"}),
        _ => return Err(words(Refusal::Stopped)),
    })
}

pub fn repair(grid: &Grid) -> Reply {
    let puzzle = grid.puzzle()?;
    let (repairs, _) =
        Solver::new().within(&Budget::for_diagnosis(&puzzle)).repairs_until_stopped(&puzzle);
    let shown = repairs.iter().take(REPAIRS_SHOWN).map(|repair| {
        json!({
            "text": repair.text_spelled(|digit| grid.spell(digit)),
            "cells": grid.indices(repair.edits().iter().map(|edit| edit.cell)),
            "givens": repair.repaired().values(),
        })
    });
    Ok(shown.collect())
}

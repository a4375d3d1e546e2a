//! A game: clashes, candidates, mistakes, hints and explanations.

use ninefold::{Candidate, Depth, Hint, Link, Refusal, Solver, Step};
use serde_json::{Value, json};

use crate::grid::{Game, Grid, mask};
use crate::{Reply, words};

/// What shows at once, with no search.
pub fn inspect(game: &Game) -> Reply {
    let ((puzzle, markings), grid) = (game.parts()?, &game.grid);
    let position = markings.as_givens_of(&puzzle);
    let clashes = position.clashes().into_iter().map(|clash| {
        let text = clash.text_spelled(|digit| grid.spell(digit));
        json!({"text": text, "cells": grid.indices(clash.cells)})
    });
    let breaches = position.breaches().into_iter();
    let breaches =
        breaches.map(|it| json!({"text": it.to_string(), "cells": grid.indices(it.cells)}));
    Ok(json!({
        "clashes": Vec::from_iter(clashes.chain(breaches)),
        "candidates": Vec::from_iter(puzzle.shape().cells().map(|it| mask(position.candidates(it)))),
        "isSolved": puzzle.is_solved_by(position.values()),
    }))
}

pub fn mistakes(game: &Game) -> Reply {
    let (puzzle, markings) = game.parts()?;
    Ok(game.grid.indices(Solver::new().mistakes(&puzzle, &markings).map_err(words)?).into())
}

pub fn hint(game: &Game) -> Reply {
    let ((puzzle, markings), grid) = (game.parts()?, &game.grid);
    let hint = Solver::new().hint(&puzzle, &markings).map_err(no_lesson)?;
    let depths = [Depth::Where, Depth::Technique, Depth::Reason];
    let texts = depths.map(|depth| hint.text_spelled(depth, |digit| grid.spell(digit)));
    let (step, wrong) = match &hint {
        Hint::Steps(steps) => (steps.first().map(|it| step(it, grid)), &[][..]),
        Hint::WrongEntries(wrong) | Hint::StruckCandidates(wrong) => (None, &wrong[..]),
        _ => (None, &[][..]),
    };
    Ok(
        json!({"texts": texts, "step": step, "mistakes": grid.indices(wrong.iter().map(|it| it.cell))}),
    )
}

pub fn explain(grid: &Grid) -> Reply {
    let path = Solver::new().explain(&grid.puzzle()?).map_err(no_lesson)?;
    // The page shows one digit at a time.
    Ok(path.iter().flat_map(Step::unfolded).map(|it| step(&it, grid)).collect())
}

fn no_lesson(refusal: Refusal) -> String {
    match refusal {
        Refusal::UnsupportedRule { .. } => {
            format!("{refusal}, so there are no steps to show. Check still finds mistakes")
        }
        _ => words(refusal),
    }
}

fn step(step: &Step, grid: &Grid) -> Value {
    let before = step.before();
    let shape = before.shape();
    let one = |it: &Candidate| json!({"cell": grid.index(it.cell), "digit": it.digit.get()});
    let all = |candidates: Vec<Candidate>| Vec::from_iter(candidates.iter().map(one));
    let link =
        |it: &Link| json!({"from": one(&it.from), "to": one(&it.to), "isStrong": it.is_strong});
    let houses = step.houses();
    let lit = Vec::from_iter(houses.iter().flat_map(|&house| before.cells_of(house)));
    let in_houses = shape.cells().filter(|cell| lit.contains(cell));
    json!({
        "text": step.text_spelled(Depth::Reason, |digit| grid.spell(digit)),
        "isSingle": step.technique().is_single(),
        "values": before.values(),
        "candidates": Vec::from_iter(shape.cells().map(|cell| mask(before.allowed(cell)))),
        "pattern": all(step.candidates()),
        "placements": all(step.placements()),
        "eliminations": all(step.eliminations()),
        "links": Vec::from_iter(step.links().iter().map(link)),
        "houseCells": grid.indices(in_houses),
    })
}

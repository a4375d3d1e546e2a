//! A game: new puzzles, clashes, candidates, mistakes, hints and explanations.

use ninefold::{Candidate, Depth, Hint, Link, Markings, Refusal, Solver, Step, Technique};
use serde_json::{Value, json};

use crate::grid::{Game, Grid, Order, mask};
use crate::{Reply, words};

pub fn generate(order: &Order) -> Reply {
    let mut puzzles = Solver::new().generate(&order.wish()?, order.seed).map_err(words)?;
    Ok(json!(puzzles.next().map(|puzzle| Grid::of(&puzzle, Vec::new())).transpose()?))
}

/// What shows at once, with no search.
pub fn inspect(game: &Game) -> Reply {
    let ((puzzle, markings), grid) = (game.parts()?, &game.grid);
    let position = markings.as_givens_of(&puzzle);
    let clashes = position.clashes().into_iter().map(|clash| {
        let text = clash.spelled(grid.spell(clash.digit)).to_string();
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
    let path = path.into_iter().map(unfolded).collect::<Reply<Vec<_>>>()?;
    Ok(path.iter().flatten().map(|it| step(it, grid)).collect())
}

fn no_lesson(refusal: Refusal) -> String {
    match refusal {
        Refusal::UnknownRule(_) => {
            format!("{refusal}, so there are no steps to show. Check still finds mistakes")
        }
        _ => words(refusal),
    }
}

/// A run of singles one by one, each with its reason, since the page shows a step at a time.
fn unfolded(step: Step) -> Reply<Vec<Step>> {
    if step.technique() != Technique::Singles {
        return Ok(vec![step]);
    }
    let (grid, mut singles) = (step.before(), Vec::new());
    let mut markings = Markings::new(grid.shape());
    for _ in step.placements() {
        let Hint::Steps(next) = Solver::new().hint(&grid, &markings).map_err(words)? else { break };
        for Candidate { cell, digit } in next.iter().flat_map(Step::placements) {
            markings.set_entry(cell, Some(digit)).map_err(words)?;
        }
        singles.extend(next);
    }
    Ok(singles)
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

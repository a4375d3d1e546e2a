//! Explanations, and each technique's detector, replayed on generated puzzles.

use std::collections::BTreeSet;

use ninefold::{Hint, Markings, Puzzle, Refusal, Shape, Solver, Status, Step, Technique};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::replay::{Replay, check_path};
use crate::{INKALA, INKALA_SOLVED, puzzle};

/// Random puzzles with one solution, and no given to spare among the first `tries`.
pub fn generated(shape: Shape, tries: usize) -> impl Iterator<Item = Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let attempt = move |_| {
        let (mut puzzle, mut cells) = (Puzzle::blank(shape), Vec::from_iter(shape.cells()));
        cells.shuffle(&mut random);
        for (digit, &cell) in shape.digits().iter().zip(&cells) {
            puzzle.set_given(cell, Some(digit)).unwrap();
        }
        puzzle = Puzzle::from_values(shape, puzzle.solve().solution()?.values()).unwrap();
        cells.shuffle(&mut random);
        for &cell in cells.iter().take(tries) {
            let given = puzzle.given(cell);
            puzzle.set_given(cell, None).unwrap();
            if puzzle.solve().status() != Status::Unique {
                puzzle.set_given(cell, given).unwrap();
            }
        }
        Some(puzzle)
    };
    (0..).filter_map(attempt)
}

fn explained(puzzle: &Puzzle) -> Vec<Step> {
    let path = Solver::new().explain(puzzle).unwrap();
    check_path(puzzle, &path);
    path
}

fn uses_of(technique: Technique, position: &Puzzle) -> Vec<Step> {
    match Solver::new().hint_with(position, &Markings::new(position.shape()), technique) {
        Ok(Hint::Uses(steps)) => steps,
        other => panic!("{other:?}"),
    }
}

#[test]
fn thousands_of_paths_are_sound_and_end_in_the_solution() {
    generated(Shape::CLASSIC, 81).take(3000).for_each(|puzzle| drop(explained(&puzzle)));
}

#[test]
fn other_shapes_are_explained_too() {
    let shapes =
        [(2, 2, 16, 50), (2, 3, 36, 300), (4, 2, 64, 100), (3, 4, 144, 10), (4, 4, 175, 3)];
    let latin = [(1, 5, 25, 100), (1, 7, 49, 100), (1, 9, 81, 20)];
    for (rows, columns, tries, count) in shapes.into_iter().chain(latin) {
        let puzzles = generated(Shape::with_boxes(rows, columns).unwrap(), tries).take(count);
        let hardest = puzzles.flat_map(|it| explained(&it)).map(|step| step.technique()).max();
        assert!(rows * columns == 4 || hardest > Some(Technique::Singles), "{rows}x{columns}");
    }
}

#[test]
fn a_puzzle_of_restrictions_alone_is_explained() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    for solved in generated(Shape::CLASSIC, 0).take(20) {
        let mut sukaku = Puzzle::blank(Shape::CLASSIC);
        while sukaku.solve().status() != Status::Unique {
            let cell = Shape::CLASSIC.cells().choose(&mut random).unwrap();
            let kept = sukaku.allowed(cell).iter().filter(|_| random.random_bool(0.8));
            sukaku.restrict(cell, kept.chain(solved.given(cell)).collect()).unwrap();
        }
        explained(&sukaku);
    }
}

/// A path takes only the simplest step, so most instances of the harder techniques are met here.
#[test]
fn every_technique_is_found_and_every_instance_is_sound() {
    let mut met = BTreeSet::new();
    let shapes = [(3, 3, 160), (2, 2, 30), (2, 3, 100), (1, 6, 20), (2, 5, 5)];
    for (rows, columns, count) in shapes {
        for puzzle in generated(Shape::with_boxes(rows, columns).unwrap(), 100).take(count) {
            for position in Solver::new().explain(&puzzle).unwrap().iter().map(Step::before) {
                let replay = Replay::new(&position);
                for technique in Technique::all().filter(|&it| it < Technique::NestedChain) {
                    let steps = uses_of(technique, &position);
                    for step in steps.iter().step_by(steps.len() / 3 + 1) {
                        assert_eq!(step.technique(), technique);
                        replay.check(step);
                        assert!(technique.is_used_in(&position));
                        met.insert(technique);
                    }
                }
            }
        }
    }
    let is_classic = |technique: &Technique| technique.is_used_in(&puzzle(INKALA));
    let unmet = Vec::from_iter(Technique::all().filter(is_classic).filter(|it| !met.contains(it)));
    assert_eq!(unmet, [Technique::NestedChain]);
}

#[test]
fn the_hardest_puzzles_need_no_guess() {
    // The second, known as Loki, needs chains nested two deep.
    let loki = "57....9..........8.1.........168..4......28.9..2.9416.....2.....6.9.82.4...41.6..";
    for text in [INKALA, loki] {
        assert!(explained(&puzzle(text)).iter().any(|it| it.technique() == Technique::NestedChain));
    }
}

#[test]
fn a_path_needs_its_hardest_technique() {
    for puzzle in generated(Shape::CLASSIC, 81).take(300) {
        let path = Solver::new().explain(&puzzle).unwrap();
        let hardest = path.iter().map(Step::technique).max().unwrap();
        // Taking every simpler step, needed or not, must get stuck.
        let (mut position, simpler) = (puzzle.clone(), Technique::all().filter(|&it| it < hardest));
        while position.values().contains(&0)
            && let Some(step) = simpler.clone().find_map(|it| uses_of(it, &position).pop())
        {
            position = after(&step);
        }
        assert!(hardest <= Technique::Singles || position.values().contains(&0), "{puzzle}");
    }
}

/// The replay may prove a step in a way that its technique does not, so a few look idle.
#[test]
fn a_path_leaves_out_the_steps_that_were_not_needed() {
    let (mut steps, mut idle) = (0, 0);
    for puzzle in generated(Shape::CLASSIC, 81).take(200) {
        let mut path = Solver::new().explain(&puzzle).unwrap();
        path.retain(|step| step.technique() > Technique::Singles);
        for nth in 0..path.len() {
            let others = path[..nth].iter().chain(&path[nth + 1..]);
            idle += usize::from(Replay::new(&puzzle).solves_with(others));
        }
        steps += path.len();
    }
    assert!(steps > 300 && idle * 12 < steps, "{idle} of {steps}");
}

fn after(step: &Step) -> Puzzle {
    let mut grid = step.before();
    for removed in step.eliminations() {
        grid.restrict(removed.cell, grid.allowed(removed.cell) - removed.digit.into()).unwrap();
    }
    for placed in step.placements() {
        grid.set_given(placed.cell, Some(placed.digit)).unwrap();
    }
    grid
}

#[test]
fn only_a_unique_puzzle_is_explained() {
    let explain = |text: &str| Solver::new().explain(&puzzle(text)).map(|path| path.len());
    assert_eq!(explain(&INKALA.replacen('8', ".", 1)), Err(Refusal::Multiple));
    assert_eq!(explain(&INKALA.replacen('.', "2", 1)), Err(Refusal::NoSolution));
    assert_eq!(explain(INKALA_SOLVED), Ok(0));
    let stopped = Solver::new().stop_when(|_| true).explain(&puzzle(INKALA));
    assert_eq!(stopped.unwrap_err(), ninefold::Refusal::Stopped);
}

#[test]
fn a_run_of_singles_unfolds_into_one_step_for_each_digit() {
    let text = ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
    let path = Solver::new().explain(&puzzle(text)).unwrap();
    assert_eq!(path[0].technique(), Technique::Singles);
    for step in &path {
        let parts = step.unfolded();
        assert_eq!(Vec::from_iter(parts.iter().flat_map(|it| it.placements())), step.placements());
        assert!(parts.iter().all(|it| it.technique() != Technique::Singles));
        for pair in parts.windows(2) {
            let placed = pair[0].placements()[0];
            assert_eq!(pair[1].before().given(placed.cell), Some(placed.digit));
        }
    }
}

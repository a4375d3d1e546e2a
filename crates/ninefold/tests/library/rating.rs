//! Ratings, levels and effort. The corpus tests hold the scale to published ratings.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use ninefold::{Difficulty, Level, Puzzle, Refusal, Shape, Solver, Technique};

use crate::teaching::generated;
use crate::{INKALA, INKALA_SOLVED, puzzle};

fn rated(puzzle: &Puzzle) -> Difficulty {
    Solver::new().rate(puzzle).unwrap()
}

#[test]
fn a_famous_puzzle_has_its_published_rating() {
    let escargot =
        "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
    let difficulty = rated(&puzzle(escargot));
    assert_eq!((difficulty.rating(), difficulty.diamond()), (Some(10.5), Some(1.2)));
    assert_eq!(difficulty.technique(), Some(Technique::NestedChain));
    assert!(difficulty.is_exact() && difficulty.level() == Level::Extreme);
}

#[test]
fn the_numbers_agree_with_each_other_and_with_the_teacher() {
    let mut efforts: [Vec<f64>; 5] = Default::default();
    for puzzle in generated(Shape::CLASSIC, 81).take(600) {
        let difficulty = rated(&puzzle);
        let rating = difficulty.rating().unwrap();
        assert!(difficulty.diamond() <= difficulty.pearl() && difficulty.pearl() <= Some(rating));
        let level = [1.2, 2.3, 4.4, 7.4].iter().filter(|&&top| rating > top).count();
        assert_eq!(difficulty.level() as usize, level);
        let path = Solver::new().explain(&puzzle).unwrap();
        let hardest = path.iter().map(|step| step.technique()).max().unwrap();
        assert!(rating > 1.5 || hardest <= Technique::Singles, "{puzzle}");
        assert!(rating <= 2.5 || hardest > Technique::Singles, "{puzzle}");
        assert!(rating > 7.4 || hardest < Technique::Nishio, "{puzzle}");
        efforts[level].push(difficulty.effort().unwrap());
    }
    let means = efforts.map(|minutes| minutes.iter().sum::<f64>() / minutes.len() as f64);
    assert!(means.is_sorted() && means[0] > 3.0 && means[4] < 60.0, "{means:?}");
}

#[test]
fn effort_shrinks_to_nothing_as_the_grid_fills() {
    let effort = |tries| rated(&generated(Shape::CLASSIC, tries).next().unwrap()).effort().unwrap();
    let efforts = [0, 3, 15, 30, 45].map(effort);
    assert!(efforts.is_sorted() && efforts[0] == 0.0 && efforts[1] < 0.5, "{efforts:?}");
    let full = rated(&puzzle(INKALA_SOLVED));
    assert_eq!((full.rating(), full.level(), full.technique()), (Some(0.0), Level::Easy, None));
}

#[test]
fn a_stopped_rating_is_the_bound_that_progress_showed() {
    let (should_stop, mut bounds) = (AtomicBool::new(false), Vec::new());
    let solver = Solver::new().stop_when(|_| should_stop.load(Relaxed));
    let stopped = solver.rate_with_progress(&puzzle(INKALA), |so_far| {
        bounds.push(so_far.rating());
        should_stop.store(so_far.rating() >= Some(9.5), Relaxed);
    });
    let stopped = stopped.unwrap();
    assert!(bounds.is_sorted() && bounds.last() == Some(&stopped.rating()));
    assert!(stopped.was_stopped() && !stopped.is_exact());
    assert!((Some(9.5)..Some(10.7)).contains(&stopped.rating()) && stopped.effort().is_none());
}

#[test]
fn other_shapes_get_a_level_alone() {
    let shape = Shape::new(10).unwrap();
    let well_filled = generated(shape, 40).take(5);
    let mut levels = Vec::new();
    for puzzle in well_filled.chain(generated(shape, 100).take(100)) {
        let difficulty = rated(&puzzle);
        assert!(difficulty.rating().or(difficulty.effort()).is_none() && difficulty.is_exact());
        levels.push(difficulty.level());
    }
    levels.sort();
    levels.dedup();
    assert_eq!(levels, [Level::Easy, Level::Medium, Level::Hard, Level::Expert, Level::Extreme]);
}

#[test]
fn only_a_unique_puzzle_is_rated() {
    let rate = |text: &str| Solver::new().rate(&puzzle(text));
    assert_eq!(rate(&INKALA.replacen('8', ".", 1)), Err(Refusal::Multiple));
    assert_eq!(rate(&INKALA.replacen('.', "2", 1)), Err(Refusal::NoSolution));
}

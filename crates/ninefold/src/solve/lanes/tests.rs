//! Every instruction set that this processor has, at every lane count, against the general engine.

use fearless_simd::{u32x4, u32x8, u32x16};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::solve::search;
use crate::{Cell, DigitSet, Shape, Status};

const INKALA: &str =
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(target_arch = "x86_64")]
    let levels = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
        best.as_avx512().map(Level::Avx512),
    ];
    #[cfg(not(target_arch = "x86_64"))]
    let levels = [Some(best)];
    levels.into_iter().flatten().collect()
}

/// What must not depend on the processor, the batch or the budget.
type Result = (Status, u64, bool, Option<Solution>);

fn results(level: Level, lanes: usize, budget: u64, puzzles: &[Puzzle], limit: u64) -> Vec<Result> {
    let (puzzles, solver) = (Vec::from_iter(puzzles), Solver::new().limit(limit));
    let mut answers = vec![Answer::UNKNOWN; puzzles.len()];
    let schedule = &mut Schedule::new(&puzzles, &solver, &mut answers, None).with_budget(budget);
    match lanes {
        4 => dispatch!(level, simd => run::<_, u32x4<_>>(simd, schedule)),
        8 => dispatch!(level, simd => run::<_, u32x8<_>>(simd, schedule)),
        _ => dispatch!(level, simd => run::<_, u32x16<_>>(simd, schedule)),
    }
    let result = |answer: &Answer| {
        (answer.status(), answer.count(), answer.is_exact(), answer.solution().cloned())
    };
    answers.iter().map(result).collect()
}

/// Unique, ambiguous, unsolvable and restricted puzzles, from blank to full.
fn assorted() -> Vec<Puzzle> {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let hard: Puzzle = INKALA.parse().unwrap();
    let solution = search::solve(&hard, &Solver::new()).first.unwrap();
    let mut puzzles = vec![hard.clone(), Puzzle::blank(Shape::CLASSIC)];
    for round in 0..150 {
        let mut values = [0; 81];
        if round % 3 == 0 {
            values.copy_from_slice(hard.values());
            values[random.random_range(0..81)] = 0;
        } else {
            let share = random.random_range(0.15..1.0_f64).powi(2).max(0.15);
            for (value, &solved) in values.iter_mut().zip(solution.values()) {
                *value = if random.random_bool(share) { solved } else { 0 };
            }
        }
        if round % 4 == 0 {
            values[random.random_range(0..81)] = random.random_range(1..=9);
        }
        let mut puzzle = Puzzle::from_values(Shape::CLASSIC, &values).unwrap();
        for _ in 0..if round % 5 == 0 { 12 } else { 0 } {
            let cell = Cell::new(random.random_range(0..9), random.random_range(0..9));
            let digits = random.random_range(0..512) | random.random_range(0..512);
            let keeps = DigitSet::from(solution.digit(cell).unwrap());
            puzzle.restrict(cell, DigitSet::from_bits(digits) | keeps).unwrap();
        }
        puzzles.push(puzzle);
    }
    puzzles
}

#[test]
fn every_instruction_set_and_lane_count_gives_the_same_right_answers() {
    let puzzles = assorted();
    for limit in [1, 2, 60] {
        let expected = results(Level::new(), 4, u64::MAX / 4, &puzzles, limit);
        for (puzzle, (status, count, is_exact, solution)) in puzzles.iter().zip(&expected) {
            let general = search::solve(puzzle, &Solver::new().limit(limit));
            assert_eq!(
                (*status, *count, *is_exact),
                (general.status(), general.count(), general.is_exact()),
                "{puzzle}"
            );
            assert_eq!(
                solution.as_ref().is_some_and(|found| puzzle.is_solved_by(found.values())),
                *count > 0
            );
        }
        for level in levels() {
            for lanes in [4, 8, 16] {
                assert_eq!(
                    results(level, lanes, 1000, &puzzles, limit),
                    expected,
                    "{level:?} {lanes}"
                );
            }
        }
    }
    println!("tested {:?}", levels());
}

#[test]
fn a_puzzle_that_has_all_the_lanes_gets_the_answer_that_it_gets_in_one() {
    let puzzles = assorted();
    // With a second copy queued, no lane is idle during the first, so no lane borrows there.
    let twice = [puzzles.clone(), puzzles.clone()].concat();
    for limit in [1, 2, 60] {
        let in_one_lane = results(Level::new(), 4, 1000, &twice, limit);
        for (puzzle, expected) in puzzles.chunks(1).zip(in_one_lane.chunks(1)) {
            for lanes in [4, 8, 16] {
                assert_eq!(
                    results(Level::new(), lanes, 1000, puzzle, limit),
                    expected,
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn the_budget_changes_no_answer() {
    let puzzles = assorted();
    for limit in [1, 2, 60] {
        let expected = results(Level::new(), 16, u64::MAX / 4, &puzzles, limit);
        for budget in [1, 7, 50] {
            assert_eq!(results(Level::new(), 16, budget, &puzzles, limit), expected);
            for (puzzle, expected) in puzzles.chunks(1).zip(expected.chunks(1)).take(30) {
                assert_eq!(results(Level::new(), 8, budget, puzzle, limit), expected);
            }
        }
    }
}

#[test]
fn packing_keeps_every_candidate_in_its_cell() {
    for puzzle in assorted() {
        for level in levels() {
            let unpacked = dispatch!(level, simd => pack(simd, &puzzle)).to_puzzle();
            assert!(
                Shape::CLASSIC.cells().all(|cell| unpacked.allowed(cell) == puzzle.allowed(cell))
            );
        }
    }
}

#[test]
fn unpacking_gives_back_any_digits() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for level in levels().repeat(20) {
        let (given, mut unpacked) = ([(); 81].map(|()| random.random_range(1..=9)), [0; 81]);
        let packed = dispatch!(level, simd => digits::pack(simd, &given));
        dispatch!(level, simd => digits::unpack(simd, |word| packed.0[word], &mut unpacked));
        assert_eq!(unpacked, given);
    }
}

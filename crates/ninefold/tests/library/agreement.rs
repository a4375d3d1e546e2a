//! Properties: on random puzzles, every engine agrees with the naive solver.

use std::collections::HashSet;
use std::ops::ControlFlow;

use ninefold::{Digit, Engine, Order, Puzzle, Shape, Solver, Status};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::{ENGINES, naive};

const LIMIT: usize = 40;

fn shapes() -> Vec<Shape> {
    let boxes = [
        (2, 2),
        (2, 3),
        (3, 2),
        (2, 4),
        (3, 3),
        (3, 3),
        (3, 3),
        (3, 4),
        (1, 4),
        (1, 5),
        (1, 7),
        (1, 9),
    ];
    boxes.iter().map(|&(rows, columns)| Shape::with_boxes(rows, columns).unwrap()).collect()
}

/// Part of a full grid, with a wrong given or restrictions at times.
fn random_puzzle(shape: Shape, seed: u64) -> Puzzle {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let digits: Vec<Digit> = shape.digits().iter().collect();
    let cells: Vec<_> = shape.cells().collect();
    let mut start = Puzzle::blank(shape);
    for &digit in &digits[1..] {
        start.set_given(*cells.choose(&mut random).unwrap(), Some(digit)).unwrap();
    }
    let answer = start.solve();
    let Some(full) = answer.solution() else { return start };

    let mut puzzle = Puzzle::blank(shape);
    let fewest = 0.05 * shape.side() as f64 - 0.08;
    let share = random.random_range(fewest..fewest + 0.3);
    for &cell in cells.iter().filter(|_| random.random_bool(share)) {
        puzzle.set_given(cell, full.digit(cell)).unwrap();
    }
    if random.random_bool(0.4) {
        puzzle
            .set_given(*cells.choose(&mut random).unwrap(), digits.choose(&mut random).copied())
            .unwrap();
    }
    for _ in 0..random.random_range(0..8_usize).saturating_sub(4) {
        let kept = digits.iter().copied().filter(|_| random.random_bool(0.7)).collect();
        puzzle.restrict(*cells.choose(&mut random).unwrap(), kept).unwrap();
    }
    puzzle
}

fn puzzles() -> impl Strategy<Value = Puzzle> {
    (prop::sample::select(shapes()), any::<u64>())
        .prop_map(|(shape, seed)| random_puzzle(shape, seed))
}

#[test]
fn the_random_puzzles_are_of_every_kind() {
    for shape in shapes() {
        let statuses: HashSet<Status> =
            (0..100).map(|seed| random_puzzle(shape, seed).solve().status()).collect();
        assert_eq!(statuses, HashSet::from([Status::Unique, Status::Multiple, Status::NoSolution]));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(9), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn engines_agree_on_status_and_count(puzzle in puzzles()) {
        let count = naive::solutions(&puzzle, LIMIT).len();
        let status = [Status::NoSolution, Status::Unique, Status::Multiple][count.min(2)];
        for engine in ENGINES {
            let solver = Solver::new().engine(engine);
            let (proved, first) = (solver.solve(&puzzle), solver.clone().limit(1).solve(&puzzle));
            let counted = solver.limit(LIMIT as u64).solve(&puzzle);
            prop_assert_eq!((proved.status(), counted.status()), (status, status));
            prop_assert_eq!(first.status(), if count == 0 { Status::NoSolution } else { Status::Solved });
            prop_assert_eq!((counted.count(), counted.is_exact()), (count as u64, count < LIMIT));
            prop_assert_eq!(proved.solution().is_some_and(|found| puzzle.is_solved_by(found.values())), count > 0);
            prop_assert_eq!((first.solution(), counted.solution()), (proved.solution(), proved.solution()));
        }
    }

    #[test]
    fn iterators_and_parts_give_each_solution_once(puzzle in puzzles()) {
        let expected = naive::solutions(&puzzle, LIMIT);
        let sorted = |solutions: &mut dyn Iterator<Item = ninefold::Solution>| {
            let mut found: Vec<Vec<u8>> = solutions.take(LIMIT).map(|found| found.values().to_vec()).collect();
            found.sort();
            found
        };
        let mut lists: Vec<_> = ENGINES.map(|engine| sorted(&mut Solver::new().engine(engine).solutions(&puzzle))).into();
        lists.push(sorted(&mut puzzle.split(7).iter().flat_map(Puzzle::solutions)));
        for mut found in lists {
            prop_assert!(expected.len() == LIMIT || found == expected);
            found.dedup();
            prop_assert_eq!(found.len(), expected.len());
            prop_assert!(found.iter().all(|values| puzzle.is_solved_by(values)));
        }
    }

    #[test]
    fn both_textbook_forms_give_the_same_events(puzzle in puzzles()) {
        for order in [Order::First, Order::Fewest] {
            let [recursive, iterative] = [Engine::Recursive(order), Engine::Iterative(order)].map(|engine| {
                let mut events = Vec::new();
                let answer = Solver::new().engine(engine).limit(3).trace(&puzzle, |event| {
                    events.push(event.clone());
                    if events.len() < 20_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
                (events, answer.stats())
            });
            prop_assert_eq!(recursive, iterative);
        }
    }

    #[test]
    fn a_batch_answers_as_single_calls_do(puzzles in prop::collection::vec(puzzles(), 0..12)) {
        let answers = Solver::new().solve_batch(&puzzles);
        prop_assert_eq!(answers.len(), puzzles.len());
        for (puzzle, in_batch) in puzzles.iter().zip(answers) {
            let alone = puzzle.solve();
            prop_assert_eq!((in_batch.status(), in_batch.solution()), (alone.status(), alone.solution()));
        }
    }
}

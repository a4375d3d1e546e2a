use std::sync::atomic::{AtomicU64, Ordering};

use ninefold::{Cell, DigitSet, Puzzle, Shape, Solver, Status};

use crate::{ENGINES, INKALA, INKALA_SOLVED, puzzle};

/// Peter Norvig's grid with no solution and no visible clash.
const IMPOSSIBLE: &str =
    ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4.........";

#[test]
fn every_engine_solves_inkalas_puzzle() {
    for engine in ENGINES {
        let answer = Solver::new().engine(engine).solve(&puzzle(INKALA));
        assert_eq!(answer.status(), Status::Unique);
        assert_eq!(answer.solution().unwrap().to_string(), INKALA_SOLVED);
    }
}

#[test]
fn blank_grids_of_every_side_are_filled() {
    for side in Shape::MIN_SIDE..=Shape::MAX_SIDE {
        for shape in [Shape::new(side), Shape::latin(side)] {
            let blank = Puzzle::blank(shape.unwrap());
            let answer = blank.solve();
            assert_eq!(answer.status(), Status::Multiple);
            assert!(blank.is_solved_by(answer.solution().unwrap().values()));
        }
    }
}

#[test]
fn small_blank_grids_have_their_known_counts() {
    for (shape, count) in [(Shape::new(4), 288), (Shape::latin(4), 576), (Shape::latin(5), 161_280)]
    {
        for engine in ENGINES {
            let answer = Solver::new()
                .engine(engine)
                .limit(u64::MAX)
                .solve(&Puzzle::blank(shape.clone().unwrap()));
            assert_eq!((answer.count(), answer.is_exact()), (count, true));
        }
    }
}

#[test]
fn a_full_grid_is_verified() {
    // Rows and boxes stay right when two neighbours in a row swap.
    let swapped = INKALA_SOLVED.replacen("81", "18", 1);
    for engine in ENGINES {
        let solver = Solver::new().engine(engine);
        assert_eq!(solver.solve(&puzzle(INKALA_SOLVED)).status(), Status::Unique);
        assert_eq!(solver.solve(&puzzle(&swapped)).status(), Status::NoSolution);
        assert_eq!(solver.solve(&puzzle("1234 2341 3412 4123")).status(), Status::NoSolution);
    }
}

#[test]
fn clashing_givens_and_empty_restrictions_need_no_search() {
    let mut restricted = Puzzle::blank(Shape::CLASSIC);
    restricted.restrict(Cell::new(0, 0), DigitSet::EMPTY).unwrap();
    let mut unsound = vec![restricted];
    for (first, second) in (0..81).flat_map(|first| (0..first).map(move |second| (first, second))) {
        let mut values = [0; 81];
        (values[first], values[second]) = (7, 7);
        unsound.extend(
            Puzzle::from_values(Shape::CLASSIC, &values).ok().filter(|it| !it.clashes().is_empty()),
        );
    }
    assert_eq!(unsound.len(), 1 + 81 * 20 / 2);
    for engine in ENGINES {
        for answer in Solver::new().engine(engine).solve_batch(&unsound) {
            assert_eq!(answer.status(), Status::NoSolution);
            assert_eq!((answer.stats().guesses, answer.stats().placements), (0, 0));
        }
    }
}

#[test]
fn a_grid_that_defeats_the_lanes_is_handed_on() {
    let answer = puzzle(IMPOSSIBLE).solve();
    assert_eq!(answer.status(), Status::NoSolution);
    assert!(answer.stats().guesses < 20_000, "{:?}", answer.stats());
}

#[test]
fn giving_up_is_never_reported_as_no_solution() {
    for engine in ENGINES {
        let solver = Solver::new().engine(engine).limit(u64::MAX).stop_when(|_| true);
        for stubborn in [
            puzzle(IMPOSSIBLE),
            Puzzle::blank(Shape::CLASSIC),
            Puzzle::blank(Shape::new(16).unwrap()),
        ] {
            let answer = solver.solve(&stubborn);
            assert_eq!(
                (answer.status(), answer.solution(), answer.is_exact()),
                (Status::Stopped, None, false)
            );
        }
        let mut solutions = solver.solutions(&Puzzle::blank(Shape::CLASSIC));
        assert!(solutions.by_ref().count() < 100_000 && solutions.was_stopped());
    }
}

#[test]
fn one_stopped_puzzle_does_not_stop_its_batch() {
    let seen = AtomicU64::new(0);
    let solver = Solver::new().limit(u64::MAX).stop_when(|stats| {
        seen.store(stats.solutions, Ordering::Relaxed);
        stats.solutions > 50_000
    });
    let answers =
        solver.solve_batch(&[puzzle(INKALA), Puzzle::blank(Shape::CLASSIC), puzzle(INKALA)]);
    let statuses: Vec<Status> = answers.iter().map(|answer| answer.status()).collect();
    assert_eq!(statuses, [Status::Unique, Status::Stopped, Status::Unique]);
    assert_eq!(answers[1].count(), seen.load(Ordering::Relaxed));
}

#[test]
fn many_solutions_are_counted_split_and_listed_alike() {
    let loose = puzzle(&INKALA.replacen('8', ".", 1).replacen('3', ".", 1));
    let counter = Solver::new().limit(u64::MAX);
    let count = counter.clone().engine(ENGINES[2]).solve(&loose).count();
    assert!(count > 4096, "{count}");
    assert_eq!(counter.solve(&loose).count(), count);
    assert_eq!(
        counter.solve_batch(&loose.split(100)).iter().map(|part| part.count()).sum::<u64>(),
        count
    );
    let listed: std::collections::HashSet<_> = loose.solutions().collect();
    assert_eq!((listed.len() as u64, loose.solutions().count() as u64), (count, count));
}

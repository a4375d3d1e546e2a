//! Variants: the engines are held to each rule's plain check of a finished grid.

use std::collections::BTreeSet;

use ninefold::{
    Cell, Diagonal, Digit, DigitSet, Puzzle, Rule, RuleKind, Shape, Solution, Solver, Status,
};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::ENGINES;
use crate::random_rules::rule;

const MOST_GRIDS: usize = 400;

/// A full grid with its digits renamed at random, obeying the rule if that is soon found.
fn full_grid(shape: Shape, rule: Option<&Rule>, random: &mut impl Rng) -> Vec<u8> {
    let mut start = Puzzle::blank(shape);
    for (digit, cell) in
        shape.digits().iter().sample(random, 3).into_iter().zip(shape.cells().sample(random, 3))
    {
        start.set_given(cell, Some(digit)).unwrap();
    }
    let solver = Solver::new().limit(1).stop_when(|stats| stats.guesses > 3000);
    let obeying = rule
        .filter(|_| shape.side() <= 9)
        .map(|it| solver.solve(&start.clone().with_rule(it.clone()).unwrap()));
    let plain = Solver::new().limit(1).solve(&start);
    match obeying.as_ref().and_then(|it| it.solution()).or(plain.solution()) {
        Some(solution) => solution.values().to_vec(),
        None => full_grid(shape, rule, random),
    }
}

/// Part of the grid, with many solutions but not too many to list.
fn loosened(shape: Shape, values: &[u8], random: &mut impl Rng) -> (Puzzle, Vec<Solution>) {
    let mut puzzle = Puzzle::from_values(shape, values).unwrap();
    let mut cells = Vec::from_iter(shape.cells().zip(values));
    cells.shuffle(random);
    // Blanking all copies of a few digits soon makes a large grid ambiguous.
    let first = random.random_range(0..shape.side() as u8);
    cells.sort_by_key(
        |&(_, &value)| if shape.side() > 6 { (value + first) % shape.side() as u8 } else { 0 },
    );
    for some in cells.chunks(shape.side() / 2) {
        let mut looser = puzzle.clone();
        some.iter().for_each(|&(cell, _)| looser.set_given(cell, None).unwrap());
        if !Solver::new().limit(MOST_GRIDS as u64).solve(&looser).is_exact() {
            break;
        }
        puzzle = looser;
    }
    let solutions = puzzle.solutions().collect();
    (puzzle, solutions)
}

/// A variant with a rule of this kind and perhaps others, and its solutions by the plain checks.
fn random_variant(
    shape: Shape,
    kind: RuleKind,
    random: &mut impl Rng,
) -> (Puzzle, BTreeSet<Vec<u8>>, usize) {
    let blank = Puzzle::blank(shape);
    let first = rule(kind, &blank, &full_grid(shape, None, random), random);
    let values = full_grid(shape, Some(&first).filter(|it| it.cells(shape).is_empty()), random);
    let (mut puzzle, grids) = loosened(shape, &values, random);
    let others = Vec::from_iter(
        (0..random.random_range(0..4)).map(|_| RuleKind::all().choose(random).unwrap()),
    );
    for (nth, kind) in [kind].into_iter().chain(others).enumerate() {
        let is_wild = nth == 0 && random.random_bool(0.15);
        let mut tries = (0..100)
            .map(|_| puzzle.clone().with_rule(rule(kind, &puzzle, &values, random)).unwrap());
        puzzle = tries.find(|it| is_wild || it.is_solved_by(&values)).unwrap_or(puzzle.clone());
    }
    let solutions =
        grids.iter().map(|it| it.values().to_vec()).filter(|it| puzzle.is_solved_by(it));
    let solutions = solutions.collect();
    (puzzle, solutions, grids.len())
}

fn found_by(solver: &Solver, puzzle: &Puzzle) -> BTreeSet<Vec<u8>> {
    let found = Vec::from_iter(solver.solutions(puzzle).map(|it| it.values().to_vec()));
    let set = BTreeSet::from_iter(found.clone());
    assert_eq!(set.len(), found.len(), "a solution came twice: {puzzle:?}");
    set
}

#[test]
fn every_engine_finds_just_the_grids_that_pass_the_plain_checks() {
    let mut random = ChaCha8Rng::seed_from_u64(8);
    let shapes = [(2, 2, 12), (1, 5, 12), (2, 3, 12), (3, 3, 8), (3, 4, 2), (4, 4, 2), (3, 6, 1)];
    for kind in RuleKind::all() {
        let mut telling = 0;
        for (rows, columns, count) in shapes {
            for _ in 0..count {
                let shape = Shape::with_boxes(rows, columns).unwrap();
                let (puzzle, expected, grids) = random_variant(shape, kind, &mut random);
                for &engine in &ENGINES[..if shape.side() <= 6 { 3 } else { 1 }] {
                    assert_eq!(
                        found_by(&Solver::new().engine(engine), &puzzle),
                        expected,
                        "{puzzle:?}"
                    );
                }
                telling += usize::from((1..grids).contains(&expected.len()));
            }
        }
        assert!(telling >= 3, "rules of kind {kind:?} were seldom put to the test");
    }
}

#[test]
fn parts_candidates_and_breaches_agree_with_the_plain_checks() {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    for kind in (0..8).flat_map(|_| RuleKind::all()) {
        let shape = Shape::new(*[4, 5, 6, 9].choose(&mut random).unwrap()).unwrap();
        let (puzzle, expected, _) = random_variant(shape, kind, &mut random);
        let counts = Solver::new().limit(u64::MAX).solve_batch(&puzzle.split(7));
        assert_eq!(counts.iter().map(|it| it.count()).sum::<u64>(), expected.len() as u64);

        let digits_in = |index: usize| {
            DigitSet::from_iter(expected.iter().filter_map(|it| Digit::new(it[index])))
        };
        let candidates = Vec::from_iter((0..shape.cell_count()).map(digits_in));
        assert_eq!(Solver::new().true_candidates(&puzzle).unwrap(), candidates, "{puzzle:?}");
        assert!(
            shape
                .cells()
                .zip(candidates)
                .all(|(cell, it)| (it - puzzle.candidates(cell)).is_empty())
        );
        assert!(expected.is_empty() || puzzle.breaches().is_empty(), "{puzzle:?}");
    }
}

#[test]
fn true_candidates_hold_where_solutions_are_too_many_to_list() {
    let line = Vec::from_iter((0..5).map(|column| Cell::new(0, column)));
    let puzzle = Puzzle::blank(Shape::CLASSIC).with_rule(Rule::Thermometer(line)).unwrap();
    let candidates = Solver::new().true_candidates(&puzzle).unwrap();
    assert_eq!(format!("{:?}", &candidates[..2]), "[{1, 2, 3, 4, 5}, {2, 3, 4, 5, 6}]");
    assert_eq!(format!("{:?}", candidates[4]), "{5, 6, 7, 8, 9}");
    assert!(candidates[5..].iter().all(|digits| digits.len() == 9));
}

#[test]
fn long_searches_give_the_known_counts() {
    let count = |side, rules: &[Rule]| {
        let blank = Puzzle::blank(Shape::new(side).unwrap());
        let puzzle = rules.iter().cloned().try_fold(blank, Puzzle::with_rule).unwrap();
        Solver::new().limit(u64::MAX).solve(&puzzle).count()
    };
    // The rules of the "Miracle Sudoku".
    assert_eq!(count(9, &[Rule::AntiKnight, Rule::AntiKing, Rule::NonConsecutive]), 72);
    assert_eq!(count(5, &[Diagonal::Falling, Diagonal::Rising].map(Rule::Diagonal)), 960);
}

#[test]
fn the_largest_grid_takes_rules_too() {
    let line = Vec::from_iter((0..36).map(|row| Cell::new(row, 0)));
    let puzzle = Puzzle::blank(Shape::new(36).unwrap()).with_rule(Rule::Thermometer(line)).unwrap();
    let answer = puzzle.solve();
    assert_eq!(answer.status(), Status::Multiple);
    assert!(puzzle.is_solved_by(answer.solution().unwrap().values()));
}

#[test]
fn a_variant_search_can_be_stopped() {
    let puzzle = Puzzle::blank(Shape::CLASSIC).with_rule(Rule::AntiKing).unwrap();
    let answer = Solver::new().limit(u64::MAX).stop_when(|it| it.guesses > 2000).solve(&puzzle);
    assert_eq!(answer.status(), Status::Stopped);
}

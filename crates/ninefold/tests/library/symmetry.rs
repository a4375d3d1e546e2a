//! Canonical forms against trying every arrangement, shuffles, and minimal puzzles.

use std::collections::HashMap;

use itertools::Itertools;
use ninefold::{
    Cell, DigitSet, Markings, Puzzle, Refusal, Rule, Shape, Solver, Transformation,
    Untransformable, Wish,
};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::{INKALA, INKALA_SOLVED, naive, puzzle};

/// The solved grid with the most automorphisms, 648 (Russell and Jarvis).
const MOST_SYMMETRIC: &str =
    "123456789456789123789123456231564897564897231897231564312645978645978312978312645";

/// Every order of `side` lines that keeps each group of `width` together.
fn orders(side: usize, width: usize) -> Vec<Vec<usize>> {
    let within = |group: usize| (group * width..(group + 1) * width).permutations(width);
    let groups = (0..side / width).permutations(side / width);
    let lines = groups.flat_map(|it| it.into_iter().map(within).multi_cartesian_product());
    lines.map(|groups| groups.concat()).collect()
}

/// The least string over all arrangements, and how many give it.
fn brute_force(puzzle: &Puzzle) -> (Vec<u8>, u64) {
    let (values, side) = (puzzle.values(), puzzle.shape().side());
    let (box_rows, box_columns) = puzzle.shape().boxes().unwrap();
    let (row_orders, column_orders) = (orders(side, box_rows), orders(side, box_columns));
    let (mut least, mut count, mut string) = (vec![u8::MAX; values.len()], 0, values.to_vec());
    let ways = if box_rows == box_columns { 2 } else { 1 };
    for (down, across) in [(side, 1), (1, side)].into_iter().take(ways) {
        for rows in &row_orders {
            'arrangement: for columns in &column_orders {
                let (mut labels, mut last, mut is_less, mut at) = ([0; 10], 0, false, 0);
                while at < values.len() {
                    let value = values[rows[at / side] * down + columns[at % side] * across];
                    if value != 0 && labels[value as usize] == 0 {
                        last += 1;
                        labels[value as usize] = last;
                    }
                    string[at] = labels[value as usize];
                    is_less |= string[at] < least[at];
                    if !is_less && string[at] > least[at] {
                        continue 'arrangement;
                    }
                    at += 1;
                }
                count = if is_less { 1 } else { count + 1 };
                least.copy_from_slice(&string);
            }
        }
    }
    (least, count)
}

fn assert_is_least(puzzle: &Puzzle) {
    let found = puzzle.canonical().unwrap();
    let form = (found.puzzle().values().to_vec(), found.automorphisms());
    assert_eq!(form, brute_force(puzzle), "{puzzle}");
    assert_eq!(&found.transformation().inverse().apply(found.puzzle()).unwrap(), puzzle);
}

/// Keeps each value with this chance.
fn thinned(full: &Puzzle, chance: f64, random: &mut ChaCha8Rng) -> Puzzle {
    let kept = full.values().iter().map(|&it| if random.random_bool(chance) { it } else { 0 });
    Puzzle::from_values(full.shape(), &Vec::from_iter(kept)).unwrap()
}

fn random_full(shape: Shape, seed: u64) -> Puzzle {
    let made = Solver::new().generate(&Wish::new(shape), seed).unwrap().next().unwrap();
    Puzzle::from_values(shape, made.solve().solution().unwrap().values()).unwrap()
}

#[test]
fn a_9x9s_form_is_the_least_of_all_its_arrangements() {
    let (mut random, symmetric) = (ChaCha8Rng::seed_from_u64(1), puzzle(MOST_SYMMETRIC));
    let diagonal = String::from_iter((1..=9).map(|it| format!("{it}{}", ".".repeat(9))));
    let clashing = INKALA.replacen('.', "8", 2);
    for text in [INKALA, INKALA_SOLVED, MOST_SYMMETRIC, &diagonal[..81], &clashing] {
        assert_is_least(&puzzle(text));
    }
    for chance in [0.06, 0.12, 0.2, 0.5, 0.95] {
        assert_is_least(&thinned(&symmetric, chance, &mut random));
    }
    assert_eq!(symmetric.canonical().unwrap().automorphisms(), 648);
    assert_eq!(Puzzle::blank(Shape::CLASSIC).canonical().unwrap().automorphisms(), 3_359_232);
}

#[test]
fn a_small_grids_form_is_the_least_of_all_its_arrangements() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (rows, columns, trials) in [(2, 2, 200), (2, 3, 30), (3, 2, 30), (2, 4, 2), (4, 2, 2)] {
        let shape = Shape::with_boxes(rows, columns).unwrap();
        let full = random_full(shape, 3);
        for _ in 0..trials {
            let noise = Vec::from_iter(shape.cells().map(|_| random.random_range(0..3)));
            assert_is_least(&Puzzle::from_values(shape, &noise).unwrap());
            assert_is_least(&thinned(&full, random.random_range(0.1..1.0), &mut random));
        }
    }
}

#[test]
fn equivalent_puzzles_have_one_form() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    for full in [random_full(Shape::CLASSIC, 4), puzzle(MOST_SYMMETRIC)] {
        for transformation in Transformation::random(Shape::CLASSIC, 5).take(1000) {
            let one = thinned(&full, random.random::<f64>().powi(2), &mut random);
            let other = transformation.apply(&one).unwrap();
            let [one, other] = [one, other].map(|it| it.canonical().unwrap());
            assert_eq!(
                (one.puzzle(), one.automorphisms()),
                (other.puzzle(), other.automorphisms())
            );
        }
    }
}

#[test]
fn every_equivalent_puzzle_is_as_likely_as_any_other() {
    let original = puzzle("12.3 ..1. .... ...4");
    let mut counts = HashMap::new();
    for transformation in Transformation::random(original.shape(), 6).take(3072 * 40) {
        *counts.entry(transformation.apply(&original).unwrap()).or_insert(0.0) += 1.0;
    }
    // A 4x4 has 128 arrangements and 24 ways to name its digits.
    assert_eq!((original.canonical().unwrap().automorphisms(), counts.len()), (1, 3072));
    let chi_squared: f64 = counts.values().map(|count: &f64| (count - 40.0).powi(2) / 40.0).sum();
    assert!((2750.0..3400.0).contains(&chi_squared), "{chi_squared}");
}

#[test]
fn a_transformation_carries_solutions_restrictions_and_markings() {
    for shape in [Shape::new(7), Shape::with_boxes(3, 2), Shape::new(12), Shape::new(16)] {
        let (shape, cell) = (shape.unwrap(), Cell::new(0, 1));
        let full = random_full(shape, 7);
        let mut original = thinned(&full, 0.5, &mut ChaCha8Rng::seed_from_u64(8));
        let two = DigitSet::from_iter([cell, Cell::new(0, 2)].map(|it| full.given(it).unwrap()));
        original.restrict(cell, two).unwrap();
        let mut markings = Markings::new(shape);
        markings.set_entry(cell, full.given(cell)).unwrap();
        markings.set_notes(Cell::new(2, 0), two).unwrap();
        for way in Transformation::random(shape, 9).take(20) {
            let (shuffled, solution) = (way.apply(&original).unwrap(), way.apply(&full).unwrap());
            let moved = way.apply_to_markings(&markings).unwrap();
            assert!(moved.as_givens_of(&shuffled).is_solved_by(solution.values()));
            assert_eq!(way.inverse().apply(&shuffled).unwrap(), original);
            assert_eq!(way.inverse().apply_to_markings(&moved).unwrap(), markings);
        }
    }
}

#[test]
fn what_has_no_form_is_refused() {
    let refusal = |puzzle: Puzzle| puzzle.canonical().unwrap_err();
    let knight = puzzle(INKALA).with_rule(Rule::AntiKnight).unwrap();
    let way = Transformation::random(Shape::CLASSIC, 1).next().unwrap();
    assert_eq!(way.apply(&knight), Err(Untransformable::Rule("anti-knight rule")));
    assert_eq!(way.apply(&puzzle("1... .... .... ....")), Err(Untransformable::OtherShape));
    assert_eq!(refusal(knight), Untransformable::Rule("anti-knight rule"));
    for side in [5, 12] {
        assert_eq!(refusal(Puzzle::blank(Shape::new(side).unwrap())), Untransformable::Shape);
    }
}

#[test]
fn a_minimal_puzzle_keeps_its_solution_and_can_spare_no_given() {
    let solver = Solver::new();
    let spare = |puzzle: &Puzzle| {
        let can_go = |&cell: &Cell| {
            let mut smaller = puzzle.clone();
            smaller.set_given(cell, None).unwrap();
            &smaller != puzzle && naive::solutions(&smaller, 2).len() == 1
        };
        Vec::from_iter(puzzle.shape().cells().filter(can_go))
    };
    for (side, seed) in [(4, 1), (5, 2), (6, 3), (9, 4)] {
        let full = random_full(Shape::new(side).unwrap(), seed);
        let mut minimal = solver.minimize(&full, seed).unwrap();
        assert_eq!(naive::solutions(&minimal, 2), [full.values()]);
        assert_eq!(spare(&minimal), []);
        assert_ne!(minimal, solver.minimize(&full, seed + 1).unwrap());
        for cell in full.shape().cells().take(side) {
            minimal.set_given(cell, full.given(cell)).unwrap();
        }
        assert_eq!(solver.redundant_givens(&minimal), Ok(spare(&minimal)));
    }
    assert_eq!(solver.minimize(&puzzle("1... .... .... ...."), 1), Err(Refusal::Multiple));
}

#[test]
fn equivalent_puzzles_take_the_same_effort() {
    let solver = Solver::new();
    for original in solver.generate(&Wish::new(Shape::CLASSIC), 10).unwrap().take(40) {
        let effort = solver.rate(&original).unwrap().effort().unwrap();
        for transformation in Transformation::random(Shape::CLASSIC, 11).take(3) {
            let shuffled = transformation.apply(&original).unwrap();
            assert_eq!(solver.rate(&shuffled).unwrap().effort(), Some(effort), "{original}");
        }
    }
}

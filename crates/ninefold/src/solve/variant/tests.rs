//! Tests of the costly helpers and the bit tricks. Searches of small puzzles seldom reach the
//! former.

use fearless_simd::{Level, Simd, SimdBase, dispatch, u16x32};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::model::Model;
use super::propagators::sweep;
use super::vector::Vector;
use crate::{Cell, Direction, Puzzle, Rule, Shape, Solution, Solver, Variant, Wish};

/// A killer with a clue on every diagonal that runs down from the top, and its solution.
fn full_of_sums(seed: u64) -> (Puzzle, Solution) {
    let wish = Wish::new(Shape::CLASSIC).variant(Variant::Killer);
    let mut puzzle = Solver::new().generate(&wish, seed).unwrap().next().unwrap();
    let solution = Solver::new().only_solution(&puzzle).unwrap();
    for start in (0..9).map(|column| Cell::new(0, column)) {
        for direction in [Direction::DownLeft, Direction::DownRight] {
            let cells = Rule::LittleKiller { start, direction, sum: 0 }.cells(Shape::CLASSIC);
            let sum = cells.iter().map(|&it| u16::from(solution.digit(it).unwrap().get())).sum();
            puzzle.add_rule(Rule::LittleKiller { start, direction, sum }).unwrap();
        }
    }
    (puzzle, solution)
}

fn sweep_lanes<S: Simd>(simd: S, model: &Model, grids: &[Vec<u64>]) -> Vec<Vec<u64>> {
    let of_cell = |cell: usize| u16x32::from_fn(simd, |lane| grids[lane][cell] as u16);
    let mut lanes = Vec::from_iter((0..81).map(of_cell));
    assert_eq!(sweep(&model.propagators, model.shape, &mut lanes).nonzero_lanes(), 0);
    (0..32).map(|lane| lanes.iter().map(|digits| digits.lane(lane)).collect()).collect()
}

#[test]
fn no_helper_strikes_a_true_digit_and_vectors_agree_with_plain_numbers() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for seed in 0..4 {
        let (puzzle, solution) = full_of_sums(seed);
        let mut model = Model::new(&puzzle, puzzle.frame().constraints());
        let before = model.propagators.len();
        model.add_costly_helpers();
        assert!(model.propagators.len() > before + 50);

        let truth = Vec::from_iter(solution.values().iter().map(|value| 1_u64 << (value - 1)));
        let with_extra_candidates =
            |_| Vec::from_iter(truth.iter().map(|digit| digit | random.random_range(0..512)));
        let mut grids = Vec::from_iter((0..32).map(with_extra_candidates));
        let in_lanes = dispatch!(Level::new(), simd => sweep_lanes(simd, &model, &grids));
        for grid in &mut grids {
            assert_eq!(sweep(&model.propagators, model.shape, grid), 0);
            assert!(grid.iter().zip(&truth).all(|(digits, digit)| digits & digit != 0));
        }
        assert_eq!(in_lanes, grids);
    }
}

#[test]
fn bit_tricks() {
    assert_eq!(0b0110_u64.lowest(), 0b0010);
    assert_eq!((0b0110_u64.single(), 0b0100_u64.single()), (0, 0b0100));
    assert_eq!((0b0110_u64.preferring(0b0011), 0b0110_u64.preferring(0b1001)), (0b0010, 0b0110));
    assert_eq!((0b1010_u64.above(), 0b1010_u64.below()), (!0b0011, 0b0111));
    assert_eq!((0_u64.above(), 0_u64.below()), (0, 0));
    assert_eq!(0b0100_u64.value(), 3);
    assert_eq!((2_u64.minus(3).sign(), 3_u64.minus(3).sign()), (1, 0));
}

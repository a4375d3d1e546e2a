//! What `check` finds, against trying every slip with the naive solver.

use std::collections::BTreeSet;

use ninefold::{Cell, Digit, Markings, Puzzle, Shape, Solver, Stopped};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::{INKALA, INKALA_SOLVED, naive, puzzle};

/// The puzzle on Wikipedia's Sudoku page, whose pattern is symmetric.
const SYMMETRIC: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn with_values(like: &Puzzle, values: &[u8]) -> Puzzle {
    Puzzle::from_values(like.shape(), values).unwrap()
}

fn count(puzzle: &Puzzle) -> usize {
    naive::solutions(puzzle, 2).len()
}

/// Every grid that is one slip away.
fn one_slip_from(puzzle: &Puzzle) -> Vec<Puzzle> {
    let (values, side) = (puzzle.values(), puzzle.shape().side());
    let mut near = Vec::new();
    for at in 0..values.len() {
        for value in (0..=side as u8).filter(|&value| value != values[at]) {
            near.push([&values[..at], &[value], &values[at + 1..]].concat());
        }
        let touches = |to: &usize| {
            (to / side).abs_diff(at / side) <= 1 && (to % side).abs_diff(at % side) <= 1
        };
        for to in (0..values.len()).filter(touches).filter(|&to| values[at] != 0 && values[to] == 0)
        {
            let mut moved = values.to_vec();
            moved.swap(at, to);
            near.push(moved);
        }
    }
    near.iter().map(|values| with_values(puzzle, values)).collect()
}

/// Sound puzzles, each with a slip that spoils it.
fn slipped() -> Vec<(Puzzle, Puzzle)> {
    let mut random = ChaCha8Rng::seed_from_u64(9);
    let mut pairs = Vec::new();
    for (sound, wanted) in
        [(SYMMETRIC, 6), ("..2..4.1.2..3.4......3.5..1.5.5..4..", 25), ("...3.4....2.2...", 25)]
    {
        let mut near = one_slip_from(&puzzle(sound));
        near.shuffle(&mut random);
        // Most slips clash, so take those that hide first.
        let hidden = near
            .iter()
            .filter(|slipped| slipped.clashes().is_empty())
            .filter(|slipped| count(slipped) != 1)
            .take(wanted);
        let chosen =
            hidden.chain(near.iter().filter(|slipped| !slipped.clashes().is_empty()).take(2));
        pairs.extend(chosen.map(|slipped| (puzzle(sound), slipped.clone())));
    }
    pairs
}

#[test]
fn the_repairs_are_exactly_the_single_slips_that_give_one_solution() {
    for (sound, slipped) in slipped() {
        let repairs = Solver::new().repairs(&slipped).unwrap();
        let expected: BTreeSet<String> = one_slip_from(&slipped)
            .iter()
            .filter(|near| count(near) == 1)
            .map(Puzzle::to_string)
            .collect();
        let found: BTreeSet<String> =
            repairs.iter().map(|repair| repair.repaired().to_string()).collect();
        assert!(
            expected.contains(&sound.to_string())
                && expected.is_subset(&found)
                && found.len() == repairs.len(),
            "{slipped}"
        );
        for repair in &repairs {
            let mut edited = slipped.clone();
            for edit in repair.edits() {
                assert_eq!(edited.given(edit.cell), edit.from);
                edited.set_given(edit.cell, edit.to).unwrap();
            }
            assert!(&edited == repair.repaired() && count(&edited) == 1);
            assert!(expected.contains(&edited.to_string()) || repair.edits().len() > 2);
        }
    }
}

#[test]
fn a_broken_symmetry_and_a_shifted_row_point_to_the_slip() {
    for copied in
        [SYMMETRIC.replacen("53..", "53.1", 1), SYMMETRIC.replacen(".98....6.", "..98....6", 1)]
    {
        assert_eq!(
            Solver::new().repairs(&puzzle(&copied)).unwrap()[0].repaired(),
            &puzzle(SYMMETRIC),
            "{copied}"
        );
    }
}

#[test]
fn each_cell_of_a_clash_has_a_repair_among_the_first() {
    let (sound, mut covered_pairs) = (puzzle(SYMMETRIC), 0);
    for (cell, digit) in sound.shape().cells().zip(sound.shape().digits().iter().cycle()) {
        let mut slipped = sound.clone();
        slipped.set_given(cell, Some(digit)).unwrap();
        let [clash] = &slipped.clashes()[..] else { continue };
        let repairs = Solver::new().repairs(&slipped).unwrap();
        let first_for = |&cell: &Cell| {
            repairs.iter().position(|it| it.edits().iter().any(|edit| edit.cell == cell))
        };
        let places = Vec::from_iter(clash.cells.iter().filter_map(first_for));
        assert!(places.iter().all(|&place| place < 2), "{slipped}");
        covered_pairs += usize::from(places.len() == 2);
    }
    assert!(covered_pairs > 0);
}

#[test]
fn sound_and_blank_puzzles_have_no_repairs() {
    for puzzle in
        [puzzle(INKALA), Puzzle::blank(Shape::CLASSIC), Puzzle::blank(Shape::new(25).unwrap())]
    {
        assert_eq!(Solver::new().repairs(&puzzle), Ok(Vec::new()));
    }
}

#[test]
fn a_contradiction_has_no_given_to_spare_and_an_ambiguity_is_real() {
    for (_, slipped) in slipped() {
        let keeping = |cells: &[Cell]| {
            let mut part = Puzzle::blank(slipped.shape());
            cells.iter().for_each(|&cell| part.set_given(cell, slipped.given(cell)).unwrap());
            part
        };
        let (contradiction, ambiguity) = (
            Solver::new().contradiction(&slipped).unwrap(),
            Solver::new().differences(&slipped).unwrap(),
        );
        assert_eq!(
            (contradiction.is_some(), ambiguity.is_some()),
            (count(&slipped) == 0, count(&slipped) == 2)
        );
        if let Some(cells) = contradiction {
            assert_eq!(keeping(&cells).solve().count(), 0);
            assert!((0..cells.len()).all(|spared| {
                keeping(&[&cells[..spared], &cells[spared + 1..]].concat()).solve().count() > 0
            }));
        }
        if let Some(cells) = ambiguity {
            let all: Vec<_> = slipped.solutions().collect();
            let differ_so = |a: &ninefold::Solution, b: &ninefold::Solution| {
                slipped
                    .shape()
                    .cells()
                    .filter(|&cell| a.digit(cell) != b.digit(cell))
                    .eq(cells.iter().copied())
            };
            assert!(!cells.is_empty() && all.iter().any(|b| differ_so(&all[0], b)));
        }
    }
}

#[test]
fn mistakes_are_digits_that_no_solution_has() {
    let mistakes = |given: &str, written: &str| -> Vec<String> {
        let (written, mut markings) = (puzzle(written), Markings::new(puzzle(given).shape()));
        written
            .shape()
            .cells()
            .for_each(|cell| markings.set_entry(cell, written.given(cell)).unwrap());
        Solver::new()
            .mistakes(&puzzle(given), &markings)
            .unwrap()
            .iter()
            .map(Cell::to_string)
            .collect()
    };
    assert!(mistakes(INKALA, INKALA_SOLVED).is_empty());
    assert_eq!(mistakes(INKALA, &INKALA.replacen("8..", "814", 1)), ["r1c3"]);
    let ambiguous = "..34 3412 ..43 4321";
    assert!(mistakes(ambiguous, "2134 3412 1243 4321").is_empty());
    assert_eq!(mistakes(ambiguous, "3... .... .1.. ...."), ["r1c1"]);
    assert_eq!(mistakes(ambiguous, "11.. .... .... ...."), ["r1c1", "r1c2"]);
}

#[test]
fn a_stopped_check_claims_nothing() {
    let mut slipped = puzzle(INKALA);
    slipped.set_given(Cell::new(0, 1), Digit::new(2)).unwrap();
    let solver = Solver::new().stop_when(|_| true);
    assert_eq!(
        (solver.repairs(&slipped), solver.contradiction(&slipped)),
        (Err(Stopped), Err(Stopped))
    );
}

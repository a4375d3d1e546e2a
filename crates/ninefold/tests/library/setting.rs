//! What a setter asks: spare clues, contradicting clues, and candidates that are cut short.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use ninefold::{Cell, Clue, Digit, DigitSet, Puzzle, Rule, RuleKind, Shape, Solver};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::random_rules::rule;
use crate::{naive, puzzle};

/// Every full 4x4 grid of a shape, so that a puzzle is solved by its rules' plain checks.
struct Grids {
    shape: Shape,
    all: Vec<Vec<u8>>,
}

impl Grids {
    fn of(shape: Shape) -> Grids {
        Grids { shape, all: naive::solutions(&Puzzle::blank(shape), usize::MAX) }
    }

    fn solutions(&self, puzzle: &Puzzle) -> Vec<&Vec<u8>> {
        self.all.iter().filter(|grid| puzzle.is_solved_by(grid)).collect()
    }

    /// Adds random clues that one grid obeys until it is the only solution, and then `wrong` more
    /// that another grid obeys.
    fn random_puzzle(&self, wrong: usize, random: &mut impl Rng) -> Puzzle {
        let (mut puzzle, grid) = (Puzzle::blank(self.shape), self.all.choose(random).unwrap());
        while self.solutions(&puzzle).len() > 1 {
            let mut tries = (0..).map(|_| with_random_clue(&puzzle, grid, random));
            puzzle = tries.find(|it| it.is_solved_by(grid)).unwrap();
        }
        let other = self.all.choose(random).unwrap();
        (0..wrong).fold(puzzle, |puzzle, _| with_random_clue(&puzzle, other, random))
    }
}

fn with_random_clue(puzzle: &Puzzle, grid: &[u8], random: &mut impl Rng) -> Puzzle {
    let (mut puzzle, shape) = (puzzle.clone(), puzzle.shape());
    let cell = shape.cells().choose(random).unwrap();
    let digit = Digit::new(grid[shape.index_of(cell)]);
    match random.random_range(0..10) {
        0 => puzzle.set_given(cell, digit).unwrap(),
        1 => {
            let digits = digit.into_iter().chain(shape.digits().iter().choose(random));
            puzzle.restrict(cell, digits.collect()).unwrap();
        }
        nth => {
            let kind =
                if nth == 2 { RuleKind::Cage } else { RuleKind::all().choose(random).unwrap() };
            puzzle.add_rule(rule(kind, &puzzle, grid, random)).unwrap();
        }
    }
    puzzle
}

/// A puzzle of these clues. A total stands for its cage's outline alone.
fn built(whole: &Puzzle, clues: impl IntoIterator<Item = Clue>) -> Puzzle {
    let mut puzzle = Puzzle::blank(whole.shape());
    for clue in clues {
        match clue {
            Clue::Rule(index) => puzzle.add_rule(whole.rules()[index].clone()),
            Clue::Total(_) => puzzle.add_rule(Rule::Cage { cells: clue.cells(whole), sum: None }),
            Clue::Restriction(cell, digits) => puzzle.restrict(cell, digits),
            Clue::Given(cell, digit) => puzzle.set_given(cell, Some(digit)),
            _ => unreachable!(),
        }
        .unwrap();
    }
    puzzle
}

fn without(clues: &[Clue], clue: Clue) -> impl Iterator<Item = Clue> {
    clues.iter().copied().filter(move |&other| other != clue)
}

fn stopping_after(polls: u64) -> Solver<'static> {
    let count = AtomicU64::new(0);
    Solver::new().stop_when(move |_| count.fetch_add(1, Relaxed) >= polls)
}

fn with_rules(text: &str, rules: impl IntoIterator<Item = Rule>) -> Puzzle {
    rules.into_iter().try_fold(puzzle(text), Puzzle::with_rule).unwrap()
}

fn shapes() -> [Shape; 2] {
    [Shape::new(4).unwrap(), Shape::latin(4).unwrap()]
}

#[test]
fn a_clue_is_spare_if_the_puzzle_without_it_has_the_same_single_solution() {
    let (mut random, mut totals) = (ChaCha8Rng::seed_from_u64(1), 0);
    for grids in shapes().map(Grids::of) {
        for _ in 0..40 {
            let puzzle = grids.random_puzzle(0, &mut random);
            let (clues, solutions) = (puzzle.clues(), grids.solutions(&puzzle));
            assert_eq!(built(&puzzle, clues.clone()), puzzle);
            let is_same = |part: Puzzle| grids.solutions(&part) == solutions;
            let expected = Vec::from_iter(clues.iter().filter_map(|&clue| {
                let total = clue.rule_index().filter(|&index| {
                    matches!(puzzle.rules()[index], Rule::Cage { sum: Some(_), .. })
                });
                match is_same(built(&puzzle, without(&clues, clue))) {
                    true => Some(clue),
                    false => total.map(Clue::Total).filter(|&outline| {
                        is_same(built(&puzzle, without(&clues, clue).chain([outline])))
                    }),
                }
            }));
            let solution = Solver::new().only_solution(&puzzle).unwrap();
            let found = Solver::new().spare_clues(&puzzle, &solution);
            assert_eq!((&found.spare, found.unsettled.len()), (&expected, 0), "{puzzle:?}");
            totals += expected.iter().filter(|it| matches!(it, Clue::Total(_))).count();

            let part = stopping_after(random.random_range(0..80)).spare_clues(&puzzle, &solution);
            for clue in expected.iter().filter(|clue| !part.spare.contains(clue)) {
                let cage = clue.rule_index().map_or(*clue, Clue::Rule);
                assert!(part.unsettled.contains(clue) || part.unsettled.contains(&cage));
            }
            assert!(part.spare.iter().all(|clue| expected.contains(clue)), "{puzzle:?}");
        }
    }
    assert!(totals > 0);
}

#[test]
fn a_dot_that_a_negative_rule_needs_is_not_spare() {
    let dot = Rule::V([Cell::new(0, 1), Cell::new(0, 2)]);
    let plain = with_rules("1234 3412 2143 4321", [dot]);
    let solution = Solver::new().only_solution(&plain).unwrap();
    assert!(Solver::new().spare_clues(&plain, &solution).spare.contains(&Clue::Rule(0)));

    let shape = plain.shape();
    let pairs = shape.cells().flat_map(|one| shape.cells().map(move |other| [one, other]));
    let marks = pairs.filter(|&[one, other]| {
        let distance = one.row().abs_diff(other.row()) + one.column().abs_diff(other.column());
        let total: u8 = [one, other].map(|it| plain.given(it).unwrap().get()).iter().sum();
        one < other && distance == 1 && total == 5
    });
    let negative =
        with_rules("1234 3412 2143 4321", [Rule::NegativeXv].into_iter().chain(marks.map(Rule::V)));
    let spare = Solver::new().spare_clues(&negative, &solution).spare;
    assert_eq!(Vec::from_iter(spare.iter().filter_map(|clue| clue.rule_index())), [0]);
}

#[test]
fn contradicting_clues_have_no_solution_and_none_can_be_dropped() {
    let (mut random, mut irreducible) = (ChaCha8Rng::seed_from_u64(2), 0);
    for grids in shapes().map(Grids::of) {
        for _ in 0..60 {
            let puzzle = grids.random_puzzle(random.random_range(1..3), &mut random);
            let found = Solver::new().contradicting_clues(&puzzle).unwrap();
            assert_eq!(found.is_none(), !grids.solutions(&puzzle).is_empty());
            let Some(found) = found else { continue };
            let part = built(&puzzle, found.clues.clone());
            assert!(found.is_irreducible && grids.solutions(&part).is_empty(), "{puzzle:?}");
            // With these kinds, a clue may be kept for what it does to another rule's meaning.
            let has_meaning_alone = |rule: &Rule| {
                use RuleKind::*;
                !rule.cells(grids.shape).is_empty()
                    && ![Minimum, Maximum, RegionSum, BoxIndex].contains(&rule.kind())
            };
            if part.rules().iter().all(has_meaning_alone) {
                irreducible += 1;
                for &clue in &found.clues {
                    let smaller = built(&puzzle, without(&found.clues, clue));
                    assert!(!grids.solutions(&smaller).is_empty(), "{clue:?} in {puzzle:?}");
                }
            }
            if let Ok(found) =
                stopping_after(random.random_range(0..60)).contradicting_clues(&puzzle)
            {
                assert!(grids.solutions(&built(&puzzle, found.unwrap().clues)).is_empty());
            }
        }
    }
    assert!(irreducible > 30);
}

#[test]
fn a_contradiction_owes_nothing_to_a_dot_that_was_dropped() {
    // The 1 and the 2 would break the negative rule without their dot. The fault is in row 9.
    let far = [Cell::new(8, 7), Cell::new(8, 8)];
    let rules = [
        Rule::NegativeDifference,
        Rule::Difference { cells: [Cell::new(0, 0), Cell::new(0, 1)], difference: 1 },
        Rule::Renban(far.to_vec()),
    ];
    let puzzle = with_rules(&format!("12{}", ".".repeat(79)), rules);
    let found = Solver::new().contradicting_clues(&puzzle).unwrap().unwrap();
    assert_eq!(found.clues, [Clue::Rule(0), Clue::Rule(2)]);
}

#[test]
fn a_contradiction_keeps_the_jigsaw_that_cuts_its_line() {
    // The jigsaw puts r1c1 and r1c2 in two regions, so the line makes them equal. The boxes do not.
    let (one, other) = (Cell::new(0, 0), Cell::new(0, 1));
    let rules = [Rule::Jigsaw(vec![vec![one], vec![other]]), Rule::RegionSum(vec![one, other])];
    let puzzle = with_rules("...............1", rules);
    let found = Solver::new().contradicting_clues(&puzzle).unwrap().unwrap();
    assert_eq!((found.clues, found.is_irreducible), (vec![Clue::Rule(0), Clue::Rule(1)], true));
}

#[test]
fn a_stopped_search_for_candidates_keeps_the_digits_of_its_solutions() {
    let thermometer = Rule::Thermometer(Vec::from_iter((0..5).map(|row| Cell::new(row, 0))));
    let puzzle = with_rules(&".".repeat(81), [thermometer]);
    let whole = Solver::new().true_candidates(&puzzle).unwrap();
    let mut has_kept_some = false;
    for polls in [0, 1, 3, 10, 30] {
        let (part, outcome) = stopping_after(polls).true_candidates_until_stopped(&puzzle);
        assert!(part.iter().zip(&whole).all(|(&some, &all)| (some - all).is_empty()));
        assert!(outcome.is_err() || part == whole);
        assert_eq!(stopping_after(polls).true_candidates(&puzzle).is_err(), outcome.is_err());
        has_kept_some |= outcome.is_err() && !part.contains(&DigitSet::EMPTY);
    }
    assert!(has_kept_some);
}

//! What every generated variant promises, and the look of each kind's clues.

use std::collections::BTreeSet;

use ninefold::{
    Cell, Engine, Level, Order, Puzzle, Rule, Shape, Solver, Status, Symmetry, Technique, Variant,
    Wish,
};

use crate::naive;

fn wish(side: usize, variant: Variant) -> Wish {
    Wish::new(Shape::new(side).unwrap()).variant(variant)
}

fn some(wish: &Wish, count: usize) -> Vec<Puzzle> {
    let puzzles = Vec::from_iter(Solver::new().generate(wish, 5).unwrap().take(count));
    assert_eq!(puzzles.len(), count, "{wish:?}");
    puzzles
}

fn with_givens() -> impl Iterator<Item = Variant> {
    Variant::all().filter(|&it| it != Variant::Killer)
}

fn givens_alone(puzzle: &Puzzle) -> Puzzle {
    Puzzle::from_values(puzzle.shape(), puzzle.values()).unwrap()
}

fn given_cells(puzzle: &Puzzle) -> BTreeSet<Cell> {
    puzzle.shape().cells().filter(|&cell| puzzle.given(cell).is_some()).collect()
}

fn is_unchanged_by(cells: &BTreeSet<Cell>, image: impl Fn(usize, usize) -> (usize, usize)) -> bool {
    let mut images = cells.iter().map(|cell| image(cell.row(), cell.column()));
    images.all(|(row, column)| cells.contains(&Cell::new(row, column)))
}

#[test]
fn the_plain_checker_accepts_one_of_the_several_grids_that_fit_the_givens() {
    for variant in with_givens() {
        for wish in
            [wish(4, variant), wish(6, variant).clues(12..=14), wish(9, variant).clues(32..=34)]
        {
            // Without boxes, a jigsaw's givens fit too many grids to list.
            let is_listable = |it: &&Puzzle| it.shape().boxes().is_some() || it.shape().side() == 4;
            for puzzle in some(&wish, 3).iter().filter(is_listable) {
                let grids = naive::solutions(&givens_alone(puzzle), usize::MAX);
                assert!(grids.len() > 1, "{puzzle:?}");
                assert_eq!(
                    grids.iter().filter(|it| puzzle.is_solved_by(it)).count(),
                    1,
                    "{puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn backtracking_agrees_that_sparse_puzzles_are_unique() {
    let textbook = Solver::new().engine(Engine::Recursive(Order::Fewest));
    for puzzle in with_givens().flat_map(|variant| some(&wish(6, variant), 5)) {
        assert_eq!(textbook.solve(&puzzle).status(), Status::Unique, "{puzzle:?}");
    }
}

#[test]
fn every_size_needs_no_guess_or_is_refused_for_having_no_boxes() {
    for (variant, side) in with_givens().flat_map(|it| (4..=16).map(move |side| (it, side))) {
        if let Err(why) = Solver::new().generate(&wish(side, variant), 1) {
            assert!(matches!(variant, Variant::Windoku | Variant::Jigsaw), "{why}");
            assert!(why.to_string().contains("boxes") && [5, 7, 11, 13].contains(&side), "{why}");
            continue;
        }
        let puzzle = some(&wish(side, variant), 1).remove(0);
        assert_eq!(puzzle.solve().status(), Status::Unique, "{puzzle:?}");
        assert!(Solver::new().level(&puzzle).unwrap() <= Level::Hard, "{puzzle:?}");
    }
}

#[test]
fn the_seed_symmetry_and_minimality_are_honoured() {
    for variant in with_givens() {
        let usual = some(&wish(9, variant), 3);
        assert_eq!(usual, some(&wish(9, variant), 3));
        assert!(usual.iter().all(|it| is_unchanged_by(&given_cells(it), |r, c| (8 - r, 8 - c))));
        for puzzle in some(&wish(9, variant).symmetry(Symmetry::Rotate90).clues(28..=28), 2) {
            let givens = given_cells(&puzzle);
            assert!(givens.len() == 28 && is_unchanged_by(&givens, |r, c| (c, 8 - r)));
        }
        for puzzle in [4, 6].iter().flat_map(|&side| some(&wish(side, variant).minimal(true), 2)) {
            for cell in given_cells(&puzzle) {
                let mut smaller = puzzle.clone();
                smaller.set_given(cell, None).unwrap();
                assert_eq!(smaller.solve().status(), Status::Multiple, "{puzzle:?}");
            }
        }
    }
}

#[test]
fn windoku_and_odd_even_come_at_each_level_and_by_technique() {
    for variant in [Variant::Windoku, Variant::OddEven] {
        for level in Level::all() {
            let puzzle = some(&wish(9, variant).level(level), 1).remove(0);
            assert_eq!(Solver::new().level(&puzzle), Ok(level));
        }
        some(&wish(4, variant).level(Level::Easy), 3);
        let puzzle = some(&wish(9, variant).technique(Technique::NakedPair), 1).remove(0);
        let path = Solver::new().explain(&puzzle).unwrap();
        assert_eq!(path.iter().map(|step| step.technique()).max(), Some(Technique::NakedPair));
    }
}

#[test]
fn a_windoku_has_the_windows_of_its_shape() {
    for (side, count) in [(4, 1), (6, 1), (8, 2), (9, 4), (12, 4), (16, 9)] {
        let puzzle = some(&wish(side, Variant::Windoku), 1).remove(0);
        let windows = Vec::from_iter(puzzle.shape().windows().into_iter().map(Rule::ExtraRegion));
        assert_eq!((puzzle.rules(), windows.len()), (&windows[..], count));
    }
}

#[test]
fn odd_and_even_marks_are_symmetric_balanced_and_on_blank_cells() {
    for puzzle in some(&wish(9, Variant::OddEven), 30) {
        let marked =
            BTreeSet::from_iter(puzzle.rules().iter().flat_map(|it| it.cells(puzzle.shape())));
        let odd = puzzle.rules().iter().filter(|it| matches!(it, Rule::Odd(_))).count();
        assert!((24..=31).contains(&marked.len()) && odd.abs_diff(marked.len() - odd) <= 5);
        assert!(
            is_unchanged_by(&marked, |r, c| (c, r)) && is_unchanged_by(&marked, |r, c| (r, 8 - c))
        );
        assert!(marked.is_disjoint(&given_cells(&puzzle)));
    }
}

#[test]
fn thermometers_are_smooth_apart_and_in_every_box() {
    let place = |cell: &Cell| (cell.row() as isize, cell.column() as isize);
    for puzzle in some(&wish(9, Variant::Thermo), 50) {
        let (mut cells, mut midpoints) = (BTreeSet::new(), BTreeSet::new());
        for rule in puzzle.rules() {
            let Rule::Thermometer(line) = rule else { panic!("{rule:?}") };
            assert!((3..=6).contains(&line.len()) && line.iter().all(|&it| cells.insert(it)));
            let mut previous = (0, 0);
            for pair in line.windows(2) {
                let (from, to) = (place(&pair[0]), place(&pair[1]));
                let step = (to.0 - from.0, to.1 - from.1);
                assert_eq!(step.0.abs().max(step.1.abs()), 1, "{line:?} jumps");
                assert!(step.0 * previous.0 + step.1 * previous.1 >= 0, "{line:?} turns back");
                assert!(midpoints.insert((from.0 + to.0, from.1 + to.1)), "{line:?} crosses");
                previous = step;
            }
        }
        assert_eq!(BTreeSet::from_iter(cells.iter().map(|&it| puzzle.shape().box_of(it))).len(), 9);
    }
}

#[test]
fn a_kropki_has_the_negative_rules_few_givens_and_both_colours_between_1_and_2() {
    let mut between_1_and_2 = BTreeSet::new();
    for puzzle in some(&wish(9, Variant::Kropki), 10) {
        let [dots @ .., Rule::NegativeDifference, Rule::NegativeRatio] = puzzle.rules() else {
            panic!("{puzzle:?}")
        };
        assert!(given_cells(&puzzle).len() <= 8);
        let solution = Solver::new().only_solution(&puzzle).unwrap();
        let total = |dot: &Rule| -> u8 {
            dot.cells(puzzle.shape()).iter().map(|&it| solution.digit(it).unwrap().get()).sum()
        };
        between_1_and_2.extend(dots.iter().filter(|dot| total(dot) == 3).map(Rule::name));
    }
    assert_eq!(between_1_and_2, BTreeSet::from(["black dot", "white dot"]));
    assert!(given_cells(&some(&wish(9, Variant::Kropki).clues(0..=0), 1)[0]).is_empty());
}

#[test]
fn what_a_variant_cannot_have_is_refused_with_the_reason() {
    let refused = [
        (wish(9, Variant::Kropki).technique(Technique::NestedChain), "not used"),
        (wish(9, Variant::Windoku).rating(2.0..=3.0), "only a classic"),
        (wish(9, Variant::OddEven).technique(Technique::Bug), "not used"),
        (wish(9, Variant::OddEven).clues(0..=6), "at least 7"),
        (wish(9, Variant::AntiKnight).clues(0..=7), "at least 8"),
        (wish(16, Variant::Thermo).minimal(true), "up to 12x12"),
        (wish(25, Variant::Kropki), "up to 16x16"),
        (Wish::new(Shape::latin(9).unwrap()).variant(Variant::Windoku), "no boxes"),
    ];
    for (wish, reason) in refused {
        let why = Solver::new().generate(&wish, 1).unwrap_err().to_string();
        assert!(why.contains(reason), "{why}");
    }
}

#[test]
fn one_seed_gives_each_variant_another_solution() {
    let solution =
        |variant| Solver::new().only_solution(&some(&wish(9, variant), 1)[0]).unwrap().to_string();
    let solutions = std::collections::HashSet::<String>::from_iter(Variant::all().map(solution));
    assert_eq!(solutions.len(), Variant::all().count());
}

//! Generating variants, and explaining and rating those whose rules are houses or marks.

use std::collections::BTreeSet;

use ninefold::{
    Cell, Digit, Hint, Level, Markings, Puzzle, Rule, Shape, Solver, Status, Step, Technique,
    Variant, Wish,
};
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::random_rules::scattered_regions;
use crate::teaching::generated;

fn wish(side: usize, variant: Variant) -> Wish {
    Wish::new(Shape::new(side).unwrap()).variant(variant)
}

fn some(wish: &Wish, count: usize) -> Vec<Puzzle> {
    let puzzles = Vec::from_iter(Solver::new().generate(wish, 3).unwrap().take(count));
    assert!(puzzles.iter().all(|it| it.solve().status() == Status::Unique), "{wish:?}");
    puzzles
}

fn hangs_together(cells: &[Cell]) -> bool {
    let mut reached = vec![cells[0]];
    let is_beside =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) == 1;
    while let Some(&next) = cells
        .iter()
        .find(|it| !reached.contains(it) && reached.iter().any(|cell| is_beside(cell, it)))
    {
        reached.push(next);
    }
    reached.len() == cells.len()
}

fn check_step(step: &Step, solution: &ninefold::Solution) {
    assert!(step.placements().iter().all(|it| solution.digit(it.cell) == Some(it.digit)), "{step}");
    assert!(
        step.eliminations().iter().all(|it| solution.digit(it.cell) != Some(it.digit)),
        "{step}"
    );
    let text = step.text(ninefold::Depth::Where) + &step.to_string();
    assert!(!text.contains("thes ") && !text.contains("extras "), "{text}");
}

/// Checks the path, and every use of every technique along it.
fn check_teaching(puzzle: &Puzzle) -> BTreeSet<Technique> {
    let (solver, mut met) = (Solver::new(), BTreeSet::new());
    let (solution, path) = (solver.only_solution(puzzle).unwrap(), solver.explain(puzzle).unwrap());
    let placed: usize = path.iter().map(|step| step.placements().len()).sum();
    assert_eq!(placed, puzzle.values().iter().filter(|&&value| value == 0).count());
    for step in &path {
        check_step(step, &solution);
        for technique in Technique::all().filter(|&it| it <= Technique::DynamicChain) {
            let uses = solver.hint_with(&step.before(), &Markings::new(puzzle.shape()), technique);
            let Ok(Hint::Uses(steps)) = uses else { panic!("{uses:?}") };
            steps.iter().take(20).for_each(|step| check_step(step, &solution));
            assert!(steps.is_empty() || technique.is_used_in(puzzle));
            met.extend(steps.first().map(Step::technique));
        }
    }
    met
}

#[test]
fn jigsaws_and_diagonals_come_in_every_size_and_need_no_chain() {
    for side in [4, 5, 6, 7, 8, 9, 12] {
        for puzzle in some(&wish(side, Variant::Jigsaw), 3) {
            let [Rule::Jigsaw(regions)] = puzzle.rules() else { panic!("{puzzle:?}") };
            assert!(regions.len() == side && regions.iter().all(|it| hangs_together(it)));
            assert_eq!(puzzle.shape().boxes(), None);
            assert!(Solver::new().level(&puzzle).unwrap() <= Level::Hard);
        }
        for puzzle in some(&wish(side, Variant::Diagonal), 3) {
            assert_eq!(puzzle.rules().len(), 2);
            assert!(Solver::new().level(&puzzle).unwrap() <= Level::Hard);
        }
    }
}

#[test]
fn variants_come_at_each_level_and_get_no_classic_rating() {
    for (variant, level) in [Variant::Diagonal, Variant::Jigsaw]
        .iter()
        .flat_map(|&it| Level::all().map(move |level| (it, level)))
    {
        for puzzle in some(&wish(9, variant).level(level), 2) {
            let difficulty = Solver::new().rate(&puzzle).unwrap();
            assert_eq!((difficulty.level(), difficulty.rating()), (level, None));
        }
    }
}

#[test]
fn killers_are_covered_by_symmetric_cages_and_have_no_givens() {
    for side in [4, 6, 7, 9] {
        for puzzle in some(&wish(side, Variant::Killer), 3) {
            let cages =
                BTreeSet::from_iter(puzzle.rules().iter().map(|it| it.cells(puzzle.shape())));
            let turned = |cage: &Vec<Cell>| {
                Vec::from_iter(
                    cage.iter()
                        .rev()
                        .map(|it| Cell::new(side - 1 - it.row(), side - 1 - it.column())),
                )
            };
            assert!(cages.iter().all(|cage| hangs_together(cage) && cages.contains(&turned(cage))));
            assert_eq!(cages.iter().flatten().count(), side * side);
            assert!(puzzle.values().iter().all(|&value| value == 0));
            assert!(Solver::new().level(&puzzle).unwrap() <= Level::Hard);
        }
    }
    assert_eq!(some(&wish(6, Variant::Killer), 2), some(&wish(6, Variant::Killer), 2));
}

#[test]
fn impossible_wishes_for_variants_are_refused() {
    let refused = [
        (wish(9, Variant::Thermo).technique(Technique::RuleOf45), "not used"),
        (wish(4, Variant::Killer).level(Level::Medium), "only as easy"),
        (wish(9, Variant::Killer).technique(Technique::NakedSingle), "cannot start"),
        (wish(9, Variant::Kropki).technique(Technique::RevealedDigit), "no puzzle is made"),
        (wish(9, Variant::Killer).clues(20..=30), "no givens"),
        (wish(9, Variant::Diagonal).rating(2.0..=3.0), "only a classic"),
        (wish(9, Variant::Jigsaw).technique(Technique::Bug), "not used"),
        (wish(25, Variant::Diagonal), "up to 16x16"),
        (wish(11, Variant::Jigsaw), "has none"),
    ];
    for (wish, reason) in refused {
        assert!(Solver::new().generate(&wish, 1).unwrap_err().to_string().contains(reason));
    }
}

#[test]
fn every_technique_is_sound_in_jigsaws_and_on_diagonals() {
    for variant in [Variant::Jigsaw, Variant::Diagonal] {
        let puzzles = [(6, 40), (9, 8)].map(|(side, count)| {
            some(&wish(side, variant).minimal(true).symmetry(ninefold::Symmetry::None), count)
        });
        let met = BTreeSet::from_iter(puzzles.iter().flatten().flat_map(check_teaching));
        assert!(met.contains(&Technique::EmptyRectangle) && met.contains(&Technique::FinnedXWing));
    }
}

#[test]
fn extra_regions_and_parity_are_reasoned_about() {
    let (mut random, shape) = (ChaCha8Rng::seed_from_u64(2), Shape::new(6).unwrap());
    for full in generated(shape, 0).take(30) {
        let mut regions = scattered_regions(shape, full.values(), &mut random);
        let mut rules =
            vec![Rule::ExtraRegion(regions.remove(0)), Rule::ExtraRegion(regions.remove(0))];
        let mark = |&cell: &Cell| {
            [Rule::Even, Rule::Odd][usize::from(full.given(cell).unwrap().get() % 2)](cell)
        };
        rules.extend(regions[0].iter().map(mark));
        let mut puzzle = rules.into_iter().try_fold(full.clone(), Puzzle::with_rule).unwrap();
        for cell in shape.cells() {
            puzzle.set_given(cell, None).unwrap();
            if puzzle.solve().status() != Status::Unique {
                puzzle.set_given(cell, full.given(cell)).unwrap();
            }
        }
        check_teaching(&puzzle);
    }
}

#[test]
fn a_wrong_entry_in_a_killer_comes_before_any_step() {
    let (solver, killer) = (Solver::new(), some(&wish(6, Variant::Killer), 1).remove(0));
    let mut markings = Markings::new(killer.shape());
    let right = solver.only_solution(&killer).unwrap().values()[0];
    markings.set_entry(Cell::new(0, 0), Digit::new(right % 6 + 1)).unwrap();
    assert!(matches!(solver.hint(&killer, &markings), Ok(Hint::WrongEntries(_))));
}

#[test]
fn two_cells_may_share_more_peers_than_in_a_plain_grid() {
    let text = "812753649943682175675491283154237896369845721287169534521974368438526917796318452";
    let full: Puzzle = text.parse().unwrap();
    let extra = [(0, 0), (0, 1), (4, 0), (4, 1), (4, 2), (4, 4), (4, 5), (4, 6), (4, 7)];
    let extra = extra.map(|(row, column)| ninefold::Cell::new(row, column));
    let blank = Puzzle::blank(full.shape());
    let mut puzzle = blank.with_rule(ninefold::Rule::ExtraRegion(extra.into())).unwrap();
    for cell in full.shape().cells().skip(2) {
        let is_peer =
            cell.row() == 0 || cell.row() < 3 && cell.column() < 3 || extra.contains(&cell);
        let digit = full.given(cell).unwrap();
        let next = ninefold::Digit::new(digit.get() % 9 + 1).filter(|_| is_peer);
        puzzle.restrict(cell, next.into_iter().chain([digit]).collect()).unwrap();
    }
    let (solver, markings) = (Solver::new(), ninefold::Markings::new(full.shape()));
    let hint = solver.hint_with(&puzzle, &markings, ninefold::Technique::AlignedPair);
    let Ok(ninefold::Hint::Uses(steps)) = hint else { panic!("{hint:?}") };
    let removed = steps.iter().flat_map(|step| step.eliminations());
    assert_eq!(removed.filter(|it| full.given(it.cell) == Some(it.digit)).count(), 0);
}

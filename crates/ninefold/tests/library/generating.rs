//! Generated puzzles are what was wished for.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use ninefold::{Cell, Level, Puzzle, Shape, Solver, Status, Step, Symmetry, Technique, Wish};

use crate::naive;

fn classic() -> Wish {
    Wish::new(Shape::CLASSIC)
}

fn sized(side: usize) -> Wish {
    Wish::new(Shape::new(side).unwrap())
}

fn made(wish: &Wish, count: usize) -> Vec<Puzzle> {
    let puzzles = Vec::from_iter(Solver::new().generate(wish, 6).unwrap().take(count));
    assert_eq!(HashSet::<&Puzzle>::from_iter(&puzzles).len(), count);
    for puzzle in &puzzles {
        assert!(puzzle.shape().side() > 9 || naive::solutions(puzzle, 2).len() == 1, "{puzzle}");
        assert_eq!(puzzle.solve().status(), Status::Unique);
    }
    puzzles
}

fn clues(puzzle: &Puzzle) -> usize {
    puzzle.values().iter().filter(|&&value| value != 0).count()
}

#[test]
fn each_level_is_the_one_that_rate_gives() {
    let boxed =
        [(3, 3, 5, 20), (2, 2, 2, 20), (2, 3, 3, 5), (4, 2, 4, 3), (3, 4, 5, 2), (4, 4, 5, 1)];
    for (rows, columns, levels, count) in boxed.into_iter().chain([(1, 7, 4, 3)]) {
        for level in Level::all().take(levels) {
            for puzzle in
                made(&Wish::new(Shape::with_boxes(rows, columns).unwrap()).level(level), count)
            {
                assert_eq!(Solver::new().rate(&puzzle).unwrap().level(), level, "{puzzle}");
                assert_eq!(Solver::new().level(&puzzle), Ok(level));
                assert!(level > Level::Easy || clues(&puzzle) * 81 >= 36 * puzzle.values().len());
            }
        }
    }
}

#[test]
fn ratings_and_clues_stay_in_their_ranges() {
    for range in [1.0..=1.0, 1.2..=1.2, 2.3..=2.3, 3.0..=4.0, 4.5..=5.6, 7.5..=7.8, 8.3..=11.9] {
        for puzzle in made(&classic().rating(range.clone()), 3) {
            assert!(range.contains(&Solver::new().rate(&puzzle).unwrap().rating().unwrap()));
        }
    }
    for range in [22..=24, 30..=30, 31..=31, 45..=60, 80..=200] {
        let count = if *range.start() == 80 { 1 } else { 10 };
        assert!(
            made(&classic().clues(range.clone()), count)
                .iter()
                .all(|it| range.contains(&clues(it)))
        );
    }
    let sparse_and_hard = made(&sized(12).level(Level::Hard).clues(56..=58), 2);
    assert!(sparse_and_hard.iter().all(|puzzle| (56..=58).contains(&clues(puzzle))));
}

#[test]
fn a_practice_puzzle_needs_its_technique_and_nothing_harder() {
    use Technique::*;
    let on_the_scale = [Pointing, NakedPair, HiddenTriple, XWing, XyWing, UniqueRectangle1, Bug];
    for technique in
        on_the_scale.into_iter().chain([Kite, WWing, FinnedXWing, XyChain, ForcingChain])
    {
        let puzzle = made(&classic().technique(technique), 1).remove(0);
        assert_eq!(
            Solver::new().explain(&puzzle).unwrap().iter().map(Step::technique).max(),
            Some(technique)
        );
        let named = Solver::new().rate(&puzzle).unwrap().technique();
        assert!(!on_the_scale.contains(&technique) || named == Some(technique));
    }
    for (side, technique) in
        [(9, FullHouse), (9, NakedSingle), (6, HiddenSingle), (8, NakedPair), (8, XyChain)]
    {
        let puzzle = &made(&sized(side).technique(technique), 1)[0];
        assert_eq!(Solver::new().rate(puzzle).unwrap().technique(), Some(technique));
    }
}

#[test]
fn an_easy_puzzle_may_be_as_full_as_its_technique_needs() {
    for wish in [classic().rating(1.0..=1.0), sized(6).technique(Technique::FullHouse)] {
        let puzzle = &made(&wish.level(Level::Easy), 1)[0];
        assert_eq!(Solver::new().rate(puzzle).unwrap().technique(), Some(Technique::FullHouse));
    }
}

#[test]
fn a_stop_inside_a_search_is_not_taken_for_its_answer() {
    let solver = Solver::new().stop_when(|stats| stats.guesses > 0);
    assert!(solver.generate(&sized(16).minimal(true), 0).unwrap().take(30).count() < 30);
}

#[test]
fn the_givens_have_their_symmetry() {
    type Image = fn(usize, usize, usize) -> (usize, usize);
    let images: [(Symmetry, Image); 4] = [
        (Symmetry::Rotate180, |row, column, last| (last - row, last - column)),
        (Symmetry::Rotate90, |row, column, last| (column, last - row)),
        (Symmetry::Mirror, |row, column, last| (row, last - column)),
        (Symmetry::Diagonal, |row, column, _| (column, row)),
    ];
    let keeps = |puzzle: &Puzzle, image: Image| {
        puzzle.shape().cells().all(|cell| {
            let (row, column) = image(cell.row(), cell.column(), puzzle.shape().side() - 1);
            puzzle.given(cell).is_some() == puzzle.given(Cell::new(row, column)).is_some()
        })
    };
    for (side, (symmetry, image)) in
        [4, 6, 9].into_iter().flat_map(|it| images.map(|way| (it, way)))
    {
        for wish in [sized(side), sized(side).level(Level::Easy), sized(side).level(Level::Medium)]
        {
            assert!(made(&wish.symmetry(symmetry), 5).iter().all(|puzzle| keeps(puzzle, image)));
        }
    }
    assert!(made(&classic(), 5).iter().all(|puzzle| keeps(puzzle, images[0].1)));
    assert!(!made(&classic().symmetry(Symmetry::None), 5).iter().any(|it| keeps(it, images[0].1)));
}

#[test]
fn a_minimal_puzzle_needs_every_given() {
    let hard = classic().level(Level::Hard).symmetry(Symmetry::None);
    for wish in [classic(), hard, sized(4), sized(6), sized(12)] {
        for puzzle in made(&wish.minimal(true), 3) {
            for cell in puzzle.shape().cells().filter(|&cell| puzzle.given(cell).is_some()) {
                let mut smaller = puzzle.clone();
                smaller.set_given(cell, None).unwrap();
                assert_eq!(smaller.solve().status(), Status::Multiple, "{puzzle}");
            }
        }
    }
}

#[test]
fn a_seed_decides_the_puzzles_and_rounds_give_the_same() {
    let start = |seed| Solver::new().generate(&classic(), seed).unwrap();
    let by_rounds = (0..3).flat_map(|number| start(1).round(number).unwrap());
    assert!(by_rounds.take(150).eq(start(1).take(150)));
    assert_ne!(start(1).next(), start(2).next());
    let solution = |level| made(&classic().level(level), 1)[0].solve().solution().cloned();
    assert_ne!(solution(Level::Medium), solution(Level::Hard));
}

#[test]
fn every_4x4_solution_turns_up() {
    let solutions = made(&sized(4), 3000).into_iter().map(|it| it.solve().solution().cloned());
    assert_eq!(HashSet::<_>::from_iter(solutions).len(), 288);
}

#[test]
fn an_impossible_wish_is_refused_with_its_reason() {
    let refusals = [
        (classic().clues(16..=16), "at least 17 clues"),
        (classic().clues(81..=90), "only 81 cells"),
        (classic().level(Level::Easy).minimal(true), "36 clues or more"),
        (classic().level(Level::Easy).clues(20..=35), "at least 36 clues"),
        (classic().minimal(true).rating(1.0..=1.0), "full houses"),
        (classic().level(Level::Hard).clues(78..=80), "three blanks"),
        (sized(6).minimal(true).clues(30..=30), "far fewer"),
        (classic().minimal(true).clues(41..=50), "more than 40"),
        (classic().symmetry(Symmetry::Rotate90).clues(26..=27), "allows no such number"),
        (classic().rating(1.3..=1.4), "no puzzle rates"),
        (classic().rating(f64::NAN..=5.0), "no puzzle rates"),
        (classic().rating(2.6..=4.0).level(Level::Medium), "no medium puzzle"),
        (classic().technique(Technique::XWing).level(Level::Easy), "never easy"),
        (classic().technique(Technique::NakedSingle).rating(3.0..=9.0), "never so rated"),
        (sized(4).level(Level::Extreme), "singles solve every 4x4"),
        (sized(6).clues(15..=15), "allows no such number"),
        (sized(6).rating(1.0..=2.0), "only a classic"),
        (sized(6).technique(Technique::Jellyfish), "simpler technique"),
        (sized(6).level(Level::Medium).clues(20..=22), "easy"),
        (sized(7).technique(Technique::Pointing), "not used"),
    ];
    for (wish, reason) in refusals {
        let refusal = Solver::new().generate(&wish, 0).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_wish_that_never_comes_true_can_be_stopped() {
    let crowded = sized(16).clues(250..=255).level(Level::Extreme);
    for wish in [classic().clues(17..=17), classic().rating(11.9..=11.9), crowded] {
        let calls = AtomicU32::new(0);
        let solver = Solver::new().stop_when(|_| calls.fetch_add(1, Relaxed) > 200);
        let mut puzzles = solver.generate(&wish, 0).unwrap();
        assert_eq!((puzzles.next(), puzzles.is_exhausted()), (None, false));
    }
}

#[test]
fn a_wish_that_has_run_out_ends_by_itself() {
    // Each of the 288 full grids may lack any one of its 16 cells.
    let mut puzzles =
        Solver::new().generate(&sized(4).clues(15..=15).symmetry(Symmetry::None), 0).unwrap();
    assert_eq!((puzzles.by_ref().count(), puzzles.is_exhausted()), (288 * 16, true));
}

//! Hints, from a player's position.

use ninefold::{Candidate, Cell, Depth, Digit, Hint, Markings, Shape, Solver, Technique};

use crate::replay::Replay;
use crate::teaching::generated;
use crate::{INKALA, INKALA_SOLVED, puzzle};

fn candidate(row: usize, column: usize, digit: u8) -> Candidate {
    Candidate { cell: Cell::new(row - 1, column - 1), digit: Digit::new(digit).unwrap() }
}

#[test]
fn a_player_who_follows_the_hints_finishes() {
    for puzzle in generated(Shape::CLASSIC, 81).take(150) {
        let (mut markings, mut replay) = (Markings::new(Shape::CLASSIC), Replay::new(&puzzle));
        while let Hint::Steps(steps) = Solver::new().hint(&puzzle, &markings).unwrap() {
            // Only the last places a digit, and the hint is a single whenever there is one.
            let placing = steps.iter().position(|step| !step.placements().is_empty());
            assert_eq!(placing, Some(steps.len() - 1), "{puzzle}");
            let singles = Solver::new().hint_with(&puzzle, &markings, Technique::Singles).unwrap();
            let has_single = matches!(singles, Hint::Uses(run) if !run.is_empty());
            assert_eq!(steps[0].technique() < Technique::Singles, has_single);

            let mut ahead = replay.clone();
            steps.iter().for_each(|step| ahead.take(step));
            replay.take(&steps[0]);
            let removals = steps[0].eliminations();
            // Notes of four digits or fewer count as partial, unless every cell has notes. So before
            // it comes to that, the player writes them all.
            let leaves_few = |cell| {
                let removed = removals.iter().filter(|it| it.cell == cell).count();
                (1..5 + removed).contains(&markings.notes(cell).len()) || removed > 4
            };
            if Shape::CLASSIC.cells().any(leaves_few) {
                let before = steps[0].before();
                for cell in Shape::CLASSIC.cells().filter(|&cell| before.given(cell).is_none()) {
                    markings.set_notes(cell, before.allowed(cell)).unwrap();
                }
            }
            for Candidate { cell, digit } in removals {
                let notes = Some(markings.notes(cell)).filter(|notes| !notes.is_empty());
                let notes = notes.unwrap_or(Shape::CLASSIC.digits());
                markings.set_notes(cell, notes - digit.into()).unwrap();
            }
            for Candidate { cell, digit } in steps[0].placements() {
                markings.set_entry(cell, Some(digit)).unwrap();
            }
        }
        assert!(puzzle.is_solved_by(markings.as_givens_of(&puzzle).values()));
    }
}

#[test]
fn a_step_that_the_notes_show_as_taken_is_passed_over() {
    let at_wing =
        puzzle("39..7...82..358..6.8.94...39...3.26461342.8.9.2..69.31..7683..2132594687869.1.345");
    let first = |markings: &Markings| match Solver::new().hint(&at_wing, markings).unwrap() {
        Hint::Steps(mut steps) => steps.remove(0),
        other => panic!("{other}"),
    };
    let mut markings = Markings::new(Shape::CLASSIC);
    let wing = first(&markings);
    for Candidate { cell, digit } in wing.eliminations() {
        markings.set_notes(cell, at_wing.candidates(cell) - digit.into()).unwrap();
    }
    assert_eq!(wing.technique(), Technique::XyWing);
    assert!(first(&markings).technique().is_single());
}

#[test]
fn noting_the_places_of_digits_in_boxes_changes_no_hint() {
    for (puzzle, nth) in generated(Shape::CLASSIC, 81).take(120).zip(0..) {
        // Play up to the first step that is more than a single.
        let (solver, mut markings) = (Solver::new(), Markings::new(Shape::CLASSIC));
        while let Ok(Hint::Steps(steps)) = solver.hint(&puzzle, &markings)
            && let [single] = &steps[..]
        {
            single
                .placements()
                .iter()
                .for_each(|it| markings.set_entry(it.cell, Some(it.digit)).unwrap());
        }
        let (plain, filled) =
            (solver.hint(&puzzle, &markings).unwrap().to_string(), markings.as_givens_of(&puzzle));
        for (house, digit) in
            (0..9).flat_map(|it| Shape::CLASSIC.digits().iter().map(move |digit| (it, digit)))
        {
            let cells = (0..9).map(|it| Cell::new(house / 3 * 3 + it / 3, house % 3 * 3 + it % 3));
            let places =
                Vec::from_iter(cells.filter(|&it| {
                    filled.given(it).is_none() && filled.candidates(it).contains(digit)
                }));
            for &cell in places.iter().filter(|_| (2..=2 + nth % 2).contains(&places.len())) {
                markings.set_notes(cell, markings.notes(cell) | digit.into()).unwrap();
            }
        }
        assert_eq!(solver.hint(&puzzle, &markings).unwrap().to_string(), plain, "{puzzle}");
    }
}

#[test]
fn partial_notes_are_no_removals() {
    let started =
        puzzle("69.5.478.34.6..59...5..9.4.9..26541745.....39...493.5.5793461282..158974814972365");
    let unmarked = Markings::new(Shape::CLASSIC);
    let mut markings = unmarked.clone();
    for Candidate { cell, digit } in [candidate(2, 3, 7), candidate(3, 1, 7)] {
        markings.set_notes(cell, digit.into()).unwrap();
    }
    let texts = |markings: &Markings| match Solver::new().hint(&started, markings).unwrap() {
        Hint::Steps(steps) => Vec::from_iter(steps.iter().map(|it| it.text(Depth::Reason))),
        other => panic!("{other}"),
    };
    assert_eq!(texts(&markings), texts(&unmarked));

    // Among full notes, a true candidate that is missing was struck.
    let (solution, cell) = (Solver::new().only_solution(&started).unwrap(), Cell::new(1, 2));
    Shape::CLASSIC.cells().for_each(|it| markings.set_notes(it, started.candidates(it)).unwrap());
    markings
        .set_notes(cell, started.candidates(cell) - solution.digit(cell).unwrap().into())
        .unwrap();
    assert!(
        matches!(Solver::new().hint(&started, &markings), Ok(Hint::StruckCandidates(it)) if it[0].cell == cell)
    );
}

#[test]
fn mistakes_come_before_any_step() {
    let (wrong, struck) = (candidate(1, 2, 2), candidate(9, 9, 2));
    let hint = |markings: &Markings| Solver::new().hint(&puzzle(INKALA), markings).unwrap();
    let mut markings = Markings::new(Shape::CLASSIC);
    markings.set_notes(struck.cell, Shape::CLASSIC.digits() - struck.digit.into()).unwrap();
    markings.set_entry(wrong.cell, Some(wrong.digit)).unwrap();
    assert!(matches!(hint(&markings), Hint::WrongEntries(found) if found == [wrong]));
    assert_eq!(hint(&markings).text(Depth::Where), "An entry is wrong: look at row 1.");
    assert_eq!(hint(&markings).to_string(), "The 2 in r1c2 is wrong. Take it out first.");

    markings.set_entry(wrong.cell, None).unwrap();
    assert!(matches!(hint(&markings), Hint::StruckCandidates(found) if found == [struck]));
    assert!(hint(&markings).text(Depth::Technique).ends_with("look at r9c9."));
    assert!(hint(&markings).to_string().ends_with("put back the 2 in r9c9."));

    // The notes under an entry no longer count.
    markings.set_entry(struck.cell, Some(struck.digit)).unwrap();
    assert!(matches!(hint(&markings), Hint::Steps(steps) if !steps.is_empty()));
}

#[test]
fn each_depth_gives_away_more() {
    let puzzle = puzzle("1....2.44......3");
    let hint = Solver::new().hint(&puzzle, &Markings::new(puzzle.shape())).unwrap();
    assert_eq!(hint.text(Depth::Where), "Look at box 1.");
    assert_eq!(hint.text(Depth::Technique), "Hidden single: look at box 1.");
    assert_eq!(
        hint.text_spelled(Depth::Reason, |digit| char::from(b'@' + digit.get()).into()),
        "Hidden single: in box 1, the digit D fits only in r1c2, because the D in r3c1 rules out \
         the other empty cell. So r1c2 is D."
    );
}

#[test]
fn markings_from_another_grid_are_no_trouble() {
    let mut markings = Markings::new(Shape::new(16).unwrap());
    markings.set_entry(Cell::new(15, 15), Digit::new(16)).unwrap();
    let hint = |markings: &Markings| Solver::new().hint(&puzzle(INKALA_SOLVED), markings).unwrap();
    assert!(matches!(hint(&markings), Hint::Solved));
    markings.set_entry(Cell::new(0, 0), Digit::new(16)).unwrap();
    assert!(matches!(hint(&markings), Hint::WrongEntries(_)));
}

use ninefold::Cell;

use super::*;

const WINGED: &str =
    ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
/// r5c5 is a given 2, which the puzzle needs. r1c1 is empty, and its digit is 3.
const GIVEN: usize = 40;
const EMPTY: usize = 0;

fn sight(likelihoods: &[(usize, f32)], entry: f32) -> Sight {
    let mut signs = [1e-7; 11];
    likelihoods.iter().for_each(|&(sign, likelihood)| signs[sign] = likelihood);
    Sight { signs, entry, ..Sight::default() }
}

/// Settles the puzzle with every cell plain but these.
fn settled(unclear: &[(usize, Sight)]) -> Reading {
    let puzzle: Puzzle = WINGED.parse().unwrap();
    let mut sights =
        Vec::from_iter(puzzle.values().iter().map(|&it| sight(&[(it.into(), 1.0)], 0.0)));
    unclear.iter().for_each(|&(index, sight)| sights[index] = sight);
    for (cell, sight) in Shape::CLASSIC.cells().zip(&mut sights) {
        sight.right_border = f32::from(cell.column() % 3 == 2);
        sight.lower_border = f32::from(cell.row() % 3 == 2);
    }
    settle(&sights, Shape::CLASSIC)
}

fn line(reading: &Reading) -> Result<String, Distrust> {
    reading.puzzle().map(Puzzle::to_string)
}

#[test]
fn plain_cells_are_not_doubtful() {
    let reading = settled(&[]);
    assert_eq!((line(&reading), reading.doubtful()), (Ok(WINGED.into()), &[][..]));
}

#[test]
fn the_solver_settles_an_unclear_given_and_lists_it() {
    let looks_like_a_6 = sight(&[(6, 0.99), (2, 0.01)], 0.0);
    let looks_empty = sight(&[(0, 0.9), (2, 0.1)], 0.0);
    let looks_like_an_entry = sight(&[(2, 1.0)], 0.9);
    for unclear in [looks_like_a_6, looks_empty, looks_like_an_entry] {
        let reading = settled(&[(GIVEN, unclear)]);
        assert_eq!(
            (line(&reading), reading.doubtful()),
            (Ok(WINGED.into()), &[Cell::new(4, 4)][..])
        );
        assert!(reading.markings().is_empty());
    }
}

#[test]
fn a_plain_given_is_never_changed() {
    let plain_6 = (GIVEN, sight(&[(6, 0.9999), (2, 0.0001)], 0.0));
    assert_eq!(line(&settled(&[plain_6])), Ok(WINGED.replace("61.42", "61.46")));
    let smudge = (EMPTY, sight(&[(0, 0.8), (3, 0.2)], 0.0));
    assert_eq!(line(&settled(&[plain_6, smudge])), Err(Distrust::NoSolution));
}

#[test]
fn rivals_with_other_solutions_leave_no_trusted_reading() {
    // The first two rows end in a rectangle that either digit in r1c1 completes.
    let values: Puzzle = "..343412..434321".parse().unwrap();
    let mut sights =
        Vec::from_iter(values.values().iter().map(|&it| sight(&[(it.into(), 1.0)], 0.0)));
    sights[0] = sight(&[(1, 0.7), (2, 0.3)], 0.0);
    assert_eq!(line(&settle(&sights, values.shape())), Err(Distrust::Unclear));
}

#[test]
fn only_an_unclear_entry_gets_the_benefit_of_the_doubt() {
    for (wrong, entry, is_doubtful) in [(0.7, 3, true), (0.99, 5, true), (0.9999, 5, false)] {
        let reading = settled(&[(EMPTY, sight(&[(5, wrong), (3, 1.0 - wrong)], 1.0))]);
        assert_eq!(line(&reading), Ok(WINGED.into()));
        assert_eq!(
            (reading.markings().entries()[EMPTY], !reading.doubtful().is_empty()),
            (entry, is_doubtful)
        );
    }
}

#[test]
fn a_picture_in_which_nothing_is_clear_is_not_trusted() {
    let blur = Sight { signs: [1.0 / 11.0; 11], entry: 0.1, ..Sight::default() };
    let reading = settle(&[blur; 81], Shape::CLASSIC);
    assert!(reading.puzzle().is_err());
    assert_eq!(reading.doubtful().len(), 81);
}

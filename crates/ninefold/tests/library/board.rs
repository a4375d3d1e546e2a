use ninefold::{Cell, Digit, DigitSet, Error, Puzzle, Shape};

use crate::{INKALA, INKALA_SOLVED, puzzle};

fn clashes(text: &str) -> Vec<String> {
    puzzle(text).clashes().iter().map(ToString::to_string).collect()
}

#[test]
fn the_checker_accepts_a_solution_and_nothing_near_it() {
    let (inkala, solved) = (puzzle(INKALA), puzzle(INKALA_SOLVED).values().to_vec());
    assert!(inkala.is_solved_by(&solved));
    assert!(!inkala.is_solved_by(&solved[..80]));
    for index in 0..81 {
        for value in [0, solved[index] % 9 + 1, 10, 255] {
            let mut wrong = solved.clone();
            wrong[index] = value;
            assert!(!inkala.is_solved_by(&wrong));
        }
    }
}

#[test]
fn the_checker_tests_givens_restrictions_and_each_kind_of_house() {
    let values = |text| puzzle(text).values().to_vec();
    let (boxed, latin) =
        (Puzzle::blank(Shape::new(4).unwrap()), Puzzle::blank(Shape::latin(4).unwrap()));
    let cyclic = values("1234 2341 3412 4123");
    assert!(latin.is_solved_by(&cyclic) && !boxed.is_solved_by(&cyclic));
    assert!(!boxed.is_solved_by(&values("1234 3412 1234 3412")));
    assert!(!boxed.is_solved_by(&values("1313 2424 3131 4242")));

    let sound = values("1234 3412 2143 4321");
    assert!(boxed.is_solved_by(&sound) && !puzzle("2... .... .... ....").is_solved_by(&sound));
    let mut restricted = boxed;
    restricted.restrict(Cell::new(0, 0), Digit::new(3).unwrap().into()).unwrap();
    assert!(!restricted.is_solved_by(&sound));
}

#[test]
fn clashes_are_named_once_each() {
    let in_row = format!("{:.<81}", "...........6.....6");
    assert_eq!(clashes(&in_row), ["two 6s in row 2: r2c3 and r2c9"]);
    assert_eq!(clashes("11.. .... .... ...."), ["two 1s in row 1: r1c1 and r1c2"]);
    assert_eq!(clashes("1... .1.. .... ...."), ["two 1s in box 1: r1c1 and r2c2"]);
    assert_eq!(clashes("..2. .... ..2. ..2."), ["three 2s in column 3: r1c3, r3c3 and r4c3"]);
    assert!(clashes(INKALA).is_empty());
}

#[test]
fn text_round_trips_at_every_side() {
    for side in Shape::MIN_SIDE..=Shape::MAX_SIDE {
        let values: Vec<u8> = (0..side * side).map(|index| (index % (side + 1)) as u8).collect();
        let original = Puzzle::from_values(Shape::new(side).unwrap(), &values).unwrap();
        assert_eq!(puzzle(&original.to_string()), original);
    }
    assert_eq!(puzzle(&INKALA.replace('.', " 0\n")).to_string(), INKALA);
}

#[test]
fn bad_text_gets_its_cause() {
    let cause = |text: &str| text.parse::<Puzzle>().unwrap_err().to_string();
    assert_eq!(cause(&INKALA[1..]), "expected 81 cells, found 80");
    assert_eq!(cause(&format!("{INKALA}1")), "expected 81 cells, found 82");
    assert_eq!(cause(""), "expected 16 cells, found 0");
    assert_eq!(cause("12é4"), "character 3 is 'é', which is neither a digit nor a blank");
    assert_eq!(cause("..5. .... .... ...."), "r1c3 holds 5, but the digits of this grid end at 4");
    assert_eq!(cause(&format!("{}10", "0 ".repeat(79))), "expected 81 cells, found 80");
}

#[test]
fn cells_and_digits_outside_the_grid_are_errors() {
    let mut puzzle = Puzzle::blank(Shape::CLASSIC);
    for cell in [Cell::new(9, 0), Cell::new(0, 9), Cell::new(usize::MAX, usize::MAX)] {
        let fault = puzzle.set_given(cell, None).unwrap_err();
        assert!(matches!(fault, Error::CellOutOfRange { cell: at, side: 9, .. } if at == cell));
        assert!(puzzle.restrict(cell, DigitSet::EMPTY).is_err());
        assert_eq!((puzzle.given(cell), puzzle.allowed(cell)), (None, DigitSet::EMPTY));
    }
    assert!(puzzle.set_given(Cell::new(0, 0), Digit::new(10)).is_err());
    assert_eq!((Digit::new(0), Digit::new(37)), (None, None));
    assert_eq!(puzzle, Puzzle::blank(Shape::CLASSIC));
}

/// Checked by the compiler. To lose one of these would break a caller with threads.
const _: fn() = || {
    use ninefold::*;
    fn shared<T: Send + Sync>() {}
    shared::<(Puzzle, Solution, Markings, Solver, Answer, Solutions, Backtracker, Generator)>();
    shared::<(Wish, Hint, Step, Difficulty, Repair, Error, Refusal, Impossible)>();
};

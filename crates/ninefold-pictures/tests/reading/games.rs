use ninefold::{Cell, Digit, Shape, Status};
use ninefold_pictures::Distrust;

use crate::*;

/// Paper, the givens' ink, and the entries' ink.
const THEMES: [[[u8; 3]; 3]; 2] =
    [[[255; 3], BLACK, [30, 90, 220]], [[24, 26, 32], [235; 3], [250, 180, 70]]];

#[test]
fn a_second_colour_is_entries_and_a_wrong_one_stays_wrong() {
    // r1c1 should be 3.
    let entries = [(0, 0, 4), (1, 3, 3), (4, 2, 3), (7, 0, 1), (8, 1, 6)];
    for [paper, ink, colour] in THEMES {
        let mut drawing = Drawing::in_colours(&winged(), paper, ink);
        let mut expected = [0; 81];
        for (row, column, digit) in entries {
            drawing.write(row, column, &digit.to_string(), colour);
            expected[9 * row + column] = digit;
        }
        let reading = read(&drawing.png());
        assert_eq!(reading.puzzle(), Ok(&winged()));
        assert_eq!(reading.markings().entries(), expected);
    }
}

#[test]
fn where_givens_are_shaded_the_bare_digits_are_entries() {
    for ([paper, ink, _], shade) in THEMES.into_iter().zip([[222; 3], [58; 3]]) {
        let mut drawing = Drawing::in_colours(&Puzzle::blank(Shape::CLASSIC), paper, ink);
        for (index, &value) in winged().values().iter().enumerate().filter(|it| *it.1 > 0) {
            let (row, column) = (index / 9, index % 9);
            drawing.rectangle([column as f32 + 0.5, row as f32 + 0.5], [0.9, 0.9], shade);
            drawing.write(row, column, &value.to_string(), ink);
        }
        drawing.write(1, 3, "3", ink);
        drawing.write(8, 1, "6", ink);
        let reading = read(&drawing.png());
        assert_eq!(reading.puzzle(), Ok(&winged()));
        assert_eq!([12, 73].map(|it| reading.markings().entries()[it]), [3, 6]);
    }
}

#[test]
fn pencil_marks_and_a_keypad_are_not_digits() {
    for [paper, ink, colour] in THEMES {
        let mut drawing = Drawing::in_colours(&winged(), paper, ink);
        for index in (0..81).filter(|&it| winged().values()[it] == 0) {
            for mark in (index % 9..9).step_by(1 + index % 7) {
                let at = |cell: usize, place: usize| cell as f32 + 0.2 + 0.3 * place as f32;
                let centre = [at(index % 9, mark % 3), at(index / 9, mark / 3)];
                drawing.text(centre, 0.3, &(mark + 1).to_string(), ink);
            }
        }
        for key in 0..9 {
            drawing.rectangle([key as f32 + 0.5, 9.75], [0.9, 0.9], colour);
            drawing.text([key as f32 + 0.5, 9.75], 0.8, &(key + 1).to_string(), paper);
        }
        assert_reads(&drawing.png(), &winged());
    }
}

#[test]
fn a_plain_misprint_is_not_mended() {
    let misprinted: Puzzle = WINGED.replace("61.42", "61.46").parse().unwrap();
    assert_eq!(misprinted.solve().status(), Status::NoSolution);
    assert_reads(&Drawing::of(&misprinted).png(), &misprinted);
}

#[test]
fn a_missing_given_is_not_invented() {
    let mut short = winged();
    short.set_given(Cell::new(4, 4), None).unwrap();
    assert_eq!(short.solve().status(), Status::Multiple);
    let reading = read(&Drawing::of(&short).png());
    assert_eq!((reading.puzzle(), reading.best_guess()), (Err(Distrust::Multiple), &short));
}

#[test]
fn a_given_under_a_blot_is_doubtful_and_never_made_up() {
    let (mut drawing, cell) = (Drawing::of(&winged()), Cell::new(4, 4));
    drawing.rectangle([4.5, 4.5], [0.75, 0.8], [200, 140, 110]);
    let reading = read(&drawing.png());
    let is_right = reading.best_guess().given(cell) == Digit::new(2);
    assert!(reading.puzzle().is_err() || is_right && reading.doubtful().contains(&cell));
}

#[test]
fn a_latin_square_is_not_taken_for_a_misprint() {
    let square = Puzzle::from_values(
        Shape::latin(4).unwrap(),
        &[1, 2, 0, 0, 2, 0, 4, 0, 0, 4, 1, 0, 4, 0, 0, 3],
    );
    let scan = Scan::of(&Drawing::of(square.as_ref().unwrap()).png()).unwrap();
    assert_eq!(scan.read().puzzle(), Err(Distrust::NoSolution));
}

#[test]
fn a_hidden_corner_is_doubtful() {
    let mut drawing = Drawing::of(&winged());
    drawing.rectangle([8.9, -0.1], [1.9, 2.3], [0; 3]);
    assert!(read(&drawing.png()).doubtful().contains(&Cell::new(0, 8)));
}

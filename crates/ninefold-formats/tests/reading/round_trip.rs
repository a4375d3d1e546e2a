//! Properties: what is written reads back, and nothing that is read panics.

use ninefold::{DigitSet, Markings, Puzzle, Shape};
use ninefold_formats::Alphabet;
use ninefold_formats::write::{self, Details};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::*;

/// Clash-free, with every digit given somewhere, and perhaps restricted or partly played.
fn games() -> impl Strategy<Value = (Puzzle, Option<Markings>, Alphabet)> {
    let sides = prop::sample::select(vec![4, 5, 6, 8, 9, 9, 9, 9, 10, 12, 16, 16, 25, 36]);
    (sides, 0..3, 0..4_usize, prop::collection::vec(any::<u64>(), 36 * 36)).prop_map(
        |(side, kind, alphabet, noise)| {
            let shape = Shape::new(side).unwrap();
            let (rows, columns) = shape.boxes().unwrap_or((1, side));
            let digits: Vec<_> = shape.digits().iter().collect();
            let (mut puzzle, mut markings) = (Puzzle::blank(shape), Markings::new(shape));
            for (cell, bits) in shape.cells().zip(noise) {
                let digit = digits
                    [(cell.row() % rows * columns + cell.row() / rows + cell.column()) % side];
                let some: DigitSet = digits
                    .iter()
                    .copied()
                    .filter(|other| bits >> (8 + other.get()) & 1 == 1)
                    .collect();
                match (bits % 8, kind) {
                    (choice, _) if choice < 2 || cell.row() == 1 => {
                        puzzle.set_given(cell, Some(digit))
                    }
                    (_, 1) => puzzle.restrict(
                        cell,
                        some | digit.into() | digits[usize::from(digit.get()) % side].into(),
                    ),
                    (2, 2) => markings.set_entry(cell, Some(digit)),
                    (3.., 2) => markings.set_notes(cell, some),
                    _ => Ok(()),
                }
                .unwrap();
            }
            let alphabets = [
                Alphabet::Numbers,
                Alphabet::FromZero { lower: false },
                Alphabet::FromOne { lower: true },
                Alphabet::Letters { lower: false },
            ];
            let alphabet =
                if (10..=25).contains(&side) { alphabets[alphabet] } else { Alphabet::Numbers };
            (puzzle, Some(markings).filter(|markings| !markings.is_empty()), alphabet)
        },
    )
}

fn written(write: impl Fn(&mut Vec<u8>)) -> String {
    let mut out = Vec::new();
    for _ in 0..2 {
        write(&mut out);
        out.push(b'\n');
    }
    String::from_utf8(out).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(9), failure_persistence: None, max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_writer_reads_back((puzzle, markings, alphabet) in games()) {
        let texts = [
            written(|out| write::line(out, &puzzle, &Details::new().alphabet(alphabet)).unwrap()),
            written(|out| write::pencil(out, &puzzle, &Details::new()).unwrap()),
        ];
        // Restrictions that the givens imply are dropped, so the candidates are what must agree.
        let meaning = |puzzle: &Puzzle| (puzzle.to_string(), puzzle.shape().cells().map(|cell| puzzle.candidates(cell)).collect::<Vec<_>>());
        for text in texts {
            let read: Vec<_> = records(&text).iter().map(|record| record.puzzle().map(meaning)).collect();
            prop_assert!(read == vec![Ok(meaning(&puzzle)); 2], "{text}\n{:?}", crate::read(&text));
        }
        let details = markings.iter().fold(Details::new().label("No. 1 é").alphabet(alphabet), Details::markings);
        let sdk = written(|out| write::sdk(out, &puzzle, &details).unwrap());
        let records = records(&sdk);
        prop_assert_eq!(records.len(), 2, "{}", sdk);
        for record in records {
            prop_assert!(record.puzzle().map(meaning) == Ok(meaning(&puzzle)), "{sdk}\n{:?}", record.puzzle());
            prop_assert_eq!((record.markings(), record.label()), (markings.as_ref(), Some("No. 1 é")), "{}", sdk);
        }
    }

    #[test]
    fn a_damaged_line_leaves_the_others_as_they_were(at in 0..81_usize, cut in 0..20_usize, junk in "[ -~é…]{0,6}") {
        let damaged = format!("{}{junk}{}", &A[..at], &A[(at + cut).min(81)..]);
        let read = read(format!("{B}\n{damaged}\n{A}\n{B}"));
        let is_comment = ["#", "%", "//", "```"].iter().any(|sign| damaged.trim_start().starts_with(sign));
        prop_assert!(read[0] == B && read.ends_with(&[A.into(), B.into()]) && (read.len() == 4 || is_comment), "{damaged}: {read:?}");
    }
}

#[test]
fn details_that_do_not_fit_are_refused_and_odd_values_stay_text() {
    let (puzzle, out) = (Puzzle::blank(Shape::CLASSIC), &mut Vec::new());
    let larger = Markings::new(Shape::new(16).unwrap());
    assert!(write::sdk(out, &puzzle, &Details::new().markings(&larger)).is_err());
    assert!(write::link(out, &puzzle, &Details::new().solution(&[200, 1])).is_err());
    write::values(out, &[1, 0, 10, 200], Alphabet::Numbers);
    assert_eq!(out, b"1.??");
    let mut largest = Puzzle::blank(Shape::new(36).unwrap());
    largest.set_given(ninefold::Cell::new(0, 0), ninefold::Digit::new(27)).unwrap();
    let letters = Details::new().alphabet(Alphabet::Letters { lower: false });
    let text = written(|out| write::line(out, &largest, &letters).unwrap());
    assert_eq!(records(text)[0].puzzle(), Ok(&largest));
}

#[test]
fn the_side_and_the_boxes_are_set_apart() {
    use ninefold_formats::Boxes;
    let reading = |options| described(records_with(A, options)).remove(0);
    let sized = ReadOptions::new().boxes(Boxes::Sized(2, 3));
    assert_eq!(reading(sized.clone().boxes(Boxes::Usual)), A);
    assert_eq!(reading(sized.side(9)), "1: expected 36 cells, found 81");
}

#[test]
fn an_alphabet_that_the_givens_do_not_show_is_written_as_numbers() {
    let from_zero = ReadOptions::new().alphabet(Alphabet::FromZero { lower: false });
    for givens in [format!("{:.<100}", "12"), format!("{:.<100}", "012"), format!("{:.<256}", "1F")]
    {
        let record = records_with(&givens, from_zero.clone()).remove(0);
        let puzzle = record.puzzle().unwrap();
        let text = written(|out| write::sdk(out, puzzle, &Details::of(&record)).unwrap());
        assert_eq!(records(&text)[0].puzzle(), Ok(puzzle), "{text}");
    }
}

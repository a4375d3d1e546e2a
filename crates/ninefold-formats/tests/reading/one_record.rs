//! Records that come from no file.

use ninefold::{Cell, Digit, Puzzle};
use ninefold_formats::{Boxes, ReadOptions, Record};

const SMALL: &str = "...3.4....2.2...";

fn cause(record: Record) -> String {
    record.puzzle().unwrap_err().to_string()
}

#[test]
fn bytes_and_values_give_the_same_puzzle_under_the_same_options() {
    for puzzle in [SMALL.to_owned(), format!("1{:080}", 2)] {
        let values = puzzle.parse::<Puzzle>().unwrap().values().to_vec();
        for options in [ReadOptions::new(), ReadOptions::new().boxes(Boxes::None)] {
            let from_bytes = Record::from_bytes(puzzle.as_bytes(), &options);
            assert_eq!(from_bytes.puzzle().unwrap().values(), values);
            assert_eq!(from_bytes.puzzle(), Record::from_values(&values, &options).puzzle());
        }
    }
}

#[test]
fn anything_but_one_puzzle_is_unreadable() {
    let (options, two) = (ReadOptions::new(), format!("{SMALL}\n{SMALL}"));
    assert_eq!(cause(Record::from_bytes(b"", &options)), "no puzzle found");
    assert_eq!(cause(Record::from_bytes(two.as_bytes(), &options)), "expected one puzzle, found 2");
    assert_eq!(cause(Record::from_values(&[0; 80], &options)), "expected 81 cells, found 80");
}

#[test]
fn entries_may_repeat_the_givens_but_not_change_them() {
    let record = Record::from_bytes(SMALL.as_bytes(), &ReadOptions::new());
    let with = |text| record.clone().with_entries(&record.read_grid(text).unwrap());
    let game = with("1..3............").unwrap();
    let entry = |column| game.markings().unwrap().entry(Cell::new(0, column));
    assert_eq!([entry(0), entry(3)], [Digit::new(1), None]);
    assert!(with("...4............").is_err());
}

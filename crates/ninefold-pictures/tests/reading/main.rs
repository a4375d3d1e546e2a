//! Pictures that the tests draw themselves. The benchmark in `bench/` measures real ones.

mod drawing;
mod files;
mod games;
mod photos;
mod refusals;

use drawing::Drawing;
use ninefold::Puzzle;
use ninefold_pictures::{Reading, Scan};

const WINGED: &str =
    ".9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45";
const BLACK: [u8; 3] = [20; 3];

fn winged() -> Puzzle {
    WINGED.parse().unwrap()
}

fn read(file: &[u8]) -> Reading {
    Scan::of(file).unwrap().read()
}

#[track_caller]
fn assert_reads(file: &[u8], puzzle: &Puzzle) {
    let reading = read(file);
    assert_eq!(reading.puzzle().map(Puzzle::to_string), Ok(puzzle.to_string()));
    assert_eq!(reading.puzzle(), Ok(puzzle));
    assert!(reading.markings().is_empty());
}

//! The reader's one rule, as a property: whatever the form, the result is the puzzles that were
//! written, or a refusal for a damaged one. It is never another puzzle, and never fewer in silence.

mod puzzles;
mod styles;

use ninefold::Puzzle;
use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::*;
use styles::{Grid, Style};

const CASES_FOR_EACH_STYLE: usize = 150;

#[derive(Clone, Copy, Debug)]
enum Damage {
    RowLost,
    RowRepeated,
    CellLost,
    CellAdded,
    Stray,
}

impl Damage {
    fn apply(self, grid: &mut Grid, random: &mut ChaCha8Rng) {
        let with_givens = (0..grid.len()).filter(|&row| grid[row].iter().any(|cell| cell != "."));
        let (row, column) =
            (with_givens.choose(random).unwrap(), random.random_range(0..grid.len()));
        match self {
            Damage::RowLost => drop(grid.remove(row)),
            Damage::RowRepeated => grid.insert(row, grid[row].clone()),
            Damage::CellLost => drop(grid[row].remove(column)),
            Damage::CellAdded => grid[row].insert(column, "2".into()),
            Damage::Stray => grid[row][column] = "q".into(),
        }
    }
}

/// Puzzles in one style, and what was read of them.
struct Case {
    written: Vec<Puzzle>,
    read: Vec<Record>,
    description: String,
}

/// Calls `check` with cases in every style, of which one grid has damage if `is_damaged`.
fn for_each_case(is_damaged: bool, mut check: impl FnMut(Style, Case)) {
    let mut random = ChaCha8Rng::seed_from_u64(15);
    let pools = [4, 6, 9, 9, 9].map(|side| {
        Vec::from_iter((0..30).map(|nth| puzzles::minimal(side, nth % 2 == 0, &mut random)))
    });
    for style in Style::ALL.into_iter().flat_map(|style| [style; CASES_FOR_EACH_STYLE]) {
        // Shifted on a sheet, a small grid is too often another sound puzzle.
        let pool = pools[if style.hides_edges() { 2 } else { 0 }..].choose(&mut random).unwrap();
        let count = random.random_range(1..=3);
        let written = Vec::from_iter(pool.sample(&mut random, count).cloned());
        let side = written[0].shape().side();
        let grid = |puzzle: &Puzzle| {
            let cells = Vec::from_iter(puzzle.to_string().chars().map(String::from));
            Vec::from_iter(cells.chunks(side).map(<[String]>::to_vec))
        };
        let mut grids = Vec::from_iter(written.iter().map(grid));
        let damages = [
            Damage::RowLost,
            Damage::RowRepeated,
            Damage::Stray,
            Damage::CellLost,
            Damage::CellAdded,
        ];
        let damage =
            *damages[..if style.hides_lengths() { 3 } else { 5 }].choose(&mut random).unwrap();
        if is_damaged {
            damage.apply(grids.choose_mut(&mut random).unwrap(), &mut random);
        }
        let as_text = if style == Style::Workbook { Style::Sheet } else { style };
        let shown = String::from_utf8(as_text.write(&grids, side, &mut random.clone())).unwrap();
        let read = records(style.write(&grids, side, &mut random));
        let description = format!(
            "{style:?}, {:?}\n{shown}\n{:#?}",
            is_damaged.then_some(damage),
            described(read.clone())
        );
        check(style, Case { written, read, description });
    }
}

/// Whether the puzzles that were read are among those written, in their order.
fn are_among(read: &[Record], written: &[Puzzle]) -> bool {
    let mut written = written.iter();
    read.iter().filter_map(|record| record.puzzle().ok()).all(|read| written.any(|it| it == read))
}

#[test]
fn sound_puzzles_are_read_in_every_style() {
    let (mut faults, mut ambiguous) = (Vec::new(), 0);
    for_each_case(false, |style, Case { written, read, description }| {
        let is_ambiguous = |record: &Record| {
            style.hides_edges()
                && record.puzzle().is_err_and(|it| it.to_string().contains("more than one place"))
        };
        ambiguous += read.iter().filter(|record| is_ambiguous(record)).count();
        let is_right = read
            .iter()
            .zip(&written)
            .all(|(read, written)| read.puzzle() == Ok(written) || is_ambiguous(read));
        faults.extend((!is_right || read.len() != written.len()).then_some(description));
    });
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
    assert!(ambiguous < CASES_FOR_EACH_STYLE / 20, "{ambiguous} were ambiguous");
}

#[test]
fn damage_gives_a_refusal_and_spoils_no_other_puzzle() {
    let mut faults = Vec::new();
    for_each_case(true, |style, Case { written, read, description }| {
        let sound = read.iter().filter(|record| record.puzzle().is_ok()).count();
        // An input without any record gets a message of its own.
        let is_told = read.len() > sound || read.is_empty() || sound == written.len();
        // A field too many shifts the grid beside it too.
        let spoiled = if style == Style::Sheet { 2 } else { 1 };
        let is_right = are_among(&read, &written) && is_told && sound + spoiled >= written.len();
        faults.extend((!is_right).then_some(description));
    });
    assert!(faults.is_empty(), "{} faults:\n{}", faults.len(), faults.join("\n\n"));
}

//! What people put in and around a grid in a workbook.

use crate::*;

/// A sound puzzle whose last row is blank.
const BLANK_BOTTOM: &str =
    "62...7....7..8...9.3......4..5....6...1.4.........3.2......2.3.........1.........";

fn cell(row: usize, column: usize, text: impl ToString) -> (String, String) {
    let letter = |nth: usize| char::from(b'A' + nth as u8);
    let first = (column >= 26).then(|| letter(column / 26 - 1));
    (format!("{}{}{}", String::from_iter(first), letter(column % 26), row + 1), text.to_string())
}

/// The givens, each at `place(row, column)`.
fn givens(puzzle: &str, place: impl Fn(usize, usize) -> (usize, usize)) -> Vec<(String, String)> {
    let givens = puzzle.char_indices().filter(|(_, given)| *given != '.');
    givens
        .map(|(at, given)| (place(at / 9, at % 9), given))
        .map(|((row, column), it)| cell(row, column, it))
        .collect()
}

#[test]
fn cells_may_be_merged() {
    for (puzzle, size) in [(B, 2), (B, 3), (BLANK_BOTTOM, 2), (BLANK_BOTTOM, 3)] {
        let cells = givens(puzzle, |row, column| (1 + size * row, 2 + size * column));
        assert_eq!(read(workbook(&cells)), [puzzle], "{size}");
    }
}

#[test]
fn a_number_does_not_stand_in_for_a_blank_edge() {
    for number in 1..=9 {
        let mut cells = givens(BLANK_BOTTOM, |row, column| (row + 1, column));
        cells.push(cell(0, 0, number));
        assert_eq!(read(workbook(&cells)), [BLANK_BOTTOM]);
    }
}

#[test]
fn totals_are_no_cells() {
    let sum = |row: usize| {
        B[9 * row..][..9].chars().filter_map(|it| it.to_digit(10)).sum::<u32>().to_string()
    };
    for totals in [Vec::from_iter((0..9).map(sum)), vec!["=SUM(A1:I1)".to_owned(); 9]] {
        let mut cells = givens(B, |row, column| (row, column));
        cells.extend(totals.iter().enumerate().map(|(row, total)| cell(row, 9, total)));
        assert_eq!(read(workbook(&cells)), [B], "{totals:?}");
    }
}

#[test]
fn a_bad_cell_is_named() {
    for (text, cause) in
        [("=2+2", "r3c4 holds a formula with no stored value"), ("#N/A", "r3c4 holds '#N/A'")]
    {
        let mut cells = givens(B, |row, column| (row, column));
        cells.push(cell(2, 3, text));
        let fault = only(workbook(&cells)).puzzle().unwrap_err().to_string();
        assert!(fault.starts_with(cause), "{fault}");
    }
}

#[test]
fn a_grid_beside_a_table_is_named() {
    let mut cells = givens(B, |row, column| (row + 2, column + 2));
    cells.extend((1..12).map(|row| cell(row, 0, A)).chain([cell(0, 0, "puzzle")]));
    let records = records(workbook(&cells));
    assert_eq!((records.len(), records.iter().flat_map(Record::notices).count()), (11, 1));
}

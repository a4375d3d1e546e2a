//! Draws a grid with several candidates in a cell.

use ninefold::{Cell, DigitSet, Puzzle};
use ninefold_formats::Alphabet;

use super::frame::{Frame, undrawn_rules};
use super::style::{FOUND, GIVEN, paint};

/// `cells` are in reading order. Without colour, a given is `[5]`. The digits of every other
/// cell are followed by `mark`.
pub fn draw(
    puzzle: &Puzzle,
    cells: &[DigitSet],
    mark: &str,
    alphabet: Alphabet,
    has_colour: bool,
) -> String {
    let (shape, side) = (puzzle.shape(), puzzle.shape().side());
    let text = |cell: Cell| match alphabet.spell_set(cells[shape.index_of(cell)], shape) {
        word if puzzle.given(cell).is_some() && has_colour => format!(" {word}"),
        word if puzzle.given(cell).is_some() => format!("[{word}]"),
        word if has_colour => format!(" {word}{mark}"),
        word => format!(" {word}{mark} "),
    };
    let widest = |column| (0..side).map(|row| text(Cell::new(row, column)).len()).max();
    let widths = Vec::from_iter((0..side).filter_map(widest));
    let padded = |cell: Cell| {
        let style = if puzzle.given(cell).is_some() { GIVEN } else { FOUND };
        paint(style, &format!("{:1$}", text(cell), widths[cell.column()]), has_colour)
    };
    let frame = Frame { puzzle, margin: if has_colour { " " } else { "" }, has_colour };
    let grid = frame.around(|column| widths[column], padded);
    undrawn_rules(puzzle).into_iter().fold(grid, |grid, line| grid + &line + "\n")
}

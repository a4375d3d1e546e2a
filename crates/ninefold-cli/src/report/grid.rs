//! A grid drawn with box lines, for people.

use anstyle::{AnsiColor, Style};
use ninefold::Puzzle;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const FRAME: Style = Style::new().dimmed();

/// Draws `values`. Where some are not givens, the givens are bold, or without colour, in brackets.
pub fn draw(puzzle: &Puzzle, values: &[u8], has_colour: bool) -> String {
    let side = puzzle.shape().side();
    let (box_rows, box_columns) = puzzle.shape().boxes().unwrap_or((side, side));
    let width = if side > 9 { 2 } else { 1 };
    let has_brackets = !has_colour && values != puzzle.values();
    let paint = |style: Style, text: &str| {
        if has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    };
    let cell = |index: usize| {
        let symbol = if values[index] == 0 { ".".to_owned() } else { values[index].to_string() };
        let text = format!("{symbol:>width$}");
        match (puzzle.values()[index] != 0, has_brackets) {
            (true, true) => format!("[{text}]"),
            (false, true) => format!(" {text} "),
            (true, false) => format!(" {}", paint(GIVEN, &text)),
            (false, false) => {
                format!(" {}", paint(if values[index] == 0 { FRAME } else { FOUND }, &text))
            }
        }
    };
    let (cell_width, margin) = if has_brackets { (width + 2, "") } else { (width + 1, " ") };
    let rule = |left: &str, joint: &str, right: &str| {
        let span = "─".repeat(box_columns * cell_width + margin.len());
        paint(FRAME, &format!("{left}{}{right}", vec![span; side / box_columns].join(joint))) + "\n"
    };

    let mut drawing = rule("┌", "┬", "┐");
    for row in 0..side {
        if row > 0 && row % box_rows == 0 {
            drawing += &rule("├", "┼", "┤");
        }
        for first in (row * side..(row + 1) * side).step_by(box_columns) {
            drawing += &paint(FRAME, "│");
            drawing.extend((first..first + box_columns).map(cell));
            drawing += margin;
        }
        drawing += &(paint(FRAME, "│") + "\n");
    }
    drawing + &rule("└", "┴", "┘")
}

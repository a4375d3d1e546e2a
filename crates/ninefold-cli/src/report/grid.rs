//! A grid drawn with box lines, for people.

use anstyle::{AnsiColor, Style};
use ninefold::{Cell, Digit, Puzzle};
use ninefold_formats::Alphabet;

const GIVEN: Style = Style::new().bold();
const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold().invert();
const FRAME: Style = Style::new().dimmed();

pub struct Drawing<'a> {
    pub puzzle: &'a Puzzle,
    /// The givens, and perhaps other digits.
    pub values: &'a [u8],
    /// The cells to draw attention to.
    pub marked: &'a [Cell],
    pub alphabet: Alphabet,
    pub has_colour: bool,
}

impl Drawing<'_> {
    /// Without colour, a marked cell is `<5>`, and a given among other digits is `[5]`.
    pub fn draw(&self) -> String {
        let side = self.puzzle.shape().side();
        let (box_rows, box_columns) = self.puzzle.shape().boxes().unwrap_or((side, side));
        let has_brackets = self.has_brackets();
        let (cell_width, margin) =
            if has_brackets { (self.width() + 2, "") } else { (self.width() + 1, " ") };
        let rule = |left: &str, joint: &str, right: &str| {
            let span = "─".repeat(box_columns * cell_width + margin.len());
            self.paint(
                FRAME,
                &format!("{left}{}{right}", vec![span; side / box_columns].join(joint)),
            ) + "\n"
        };

        let mut drawing = rule("┌", "┬", "┐");
        for row in 0..side {
            if row > 0 && row % box_rows == 0 {
                drawing += &rule("├", "┼", "┤");
            }
            for first in (0..side).step_by(box_columns) {
                drawing += &self.paint(FRAME, "│");
                drawing.extend(
                    (first..first + box_columns)
                        .map(|column| self.cell(Cell::new(row, column), has_brackets)),
                );
                drawing += margin;
            }
            drawing += &(self.paint(FRAME, "│") + "\n");
        }
        drawing + &rule("└", "┴", "┘")
    }

    fn cell(&self, cell: Cell, has_brackets: bool) -> String {
        let digit =
            Digit::new(self.values[cell.row() * self.puzzle.shape().side() + cell.column()]);
        let symbol = digit.map_or(".".to_owned(), |digit| self.alphabet.spell(digit));
        let text = format!("{symbol:>0$}", self.width());
        let (style, [left, right]) = match (self.puzzle.given(cell), digit) {
            _ if self.marked.contains(&cell) => (MARKED, ['<', '>']),
            (Some(_), _) if self.values != self.puzzle.values() => (GIVEN, ['[', ']']),
            (Some(_), _) => (GIVEN, [' ', ' ']),
            (None, Some(_)) => (FOUND, [' ', ' ']),
            (None, None) => (FRAME, [' ', ' ']),
        };
        if has_brackets {
            format!("{left}{text}{right}")
        } else {
            format!(" {}", self.paint(style, &text))
        }
    }

    fn has_brackets(&self) -> bool {
        !self.has_colour && (self.values != self.puzzle.values() || !self.marked.is_empty())
    }

    fn width(&self) -> usize {
        if self.puzzle.shape().side() > 9 && self.alphabet == Alphabet::Numbers { 2 } else { 1 }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        if self.has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
    }
}

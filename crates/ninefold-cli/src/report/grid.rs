//! A grid drawn with box lines, for people.

use anstyle::{AnsiColor, Style};
use ninefold::{Cell, Digit, Puzzle, Shape};
use ninefold_formats::Alphabet;

pub const GIVEN: Style = Style::new().bold();
pub const FOUND: Style = AnsiColor::Cyan.on_default();
const MARKED: Style = AnsiColor::Red.on_default().bold().invert();
pub const FRAME: Style = Style::new().dimmed();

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
        let has_brackets = self.has_brackets();
        let (cell_width, margin) =
            if has_brackets { (self.width() + 2, "") } else { (self.width() + 1, " ") };
        let frame = Frame { shape: self.puzzle.shape(), margin, has_colour: self.has_colour };
        frame.around(|_| cell_width, |cell| self.cell(cell, has_brackets))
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
            format!(" {}", paint(style, &text, self.has_colour))
        }
    }

    fn has_brackets(&self) -> bool {
        !self.has_colour && (self.values != self.puzzle.values() || !self.marked.is_empty())
    }

    fn width(&self) -> usize {
        if self.puzzle.shape().side() > 9 && self.alphabet == Alphabet::Numbers { 2 } else { 1 }
    }
}

/// The box lines.
pub struct Frame {
    pub shape: Shape,
    /// What stands between a box's last column and its line.
    pub margin: &'static str,
    pub has_colour: bool,
}

impl Frame {
    /// Each cell's text must have the width of its column.
    pub fn around(&self, width: impl Fn(usize) -> usize, cell: impl Fn(Cell) -> String) -> String {
        let side = self.shape.side();
        let (box_rows, box_columns) = self.shape.boxes().unwrap_or((side, side));
        let stacks = || (0..side).step_by(box_columns).map(|first| first..first + box_columns);
        let rule = |left: &str, joint: &str, right: &str| {
            let spans =
                stacks().map(|it| "─".repeat(it.map(&width).sum::<usize>() + self.margin.len()));
            let spans = Vec::from_iter(spans).join(joint);
            paint(FRAME, &format!("{left}{spans}{right}"), self.has_colour) + "\n"
        };
        let bar = paint(FRAME, "│", self.has_colour);

        let mut drawing = rule("┌", "┬", "┐");
        for row in 0..side {
            if row > 0 && row % box_rows == 0 {
                drawing += &rule("├", "┼", "┤");
            }
            for columns in stacks() {
                drawing += &bar;
                drawing.extend(columns.map(|column| cell(Cell::new(row, column))));
                drawing += self.margin;
            }
            drawing = drawing + &bar + "\n";
        }
        drawing + &rule("└", "┴", "┘")
    }
}

pub fn paint(style: Style, text: &str, has_colour: bool) -> String {
    if has_colour { format!("{style}{text}{style:#}") } else { text.to_owned() }
}

//! A grid drawn with box lines, for people.

use anstyle::{AnsiColor, Style};
use ninefold::{Cell, Digit, Puzzle};
use ninefold_formats::Alphabet;

use super::frame::{Frame, undrawn_rules};
use super::style::{FOUND, FRAME, GIVEN, paint};

const MARKED: Style = AnsiColor::Red.on_default().bold().invert();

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
        let frame = Frame { puzzle: self.puzzle, margin, has_colour: self.has_colour };
        let grid = frame.around(|_| cell_width, |cell| self.cell(cell, has_brackets));
        undrawn_rules(self.puzzle).into_iter().fold(grid, |grid, line| grid + &line + "\n")
    }

    fn cell(&self, cell: Cell, has_brackets: bool) -> String {
        let digit = Digit::new(self.values[self.puzzle.shape().index_of(cell)]);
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
        self.alphabet.width(self.puzzle.shape())
    }
}

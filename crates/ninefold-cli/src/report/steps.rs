//! Steps and paragraphs, for people.

use ninefold::{Depth, Puzzle, Step};
use ninefold_answers::parts;

use super::Report;
use crate::drawing::step::StepDrawing;
use crate::drawing::text::wrapped;

impl Report<'_> {
    /// The step's grid, and under it `prefix` and the step's text.
    pub fn step(&mut self, puzzle: &Puzzle, step: &Step, depth: Depth, prefix: &str) {
        self.step_grid(puzzle, step, depth);
        self.paragraphs(&format!("{prefix}{}", parts::Step::text_of(step, depth, self.alphabet())));
    }

    /// The grid before the step. With the whole reason, the pattern is highlighted.
    pub fn step_grid(&mut self, puzzle: &Puzzle, step: &Step, depth: Depth) {
        let alphabet = self.alphabet();
        let mut drawing = StepDrawing::plain(puzzle, step, alphabet, self.settings.has_colour);
        if depth == Depth::Reason {
            drawing = drawing.highlighting(step);
        }
        self.rows(|out| out.extend(drawing.draw().into_bytes()));
        drawing.legend().into_iter().for_each(|legend| self.text(format_args!("  {legend}")));
    }

    /// Each line of the text, wrapped.
    pub fn paragraphs(&mut self, text: &str) {
        text.lines().for_each(|line| self.text(wrapped(line)));
    }
}

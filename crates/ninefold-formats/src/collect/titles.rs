//! Tells whether words between puzzles are a title or a broken puzzle, and keeps the title.

use crate::forms::names::is_qqwing_remark;

#[derive(Default)]
pub struct Titles {
    /// The title for the next grid.
    pending: Option<String>,
    /// Whether the pending title is an `.sdk` description, which other headers do not replace.
    is_description: bool,
    /// Whether the line before was a whole puzzle.
    is_after_puzzle_line: bool,
    /// The first word of the last title, so that `Grid 02` is known as a title after `Grid 01`.
    last_opening: String,
}

impl Titles {
    #[inline]
    pub fn is_after_puzzle_line(&self) -> bool {
        self.is_after_puzzle_line
    }

    pub fn take(&mut self) -> Option<String> {
        (self.is_description, self.is_after_puzzle_line) = (false, false);
        self.pending.take()
    }

    pub fn see_empty_line(&mut self) {
        self.is_after_puzzle_line = false;
    }

    /// Drops the pending title: above a list of lines it may head them all, so it labels none.
    pub fn see_puzzle_line(&mut self) {
        self.take();
        self.is_after_puzzle_line = true;
    }

    pub fn see_comment(&mut self, comment: &str) {
        self.is_after_puzzle_line = false;
        match comment.as_bytes() {
            [b'D', b' ' | b'A'..=b'Z' | b'0'..=b'9', ..] => {
                (self.pending, self.is_description) = (Some(comment[1..].trim().to_owned()), true);
            }
            // The other `.sdk` headers: author, date, level and so on.
            [b'A'..=b'Z', b' ' | b'A'..=b'Z' | b'0'..=b'9', ..] => {}
            _ if self.is_description || comment.trim().is_empty() => {}
            _ => self.pending = Some(comment.trim().to_owned()),
        }
    }

    /// Takes the line as a title or a remark. False if it interrupts a list of puzzles, where
    /// skipping it would shift every later answer by a row.
    pub fn accepts(&mut self, prose: &str) -> bool {
        let prose = prose.trim().trim_end_matches([',', ';', '\t']);
        if is_qqwing_remark(prose) {
            return true;
        }
        let opening: String = prose.chars().take_while(|c| c.is_alphabetic()).collect();
        let is_numbered_title = !opening.is_empty()
            && opening == self.last_opening
            && prose.contains(|c: char| c.is_ascii_digit());
        // `print(solve(puzzle))`
        let is_call = prose.ends_with(')')
            && prose.split_once('(').is_some_and(|(name, _)| name.ends_with(char::is_alphabetic));
        if self.is_after_puzzle_line && !prose.ends_with(':') && !is_numbered_title && !is_call {
            return false;
        }
        // LaTeX's `\begin{sudoku}` and `\end{sudoku}` are a frame.
        if prose.starts_with("\\begin") || prose.starts_with("\\end") {
            return true;
        }
        self.take();
        (self.pending, self.last_opening) = (Some(prose.to_owned()), opening);
        true
    }
}

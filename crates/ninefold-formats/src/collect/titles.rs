//! Words between puzzles: which are titles, and which stand where a puzzle should.

use crate::forms::names::is_remark;

#[derive(Default)]
pub struct Titles {
    /// The title for the next grid.
    pending: Option<String>,
    /// Whether the pending title is an `.sdk` description, which other headers do not replace.
    is_description: bool,
    /// Whether the line before was a whole puzzle.
    is_after_puzzle_line: bool,
    /// The first word of the last title.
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

    /// A title may head many lines, so it is the label of none.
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

    /// Takes the line as a title or a remark, unless it stands in a list of puzzles: there, passing
    /// over it would shift every later answer by a row.
    pub fn accepts(&mut self, prose: &str) -> bool {
        let prose = prose.trim().trim_end_matches([',', ';', '\t']);
        if is_remark(prose) {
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

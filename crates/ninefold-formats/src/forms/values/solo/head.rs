//! What stands before the colon of a Solo id: `2x3` for boxes of two rows by three columns, or `9j`
//! for a jigsaw, and then flags.

use crate::Unreadable;
use crate::forms::values::fault::unexplained;

/// Longer than any size with all its flags. It keeps the search for an id linear.
const LONGEST: usize = 20;
/// The flags for diagonals, a jigsaw and a killer.
const RULES: [char; 3] = ['x', 'j', 'k'];
/// The symmetry and the difficulty that the puzzle was generated with, which are no rules.
const SETTINGS: [&str; 14] =
    ["r2", "r4", "md2", "md4", "m2", "m4", "m8", "a", "dt", "db", "di", "da", "de", "du"];

pub struct Head<'a> {
    pub rows: usize,
    pub columns: usize,
    flags: &'a str,
    /// Whether a `#` stands in place of the colon. That is a seed, which only Solo can turn into a
    /// puzzle.
    pub is_seed: bool,
}

impl<'a> Head<'a> {
    /// The head that the text begins with, and the text after the colon.
    pub fn parse(text: &'a str) -> Option<(Head<'a>, &'a str)> {
        let (rows, rest) = number(text)?;
        let (columns, rest) = match rest.strip_prefix('x').and_then(number) {
            Some(boxes) => boxes,
            None => (1, Some(rest).filter(|rest| rest.starts_with('j'))?),
        };
        let length = rest.bytes().take(LONGEST).take_while(u8::is_ascii_alphanumeric).count();
        let (flags, rest) = rest.split_at(length);
        let body = rest.strip_prefix([':', '#'])?;
        Some((Head { rows, columns, flags, is_seed: rest.starts_with('#') }, body))
    }

    pub fn side(&self) -> usize {
        self.rows * self.columns
    }

    pub fn has(&self, rule: char) -> bool {
        self.flags.contains(rule)
    }

    pub fn has_rules(&self) -> bool {
        self.flags.contains(RULES) || self.is_jigsaw()
    }

    pub fn is_jigsaw(&self) -> bool {
        self.has('j') || self.columns == 1
    }

    pub fn require_known_flags(&self) -> Result<(), Unreadable> {
        let mut rest = self.flags;
        while !rest.is_empty() {
            let after_setting = SETTINGS.iter().find_map(|setting| rest.strip_prefix(setting));
            match rest.strip_prefix(RULES).or(after_setting) {
                Some(after) => rest = after,
                None => return unexplained("the Solo flag", rest),
            }
        }
        Ok(())
    }
}

/// A number of one or two digits, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let length = text.bytes().take(3).take_while(u8::is_ascii_digit).count();
    Some((text[..length].parse().ok().filter(|_| length <= 2)?, &text[length..]))
}

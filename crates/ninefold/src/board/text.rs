//! The one plain text form that the library knows. Files are the business of `ninefold-formats`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{Grid, Puzzle, Shape};
use crate::Error;

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let spaced = self.shape().side() > 9;
        for (index, &value) in self.values().iter().enumerate() {
            if spaced && index > 0 {
                f.write_char(' ')?;
            }
            match value {
                0 => f.write_char('.')?,
                _ => write!(f, "{value}")?,
            }
        }
        Ok(())
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Puzzle, Error> {
        let is_stray = |c: char| !(c.is_ascii_digit() || c == '.' || c.is_whitespace());
        if let Some((character, position)) = text.chars().zip(1..).find(|&(c, _)| is_stray(c)) {
            return Err(Error::StrayCharacter { character, position });
        }
        let values = numbers(text).unwrap_or_else(|| characters(text));
        Puzzle::from_values(Shape::new(nearest_side(values.len()))?, &values)
    }
}

/// A cell for each word, unless the words are rows or other runs of cells.
fn numbers(text: &str) -> Option<Vec<u8>> {
    let value = |word: &str| match word {
        "." => Some(0),
        _ => word.parse().ok().filter(|_| word.len() <= 2),
    };
    let values: Vec<u8> = text.split_whitespace().map(value).collect::<Option<_>>()?;
    // A 4x4 may come as eight pairs, and no grid is smaller than 16 cells.
    (values.len() > 8).then_some(values)
}

/// A cell for each character that is not a space.
fn characters(text: &str) -> Vec<u8> {
    let cells = text.chars().filter(|c| !c.is_whitespace());
    cells.map(|c| c.to_digit(10).unwrap_or(0) as u8).collect()
}

fn nearest_side(cells: usize) -> usize {
    let below = cells.isqrt();
    let nearest = if cells - below * below > below { below + 1 } else { below };
    nearest.clamp(Shape::MIN_SIDE, Shape::MAX_SIDE)
}

//! One puzzle as one line of text, and back.

use ninefold::Puzzle;

use crate::cause::{Cause, Unreadable};
use crate::write::{self, Details, Unwritable};
use crate::{Boxes, ReadOptions, Reader};

/// One line that keeps the puzzle's givens, boxes, restrictions and rules, and that every command
/// reads. It is the plain cells where they say it all, and else a link or ISS text.
///
/// It fails only for a mix of rules that neither f-puzzles nor ISS can hold.
///
/// ```
/// use ninefold::{Puzzle, Rule, Shape};
///
/// let puzzle = Puzzle::blank(Shape::with_boxes(3, 2)?).with_rule(Rule::AntiKing)?;
/// let text = ninefold_formats::to_text(&puzzle)?;
/// assert_eq!(ninefold_formats::from_text(&text)?, puzzle);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn to_text(puzzle: &Puzzle) -> Result<String, Unwritable> {
    let mut text = Vec::new();
    match Boxes::unstated_by_line(puzzle) {
        Some(_) => write::link(&mut text, puzzle, &Details::new())?,
        None => write::line(&mut text, puzzle, &Details::new())?,
    }
    Ok(String::from_utf8_lossy(&text).into_owned())
}

/// The one puzzle in a text, in any form that [`Reader`] knows.
///
/// It fails for a text with several puzzles, and for a puzzle with
/// [warnings](crate::Record::warnings), which may lack rules.
pub fn from_text(text: &str) -> Result<Puzzle, Unreadable> {
    let records = Reader::new(text.as_bytes(), ReadOptions::new()).read_to_end();
    let records = records.map_err(|error| {
        error.downcast::<Unreadable>().unwrap_or_else(|other| Unreadable::new(other.to_string()))
    })?;
    let puzzles = records.iter().map(|record| record.puzzle()).collect::<Result<Vec<_>, _>>()?;
    match puzzles[..] {
        [] => Err(Unreadable::new("no puzzle found")),
        [puzzle] if records[0].warnings().is_empty() => Ok(puzzle.clone()),
        [_] => Err(Unreadable::of(Cause::Unexplained, records[0].warnings().join("; "))),
        _ => {
            let words = format!("expected one puzzle, found {}", puzzles.len());
            Err(Unreadable::of(Cause::Ambiguous, words))
        }
    }
}

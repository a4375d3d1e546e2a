//! Writes a grid of pencil marks.

use ninefold::{Cell, Markings, Puzzle};

use super::{Details, Unwritable, require_no_rules};
use crate::Alphabet;

/// A framed grid of pencil marks. A cell that is no given and has one candidate is `(5)`.
///
/// With entries in the details and no restrictions, it is written as `.sdx` has it, with `u5` for
/// an entry and the player's own notes. Above 9x9, digits are always numbers, with `/` between
/// them.
pub fn pencil(out: &mut Vec<u8>, puzzle: &Puzzle, details: &Details) -> Result<(), Unwritable> {
    require_no_rules(puzzle, "a grid of pencil marks")?;
    details.require_to_fit(puzzle)?;
    let (side, words) = (puzzle.shape().side(), words(puzzle, details.markings));
    let (box_rows, box_columns) = puzzle.shape().boxes().unwrap_or((side, side));
    let width =
        |column: usize| words.iter().skip(column).step_by(side).map(String::len).max().unwrap_or(1);
    let line = |edge: &str, fill: &str, cell: &dyn Fn(usize) -> String| {
        let in_box =
            |first: usize| (first..first + box_columns).map(cell).collect::<Vec<_>>().join(fill);
        let boxes: String = (0..side)
            .step_by(box_columns)
            .map(|first| format!("{edge}{fill}{}{fill}", in_box(first)))
            .collect();
        format!("{boxes}{edge}\n")
    };
    let rule = line("+", "-", &|column| "-".repeat(width(column)));
    for (row, words) in words.chunks(side).enumerate() {
        if row.is_multiple_of(box_rows) {
            out.extend(rule.as_bytes());
        }
        out.extend(
            line("|", " ", &|column| format!("{:1$}", words[column], width(column))).into_bytes(),
        );
    }
    out.extend(rule.as_bytes());
    Ok(())
}

/// A word for each cell.
pub(super) fn words(puzzle: &Puzzle, markings: Option<&Markings>) -> Vec<String> {
    let has_entries = |markings: &&Markings| markings.entries().iter().any(|&entry| entry != 0);
    // The lists are either notes or restrictions, and restrictions are part of the puzzle.
    let game = markings.filter(has_entries).filter(|_| !puzzle.has_restrictions());
    let word = |cell: Cell| {
        let digits = match (puzzle.given(cell), game) {
            (Some(given), _) if puzzle.allowed(cell).contains(given) => return given.to_string(),
            (None, Some(game)) => match game.entry(cell) {
                Some(entry) => return format!("u{entry}"),
                None if game.notes(cell).is_empty() => return ".".to_owned(),
                None => game.notes(cell),
            },
            _ if puzzle.has_restrictions() => puzzle.allowed(cell),
            _ => puzzle.candidates(cell),
        };
        let list = Alphabet::Numbers.spell_set(digits, puzzle.shape());
        if digits.len() < 2 { format!("({list})") } else { list }
    };
    puzzle.shape().cells().map(word).collect()
}

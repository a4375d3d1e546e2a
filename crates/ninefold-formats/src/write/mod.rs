//! Puzzles and grids as text that [`Reader`](crate::Reader) reads back. Each function appends to a
//! buffer. One that cannot hold all of a puzzle's rules fails, and appends nothing.

mod details;
mod fpuzzles;
mod fpuzzles_rules;
mod iss;

use ninefold::{Cell, DigitSet, Markings, Puzzle, Rule};

use crate::Alphabet;
use crate::variant::lz;
pub use details::Details;

/// Why a format cannot hold a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unwritable {
    /// It has nothing that means the same as one of the rules.
    #[error("{format} cannot hold the puzzle's {rule}")]
    Rule {
        /// The first such rule's [name](Rule::name), and the reason if others of its kind can be held.
        rule: &'static str,
        /// The format, in words.
        format: &'static str,
    },
    /// The grid is too large for it.
    #[error("{format} cannot hold a {side}x{side} grid")]
    Side {
        /// The grid's side.
        side: usize,
        /// The format, in words.
        format: &'static str,
    },
}

/// A puzzle's or a solution's values on one line, without an ending. `.` is a blank.
#[inline]
pub fn values(out: &mut Vec<u8>, values: &[u8], alphabet: Alphabet) {
    if values.len() <= 81 {
        out.extend(
            values.iter().map(|&value| if value == 0 { b'.' } else { b'0'.wrapping_add(value) }),
        );
    } else {
        large_values(out, values, alphabet);
    }
}

/// As [`values`], with a space between rows, so that no spreadsheet takes it for a number.
pub fn spaced_values(out: &mut Vec<u8>, values: &[u8], alphabet: Alphabet) {
    rows(out, values, alphabet, b' ');
    out.pop();
}

/// A puzzle on one line, without an ending. With restrictions, a 9x9 is 729 characters, and any
/// other size a word for each cell.
///
/// A variant is a [`link`], or [`iss`] text if only that has its rules. Every puzzle that was read
/// can be written; it fails only for a mix of rules that neither format has.
#[inline]
pub fn puzzle(out: &mut Vec<u8>, puzzle: &Puzzle, alphabet: Alphabet) -> Result<(), Unwritable> {
    let shape = puzzle.shape();
    if !puzzle.rules().is_empty() {
        return variant(out, puzzle);
    } else if !puzzle.has_restrictions() {
        values(out, puzzle.values(), alphabet);
    } else if shape.side() == 9 {
        for allowed in shape.cells().map(|cell| puzzle.allowed(cell)) {
            out.extend(
                shape
                    .digits()
                    .iter()
                    .map(|digit| if allowed.contains(digit) { b'0' + digit.get() } else { b'.' }),
            );
        }
    } else {
        out.extend(pencil_words(puzzle, None).join(" ").into_bytes());
    }
    Ok(())
}

/// f-puzzles JSON on one line, without an ending.
///
/// A greater-than sign becomes a thermometer. A sum becomes a little killer or a cage, if one means
/// the same.
pub fn fpuzzles(out: &mut Vec<u8>, puzzle: &Puzzle, details: &Details) -> Result<(), Unwritable> {
    fpuzzles::json(puzzle, details, true).map(|json| out.extend(json.into_bytes()))
}

/// An f-puzzles link to what [`fpuzzles()`] writes, without an ending. SudokuPad opens the part
/// after `load=`, with `fpuz` before it.
pub fn link(out: &mut Vec<u8>, puzzle: &Puzzle, details: &Details) -> Result<(), Unwritable> {
    fpuzzles::json(puzzle, details, true).map(|json| link_to(out, &json))
}

/// The text of the Interactive Sudoku Solver on one line, without an ending.
///
/// Odd and even cells become restrictions, and minima and maxima greater-than signs.
pub fn iss(out: &mut Vec<u8>, puzzle: &Puzzle) -> Result<(), Unwritable> {
    iss::text(puzzle).map(|text| out.extend(text.into_bytes()))
}

fn link_to(out: &mut Vec<u8>, json: &str) {
    out.extend(b"https://www.f-puzzles.com/?load=");
    out.extend(lz::pack(json).into_bytes());
}

#[cold]
fn variant(out: &mut Vec<u8>, puzzle: &Puzzle) -> Result<(), Unwritable> {
    // f-puzzles has at best a stand-in for these.
    let is_of_iss = |rule: &Rule| match rule {
        Rule::Jigsaw(_) => puzzle.shape().boxes().is_some(),
        _ => matches!(rule, Rule::Sum { .. } | Rule::GreaterThan(_)),
    };
    if puzzle.rules().iter().any(is_of_iss) && iss(out, puzzle).is_ok() {
        return Ok(());
    }
    match fpuzzles::json(puzzle, &Details::new(), false) {
        Ok(json) => link_to(out, &json),
        Err(fault) => iss(out, puzzle).or(Err(fault))?,
    }
    Ok(())
}

fn require_no_rules(puzzle: &Puzzle, format: &'static str) -> Result<(), Unwritable> {
    puzzle
        .rules()
        .first()
        .map_or(Ok(()), |rule| Err(Unwritable::Rule { rule: rule.name(), format }))
}

/// A player's notes on one line: a word for each cell, `.` where there are none.
pub fn notes(out: &mut Vec<u8>, markings: &Markings) {
    let words: Vec<String> =
        note_words(markings).map(|word| if word.is_empty() { ".".into() } else { word }).collect();
    out.extend(words.join(" ").into_bytes());
}

/// A framed grid of pencil marks. A cell that is no given and has one candidate is `(5)`.
///
/// A game with entries is written as `.sdx` has it, with `u5` for an entry and the player's own
/// notes. Above 9x9, digits are always numbers, with `/` between them.
pub fn pencil_marks(
    out: &mut Vec<u8>,
    puzzle: &Puzzle,
    markings: Option<&Markings>,
) -> Result<(), Unwritable> {
    require_no_rules(puzzle, "a grid of pencil marks")?;
    let (side, words) = (puzzle.shape().side(), pencil_words(puzzle, markings));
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

/// SadMan's `.sdk`: the label as a description, and a game's entries and notes in sections.
/// It has no way to hold restrictions, so those come as a grid of pencil marks.
pub fn sdk(
    out: &mut Vec<u8>,
    puzzle: &Puzzle,
    markings: Option<&Markings>,
    label: Option<&str>,
    alphabet: Alphabet,
) -> Result<(), Unwritable> {
    require_no_rules(puzzle, "an .sdk file")?;
    if let Some(label) = label {
        out.extend(format!("#D {}\n", label.replace(char::is_control, " ")).into_bytes());
    }
    match markings {
        _ if puzzle.has_restrictions() => pencil_marks(out, puzzle, None)?,
        None => {
            // Without the heading, a sparse row of 16 could pass for a 4x4.
            out.extend(if puzzle.shape().side() > 9 { "[Puzzle]\n" } else { "" }.as_bytes());
            rows(out, puzzle.values(), alphabet, b'\n');
        }
        Some(markings) => {
            out.extend(b"[Puzzle]\n");
            rows(out, puzzle.values(), alphabet, b'\n');
            out.extend(b"[State]\n");
            rows(out, markings.as_givens_of(puzzle).values(), alphabet, b'\n');
            out.extend(b"[PencilMarks]\n");
            for row in note_words(markings).collect::<Vec<_>>().chunks(puzzle.shape().side()) {
                out.extend((row.join(",") + "\n").into_bytes());
            }
        }
    }
    Ok(())
}

fn rows(out: &mut Vec<u8>, all: &[u8], alphabet: Alphabet, ending: u8) {
    for row in all.chunks(all.len().isqrt().max(1)) {
        if all.len() <= 81 {
            values(out, row, alphabet)
        } else {
            large_values(out, row, alphabet)
        }
        out.push(ending);
    }
}

fn large_values(out: &mut Vec<u8>, values: &[u8], alphabet: Alphabet) {
    for (index, &value) in values.iter().enumerate() {
        if index > 0 && alphabet == Alphabet::Numbers {
            out.push(b' ');
        }
        match (value, alphabet.symbol(value)) {
            (0, _) => out.push(b'.'),
            (_, Some(symbol)) => out.push(symbol),
            (..=9, None) => out.push(b'0' + value),
            (_, None) => out.extend([b'0' + value / 10, b'0' + value % 10]),
        }
    }
}

fn list(digits: DigitSet, side: usize) -> String {
    digits.iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join(if side > 9 {
        "/"
    } else {
        ""
    })
}

fn note_words(markings: &Markings) -> impl Iterator<Item = String> {
    let shape = markings.shape();
    shape.cells().map(move |cell| list(markings.notes(cell), shape.side()))
}

fn pencil_words(puzzle: &Puzzle, markings: Option<&Markings>) -> Vec<String> {
    let game = markings.filter(|markings| markings.entries().iter().any(|&entry| entry != 0));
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
        let list = list(digits, puzzle.shape().side());
        if digits.len() < 2 { format!("({list})") } else { list }
    };
    puzzle.shape().cells().map(word).collect()
}

//! What the text of one cell says: a blank, a digit, a player's entry or a list of candidates.

use ninefold::{Digit, DigitSet};

use crate::alphabet::Alphabet;

/// Whether some program or person writes a blank this way. A puzzle keeps to one such marker.
pub fn is_blank(text: &str) -> bool {
    match text.as_bytes() {
        [] => true,
        [symbol] => b".0_-*xX?#".contains(symbol),
        // U+FFFD is what a `·` in another encoding becomes.
        _ => matches!(
            text,
            "·" | "•"
                | "□"
                | "\u{fffd}"
                | "-1"
                | "00"
                | "0.0"
                | "None"
                | "null"
                | "NaN"
                | "nan"
                | "NA"
        ),
    }
}

/// Whether the text could be a cell of a grid with this side, in any alphabet.
pub fn is_cell(text: &str, side: usize) -> bool {
    let is_symbol = |symbol: u8| match side {
        ..=9 => symbol.is_ascii_digit() && usize::from(symbol - b'0') <= side,
        _ => char::from(symbol).to_digit(36).is_some_and(|value| (value as usize) < side + 10),
    };
    match text.as_bytes() {
        &[symbol] => is_symbol(symbol) || is_blank(text),
        _ => is_blank(text) || mark(text, side, Alphabet::Numbers).is_some(),
    }
}

/// Whether the text could stand in a row of this many cells. Beyond [`is_cell`], that is a letter
/// in a map of regions, or a number in a grid too large to be read.
pub fn is_row_cell(text: &str, width: usize) -> bool {
    let is_region = matches!(text.as_bytes(), [it @ (b'A'..=b'Z' | b'a'..=b'z')]
        if usize::from(it.to_ascii_uppercase() - b'A') < width);
    is_cell(text, width)
        || is_region
        || text.len() > 1 && text.parse().is_ok_and(|it: usize| it <= width)
}

/// Whether three quarters or more of these could be cells.
pub fn are_mostly_cells(cells: &[&str], side: usize) -> bool {
    4 * cells.iter().filter(|cell| is_cell(cell, side)).count() >= 3 * cells.len().max(1)
}

/// Whether a digit stands twice among these cells, as it never does in a row of givens.
pub fn has_repeat(cells: &[&str]) -> bool {
    let is_digit = |cell: &str| !is_blank(cell) && cell.len() <= 2;
    cells.iter().enumerate().any(|(index, cell)| is_digit(cell) && cells[..index].contains(cell))
}

/// What a cell that is not blank says.
#[derive(Clone, Copy)]
pub enum Mark {
    Given(Digit),
    /// `u5`, in a saved game.
    Entry(Digit),
    /// Candidates: `157`, or above 9x9 `1/5/12`. A single candidate is `(5)`, and none is `()`.
    Several(DigitSet),
}

pub fn mark(text: &str, side: usize, alphabet: Alphabet) -> Option<Mark> {
    let digit = |text: &str| {
        alphabet.value(text).filter(|&value| usize::from(value) <= side).and_then(Digit::new)
    };
    // Spreadsheets and data frames write whole numbers as `5.0`.
    if let Some(given) = digit(text.strip_suffix(".0").unwrap_or(text)) {
        return Some(Mark::Given(given));
    }
    if let Some(entry) = text.strip_prefix('u').and_then(digit) {
        return Some(Mark::Entry(entry));
    }
    let rising = |digits: Option<Vec<Digit>>| {
        digits.filter(|digits| digits.is_sorted_by(|a, b| a < b)).map(DigitSet::from_iter)
    };
    let list = |text: &str| match side {
        ..=9 => rising(text.split_inclusive(|_| true).map(digit).collect()),
        _ => rising(text.split('/').map(digit).collect()),
    };
    let digits = match text.strip_prefix('(').and_then(|text| text.strip_suffix(')')) {
        Some("") => DigitSet::EMPTY,
        Some(listed) => list(listed)?,
        None if is_blank(text) || text.matches(FORUM_MARKS).count() > 2 => return None,
        None => {
            let mut parts = without_tag(text).split(FORUM_MARKS).filter(|part| !part.is_empty());
            let first = list(parts.next()?)?;
            parts.try_fold(first, |all, part| Some(all | list(part)?))?
        }
    };
    Some(Mark::Several(digits))
}

/// Forums mark the candidates that a step uses, as in `*357`, and those that it will strike, as in
/// `57-3`. All of them are still candidates.
const FORUM_MARKS: [char; 5] = ['*', '#', '-', '^', '@'];

/// Removes the letter with which forums tag the cells of a chain, as in `a357` or `357b`.
fn without_tag(text: &str) -> &str {
    let bare = text.strip_prefix(is_tag).or(text.strip_suffix(is_tag));
    bare.filter(|bare| bare.len() > 1).unwrap_or(text)
}

fn is_tag(character: char) -> bool {
    matches!(character, 'a'..='h')
}

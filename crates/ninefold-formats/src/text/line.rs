//! What a line of plain text is, once the input's side is known.

use super::split::{self, are_mostly_cells};
use super::whole;
use crate::InputFormat;
use crate::assemble::cells::{is_blank, is_cell};
use crate::forms::solo;

pub enum Line<'a> {
    Empty,
    /// A horizontal line of a frame.
    Border,
    /// The text after the comment sign.
    Comment(&'a str),
    Row(RowText),
    /// A whole puzzle, or something meant as one.
    Puzzle,
    Prose,
}

/// A row of a grid, or something meant as one: it may have too few cells, or too many.
pub struct RowText {
    pub cells: Vec<String>,
    /// How many boxes its vertical bars mark off.
    pub boxes: usize,
    pub text: String,
}

impl RowText {
    /// The one blank marker, if the row holds nothing else.
    pub fn only_blank(&self) -> Option<&str> {
        let first = self.cells.first().filter(|first| is_blank(first))?;
        self.cells.iter().all(|cell| cell == first).then_some(first)
    }
}

pub fn classify(line: &str, side: usize, format: InputFormat) -> Line<'_> {
    if let Some(comment) = comment(line) {
        return Line::Comment(comment);
    }
    let plain = split::plain(line);
    if format == InputFormat::Line {
        return if plain.trim().is_empty() { Line::Empty } else { Line::Puzzle };
    }
    let text = without_comment(&plain);
    let row = |cells: Vec<&str>| {
        let boxes = text.split(['|', '!']).filter(|part| !part.trim().is_empty()).count();
        Line::Row(RowText {
            cells: cells.into_iter().map(String::from).collect(),
            boxes,
            text: line.trim().to_owned(),
        })
    };
    if solo::is_id(text) {
        return Line::Puzzle;
    }
    if is_date(text.trim(), side) {
        return Line::Prose;
    }
    let is_border = is_border(text);
    let miss = match split::cells(text, side) {
        // With `-` for a blank, `---------` is a row. Its neighbours will tell.
        Ok(cells)
            if is_border && (text.contains('+') || !cells.iter().all(|cell| is_blank(cell))) =>
        {
            return Line::Border;
        }
        Ok(cells) if is_row(&cells, side) => return row(cells),
        Ok(cells) | Err(cells) => cells,
    };
    if is_row_with_margins(&miss, side) {
        row(miss)
    } else if text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"' | '>')) {
        Line::Empty
    } else if is_border {
        Line::Border
    } else if !format.has_grids_only() && whole::is_meant_as_puzzle(&plain, side) {
        Line::Puzzle
    } else if let Some(cells) = broken_row(text, miss, side) {
        row(cells)
    } else {
        Line::Prose
    }
}

/// Any short line that is mostly cells, as a broken row. Where a row is due, that is what it is.
pub fn as_fragment(line: &str, side: usize) -> Option<RowText> {
    let text = split::plain(line);
    let words = split::words(&text);
    let characters: Vec<&str> = words.iter().flat_map(|word| split::each_character(word)).collect();
    let cells = characters.iter().filter(|character| is_cell(character, side.min(9))).count();
    let is_fragment = characters.len() <= 3 * side && 3 * cells >= 2 * characters.len();
    let cells = if characters.len() == side { words } else { characters };
    is_fragment.then(|| RowText {
        cells: cells.into_iter().map(String::from).collect(),
        boxes: 1,
        text: line.trim().to_owned(),
    })
}

/// The text after the comment sign, if the line begins with one.
pub fn comment(line: &str) -> Option<&str> {
    ["#", "%", "//", "```"].iter().find_map(|sign| line.trim_start().strip_prefix(sign))
}

pub fn without_comment(text: &str) -> &str {
    text.split_once(" #").or(text.split_once("\t# ")).map_or(text, |(before, _)| before)
}

/// Nine runs of nine cells are a puzzle, unless all are lists of pencil marks. And a title padded
/// with delimiters is no row, though its empty fields pass for blanks.
fn is_row(cells: &[&str], side: usize) -> bool {
    let strays = || cells.iter().filter(|cell| !is_cell(cell, side));
    let digits = cells.iter().filter(|cell| !is_blank(cell) && is_cell(cell, side)).count();
    let long_strays = strays().filter(|stray| stray.chars().count() > 2).count();
    are_mostly_cells(cells, side)
        && (long_strays == 0
            || long_strays == 1 && digits > 1 && strays().all(|stray| stray.len() < 2 * side))
}

/// A spreadsheet's row may have any number of empty fields on either side.
fn is_row_with_margins(cells: &[&str], side: usize) -> bool {
    let is_filled = |cell: &&str| !cell.is_empty();
    let filled = cells.iter().position(is_filled).zip(cells.iter().rposition(is_filled));
    cells.len() > side
        && filled.is_none_or(|(first, last)| last - first < side)
        && is_row(cells, side)
}

/// `15.1.2024`, `2024-01-15` or `20240115`.
fn is_date(text: &str, side: usize) -> bool {
    let parts: Vec<&str> = text.split(['.', '-', '/']).collect();
    let is_year = |part: &str| part.len() == 4 && part.starts_with("20");
    let is_small = |part: &str, most: u8| {
        part.len() <= 2 && part.parse().is_ok_and(|value: u8| (1..=most).contains(&value))
    };
    text.is_ascii()
        && match parts[..] {
            [a, b, c] => {
                is_small(b, 31) && (is_year(a) && is_small(c, 31) || is_small(a, 31) && is_year(c))
            }
            [all] => {
                side != 8
                    && all.len() == 8
                    && is_year(&all[..4])
                    && is_small(&all[4..6], 12)
                    && is_small(&all[6..], 31)
            }
            _ => false,
        }
}

/// The side of the grid, if the line is a row of pencil marks. Their digits pass for much else.
pub fn pencil_row_side(line: &str) -> Option<usize> {
    let text = split::plain(line);
    let words = Some(split::words(&text)).filter(|words| (4..=36).contains(&words.len()))?;
    let has_list = words.iter().any(|word| word.len() > 2);
    (has_list && words.iter().all(|word| is_cell(word, words.len()))).then_some(words.len())
}

fn is_border(text: &str) -> bool {
    let is_line =
        |c: char| matches!(c, '-' | '=' | '+' | '~' | '*' | '_' | '\u{2500}'..='\u{257f}');
    let is_corner =
        |c: char| matches!(c, '|' | '!' | '.' | ':' | '\'' | '`' | ',' | '>') || c.is_whitespace();
    let lines = text.chars().filter(|&c| is_line(c)).count();
    text.chars().all(|c| is_line(c) || is_corner(c)) && lines > text.matches('.').count()
        || !text.trim().is_empty() && text.chars().all(|c| c == '|' || c == ' ')
}

/// The cells of a line that is nearly a row.
fn broken_row<'a>(text: &'a str, miss: Vec<&'a str>, side: usize) -> Option<Vec<&'a str>> {
    let characters = split::words(text).into_iter().flat_map(split::each_character).collect();
    let is_near = |cells: &Vec<&str>| {
        cells.len().abs_diff(side) <= side / 2 && cells.len() > 2 && is_row(cells, side)
    };
    // Runs of unequal length that add up are no row: `5 3 10` has three cells.
    Some(miss)
        .filter(is_near)
        .or(Some(characters).filter(|cells| side <= 9 && is_near(cells) && cells.len() != side))
}

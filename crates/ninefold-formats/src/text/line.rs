//! What a line of plain text is, once the input's side is known.

use super::split::{self, are_mostly_cells};
use super::whole;
use crate::InputFormat;
use crate::cells::{is_blank, is_cell};

pub enum Line<'a> {
    Empty,
    /// A horizontal line of a frame.
    Rule,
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
    if let Some(comment) =
        ["#", "%", "//", "```"].iter().find_map(|sign| line.trim_start().strip_prefix(sign))
    {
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
    let is_rule = is_rule(text);
    let miss = match split::cells(text, side) {
        // With `-` for a blank, `---------` is a row. Its neighbours will tell.
        Ok(cells)
            if is_rule && (text.contains('+') || !cells.iter().all(|cell| is_blank(cell))) =>
        {
            return Line::Rule;
        }
        Ok(cells) if is_row(&cells, side) => return row(cells),
        Ok(cells) | Err(cells) => cells,
    };
    let has_grids_only = matches!(format, InputFormat::Grid | InputFormat::Sdx);
    if text.chars().all(|c| c.is_whitespace() || matches!(c, ',' | ';' | '"')) {
        Line::Empty
    } else if is_rule {
        Line::Rule
    } else if !has_grids_only && whole::is_meant_as_puzzle(&plain, side) {
        Line::Puzzle
    } else if let Some(cells) = broken_row(text, miss, side) {
        row(cells)
    } else {
        Line::Prose
    }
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

fn is_rule(text: &str) -> bool {
    let is_line =
        |c: char| matches!(c, '-' | '=' | '+' | '~' | '*' | '_' | '\u{2500}'..='\u{257f}');
    let is_corner =
        |c: char| matches!(c, '|' | '!' | '.' | ':' | '\'' | '`' | ',') || c.is_whitespace();
    let lines = text.chars().filter(|&c| is_line(c)).count();
    text.chars().all(|c| is_line(c) || is_corner(c)) && lines > text.matches('.').count()
        || !text.trim().is_empty() && text.chars().all(|c| c == '|' || c == ' ')
}

/// The cells of a line that is nearly a row.
fn broken_row<'a>(text: &'a str, miss: Vec<&'a str>, side: usize) -> Option<Vec<&'a str>> {
    let characters =
        split::words(text, side)?.into_iter().flat_map(split::each_character).collect();
    let is_near = |cells: &Vec<&str>| {
        cells.len().abs_diff(side) <= side / 2 && cells.len() > 2 && is_row(cells, side)
    };
    // Runs of unequal length that add up are no row: `5 3 10` has three cells.
    Some(miss)
        .filter(is_near)
        .or(Some(characters).filter(|cells| side <= 9 && is_near(cells) && cells.len() != side))
}

//! The ways to cut text into cells. Which one is meant shows in which gives the right number.

use std::borrow::Cow;

use crate::assemble::cells::is_cell;

/// Undoes what word processors and web pages do to plain characters.
pub fn plain(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains("&nbsp;") {
        return text.into();
    }
    let mut plain = String::with_capacity(text.len());
    for character in text.replace("&nbsp;", " ").chars() {
        match character {
            '…' => plain.push_str("..."),
            '–' | '—' | '−' => plain.push('-'),
            '│' | '┃' | '║' | '¦' | '┆' | '┊' => plain.push('|'),
            '\u{ff01}'..='\u{ff5e}' => {
                plain.push(char::from((u32::from(character) - 0xfee0) as u8))
            }
            '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            _ if character.is_whitespace() && !character.is_ascii() => plain.push(' '),
            _ => plain.push(character),
        }
    }
    plain.into()
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '|' | '!'
                | '+'
                | ','
                | ';'
                | ':'
                | '['
                | ']'
                | '{'
                | '}'
                | '<'
                | '>'
                | '`'
                | '"'
                | '\''
        )
}

/// Exactly `wanted` cells, or else the nearest miss.
pub fn cells(text: &str, wanted: usize) -> Result<Vec<&str>, Vec<&str>> {
    let mut nearest: Option<Vec<&str>> = None;
    // Where empty fields are blanks, the words are only the givens.
    let has_empty_blanks = |fields: &Vec<&str>| {
        fields.iter().rev().skip_while(|field| field.is_empty()).any(|field| field.is_empty())
    };
    if let Some(fields) = fields(text, wanted)
        .filter(|fields| has_empty_blanks(fields) && !text.contains(['.', '0', ' ']))
    {
        return if fields.len() == wanted { Ok(fields) } else { Err(fields) };
    }
    for way in [fields, by_words, characters, columns] {
        match way(text, wanted) {
            Some(cells) if cells.len() == wanted => return Ok(cells),
            Some(cells)
                if nearest.as_ref().is_none_or(|old| {
                    cells.len().abs_diff(wanted) < old.len().abs_diff(wanted)
                }) =>
            {
                nearest = Some(cells);
            }
            _ => {}
        }
    }
    Err(nearest.unwrap_or_default())
}

/// How many cells each way of cutting gives, where it is not told how many are wanted.
pub fn counts(text: &str) -> Vec<usize> {
    let mut counts: Vec<usize> =
        [fields, by_words, characters].iter().filter_map(|way| Some(way(text, 0)?.len())).collect();
    // A delimiter may end the line, and spaces may be blanks.
    counts.extend(fields(text, 0).map(|fields| fields.len() - 1));
    counts.extend([text.len(), text.len().div_ceil(2)]);
    counts
}

/// Whether three quarters or more of these could be cells.
pub fn are_mostly_cells(cells: &[&str], side: usize) -> bool {
    4 * cells.iter().filter(|cell| is_cell(cell, side)).count() >= 3 * cells.len().max(1)
}

/// `5,3,,,7`: between delimiters, where an empty field is a blank.
fn fields(text: &str, wanted: usize) -> Option<Vec<&str>> {
    let delimiter =
        [',', ';', '\t'].into_iter().find(|&delimiter| text.matches(delimiter).nth(2).is_some())?;
    // A row of a list ends at its bracket.
    let text = text
        .trim_end()
        .strip_suffix(',')
        .filter(|row| row.ends_with([']', '}', ')']))
        .unwrap_or(text);
    let text = text.trim().strip_prefix('(').and_then(|row| row.strip_suffix(')')).unwrap_or(text);
    let mut fields: Vec<&str> =
        text.split(delimiter).map(|field| field.trim_matches(is_separator)).collect();
    if fields.iter().any(|field| field.contains(is_separator)) {
        return None;
    }
    // A delimiter may end a whole puzzle's line. In a row, only the other rows can tell.
    if wanted > 36 && fields.len() == wanted + 1 {
        fields.pop_if(|field| field.is_empty());
    }
    Some(fields)
}

/// `5 3 . | . 7`: between spaces and frames.
pub fn words(text: &str) -> Vec<&str> {
    text.split(is_separator).filter(|word| !word.is_empty()).collect()
}

fn by_words(text: &str, _wanted: usize) -> Option<Vec<&str>> {
    Some(words(text))
}

/// `53.|.7.`: a character each. The runs must be equally long, or `5 3 10` would be four cells.
fn characters(text: &str, _wanted: usize) -> Option<Vec<&str>> {
    let runs = text.split(|c| is_separator(c) || c == '/').filter(|run| !run.is_empty());
    let mut lengths = runs.clone().map(|run| run.chars().count());
    let first = lengths.next()?;
    lengths.all(|length| length == first).then(|| runs.flat_map(each_character).collect())
}

pub fn each_character(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(|_| true)
}

/// `| 5 3   |   7   |`: spaces are blanks, so only a cell's column tells it.
fn columns(text: &str, wanted: usize) -> Option<Vec<&str>> {
    if !text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b' ' || byte == b'|') {
        return None;
    }
    let Some(framed) = text.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|'))
    else {
        let is_spaced = text.len().div_ceil(2) == wanted
            && text.bytes().skip(1).step_by(2).all(|byte| byte == b' ');
        // Padding is no puzzle.
        if wanted > 36 && text.bytes().filter(|&byte| byte != b' ').count() < wanted / 6 {
            return None;
        }
        let cells = each_character(text).step_by(if is_spaced { 2 } else { 1 }).map(str::trim);
        return ((is_spaced || text.len() == wanted) && !text.contains(['|', '0']))
            .then(|| cells.collect());
    };
    let boxes: Vec<&str> = framed.split('|').collect();
    let (width, in_each) = (boxes[0].len(), wanted / boxes.len());
    if in_each == 0 || width < in_each || boxes.iter().any(|other| other.len() != width) {
        return None;
    }
    let stride = ((width + 1) / in_each).min(width);
    let span =
        |nth: usize| nth * stride..if nth + 1 == in_each { width } else { (nth + 1) * stride };
    let cells: Vec<&str> =
        boxes.iter().flat_map(|text| (0..in_each).map(|nth| text[span(nth)].trim())).collect();
    let is_clean = cells.iter().filter(|cell| !cell.is_empty()).eq(words(text).iter());
    (is_clean && cells.len() == wanted && !cells.contains(&"0")).then_some(cells)
}

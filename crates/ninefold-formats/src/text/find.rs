//! Finds a puzzle's cells in a line that may hold other words too.

use std::ops::Range;

use ninefold::Shape;

use super::line::without_comment;
use super::split::{self, are_mostly_cells, each_character, is_separator};
use crate::assemble::cells::{is_blank, is_cell};
use crate::record::quoted;

/// The side of the one sound puzzle in the line, if it holds one.
pub fn side_of(text: &str) -> Option<usize> {
    let lengths = spans(text).map(|span| text[span].chars().count());
    let mut sides: Vec<usize> =
        lengths.chain(split::counts(text)).flat_map(|count| [count.isqrt(), count]).collect();
    sides.retain(|side| (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(side));
    sides.push(9);
    crate::sort::order_few(&mut sides, |&side| (side != 9, usize::MAX - side));
    sides.dedup();
    sides.into_iter().find(|&side| {
        let is_whole =
            |cells: &[&str]| cells.len() == side * side || side == 9 && cells.len() == 729;
        find(text, side).is_some_and(|found| {
            is_whole(&found.cells) && found.cells.iter().all(|cell| is_cell(cell, side))
        })
    })
}

/// The cells of a puzzle, or of a broken one, and where they stand in the text.
pub struct Found<'a> {
    pub cells: Vec<&'a str>,
    pub span: Range<usize>,
}

impl Found<'_> {
    pub fn has_blanks(&self) -> bool {
        self.cells.iter().any(|cell| is_blank(cell))
    }

    /// Whether the text that it was found in holds any other word.
    pub fn has_label(&self, text: &str) -> bool {
        [&text[..self.span.start], &text[self.span.end..]]
            .iter()
            .any(|rest| spans(rest).next().is_some())
    }
}

pub fn find(text: &str, side: usize) -> Option<Found<'_>> {
    let wanted = side * side;
    let fewest = (side + side / 2).max(wanted / 6);
    let is_plausible =
        |found: &Found| found.cells.len() >= fewest && are_mostly_cells(&found.cells, side);
    let is_whole = |found: &Found| found.cells.len() == wanted;

    let body = without_comment(text);
    let entire = Found {
        cells: split::cells(body, wanted).unwrap_or_else(|miss| miss),
        span: 0..body.len(),
    };
    if is_whole(&entire) && is_plausible(&entire) {
        return Some(entire);
    }
    // One word. A full grid is a solution if anything before it was meant as the puzzle.
    let words = spans(text).filter(|span| span.len() >= fewest);
    let mut words: Vec<Found> = words
        .map(|span| Found { cells: each_character(&text[span.clone()]).collect(), span })
        .filter(is_plausible)
        .collect();
    if !words.is_empty() {
        let best = words.iter().position(|found| is_whole(found) && found.has_blanks());
        let best = words.swap_remove(best.unwrap_or(0));
        let before = &text[..best.span.start];
        let is_stump = |word: &str| {
            word.matches('.').count() > 2 && each_character(word).all(|cell| is_cell(cell, side))
        };
        let follows_a_wreck =
            ruin(before).is_some() || spans(before).any(|span| is_stump(&before[span]));
        return Some(best).filter(|best| best.has_blanks() || !follows_a_wreck);
    }
    // A run of words that are each a row, or each a cell.
    let is_row = |word: &str| {
        word.chars().count() == side && each_character(word).all(|cell| is_cell(cell, side))
    };
    let rows = longest_run(text, is_row).map(|span| Found {
        cells: spans(&text[span.clone()])
            .flat_map(|word| each_character(&text[span.clone()][word]))
            .collect(),
        span,
    });
    let cells = longest_run(text, |word| is_cell(word, side)).map(|span| Found {
        cells: spans(&text[span.clone()]).map(|word| &text[span.clone()][word]).collect(),
        span,
    });
    let found = [rows, cells, Some(entire)].into_iter().flatten().filter(is_plausible);
    found.min_by_key(|found| found.cells.len().abs_diff(wanted))
}

/// Where each word of a line stands.
pub fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    let words = text
        .split(|c| is_separator(c) || matches!(c, '=' | '#' | '&'))
        .filter(|word| !word.is_empty());
    words.map(move |word| {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        start..start + word.len()
    })
}

fn longest_run(text: &str, belongs: impl Fn(&str) -> bool) -> Option<Range<usize>> {
    let (mut longest, mut run): (Option<Range<usize>>, Option<Range<usize>>) = (None, None);
    for span in spans(text) {
        run = belongs(&text[span.clone()])
            .then(|| run.as_ref().map_or(span.start, |run| run.start)..span.end);
        if run.as_ref().map(Range::len) > longest.as_ref().map(Range::len) {
            longest.clone_from(&run);
        }
    }
    longest
}

/// Names a puzzle that a spreadsheet took for a number.
pub fn ruin(text: &str) -> Option<String> {
    let is_rounded = |word: &&str| {
        let Some((digits, exponent)) = word.split_once("E+").or_else(|| word.split_once("e+"))
        else {
            return false;
        };
        // Parsing it as a float would bring a table of ten kilobytes into the web page.
        let figures = digits.strip_prefix(['+', '-']).unwrap_or(digits).replacen([',', '.'], "", 1);
        !figures.is_empty()
            && figures.bytes().all(|it| it.is_ascii_digit())
            && exponent.parse().is_ok_and(|exponent: u16| exponent >= 11)
    };
    let words = text.split([' ', '\t', ';', '"', ':']);
    let word = words.clone().chain(words.flat_map(|word| word.split(','))).find(is_rounded)?;
    Some(format!(
        "{} is a grid that a spreadsheet has rounded to a number, and its digits are lost; go back \
         to the original file, and import that column as text",
        quoted(word)
    ))
}

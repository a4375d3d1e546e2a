//! Finds the cells of a whole puzzle in a line that may hold other words too.

use std::collections::BTreeSet;
use std::ops::Range;

use ninefold::Shape;

use super::line::{Line, each_character, span_of};
use super::token::{are_mostly_cells, is_blank, is_cell};
use crate::record::quoted;

/// The cells of a puzzle, or of a broken one, and where they stand in the line's text.
pub struct Found<'a> {
    pub cells: Vec<&'a str>,
    pub span: Range<usize>,
}

impl Found<'_> {
    pub fn has_blanks(&self) -> bool {
        self.cells.iter().any(|cell| is_blank(cell))
    }

    /// Whether `line`, in which these cells were found, holds any other word.
    pub fn has_label(&self, line: &Line) -> bool {
        line.spans().iter().any(|word| word.end <= self.span.start || word.start >= self.span.end)
    }
}

/// The side of the puzzle in the line, if it has the right number of cells and all are valid.
pub fn side_of(line: &Line) -> Option<usize> {
    // Punctuation around a word may add a few characters.
    let in_words =
        line.spans().iter().map(|word| line.text()[word.clone()].chars().count().isqrt());
    let in_splits = line.splits().into_iter().map(|cells| cells.len().isqrt());
    let sides = in_words.chain(in_splits).chain([line.text().len().isqrt()]);
    let sides = BTreeSet::from_iter(
        sides.filter(|side| (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(side)),
    );
    let is_flawless = |&side: &usize| {
        find(line, side).is_some_and(|Found { cells, .. }| {
            let is_whole = cells.len() == side * side || side == 9 && cells.len() == 729;
            is_whole && cells.iter().all(|cell| is_cell(cell, side))
        })
    };
    let classic = sides.last().filter(|&&largest| largest >= 9).map(|_| 9);
    let is_long = line.spans().len() >= 9 && line.text().len() >= 81;
    classic.or(is_long.then_some(9)).into_iter().chain(sides.into_iter().rev()).find(is_flawless)
}

/// The likeliest cells of a puzzle with this side: the line's body, one of its words, or a run of
/// its words. They may be too few or too many.
pub fn find(line: &Line, side: usize) -> Option<Found<'_>> {
    let wanted = side * side;
    let fewest = (side + side / 2).max(wanted / 6);
    let is_plausible =
        |found: &Found| found.cells.len() >= fewest && are_mostly_cells(&found.cells, side);

    let body = Found { cells: line.cells(wanted).unwrap_or_else(|miss| miss), span: line.body() };
    if body.cells.len() == wanted && is_plausible(&body) {
        return Some(body);
    }
    let mut words = Vec::from_iter(in_words(line, side).filter(is_plausible));
    if !words.is_empty() {
        let open = words.iter().position(|found| found.cells.len() == wanted && found.has_blanks());
        let best = words.swap_remove(open.unwrap_or(0));
        // A full grid after a broken puzzle is that puzzle's solution, and must not be read in its
        // place.
        let is_solution = !best.has_blanks() && has_broken_puzzle(line, best.span.start, side);
        return (!is_solution).then_some(best);
    }
    let is_row = |word: &str| {
        word.chars().count() == side && each_character(word).all(|it| is_cell(it, side))
    };
    let rows = longest_run(line, is_row).map(|found| Found {
        cells: found.cells.into_iter().flat_map(each_character).collect(),
        ..found
    });
    let cells = longest_run(line, |word| is_cell(word, side));
    let found = [rows, cells, Some(body)].into_iter().flatten().filter(is_plausible);
    found.min_by_key(|found| found.cells.len().abs_diff(wanted))
}

/// Each long word, as a cell for each character.
pub fn in_words(line: &Line, side: usize) -> impl Iterator<Item = Found<'_>> {
    let long = line.spans().iter().filter(move |word| word.len() > side);
    long.map(move |word| {
        let word = without_punctuation(&line.text()[word.clone()], side * side);
        Found { cells: each_character(word).collect(), span: span_of(word, line.text()) }
    })
}

/// Strips the punctuation around a puzzle in a sentence, as in `(53..7…)`, `**53..7…**` or
/// `53..7…?`. A character that the puzzle uses for its blanks stays.
fn without_punctuation(word: &str, wanted: usize) -> &str {
    // A comment may follow without a space.
    let word =
        word.split_once('#').map(|(it, _)| it).filter(|it| it.len() == wanted).unwrap_or(word);
    if word.len() <= wanted || word.len() > wanted + 8 {
        return word;
    }
    let middle = &word.as_bytes()[4..word.len() - 4];
    let is_punctuation = |it: char| "()?*_.#".contains(it) && !middle.contains(&(it as u8));
    Some(word.trim_matches(is_punctuation)).filter(|bare| bare.len() == wanted).unwrap_or(word)
}

/// Whether a truncated puzzle, or one that a spreadsheet rounded, stands before byte `before`.
fn has_broken_puzzle(line: &Line, before: usize, side: usize) -> bool {
    let is_cut_short = |word: &str| {
        word.matches('.').count() > 2 && each_character(word).all(|cell| is_cell(cell, side))
    };
    let mut words = line.spans().iter().take_while(|word| word.end <= before);
    rounded_by_spreadsheet(&line.text()[..before]).is_some()
        || words.any(|word| is_cut_short(&line.text()[word.clone()]))
}

/// The longest run of words that all `belong`.
fn longest_run(line: &Line, belongs: impl Fn(&str) -> bool) -> Option<Found<'_>> {
    let text = line.text();
    let words = &line.spans()[..line.spans().partition_point(|word| word.start < line.body().end)];
    let run = words.split(|word| !belongs(&text[word.clone()])).max_by_key(|run| run.len())?;
    let span = run.first()?.start..run.last()?.end;
    // With more cells around it, the run is a part of a larger puzzle.
    let is_other_cell =
        |word: &&Range<usize>| !span.contains(&word.start) && is_cell(&text[(*word).clone()], 9);
    if words.iter().filter(is_other_cell).count() > 2 {
        return None;
    }
    Some(Found { cells: run.iter().map(|word| &text[word.clone()]).collect(), span })
}

/// The message for a puzzle that a spreadsheet took for a number, such as `1.54E+80`.
pub fn rounded_by_spreadsheet(text: &str) -> Option<String> {
    let is_rounded = |word: &&str| {
        let number = word.replacen(',', ".", 1).parse::<f64>();
        word.contains(['E', 'e']) && word.contains('+') && number.is_ok_and(|it| it.abs() >= 1e11)
    };
    let words = Some(text).filter(|text| text.contains('+'))?.split([' ', '\t', ';', '"', ':']);
    let word = words.clone().chain(words.flat_map(|word| word.split(','))).find(is_rounded)?;
    Some(format!(
        "{} is a grid that a spreadsheet has rounded to a number, and its digits are lost; go back \
         to the original file, and import that column as text",
        quoted(word)
    ))
}

//! A whole puzzle in one line or field, among labels, ratings and perhaps its solution.

use std::ops::Range;

use ninefold::{Digit, Markings, Puzzle, Shape};

use super::line::without_comment;
use super::quick;
use super::split::{self, are_mostly_cells, each_character, is_separator};
use crate::cells::{self, CellReader, Mark, is_blank, is_cell};
use crate::forms::{candidates, hodoku, link, solo};
use crate::record::quoted;
use crate::{Alphabet, Boxes, Record, Unreadable};

/// Reads a line that is meant as one puzzle.
pub fn read(line: u64, text: &str, side: usize, boxes: Boxes, reader: &mut CellReader) -> Record {
    if side == 9
        && boxes == Boxes::Usual
        && let Some(puzzle) = quick::puzzle(text.as_bytes(), &reader.options)
    {
        return Record::new(line, Ok(puzzle));
    }
    let text = split::plain(text);
    let text = match link::puzzle_in(&text) {
        Ok(carried) => carried.map_or(text, Into::into),
        Err(fault) => return Record::new(line, Err(fault)),
    };
    if let Some(record) =
        solo::read(line, &text, reader).or_else(|| hodoku::read(line, &text, reader))
    {
        return record;
    }
    let Some(found) = find(&text, side) else {
        return Record::unreadable(line, why_nothing(&text, side));
    };
    let mut record = match found.cells.len() {
        count if count == side * side => read_cells(line, &found.cells, side, boxes, reader),
        729 if side == 9 => candidates::read(line, &found.cells, &reader.options),
        count => {
            let could_be_a_number = count < side * side
                && text.contains('0')
                && text.starts_with(|c| c != '0')
                && text.bytes().all(|byte| byte.is_ascii_digit());
            let hint = if could_be_a_number {
                "; a spreadsheet may have dropped its leading zeros"
            } else {
                ""
            };
            Record::unreadable(line, format!("expected {} cells, found {count}{hint}", side * side))
        }
    };
    let (before, mut after) = (&text[..found.span.start], text[found.span.end..].to_owned());
    if let Ok(puzzle) = &record.puzzle
        && let Some(solution) = find(&after, side).filter(|found| found.cells.len() == side * side)
        && let Ok(stated) =
            read_beside(&after[solution.span.clone()], puzzle.shape(), record.alphabet)
        && !stated.values().contains(&0)
    {
        record.extras().solution = Some(Ok(stated));
        after.replace_range(solution.span, "");
    }
    record.or_label(label(before, &after))
}

/// The words before and after a puzzle.
pub fn label(before: &str, after: &str) -> Option<String> {
    let is_padding =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | ':' | '|' | '#' | '=' | '"' | '\'');
    match [before, after].map(|part| part.trim_matches(is_padding)) {
        ["", ""] => None,
        [only, ""] | ["", only] => Some(only.to_owned()),
        both => Some(both.join(" ")),
    }
}

/// Skips the general reader where each cell is a digit or a dot.
fn read_cells(
    line: u64,
    cells: &[&str],
    side: usize,
    boxes: Boxes,
    reader: &mut CellReader,
) -> Record {
    let plain = (side == 9 && boxes == Boxes::Usual)
        .then(|| quick::puzzle(cells.concat().as_bytes(), &reader.options));
    match plain.flatten().filter(|_| cells.iter().all(|cell| cell.len() == 1)) {
        Some(puzzle) => Record::new(line, Ok(puzzle)),
        None => reader.read(line, cells, side, boxes),
    }
}

/// A second grid that goes with a puzzle: its solution, or a player's entries.
pub fn read_beside(text: &str, shape: Shape, alphabet: Alphabet) -> Result<Puzzle, Unreadable> {
    if let Some(plain) =
        quick::values(text.as_bytes()).and_then(|values| Puzzle::from_values(shape, &values).ok())
    {
        return Ok(plain);
    }
    let text = split::plain(text);
    let cells = exactly(&text, shape)?;
    Ok(cells::interpret(&cells, shape, alphabet, false)?.0)
}

/// `entries` may repeat the givens. `notes` has a word for each cell.
pub fn read_markings(
    puzzle: &Puzzle,
    alphabet: Alphabet,
    entries: Option<&str>,
    notes: Option<&str>,
) -> Result<Markings, Unreadable> {
    let shape = puzzle.shape();
    let within =
        |part: &'static str| move |fault| Unreadable(format!("in the player's {part}, {fault}"));
    let entries = entries
        .map(|text| read_beside(text, shape, alphabet))
        .transpose()
        .map_err(within("entries"))?;
    let notes = notes.map(|text| exactly(text, shape)).transpose().map_err(within("notes"))?;
    let mut markings = Markings::new(shape);
    for (index, cell) in shape.cells().enumerate() {
        let entry: Option<Digit> = entries.as_ref().and_then(|entries| entries.given(cell));
        match puzzle.given(cell) {
            Some(given) if entry.is_some_and(|entry| entry != given) => {
                return Err(within("entries")(Unreadable(format!(
                    "{cell} differs from its given"
                ))));
            }
            Some(_) => continue,
            None => markings.set_entry(cell, entry)?,
        }
        let text = notes.as_ref().map_or("", |notes| notes[index]);
        match cells::mark(text, shape.side(), Alphabet::Numbers) {
            Some(Mark::Given(digit)) => markings.set_notes(cell, digit.into())?,
            Some(Mark::Several(digits)) => markings.set_notes(cell, digits)?,
            _ if is_blank(text) => {}
            _ => return Err(within("notes")(Unreadable(format!("{cell} holds {}", quoted(text))))),
        }
    }
    Ok(markings)
}

fn exactly(text: &str, shape: Shape) -> Result<Vec<&str>, Unreadable> {
    split::cells(text, shape.cell_count()).map_err(|miss| {
        Unreadable(ruin(text).unwrap_or_else(|| {
            format!("expected {} cells, found {}", shape.cell_count(), miss.len())
        }))
    })
}

pub fn is_meant_as_puzzle(text: &str, side: usize) -> bool {
    // These are our own answers for records without a solution, and each holds its row.
    let is_status =
        matches!(text.split_whitespace().next(), Some("none" | "timeout" | "unreadable"));
    let has_long_word = || {
        spans(text).any(|span| {
            span.len() == side * side && each_character(&text[span]).all(|cell| is_cell(cell, side))
        })
    };
    is_status
        || has_long_word()
        || states_its_size(text)
        || ruin(text).is_some()
        || find(text, side).is_some()
}

fn states_its_size(text: &str) -> bool {
    !matches!(link::puzzle_in(text), Ok(None)) || solo::is_id(text) || hodoku::is_line(text)
}

/// The side of the one sound puzzle in the line, if it holds one.
pub fn side_of(text: &str) -> Option<usize> {
    let lengths = spans(text).map(|span| text[span].chars().count());
    let mut sides: Vec<usize> =
        lengths.chain(split::counts(text)).flat_map(|count| [count.isqrt(), count]).collect();
    sides.retain(|side| (Shape::MIN_SIDE..=Shape::MAX_SIDE).contains(side));
    sides.push(9);
    sides.sort_unstable_by_key(|&side| (side != 9, usize::MAX - side));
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
    span: Range<usize>,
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
    let mut found: Vec<Found> =
        [rows, cells, Some(entire)].into_iter().flatten().filter(is_plausible).collect();
    found.sort_by_key(|found| found.cells.len().abs_diff(wanted));
    found.into_iter().next()
}

/// Where each word of a line stands.
fn spans(text: &str) -> impl Iterator<Item = Range<usize>> {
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
        digits.replace(',', ".").parse::<f64>().is_ok()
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

fn why_nothing(text: &str, side: usize) -> String {
    let (text, wanted) = (text.trim(), side * side);
    ruin(text).unwrap_or_else(|| match text {
        "" => "the puzzle is missing".to_owned(),
        _ if each_character(text).all(|cell| is_cell(cell, side)) => {
            format!("expected {wanted} cells, found {}", text.chars().count())
        }
        _ => format!("expected a puzzle of {wanted} cells, found {}", quoted(text)),
    })
}

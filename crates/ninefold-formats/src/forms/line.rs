//! A whole puzzle in one line or field, among labels, ratings and perhaps a second grid.

use std::borrow::Cow;
use std::ops::Range;

use ninefold::Puzzle;

use super::other_fields::{Relation, account_for_label, relation};
use super::{candidates, values};
use crate::cause::{Cause, Unreadable};
use crate::cells::whole::{self, Found, rounded_by_spreadsheet};
use crate::cells::{GridReader, Line, each_character, is_cell, quick, uncomputed_formula};
use crate::data_signs::suggests_rules;
use crate::decode::fields::UNCOMPUTED_FORMULA;
use crate::layout::soundness::is_sound;
use crate::layout::{are_rule_data, mark_if_rule_data, samurai};
use crate::options::{Boxes, ReadOptions};
use crate::record::{Record, quoted};
use crate::region_map::{self, map_in, may_be_map};

/// How many grids may stand beside a puzzle: a solution, a map of regions and a game in progress.
const MOST_OTHER_GRIDS: usize = 3;

/// Reads a line that is meant as one puzzle with this side, or as a value that states its own.
pub fn read(line: &Line, side: usize, boxes: Boxes, grids: &mut GridReader) -> Record {
    // A link that carries no puzzle may just cite the source of the puzzle beside it.
    let is_source = |value: values::Found| {
        value.kind == values::Kind::Key
            && whole::find(line, side).is_some_and(|it| it.cells.len() == side * side)
    };
    if !values::find(line.raw()).is_none_or(is_source)
        && let Some(record) = values::read(line.number, line.raw(), &grids.options)
    {
        let label = record.label().map(str::to_owned);
        return account_for_label(record, label);
    }
    let Some(found) = whole::find(line, side) else {
        return Record::new(line.number, Err(why_no_puzzle(line, side)));
    };
    let (text, wanted) = (line.text(), side * side);
    let mut read = |cells: &[&str]| {
        mark_if_rule_data(
            grids.read(line.number, cells, side, boxes),
            &Vec::from_iter(cells.chunks(side)),
        )
    };
    let (before, after) = (&text[..found.span.start], &text[found.span.end..]);
    let mut others = Vec::new();
    let mut record = match found.cells.len() {
        _ if are_triples(line, &found) => {
            let words = "these may be triples of row, column and digit, which are not read";
            Record::new(line.number, Err(Unreadable::of(Cause::Unexplained, words)))
        }
        count if count == wanted => read(&found.cells),
        729 if side == 9 => candidates::read(line.number, &found.cells, &grids.options),
        count if count == 2 * wanted => {
            others.push(read(&found.cells[wanted..]));
            read(&found.cells[..wanted])
        }
        count => {
            // The last dot may be the full stop of a sentence.
            let is_in_sentence = count == wanted + 1
                && found.cells[wanted] == "."
                && before.split_whitespace().filter(|it| it.contains(char::is_alphabetic)).count()
                    >= 2;
            let trimmed = is_in_sentence.then(|| read(&found.cells[..wanted])).filter(is_sound);
            trimmed
                .unwrap_or_else(|| Record::new(line.number, Err(wrong_count(line, &found, side))))
        }
    };
    let [mut before, mut after] = [before, after].map(str::to_owned);
    for rest in [&mut before, &mut after] {
        while let Some((span, other)) = grid_in(rest, side, grids).filter(|_| record.puzzle.is_ok())
        {
            others.push(other);
            rest.replace_range(span, "");
            if others.len() > MOST_OTHER_GRIDS {
                return Record::new(line.number, Err(several_puzzles()));
            }
        }
    }
    for other in others {
        add_second_grid(&mut record, other, &grids.options);
    }
    account_for_label(record, values::label(&before, &after))
}

/// The fast path for the usual line of a large file: 81 digits and dots. It gives what [`read`]
/// would, or `None`.
#[inline]
pub fn read_bare(line: &[u8], options: &ReadOptions) -> Option<Puzzle> {
    let is_puzzle = !may_be_map(<&[u8; 81]>::try_from(line).ok()?, 9);
    if is_puzzle { quick::puzzle(line, options) } else { None }
}

/// Like [`read_bare`], for a line that may also have one short word before the puzzle, and its
/// solution and a short label after it.
pub fn read_labelled(number: u64, text: &str, options: &ReadOptions) -> Option<Record> {
    let bytes = text.as_bytes();
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t' | b',' | b';' | b':');
    let grid_at = |start: usize| {
        let is_alone = bytes.get(start + 81).is_none_or(is_gap);
        is_alone.then(|| read_bare(bytes.get(start..start + 81)?, options))?
    };
    let after_word = |start: usize| {
        let word =
            bytes.get(start..)?.iter().take(13).take_while(|it| it.is_ascii_alphanumeric()).count();
        let gap = bytes[start + word..].iter().take_while(|byte| is_gap(byte)).count();
        (gap > 0 && word < 13).then_some(start + word + gap)
    };
    let find_from = |start: usize| {
        [Some(start), after_word(start)]
            .into_iter()
            .flatten()
            .find_map(|at| Some((at, grid_at(at)?)))
    };

    let (start, puzzle) = find_from(0)
        .filter(|(_, it)| text.is_ascii() && !text.starts_with(':') && it.values().contains(&0))?;
    let mut record = Record::new(number, Ok(puzzle));
    let mut after = Cow::from(&text[start + 81..]);
    if after.len() >= 81 {
        let (at, solution) = find_from(start + 82).filter(|(_, it)| !it.values().contains(&0))?;
        record.extras().solution = Some(Ok(solution));
        after = [&text[start + 81..at], &text[at + 81..]].concat().into();
    }
    let label = values::label(&text[..start], &after);
    let is_plain = |label: &String| {
        after.len() < 81 && values::find(&after).is_none() && !suggests_rules(label)
    };
    label.as_ref().is_none_or(is_plain).then(|| record.or_label(label))
}

/// Whether the line is triples of row, column and digit, as in `115 123 157 …`. 27 triples have as
/// many digits as a full grid, but repeat them within its rows.
fn are_triples(line: &Line, found: &Found) -> bool {
    line.spans().iter().all(|word| word.len() == 3)
        && !found.has_blanks()
        && are_rule_data(&Vec::from_iter(found.cells.chunks(9)))
}

/// A further whole grid among the words beside a puzzle.
fn grid_in(text: &str, side: usize, grids: &GridReader) -> Option<(Range<usize>, Record)> {
    let line = (text.len() >= side * side).then(|| Line::new(0, text))?;
    let is_whole = |found: &Found| found.cells.len() == side * side && line.text() == text;
    // A map of regions may be in letters, which are no cells.
    let found = whole::find(&line, side)
        .filter(is_whole)
        .or_else(|| whole::in_words(&line, side).find(is_whole))?;
    let record = grids.read_tentatively(0, &found.cells, side, Boxes::Usual);
    record.puzzle.is_ok().then_some((found.span, record))
}

/// Takes a second grid on the line as the puzzle's solution or its map of regions. A game in
/// progress is ignored, and any other grid makes the record an error.
fn add_second_grid(record: &mut Record, mut other: Record, options: &ReadOptions) {
    let is_map =
        |record: &Record| record.puzzle.as_ref().is_ok_and(|it| map_in(it.values()).is_some());
    if is_map(record) && !is_map(&other) {
        other.line = record.line;
        std::mem::swap(record, &mut other);
    }
    let Ok(puzzle) = &record.puzzle else { return };
    let related = other.puzzle.map(|grid| (relation(puzzle, grid.values()), grid));
    match related {
        Ok((Relation::Map(map), _)) => region_map::join(record, map, options),
        Ok((Relation::Full, grid)) => {
            record.extras().solution =
                Some(Puzzle::from_values(puzzle.shape(), grid.values()).map_err(Unreadable::from));
        }
        Ok((Relation::Position, _)) => {}
        Ok((Relation::Unrelated, _)) => record.puzzle = Err(several_puzzles()),
        Err(fault) => record.puzzle = Err(fault.within("the second grid")),
    }
}

fn several_puzzles() -> Unreadable {
    Unreadable::of(Cause::Ambiguous, "this line holds more than one puzzle; write one on each line")
}

fn wrong_count(line: &Line, found: &Found, side: usize) -> Unreadable {
    let (text, count, wanted) = (line.text(), found.cells.len(), side * side);
    let has_lost_zeros = count < wanted
        && text.contains('0')
        && !text.starts_with('0')
        && text.bytes().all(|byte| byte.is_ascii_digit());
    let hint = match size_hint(count) {
        "" if has_lost_zeros => {
            "; if it came through a spreadsheet, that may have dropped its leading zeros"
        }
        hint => hint,
    };
    samurai_or_too_large(&found.cells)
        .unwrap_or_else(|| Unreadable::new(format!("expected {wanted} cells, found {count}{hint}")))
}

/// The error for a Samurai or a grid that is too large, known by its number of cells.
fn samurai_or_too_large(cells: &[&str]) -> Option<Unreadable> {
    let side = Some(cells.len().isqrt()).filter(|side| side * side == cells.len() && *side > 0)?;
    let too_large = ninefold::Shape::new(side).err().filter(|_| side > ninefold::Shape::MAX_SIDE);
    too_large.map(Unreadable::from).or_else(|| samurai(&Vec::from_iter(cells.chunks(side))))
}

/// The advice for a line that has as many cells as a grid of another common size.
fn size_hint(cells: usize) -> &'static str {
    match cells {
        16 | 36 | 81 | 144 | 256 | 625 => "; an input holds one size, so give each size its own",
        _ => "",
    }
}

fn why_no_puzzle(line: &Line, side: usize) -> Unreadable {
    let (text, wanted) = (line.text().trim(), side * side);
    let named = rounded_by_spreadsheet(text)
        .map(Unreadable::new)
        .or_else(|| samurai_or_too_large(&line.words()));
    named.unwrap_or_else(|| match text {
        "" => Unreadable::new("the puzzle is missing"),
        UNCOMPUTED_FORMULA => uncomputed_formula("the puzzle's field"),
        _ if values::is_bare_link(text) => Unreadable::of(
            Cause::Unsupported,
            "this link carries no puzzle; a short link is only a key on a server, so open it and use the long one",
        ),
        _ if each_character(text).all(|cell| is_cell(cell, side)) => {
            let count = text.chars().count();
            Unreadable::new(format!("expected {wanted} cells, found {count}{}", size_hint(count)))
        }
        _ => Unreadable::new(format!("expected a puzzle of {wanted} cells, found {}", quoted(text))),
    })
}

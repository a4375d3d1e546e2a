//! Guesses an input's dialect, its form and its side, from its first lines. All lines then share
//! that side, so a truncated line is an error and not a smaller puzzle.

use std::io;

use super::role::{is_blank_row, is_pencil_row, row_widths};
use super::table::table;
use crate::cells::{Line, has_repeat, whole};
use crate::forms::content::has_value;
use crate::forms::entry::Item;
use crate::forms::table::Columns;
use crate::forms::values;
use crate::layout::samurai;
use crate::options::{InputFormat, ReadOptions};

/// The dialect is guessed from at most this many lines.
const MOST_LINES: usize = 200;

pub struct Dialect {
    pub form: Form,
    /// `None` if no line showed the side.
    pub side: Option<usize>,
}

pub enum Form {
    /// A puzzle on each line.
    Lines,
    /// A row of a grid on each line.
    Grids,
    /// A puzzle in each row. Both numbers index the lines: those before `header` are titles, and
    /// the rows begin at `first_row`.
    Table { header: usize, first_row: usize, columns: Columns },
}

/// Whether to guess the dialect now, because the last line is a value, a whole puzzle or the end of
/// a grid. Someone may be waiting for that puzzle's answer.
pub fn is_decisive(lines: &[Line], options: &ReadOptions) -> bool {
    let Some((last, before)) = lines.split_last() else { return false };
    if lines.len() >= MOST_LINES || last.comment().is_some() {
        return lines.len() >= MOST_LINES;
    }
    if (last.text().trim().is_empty() || last.is_border()) && !is_blank_row(last) {
        // An empty line or a border ends a grid if four of the last eight lines are surely rows.
        let is_row = |line: &Line| matches!(vote(line, options), Vote::Row(_));
        return before.len() >= 4
            && before.iter().rev().take(8).filter(|it| is_row(it)).count() >= 4;
    }
    // A puzzle below 9x9 decides nothing, as it may be a truncated larger one. Nor does a full grid
    // among fields, which may be the solution in a row whose puzzle is missing.
    let is_no_solution =
        |side| last.fields().is_none() || whole::find(last, side).is_some_and(|it| it.has_blanks());
    has_value(last.raw())
        || matches!(vote(last, options), Vote::Puzzle(side) | Vote::PuzzleOrRow(side)
            if (side >= 9 || options.known_side().is_some()) && is_no_solution(side) && !may_have_id(last, side) && last.raw().matches('"').count().is_multiple_of(2))
}

/// Guesses the dialect by letting each line vote. `may_be_table` is false once the input has given
/// a record.
pub fn dialect(lines: &[Line], options: &ReadOptions, may_be_table: bool) -> io::Result<Dialect> {
    let known = options.likely_side();
    let has_tables =
        matches!(options.format, InputFormat::Auto | InputFormat::Csv | InputFormat::Xlsx);
    if may_be_table
        && has_tables
        && let Some(found) = table(lines, options)?
    {
        let side = known.or_else(|| side_of_puzzles(found.puzzles.iter().map(String::as_str)));
        let form = Form::Table {
            header: found.header,
            first_row: found.first_row,
            columns: found.columns,
        };
        return Ok(Dialect { form, side });
    }

    let (mut puzzles, mut either, mut rows) = (Vec::new(), Vec::new(), Vec::new());
    for line in lines {
        match vote(line, options) {
            Vote::Puzzle(side) => puzzles.push(side),
            Vote::PuzzleOrRow(side) => either.push(side),
            Vote::Row(width) => rows.push(width),
            Vote::None => {}
        }
    }
    let has_grids = match (puzzles.len(), either.len(), rows.len()) {
        _ if options.format.has_grids_only() => true,
        (.., 0) => false,
        // A single line of over 13 cells is more likely a truncated puzzle than a row.
        (0, 0, 1) => rows[0] <= 13 || lines.iter().any(|line| line.fields().is_some()),
        (0, either, rows) => either == 0 || rows >= 3 || either + rows >= 16,
        (puzzles, _, rows) => rows >= 3 && rows > puzzles,
    };
    if has_grids {
        let width = commonest(rows.iter().map(|&width| (width, 1)));
        let side = known
            .or(commonest(puzzles.iter().map(|&it| (it, it * it))))
            .or(width.filter(|it| [4, 6, 12, 16, 25].contains(it)));
        return Ok(Dialect { form: Form::Grids, side: side.or(Some(9)) });
    }
    let side = commonest(puzzles.into_iter().chain(either).map(|side| (side, side * side)));
    Ok(Dialect {
        form: Form::Lines,
        side: known.or(side).or_else(|| lines.iter().find_map(side_of_damaged_puzzle)),
    })
}

/// The side that the strings and flat lists among these items share. Items that state their own
/// side or size have no vote.
pub fn side_of_items(items: &[Item]) -> Option<usize> {
    side_of_puzzles(items.iter().take(MOST_LINES).filter_map(|item| match item {
        Item::Entry(entry) if entry.side.is_none() && entry.size.is_none() => {
            Some(entry.puzzle.as_str())
        }
        _ => None,
    }))
}

fn side_of_puzzles<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    let lines = texts.filter(|text| values::starts(text).is_none()).map(|text| Line::new(0, text));
    let sides = lines.clone().filter_map(|line| whole::side_of(&line));
    commonest(sides.map(|side| (side, side * side)))
        .or_else(|| lines.into_iter().find_map(|line| side_of_damaged_puzzle(&line)))
}

/// What a line says of the dialect.
enum Vote {
    /// The line is a whole, valid puzzle with this side.
    Puzzle(usize),
    /// The line is a whole puzzle of at most 6x6 with no digit twice, so it may also be a row of a
    /// larger grid: 16 cells are a 4x4, or a row of a 16x16.
    PuzzleOrRow(usize),
    /// The line is a row of about this many cells.
    Row(usize),
    None,
}

fn vote(line: &Line, options: &ReadOptions) -> Vote {
    if line.comment().is_some()
        || line.is_border() && line.fields().is_none()
        || has_value(line.raw())
    {
        return Vote::None;
    }
    let width = match line.fields() {
        Some(fields) if is_blank_row(line) => Some(fields.len()),
        _ => row_widths(line).into_iter().max().filter(|&width| width >= 3),
    };
    let is_framed = line.text().trim_start().starts_with('|') && line.text().len() < 150;
    let side =
        whole::side_of(line).filter(|&side| !is_pencil_row(line) && (side >= 9 || !is_framed));
    let found = side.and_then(|side| Some((side, whole::find(line, side)?.cells)));
    match found {
        Some((21, cells)) if samurai(&Vec::from_iter(cells.chunks(21))).is_some() => Vote::None,
        Some((side, cells)) if options.known_side().is_some_and(|known| known != side) => {
            width.filter(|_| !has_repeat(&cells)).map_or(Vote::None, Vote::Row)
        }
        Some((side, cells)) if side <= 6 && !has_repeat(&cells) => Vote::PuzzleOrRow(side),
        Some((side, _)) => Vote::Puzzle(side),
        None => width.filter(|_| options.format != InputFormat::Line).map_or(Vote::None, Vote::Row),
    }
}

/// Whether the line has one field more than a grid has cells. Only the next line can show whether
/// the extra field is an id.
fn may_have_id(line: &Line, side: usize) -> bool {
    line.fields()
        .is_some_and(|fields| fields.len() == side * side + 1 && fields.last() != Some(&""))
}

/// The side of a line that has the right number of cells for a puzzle above 9x9, though some cells
/// are invalid. 21 is left out, as that is a Samurai.
fn side_of_damaged_puzzle(line: &Line) -> Option<usize> {
    let sides = line
        .splits()
        .into_iter()
        .map(|cells| cells.len().isqrt())
        .filter(|side| (10..=36).contains(side) && *side != 21);
    sides
        .into_iter()
        .find(|&side| whole::find(line, side).is_some_and(|it| it.cells.len() == side * side))
}

/// The number whose votes have the greatest total weight. A tie goes to 9, or else the largest.
fn commonest(votes: impl Iterator<Item = (usize, usize)>) -> Option<usize> {
    let mut weights = std::collections::BTreeMap::new();
    votes.for_each(|(number, weight)| *weights.entry(number).or_insert(0) += weight);
    weights
        .into_iter()
        .max_by_key(|&(number, weight)| (weight, number == 9))
        .map(|(number, _)| number)
}

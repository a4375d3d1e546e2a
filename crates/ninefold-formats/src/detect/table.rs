//! Whether an input's first lines are a table with a puzzle in each row: its delimiter, its header
//! and where its rows begin.

use std::borrow::Cow;
use std::io;

use super::columns::{of_cells, of_grids};
use super::role::{is_pencil_row, row_widths};
use crate::cells::{Line, whole};
use crate::decode::fields::{ends_within_quotes, split_fields};
use crate::forms::content::{bare, is_surely_puzzle, is_variant};
use crate::forms::names::{PUZZLE_NAMES, SURE_PUZZLE_NAMES, position};
use crate::forms::table::Columns;
use crate::forms::table_rows::{DELIMITERS, Rows, filled, has_grid, is_skipped_line};
use crate::forms::values;
use crate::options::{InputFormat, ReadOptions};

pub struct Found {
    /// The index of the header among the lines, or of the first row if there is no header.
    pub header: usize,
    pub first_row: usize,
    pub columns: Columns,
    /// The puzzle's field of each row so far, from which the side is guessed.
    pub puzzles: Vec<String>,
}

pub fn table(lines: &[Line], options: &ReadOptions) -> io::Result<Option<Found>> {
    let used =
        Vec::from_iter((0..lines.len()).filter(|&index| !is_skipped_line(lines[index].raw())));
    if let Some(found) = table_of_cells(lines, &used) {
        return Ok(Some(found));
    }
    // Even a single column is a table if the caller says so.
    let is_certain = options.column.is_some() || options.format == InputFormat::Csv;
    for (nth, &index) in used.iter().enumerate() {
        let line = &lines[index];
        // The boxes of a framed grid of pencil marks would pass for fields that hold puzzles.
        if is_pencil_row(line) {
            break;
        } else if line.raw().contains('|') && is_row_of_grid(line) && !has_labelled_puzzle(line) {
            continue;
        }
        let reading = |delimiter: u8| {
            let is_broken_row = |&&index: &&usize| {
                let text = lines[index].raw();
                has_run_of_cells(text) && text.contains(char::from(delimiter))
                    || lacks_its_grid(text, line.raw(), delimiter)
            };
            let first = nth - used[..nth].iter().rev().take_while(is_broken_row).count();
            let above = first
                .checked_sub(1)
                .map(|it| lines[used[it]].raw())
                .filter(|it| !has_run_of_cells(it));
            let (width, names) = first_row(line, above, delimiter, is_certain)?;
            Some((names.is_some(), width, first, delimiter, names))
        };
        let readings = DELIMITERS.into_iter().rev().filter_map(reading);
        let Some((has_names, _, first, delimiter, names)) = readings.max_by_key(|it| (it.0, it.1))
        else {
            continue;
        };

        let (header, first_row) = (used[first - usize::from(has_names)], used[first]);
        let mut joiner = Rows::new(delimiter);
        let mut rows =
            Vec::from_iter(lines[first_row..].iter().flat_map(|line| joiner.push(0, line.raw())));
        rows.extend(joiner.finish());
        let rows = Vec::from_iter(rows.iter().map(|(_, text)| split_fields(text, delimiter)));
        let sample = rows.iter().find(|fields| fields.iter().any(|field| is_surely_puzzle(field)));
        let columns =
            of_grids(delimiter, names, options.column.as_deref(), sample.unwrap_or(&rows[0]))?;
        let puzzles = rows
            .iter()
            .filter_map(|fields| Some(bare(fields.get(columns.header.puzzle)?).to_owned()))
            .collect();
        return Ok(Some(Found { header, first_row, columns, puzzles }));
    }
    Ok(None)
}

/// If the line is a table's first row with this delimiter: how many fields it has, and the names
/// in the line `above`, if that is its header.
fn first_row(
    line: &Line,
    above: Option<&str>,
    delimiter: u8,
    is_certain: bool,
) -> Option<(usize, Option<Vec<String>>)> {
    let is_unfinished = ends_within_quotes(line.raw(), delimiter);
    let text = if is_unfinished { &line.raw().replace('"', "") } else { line.raw() };
    let fields = split_fields(text, delimiter);
    let names =
        above.filter(|above| !has_grid(above, delimiter)).map(|above| names_in(above, delimiter));
    let names = names.filter(|names| is_header_of(names, &fields, is_unfinished));

    // Under a header that names it, even a row whose puzzle is broken or missing will do.
    let is_named = names
        .as_ref()
        .is_some_and(|it| position(it, SURE_PUZZLE_NAMES).is_some() && filled(it) > 1);
    let is_something_else = || {
        is_row_of_grid(line) && names.as_deref().map(filled) != Some(fields.len())
            || position(&fields, PUZZLE_NAMES).is_some()
    };
    let is_row = (fields.len() > 1 || is_certain) && has_grid(text, delimiter)
        || is_named && (is_unfinished || filled(&fields) > 1 && !is_something_else());
    // ISS items may have tabs between them.
    let is_one_variant = names.is_none()
        && !is_certain
        && fields.iter().filter(|field| is_variant(field)).count() > 1;
    (is_row && !is_one_variant && !(names.is_none() && has_delimiter_in_value(line, &fields)))
        .then_some((fields.len(), names))
}

/// Whether the line is one value that contains the delimiter, like a Solo killer id with commas.
fn has_delimiter_in_value(line: &Line, fields: &[Cow<str>]) -> bool {
    let is_read =
        |text: &str| values::read(0, text, &ReadOptions::new()).map(|it| it.puzzle.is_ok());
    let value = fields.iter().find_map(|field| is_read(field));
    value != Some(true) && is_read(line.raw()) == Some(true)
}

/// A table with a column for each cell, known by its header or by its column of ids.
fn table_of_cells(lines: &[Line], used: &[usize]) -> Option<Found> {
    used.iter().enumerate().take(10).find_map(|(nth, &index)| {
        let text = lines[index].raw();
        let delimiter =
            DELIMITERS.into_iter().find(|&it| text.matches(char::from(it)).nth(14).is_some())?;
        let rows =
            Vec::from_iter(used[nth..].iter().map(|&it| names_in(lines[it].raw(), delimiter)));
        let columns = of_cells(delimiter, &rows)?;
        let first_row = index + usize::from(columns.has_names);
        let cells = columns.header.puzzle..columns.header.puzzle + columns.span;
        Some(Found { header: index, first_row, columns, puzzles: vec![". ".repeat(cells.len())] })
    })
}

fn has_labelled_puzzle(line: &Line) -> bool {
    whole::side_of(line)
        .and_then(|side| whole::find(line, side))
        .is_some_and(|it| it.has_label(line))
}

fn is_row_of_grid(line: &Line) -> bool {
    row_widths(line).iter().any(|&width| width >= 4)
}

/// Whether `text` is a row with its puzzle missing, and not the header of `row`: `1,,easy` above
/// `2,53..7…,hard`. A header has letters above the puzzle, or a column number as pandas writes.
fn lacks_its_grid(text: &str, row: &str, delimiter: u8) -> bool {
    let [fields, row] = [text, row].map(|it| split_fields(it, delimiter));
    let is_no_name =
        |field: &str| !field.contains(char::is_alphabetic) && field.parse::<u8>().is_err();
    fields.len() == row.len()
        && filled(&fields) > 1
        && position(&fields, PUZZLE_NAMES).is_none()
        && row.iter().position(|it| is_surely_puzzle(it)).is_some_and(|at| is_no_name(&fields[at]))
}

/// Whether a word has ten or more digits and dots. That is a broken puzzle, not a column's name.
fn has_run_of_cells(text: &str) -> bool {
    let cells = |word: &str| word.bytes().filter(|it| it.is_ascii_digit() || *it == b'.').count();
    text.split(|it: char| !it.is_ascii_alphanumeric() && it != '.').any(|word| cells(word) >= 10)
}

fn names_in(header: &str, delimiter: u8) -> Vec<String> {
    split_fields(header, delimiter).iter().map(|name| name.trim().to_owned()).collect()
}

/// Whether `names` is the header of a row with these `fields`. A header has about as many fields as
/// its rows, whereas a title has one field or is padded with empty ones. A row that `is_unfinished`
/// continues on the next line, so it may have more fields.
fn is_header_of(names: &[String], fields: &[impl AsRef<str>], is_unfinished: bool) -> bool {
    let is_named = position(names, PUZZLE_NAMES).is_some();
    let is_as_wide = names.len() + 1 >= filled(fields)
        && (is_unfinished || (names.len() > 1) == (fields.len() > 1));
    let is_full = 2 * filled(names) >= names.len().max(3) - 1 && filled(names) > 1;
    is_as_wide && (is_named || is_full && names.len() <= fields.len() + 1)
}

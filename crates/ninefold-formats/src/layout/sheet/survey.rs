//! Goes through a sheet, takes each grid that can be placed, and accounts for the rest.

use std::ops::Range;

use super::fields::{Sheet, Use};
use super::merged::shrink_merged_cells;
use super::place::{Placement, Placer};
use super::totals::mark_totals;
use super::window::{Axis, Window, uneven_fields};
use crate::cause::{Cause, Unreadable};
use crate::cells::{is_cell, uncomputed_formula};
use crate::decode::fields::UNCOMPUTED_FORMULA;
use crate::layout::found::{Found, Layout, Task, mark_if_rule_data, samurai};
use crate::record::{Record, quoted};

/// After this many unplaced cells in one row, or rows with such cells since the last grid, only the
/// usual placement is tried. A large sheet of other numbers would take very long.
const MOST_MISSES: usize = 40;
/// The rows left for later in a partial block: two of the largest grids, and their spacers.
const ROWS_AHEAD: usize = 90;

/// A rectangle of the sheet, and what it holds.
struct Area {
    rows: Range<usize>,
    columns: Range<usize>,
    content: Content,
}

enum Content {
    Grid(Box<Record>),
    /// Cells that fit no grid, or more than one.
    Unplaced {
        is_ambiguous: bool,
    },
}

pub fn lay_out(task: Task) -> Layout {
    let mut sheet = Sheet::of(task.lines);
    mark_totals(&mut sheet);
    shrink_merged_cells(&mut sheet);
    let (mut areas, end) = match whole_sheet(&sheet, task) {
        Some(record) => {
            let content = Content::Grid(Box::new(record));
            (
                vec![Area { rows: 0..sheet.height, columns: 0..sheet.width, content }],
                sheet.rows.len(),
            )
        }
        None => find_areas(&mut sheet, task),
    };
    let is_settled = !areas.is_empty()
        && areas.iter().all(|area| {
            area.rows.end <= sheet.height
                && matches!(&area.content, Content::Grid(it) if it.puzzle.is_ok())
        })
        && areas.iter().all(|area| {
            area.rows.len() + 1 >= sheet.width.min(area.columns.len())
                && (area.columns.len() + 1 >= sheet.width.min(9) || areas.len() > 1)
        });
    in_reading_order(&mut areas);
    let lines = sheet.rows.get(end).map_or(task.lines.len(), |row| row.index);
    Layout { found: account_for(&sheet, areas, end, task), lines, is_settled }
}

/// The record for a sheet that needs no placing: a blank grid, a Samurai, or a grid too large.
fn whole_sheet(sheet: &Sheet, task: Task) -> Option<Record> {
    let used = Vec::from_iter(sheet.rows.iter().filter(|row| row.uses.contains(&Use::Cell)));
    let Some(first) = used.first() else {
        let axis = Axis { first: 0, side: sheet.width, run: sheet.width };
        // A row that counts up may be all the givens.
        let is_blank = sheet
            .rows
            .iter()
            .flat_map(|row| &row.texts)
            .all(|text| is_cell(text, sheet.width.min(36)));
        let is_grid = is_blank && sheet.height == sheet.width && sheet.width >= 4 && task.is_first;
        return is_grid.then(|| Window { rows: axis, columns: axis }.read(sheet, task.grids));
    };
    let high = |row: &&&super::fields::Row| {
        row.texts.iter().any(|it| it.parse().is_ok_and(|it: usize| 36 < it && it <= used.len()))
    };
    let too_large = (2 * used.iter().filter(high).count() > used.len()
        && used.len() <= sheet.width)
        .then(|| ninefold::Shape::new(used.len()).err().map(Unreadable::from));
    // Unlike three 9x9s abreast, a Samurai has nothing at the start of its three middle rows.
    let rows = Vec::from_iter(used.iter().map(|row| &row.texts[..]));
    let has_centre = rows
        .get(9..12)
        .is_some_and(|rows| rows.iter().all(|row| row.iter().take(6).all(|it| it.is_empty())));
    let fault = too_large.flatten().or(samurai(&rows).filter(|_| has_centre))?;
    Some(Record::new(first.number, Err(fault)))
}

/// Places every grid. Also returns the first row that is left for a later layout.
fn find_areas(sheet: &mut Sheet, task: Task) -> (Vec<Area>, usize) {
    let numbers = sheet.rows.iter().flat_map(|row| row.with_use(Use::Cell));
    let largest = numbers
        .filter_map(|(_, text)| text.trim_end_matches(".0").parse().ok())
        .filter(|&it| it <= 36)
        .max()
        .unwrap_or(0);
    let (mut areas, mut missed_rows, mut task) = (Vec::<Area>::new(), 0, task);
    for row in 0..sheet.rows.len() {
        let is_between = || areas.iter().all(|area| area.rows.end <= row);
        if task.is_partial && row + ROWS_AHEAD > sheet.rows.len() && is_between() {
            // The empty rows just above may be the top of the next grid.
            let end = areas.iter().map(|area| area.rows.end).max().unwrap_or(0);
            return (areas, row.saturating_sub(2).max(end));
        }
        let mut tries = 0;
        while let Some(column) = sheet.rows[row].uses.iter().position(|it| *it == Use::Cell) {
            let is_thorough = missed_rows < MOST_MISSES && tries < MOST_MISSES;
            match (Placer { task, sheet, largest }).place(row, column, is_thorough) {
                Placement::One(window, record) => {
                    window
                        .places()
                        .for_each(|(row, column)| sheet.set_use(row, column, Use::Placed));
                    areas.push(Area {
                        rows: window.rows.span(),
                        columns: window.columns.span(),
                        content: Content::Grid(record),
                    });
                    (missed_rows, task.last_side) = (0, Some(window.side()));
                }
                missed => {
                    sheet.set_use(row, column, Use::Unplaced);
                    let is_ambiguous = matches!(missed, Placement::Several);
                    add_unplaced(
                        &mut areas,
                        row,
                        column,
                        is_ambiguous,
                        task.likely_side(),
                        !is_thorough,
                    );
                    tries += 1;
                }
            }
        }
        missed_rows += usize::from(tries > 0);
    }
    (areas, sheet.rows.len())
}

/// Adds an unplaced cell to an area of unplaced cells that is near enough to be the same grid, or
/// starts a new area. With `ignores_distance`, any such area will do.
fn add_unplaced(
    areas: &mut Vec<Area>,
    row: usize,
    column: usize,
    is_ambiguous: bool,
    side: usize,
    ignores_distance: bool,
) {
    let is_near = |area: &&mut Area| {
        let is_within = row <= area.rows.start + side
            && row <= area.rows.end + usize::from(area.rows.len() + 2 < side)
            && column <= area.columns.start + side
            && column + side + 1 >= area.columns.end;
        matches!(area.content, Content::Unplaced { .. }) && (is_within || ignores_distance)
    };
    match areas.iter_mut().rev().take(200).find(is_near) {
        Some(Area { rows, columns, .. }) => {
            (rows.end, *columns) =
                (row + 1, columns.start.min(column)..columns.end.max(column + 1));
        }
        None => areas.push(Area {
            rows: row..row + 1,
            columns: column..column + 1,
            content: Content::Unplaced { is_ambiguous },
        }),
    }
}

/// Sorts areas that stand side by side from left to right. They were found by their first cells,
/// and the right one may have its first cell in a higher row.
fn in_reading_order(areas: &mut [Area]) {
    for band in areas.chunk_by_mut(|one, next| one.rows.start.abs_diff(next.rows.start) <= 2) {
        let top = band.iter().map(|area| area.rows.start).min().unwrap_or(0);
        band.iter_mut().for_each(|area| {
            area.rows.start = if is_unplaced(area) { area.rows.start } else { top }
        });
        band.sort_by_key(|area| area.columns.start);
    }
}

fn is_unplaced(area: &Area) -> bool {
    matches!(area.content, Content::Unplaced { .. })
}

/// The records, with the words above and beside them, for the rows before `end`.
fn account_for(sheet: &Sheet, areas: Vec<Area>, end: usize, task: Task) -> Vec<Found> {
    let grid = areas.iter().find(|it| matches!(it.content, Content::Grid(_)));
    let side = grid.map(|it| it.rows.len()).or(task.last_side);
    let (mut found, mut next_row, mut covered, mut line) = (Vec::new(), 0, 0, 0);
    let mut add_words = |found: &mut Vec<Found>, before: usize, covered: usize| {
        for (nth, row) in sheet.rows.iter().enumerate().take(before).skip(next_row) {
            let words = Vec::from_iter(row.with_use(Use::Words).map(|(_, text)| text)).join(" ");
            let kind = if nth < covered { Found::Note } else { Found::Title };
            found.extend((!words.is_empty()).then(|| kind(row.number, words)));
        }
        next_row = next_row.max(before);
    };
    for area in areas {
        add_words(&mut found, area.rows.start, covered);
        covered = covered.max(area.rows.end);
        let unplaced = |row: usize| {
            let cells =
                sheet.rows[row].with_use(Use::Unplaced).filter(|it| area.columns.contains(&it.0));
            Vec::from_iter(cells.map(|(_, text)| text))
        };
        let mut record = match area.content {
            Content::Grid(record) => *record,
            Content::Unplaced { is_ambiguous } => {
                let (number, rows) = (
                    sheet.rows[area.rows.start].number,
                    Vec::from_iter(area.rows.clone().map(unplaced)),
                );
                let cells = rows.concat();
                // A number or two by themselves are an id or a rating.
                if side.is_some_and(|side| cells.len() <= side / 4)
                    && cells.iter().all(|it| it.len() <= 2)
                {
                    found.push(Found::Note(number, cells.join(" ")));
                    continue;
                }
                let fault = why_unplaced(sheet, &area.rows, &area.columns, &cells, is_ambiguous);
                mark_if_rule_data(
                    Record::new(number, Err(fault)),
                    &Vec::from_iter(rows.iter().map(Vec::as_slice)),
                )
            }
        };
        // Line numbers must not decrease, though a grid to the right may start a row higher.
        line = record.line.max(line);
        record.line = line;
        found.push(Found::Grid(record));
    }
    add_words(&mut found, end, covered);
    found
}

fn why_unplaced(
    sheet: &Sheet,
    rows: &Range<usize>,
    columns: &Range<usize>,
    cells: &[&str],
    is_ambiguous: bool,
) -> Unreadable {
    let strays = sheet.rows[rows.clone()].iter().flat_map(|row| {
        row.with_use(Use::Words)
            .filter(|it| columns.contains(&it.0))
            .map(|(_, text)| (row.number, text))
    });
    let [first, last] = [rows.start, rows.end - 1].map(|row| sheet.rows[row].number);
    let advice = "if a grid has blank edges, write 0 in its blank corners";
    if cells.contains(&UNCOMPUTED_FORMULA) {
        uncomputed_formula("a cell")
    } else if let [(line, text)] = Vec::from_iter(strays)[..] {
        let words = format!(
            "line {line} holds {} among the cells, which is neither a digit nor a blank",
            quoted(text)
        );
        Unreadable::of(Cause::Unexplained, words)
    } else if is_ambiguous {
        let words = format!(
            "the cells on lines {first} to {last} make a sound puzzle in more than one place; {advice}"
        );
        Unreadable::of(Cause::Ambiguous, words)
    } else if let Some(fault) = uneven_fields(sheet, rows.clone()) {
        fault
    } else {
        Unreadable::of(
            Cause::Unexplained,
            format!(
                "the cells on lines {first} to {last} make no sound puzzle wherever its edges are put, \
             so a row or a column may be missing or extra; {advice}"
            ),
        )
    }
}

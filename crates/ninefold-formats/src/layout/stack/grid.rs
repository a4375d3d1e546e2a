//! Reads rows that were cut out as one grid, or as several abreast.

use std::collections::BTreeSet;

use super::reading::Reading;
use super::rows::Row;
use crate::cause::{Cause, Unreadable};
use crate::cells::{GridReader, is_blank};
use crate::layout::found::{are_rule_data, mark_if_rule_data, refuse_if_heading, uneven_row};
use crate::layout::soundness::{Fit, fit, only_sound};
use crate::options::Boxes;
use crate::record::Record;

/// A record for each grid abreast. `header` is the sides of a box, if a line above gave them.
pub fn read(
    rows: &[Row],
    reading: Reading,
    header: Option<(usize, usize)>,
    grids: &GridReader,
) -> Vec<Record> {
    let (line, side) = (rows[0].line.number, reading.side);
    let boxes = check_shape(rows, reading).and_then(|()| drawn_boxes(rows, reading));
    let read_one = |nth: usize| {
        let parts = rows
            .iter()
            .map(|row| row.cells.get(nth * side..(nth + 1) * side).unwrap_or(&row.cells));
        let parts = Vec::from_iter(parts);
        let with = |boxes| grids.read_tentatively(line, &parts.concat(), side, boxes);
        let record = match (&boxes, header) {
            (Err(fault), _) => Record::new(line, Err(fault.clone())),
            _ if reading.abreast > 1
                && are_rule_data(&parts)
                && parts.concat().iter().any(|it| is_blank(it)) =>
            {
                let words = "these rows repeat their digits, as drawn pencil marks do, and are not understood";
                Record::new(line, Err(Unreadable::of(Cause::Unexplained, words)))
            }
            (Ok(Boxes::Usual), Some((one, other))) if one != other => {
                let readings = [Boxes::Sized(one, other), Boxes::Sized(other, one)].map(with);
                let words = format!(
                    "the line above gives boxes of {one} by {other}, and neither way round makes the one sound puzzle"
                );
                only_sound(readings).unwrap_or_else(|| {
                    Record::new(line, Err(Unreadable::of(Cause::Ambiguous, words)))
                })
            }
            (Ok(boxes), _) => with(*boxes),
        };
        mark_if_rule_data(refuse_if_rows_borrowed(record, rows), &parts)
    };
    (0..reading.abreast).map(read_one).collect()
}

/// The number of rows between gaps, which is all of them if there is no gap. `None` if the gaps are
/// unevenly spaced.
pub fn band_height(rows: &[Row]) -> Option<usize> {
    let has_gap = |index: usize| rows[index].gap > 0;
    let height = (1..rows.len()).find(|&index| has_gap(index)).unwrap_or(rows.len());
    let is_even = rows.len().is_multiple_of(height)
        && (1..rows.len()).all(|index| has_gap(index) == index.is_multiple_of(height));
    // A Markdown table has a border under its first row only.
    let is_markdown = height == 1
        && !(2..rows.len()).any(has_gap)
        && rows[0].line.text().matches('|').count() + 1 >= rows.len();
    (is_even || is_markdown).then_some(height)
}

fn check_shape(rows: &[Row], reading: Reading) -> Result<(), Unreadable> {
    match rows.iter().find(|row| !row.has_right_length) {
        Some(row) => {
            let fault = uneven_row(row.line.number, reading.width(), row.cells.len());
            let uneven = rows.iter().filter(|row| !row.has_right_length).count();
            // `9;0,0;0,1` may be a cage. A run such as `53..7.` is the rest of a puzzle.
            let is_list = |row: &Row| !row.has_right_length && row.line.words().len() > 2;
            let are_numbers = rows.iter().all(|row| row.may_be_title() || is_list(row));
            Err(if uneven >= 3 || are_numbers {
                fault.with_cause(Cause::Unexplained)
            } else {
                fault
            })
        }
        None if rows.len() != reading.side && reading.side <= 36 => {
            Err(Unreadable::new(format!("expected {} rows, found {}", reading.side, rows.len())))
        }
        None => Ok(()),
    }
}

/// The boxes that the grid's borders and bars draw. It is an error if the bars stand in many
/// different places from row to row, as they then draw a jigsaw.
fn drawn_boxes(rows: &[Row], reading: Reading) -> Result<Boxes, Unreadable> {
    let side = reading.side;
    let patterns = BTreeSet::from_iter(rows.iter().map(Row::bars));
    if patterns.len() > 3 {
        let words = "the frame draws regions other than boxes, and those are not read from a \
                     drawing; write a map of the regions below the grid";
        return Err(Unreadable::of(Cause::Unsupported, words));
    }
    let height = band_height(rows).filter(|&height| 1 < height && height < side && side <= 36);
    let is_drawn = |&height: &usize| {
        patterns.iter().all(|bars| bars.iter().filter(|&&at| at < side).count() + 1 == height)
    };
    Ok(height.filter(is_drawn).map_or(Boxes::Usual, |height| Boxes::Sized(height, side / height)))
}

/// Refuses a doubtful grid that may have enough rows only by counting a heading, or rows of another
/// grid beyond a line of words.
fn refuse_if_rows_borrowed(record: Record, rows: &[Row]) -> Record {
    let is_full = record.puzzle.as_ref().is_ok_and(|puzzle| !puzzle.values().contains(&0));
    let has_heading = rows.first().into_iter().chain(rows.last()).any(|row| row.is_heading);
    let has_words_within = rows[1..].iter().any(|row| row.gap >= super::rows::GAP_OF_WORDS);
    if has_heading && !is_full {
        refuse_if_heading(record)
    } else if has_words_within && record.puzzle.is_ok() && fit(&record) < Fit::Sound {
        let words = "words stand among these rows, which may be parts of two grids";
        Record::new(record.line, Err(Unreadable::of(Cause::Ambiguous, words)))
    } else {
        record
    }
}

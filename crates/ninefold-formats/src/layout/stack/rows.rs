//! Turns a block's lines into rows, each with the gap above it.

use super::reading::{Reading, is_heading};
use crate::cells::{Line, each_character, is_blank};
use crate::layout::found::Kind;

/// A line of words counts as this many empty lines: more than is usual between two rows.
pub const GAP_OF_WORDS: usize = 10;

pub struct Row<'a> {
    /// Its place among the block's lines.
    pub index: usize,
    pub line: &'a Line,
    /// There may be too few or too many.
    pub cells: Vec<&'a str>,
    pub has_right_length: bool,
    pub is_heading: bool,
    /// How many empty lines and borders stand above it. Words count as [`GAP_OF_WORDS`].
    pub gap: usize,
}

impl Row<'_> {
    /// Whether the row may be a heading, a date, a count or a checksum. The last three have digits
    /// too, but the wrong length and few blanks.
    pub fn may_be_title(&self) -> bool {
        let characters = Vec::from_iter(self.line.words().into_iter().flat_map(each_character));
        let blanks = characters.iter().filter(|it| is_blank(it)).count();
        let is_date = characters.len() == 8 && characters.starts_with(&["2", "0"]);
        self.is_heading
            || !self.has_right_length && (blanks < 2 || 3 * blanks < characters.len() || is_date)
    }

    /// How many cells stand before each of its vertical bars, but for those at its ends.
    pub fn bars(&self) -> Vec<usize> {
        let text = self.line.text();
        if !text.contains(['|', '!']) {
            return Vec::new();
        }
        let starts = Vec::from_iter(
            self.cells.iter().map(|cell| cell.as_ptr().addr().wrapping_sub(text.as_ptr().addr())),
        );
        let bars = text
            .match_indices(['|', '!'])
            .map(|(at, _)| starts.iter().filter(|&&start| start <= at).count());
        let mut bars =
            Vec::from_iter(bars.filter(|&before| 0 < before && before < self.cells.len()));
        bars.dedup();
        bars
    }
}

pub fn rows(lines: &[(Kind, Line)], reading: Reading) -> Vec<Row<'_>> {
    let blank_rows = blank_rows(lines, reading);
    let (mut rows, mut gap) = (Vec::new(), 0);
    for (index, (kind, line)) in lines.iter().enumerate() {
        match kind {
            Kind::Words => gap += GAP_OF_WORDS,
            Kind::Empty | Kind::Border if !blank_rows.contains(&index) => gap += 1,
            _ => {
                let cells = reading.cells(line);
                let has_right_length = cells.is_ok();
                let cells = cells.unwrap_or_else(|miss| miss);
                // Markdown needs a header, which may be left empty.
                let is_empty_header = rows.last().is_none_or(|_| gap > 1)
                    && line.spans().is_empty()
                    && line.fields().is_some()
                    && lines.get(index + 1).is_some_and(|(_, next)| {
                        next.is_border()
                            && next.text().trim_start().starts_with('|')
                            && next.text().contains('-')
                    });
                let is_heading = is_empty_header
                    || !cells.iter().skip(1).any(|it| is_blank(it)) && is_heading(line);
                rows.push(Row {
                    index,
                    line,
                    cells,
                    has_right_length,
                    is_heading,
                    gap: std::mem::take(&mut gap),
                });
            }
        }
    }
    rows
}

/// The indices of the lines that look like borders or empty lines, but are rows of blanks.
/// `---------` is a row if the grid writes blanks as `-`, and is not complete without it.
fn blank_rows(lines: &[(Kind, Line)], reading: Reading) -> Vec<usize> {
    let rows = || lines.iter().filter(|(kind, _)| *kind == Kind::Row).map(|(_, line)| line);
    let is_in_use = |marker: &str| match rows().next() {
        Some(_) => rows().any(|row| reading.cells(row).is_ok_and(|cells| cells.contains(&marker))),
        None => !marker.is_empty(),
    };
    let is_candidate = |(kind, line): &(Kind, Line)| {
        matches!(kind, Kind::Empty | Kind::Border) && reading.marker_of(line).is_some_and(is_in_use)
    };
    if !lines.iter().any(is_candidate) {
        return Vec::new();
    }
    let (mut start, mut blank_rows) = (0, Vec::new());
    for run in lines.split_inclusive(|(kind, _)| *kind == Kind::Words) {
        let candidates = Vec::from_iter((0..run.len()).filter(|&index| is_candidate(&run[index])));
        blank_rows.extend(needed(run, candidates, reading.side).into_iter().map(|it| start + it));
        start += run.len();
    }
    blank_rows
}

/// Which of the `candidates`, indices into `run`, the run's grids need as rows of blanks.
fn needed(run: &[(Kind, Line)], mut candidates: Vec<usize>, side: usize) -> Vec<usize> {
    let count_rows =
        |lines: &[(Kind, Line)]| lines.iter().filter(|(kind, _)| *kind == Kind::Row).count();
    let rows = count_rows(run);
    let headings = run.iter().filter(|(kind, line)| *kind == Kind::Row && is_heading(line)).count();
    let is_whole = |rows: usize| rows > 0 && rows.is_multiple_of(side);
    let makes_whole = |count: usize| is_whole(rows + count) || is_whole(rows - headings + count);
    // Nobody draws a border as `_ _ _ _` in a grid whose blanks look just the same.
    let is_surely_a_row =
        |&index: &usize| run[index].1.words().len() >= side || run[index].1.text().contains('_');
    if rows > 0 && candidates.iter().all(is_surely_a_row) {
        return candidates;
    }
    if !makes_whole(candidates.len()) {
        // If the count does not work out, an empty line after the last row is more likely a gap.
        candidates.pop_if(|last| run[*last].1.text().is_empty() && count_rows(&run[*last..]) == 0);
    }
    // A single border would halve the rows. A lone candidate that stands elsewhere, or next to
    // another border, is a row.
    let are_borders = match candidates[..] {
        [only]
            if run[only.saturating_sub(1)..]
                .iter()
                .take(3)
                .filter(|it| it.0 == Kind::Border)
                .count()
                > 1 =>
        {
            false
        }
        [only] => 2 * count_rows(&run[..only]) == rows || run[only].1.text().trim().is_empty(),
        _ => true,
    };
    let are_rows = match is_whole(rows - headings) {
        true => !are_borders,
        false => {
            makes_whole(candidates.len())
                || !is_whole(rows) && (rows > 0 || candidates.len() >= side)
        }
    };
    if are_rows { candidates } else { Vec::new() }
}

//! Classifies one line of plain text: a puzzle, a row of a grid, a border, words or nothing.

use crate::cells::{Line, each_character, is_blank, is_cell, is_row_cell, whole};
use crate::data_signs::is_date_or_time;
use crate::forms::content::{has_value, is_meant_as_puzzle};
use crate::layout::{Kind, counts_up};
use crate::options::InputFormat;

/// A row of a 36x36 with its labels. A longer run of cells is usually a whole puzzle.
const WIDEST_ROW: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A whole puzzle, or something meant as one.
    Puzzle,
    /// A puzzle or a row where the caller's format allows none, such as a grid's row in JSON.
    Misplaced,
    /// A line that may be part of a block of grids.
    InBlock(Kind),
}

/// `side` is the input's side, and `has_grids` says that its first lines were rows of grids.
pub fn role(line: &Line, side: usize, has_grids: bool, format: InputFormat) -> Role {
    let role = match format {
        _ if line.comment().is_some() => Role::InBlock(Kind::Words),
        _ if line.text().trim().is_empty() && !(has_grids && is_blank_row(line)) => {
            Role::InBlock(Kind::Empty)
        }
        InputFormat::Line => Role::Puzzle,
        _ => by_content(line, side, has_grids),
    };
    match (role, format) {
        (Role::Puzzle, InputFormat::Json) if line.text().trim_start().starts_with('"') => role,
        (Role::Puzzle | Role::InBlock(Kind::Row), InputFormat::Json) => Role::Misplaced,
        (Role::InBlock(Kind::Row), InputFormat::Csv) if line.plain_row().is_some() => {
            Role::Misplaced
        }
        (Role::Puzzle, _) if format.has_grids_only() => Role::Misplaced,
        _ => role,
    }
}

fn by_content(line: &Line, side: usize, has_grids: bool) -> Role {
    let is_whole = || {
        let found = whole::find(line, side).filter(|found| found.cells.len() == side * side);
        found.is_some()
            && !is_pencil_row(line)
            && !(has_grids && side <= 6 && (line.fields().is_some() || line.text().contains('|')))
    };
    let is_row = || {
        row_widths(line).into_iter().any(|it| has_grids || it.abs_diff(side) <= side / 2 && it > 2)
    };
    match line {
        _ if has_grids
            && line.plain_row().is_some()
            && !is_date(line, side)
            && line.body().len() == line.text().len() =>
        {
            Role::InBlock(Kind::Row)
        }
        _ if has_value(line.raw()) => Role::Puzzle,
        _ if has_grids && (is_blank_row(line) || is_heading_of_sheet(line)) => {
            Role::InBlock(Kind::Row)
        }
        _ if line.is_border() => Role::InBlock(Kind::Border),
        _ if line.text().len() >= side * side && is_whole() => Role::Puzzle,
        _ if line.spans().is_empty() && !has_grids => Role::InBlock(Kind::Empty),
        _ if is_date(line, side) => Role::InBlock(Kind::Words),
        _ if is_row() => Role::InBlock(Kind::Row),
        _ if is_meant_as_puzzle(line, side) => Role::Puzzle,
        _ if line.spans().is_empty() => Role::InBlock(Kind::Empty),
        _ if has_grids && is_garbled_row(line, side) => Role::InBlock(Kind::Row),
        _ => Role::InBlock(Kind::Words),
    }
}

/// `15.1.2024` is a date, but `25.3.1946` may be a row.
fn is_date(line: &Line, side: usize) -> bool {
    let text = line.text().trim();
    (text.contains("20") || text.contains([':', '-', '/']))
        && !text.contains([' ', '|', ','])
        && is_date_or_time(text)
        && text.starts_with(|it: char| it.is_ascii_digit())
        && text.ends_with(|it: char| it.is_ascii_digit())
        && (text.len() != side || text.contains('0'))
}

/// `,,,,,,,,` or `|   |   |   |   |`.
pub fn is_blank_row(line: &Line) -> bool {
    line.fields().is_some_and(|fields| fields.len() >= 4 && fields.iter().all(|it| it.is_empty()))
}

/// `,V1,V2,V3,V4`, which shows where the grid below it lies.
fn is_heading_of_sheet(line: &Line) -> bool {
    line.fields().is_some_and(|fields| fields.windows(4).any(counts_up))
}

/// The number of cells in each split of the line that looks like a row. Empty if none does.
pub fn row_widths(line: &Line) -> Vec<usize> {
    if let Some(fields) = line.fields().filter(|fields| is_row_of_sheet(fields)) {
        return vec![fields.len()];
    }
    // A run of over 40 cells is still a row if it has numbers too large for a whole puzzle.
    let is_wide_row = |cells: &[&str]| {
        cells.len() <= WIDEST_ROW
            || cells.len() <= 200
                && cells
                    .iter()
                    .filter(|it| it.parse().is_ok_and(|it: usize| it > (4 * cells.len()).isqrt()))
                    .count()
                    > 2
    };
    let plain = line.splits().into_iter().filter(|cells| is_row(cells) && is_wide_row(cells));
    let mut widths = Vec::from_iter(plain.map(|cells| cells.len()));
    if widths.iter().all(|&width| width < 4) {
        // Try again without a short label or a remark. Before a remark, a row must have blanks.
        let is_sure = |cells: &Vec<&str>| (4..=WIDEST_ROW).contains(&cells.len()) && is_row(cells);
        let has_blank =
            |cells: &Vec<&str>| cells.iter().filter(|it| is_blank(it)).count() * 5 >= cells.len();
        let has_short_label = line.words().first().is_some_and(|word| word.chars().count() <= 3);
        let labelled = line.splits_after_first_word().into_iter().filter(|_| has_short_label);
        let remarked = line.splits_before_remark().into_iter().filter(has_blank);
        widths.extend(labelled.chain(remarked).filter(is_sure).map(|cells| cells.len()));
    }
    // With spaces for blanks, a row may have as few as one word.
    let has_spaces_as_blanks = widths.iter().all(|&it| it < 9)
        && !line.text().contains(['.', '0'])
        && line.text().contains(' ');
    if has_spaces_as_blanks {
        let is_aligned = |&width: &usize| {
            line.aligned(width).is_some_and(|cells| cells.iter().all(|it| is_cell(it, width)))
        };
        widths.extend((4..=36).filter(is_aligned));
    }
    widths
}

/// Whether the line is a row of pencil marks such as `3 124 12 4`. Its many digits could pass for a
/// small puzzle or for a table's fields.
pub fn is_pencil_row(line: &Line) -> bool {
    let words = line.words();
    (4..=36).contains(&words.len())
        && words.iter().any(|word| word.len() > 2)
        && words.iter().all(|word| is_cell(word, words.len()))
}

/// Whether at least three in four tokens are cells. Letters count if they are all of one case, and
/// could be a row of a map of regions or of a large grid.
fn is_row(cells: &[&str]) -> bool {
    let width = cells.len().max(9);
    let has = |test: fn(char) -> bool| {
        cells.iter().any(|it| it.len() == 1 && it.starts_with(test) && !is_blank(it))
    };
    let is_mixed = has(|it| it.is_ascii_lowercase()) && has(|it| it.is_ascii_uppercase());
    let letters_count = !is_mixed
        && cells.len() >= 4
        && (cells.len() > 9 || cells.iter().all(|it| is_row_cell(it, cells.len())));
    let count = cells
        .iter()
        .filter(|it| {
            is_cell(it, 9)
                || it.len() > 1 && is_row_cell(it, width)
                || letters_count && is_row_cell(it, width)
        })
        .count();
    let has_long_stray = cells.iter().any(|it| it.len() >= 2 * width && !is_cell(it, width));
    !cells.is_empty() && 4 * count >= 3 * cells.len() && !has_long_stray
}

/// Whether the fields hold a cell, and most of them are cells or empty. The others may be labels or
/// notes, as in `Monday,,5,3,,`.
fn is_row_of_sheet(fields: &[&str]) -> bool {
    let is_a_cell = |field: &&&str| {
        !field.is_empty()
            && (is_cell(field, 36)
                || is_cell(field, 9)
                || **field == crate::decode::fields::UNCOMPUTED_FORMULA)
    };
    let (cells, empty) =
        (fields.iter().filter(is_a_cell).count(), fields.iter().filter(|it| it.is_empty()).count());
    let has_puzzle =
        fields.iter().any(|it| it.len() >= 16 && each_character(it).all(|cell| is_cell(cell, 9)));
    let is_wide_list = fields.len() > WIDEST_ROW && empty == 0;
    cells > 0 && 2 * (cells + empty) > fields.len() && !has_puzzle && !is_wide_list
}

/// About a row's worth of characters, a good part of them cells, as in `W.RD.K..U`.
fn is_garbled_row(line: &Line, side: usize) -> bool {
    let characters = Vec::from_iter(line.words().into_iter().flat_map(each_character));
    let cells = characters.iter().filter(|it| is_cell(it, 9)).count();
    let blanks = characters.iter().filter(|it| matches!(**it, "." | "0" | "_")).count();
    characters.len() == side
        && 3 * blanks >= side
        && !line.text().trim().ends_with("...")
        && line.words().iter().all(|it| it.len() == line.words()[0].len())
        || (side / 2..=3 * side).contains(&characters.len())
            && 4 * cells >= 3 * characters.len()
            && blanks > 1
}

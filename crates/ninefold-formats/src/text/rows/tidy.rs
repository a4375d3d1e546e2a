//! Takes from a run of rows what is no part of any grid: rules that look like blank rows, headings
//! of rows and columns, and a spreadsheet's empty margins.

use super::Row;

pub fn tidy(rows: &mut Vec<Row>, side: usize) {
    let falses: Vec<bool> = rows.iter().map(|row| is_false(row, rows, side)).collect();
    for index in (0..rows.len()).rev().filter(|&index| falses[index]) {
        turn_into_gap(rows, index);
    }
    drop_headings(rows, side);
    drop_margins(rows, side);
}

/// Whether a grid's worth of rows can be read as they stand.
pub fn is_tidy(rows: &[Row]) -> bool {
    !rows.iter().any(|row| is_false(row, rows, rows.len()))
        && !rows.first().is_some_and(|row| counts_up(&row.text.cells, rows.len()))
}

/// `---------` and `|   |   |` are rows only in a grid that writes its blanks that way.
fn is_false(row: &Row, rows: &[Row], side: usize) -> bool {
    let Some(marker) = row.text.only_blank().filter(|marker| !matches!(*marker, "." | "0")) else {
        return false;
    };
    let mut others = rows.iter().filter(|other| other.text.only_blank() != Some(marker)).peekable();
    // Alone, a few of them are decoration, and a grid's worth is a blank grid.
    let is_blank_grid = others.peek().is_none() && rows.len() >= side;
    let is_in_use = others.any(|other| other.text.cells.iter().any(|cell| cell == marker));
    !(is_blank_grid || is_in_use) || row.text.cells.len() != side && !marker.is_empty()
}

/// Whether these are `0 1 2 …`, `1 2 3 …` or `A B C …`, after perhaps an empty corner.
fn counts_up(cells: &[impl AsRef<str>], side: usize) -> bool {
    let texts = cells.iter().map(AsRef::as_ref).skip_while(|text| text.is_empty());
    let value = |text: &str| text.parse::<u32>().ok().or(text.parse::<char>().ok().map(u32::from));
    let Some(values) =
        texts.map(value).collect::<Option<Vec<u32>>>().filter(|values| values.len() == side)
    else {
        return false;
    };
    // Chess-style letters leave out I.
    let follows =
        |pair: &[u32]| pair[1].checked_sub(pair[0]) == Some(1) || pair == ['H', 'J'].map(u32::from);
    (values[0] <= 1 || [u32::from('A'), u32::from('a')].contains(&values[0]))
        && values.windows(2).all(follows)
}

/// Headings are known by being one too many, since `1 2 3 …` is also a fair row.
fn drop_headings(rows: &mut Vec<Row>, side: usize) {
    let mut start = 0;
    while start + side <= rows.len() {
        let is_named_from = |first: usize| {
            let grid =
                rows.get(first..first + side).unwrap_or_default().iter().map(|row| &row.text.cells);
            counts_up(
                &Vec::from_iter(grid.filter(|cells| cells.len() > side).map(|cells| &cells[0])),
                side,
            )
        };
        let is_one_too_many = rows.len() == side + 1 || is_named_from(start + 1);
        let has_heading = is_one_too_many && counts_up(&rows[start].text.cells, side);
        let is_named = is_named_from(start + usize::from(has_heading));
        if has_heading {
            turn_into_gap(rows, start);
        }
        if is_named {
            rows[start..start + side].iter_mut().for_each(|row| drop(row.text.cells.remove(0)));
        }
        start += side;
    }
}

/// Where empty fields are blanks, an empty column is a margin only if it can be nothing else.
fn drop_margins(rows: &mut [Row], side: usize) {
    let cells = || rows.iter().map(|row| &row.text.cells);
    let empties =
        |cells: &mut dyn Iterator<Item = &String>| cells.take_while(|cell| cell.is_empty()).count();
    let left = cells().map(|cells| empties(&mut cells.iter())).min().unwrap_or(0);
    let right = cells().map(|cells| empties(&mut cells.iter().rev())).min().unwrap_or(0);
    let width = cells().map(Vec::len).max().unwrap_or(0);
    let is_even = cells().all(|cells| cells.len() == width);
    let has_empty_blanks = cells().any(|cells| cells.iter().take(side).any(String::is_empty));
    let start = match width.saturating_sub(side) {
        _ if !has_empty_blanks => 0,
        spare if is_even && (left == 0 || right == 0 || left + right == spare) => left.min(spare),
        _ => return,
    };
    for cells in rows.iter_mut().map(|row| &mut row.text.cells) {
        cells.drain(..start);
        while cells.len() > side && cells.pop_if(|cell| cell.is_empty()).is_some() {}
    }
}

/// `,,,,,,,,` is a blank row, or a spreadsheet's empty line. Between grids, it is the second if
/// the rows come out even that way.
pub fn drop_empty_delimited_rows(rows: &mut Vec<Row>, side: usize) {
    let is_empty = |row: &&Row| row.text.only_blank() == Some("");
    let mut start = 0;
    while start < rows.len() && !rows.len().is_multiple_of(side) {
        let leading = rows[start..].iter().take_while(is_empty).count();
        let trailing = rows.iter().rev().take_while(is_empty).count();
        let (spare, is_last_grid) =
            (rows.len() % side, (side + 1..2 * side).contains(&(rows.len() - start)));
        match (leading, trailing) {
            // A lone grid that is empty at both ends could stand at either.
            (1.., 1..) if start == 0 && is_last_grid && leading + trailing > spare => return,
            (1.., _) => turn_into_gap(rows, start),
            (0, 1..) if is_last_grid => drop(rows.pop()),
            _ => start += side,
        }
    }
}

fn turn_into_gap(rows: &mut Vec<Row>, index: usize) {
    let removed = rows.remove(index);
    if let Some(next) = rows.get_mut(index) {
        (next.gap, next.title) = (next.gap + removed.gap + 1, next.title.take().or(removed.title));
    }
}

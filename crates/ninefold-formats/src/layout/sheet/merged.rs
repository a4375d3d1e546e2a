//! Shrinks a grid whose cells are each merged from several fields, as in a sheet with room for
//! notes.

use std::collections::BTreeSet;

use super::fields::{Sheet, Use};

/// Removes the empty rows and columns that merged cells leave between a grid's own.
pub fn shrink_merged_cells(sheet: &mut Sheet) {
    let rows = sheet.rows.iter().enumerate();
    let cells = rows.flat_map(|(nth, row)| row.with_use(Use::Cell).map(move |it| (nth, it)));
    if cells.clone().any(|(_, (_, text))| text.len() > 1) {
        return;
    }
    let rows = spacing(BTreeSet::from_iter(cells.clone().map(|(row, _)| row)));
    let columns = spacing(BTreeSet::from_iter(cells.map(|(_, (column, _))| column)));
    let (Some((top, height)), Some((left, width))) = (rows, columns) else { return };

    let is_between = |nth: usize| nth % height != top % height;
    let rows = std::mem::take(&mut sheet.rows).into_iter().enumerate();
    let kept = rows.filter(|(nth, row)| !is_between(*nth) || row.uses.contains(&Use::Words));
    sheet.rows = kept.map(|(_, row)| row).collect();
    for row in sheet.rows.iter_mut().filter(|row| row.uses.len() > left) {
        let is_kept =
            |&at: &usize| at < left || at % width == left % width || row.uses[at] != Use::Empty;
        let kept = (0..row.uses.len()).filter(is_kept).map(|at| (row.texts[at], row.uses[at]));
        (row.texts, row.uses) = kept.unzip();
    }
    sheet.measure();
}

/// The first of these row or column indices and their step, if there are six or more and all are a
/// multiple of 2, 3 or 4 apart.
fn spacing(lines: BTreeSet<usize>) -> Option<(usize, usize)> {
    let first = *lines.first().filter(|_| lines.len() >= 6)?;
    let step = (2..=4).rev().find(|&step| lines.iter().all(|it| it % step == first % step))?;
    Some((first, step))
}

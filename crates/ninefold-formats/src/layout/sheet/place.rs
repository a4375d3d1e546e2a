//! Places the grid that holds a given cell of a sheet.
//!
//! Each square of fields that holds the cell is a candidate *window*. A window is *pinned* if the
//! sheet shows all four of its edges, and *sound* if its puzzle has exactly one solution. The order
//! of preference is: pinned and sound, the only sound one, pinned.

use std::collections::BTreeSet;

use ninefold::Shape;

use super::fields::{Sheet, Use};
use super::window::{Axis, Window};
use crate::cells::has_repeat;
use crate::layout::found::{Task, USUAL_SIDES, refuse_if_heading};
use crate::layout::soundness::{Fit, fit, is_free_of_clashes, is_sound};
use crate::options::{Boxes, InputFormat};
use crate::record::Record;

pub enum Placement {
    One(Window, Box<Record>),
    /// More than one window is a sound puzzle.
    Several,
    None,
}

pub struct Placer<'a> {
    pub task: Task<'a>,
    pub sheet: &'a Sheet<'a>,
    /// The largest number on the sheet that could be a digit.
    pub largest: usize,
}

impl Placer<'_> {
    /// Places a grid over `row` and `column`, the first cell in reading order that no grid holds.
    /// Without `is_thorough`, only the usual case is tried.
    pub fn place(&self, row: usize, column: usize, is_thorough: bool) -> Placement {
        let read = |window: Window| (window, window.read(self.sheet, self.task.grids));
        let windows = |side| self.windows(side, row, column).filter(|&it| self.cuts_no_grid(it));

        // The usual case needs no search: all four edges hold something, and no cell touches them.
        let is_plain = |window: &Window| {
            window.used_edges(self.sheet) == [true; 4]
                && !self.has_heading_at_edge(*window)
                && self.touches(*window) == [false; 4]
        };
        let plain = self
            .windows(self.task.likely_side(), row, column)
            .find(|it| it.rows.first == row && is_plain(it) && it.is_possible(self.sheet))
            .map(read);
        if let Some((window, record)) = plain.filter(|(_, record)| is_free_of_clashes(record)) {
            return self.shift_off_puzzle_number(window, record);
        }

        if !is_thorough {
            return Placement::None;
        }
        let readings = self.sides().into_iter().flat_map(windows).map(read);
        let mut readings =
            Vec::from_iter(readings.map(|(window, record)| (fit(&record), window, record)));
        readings.retain(|(fit, window, _)| {
            !self.includes_a_spacer(*window)
                && !self.may_be_a_corner(*window)
                && (*fit == Fit::Sound
                    || window.side() >= self.largest.min(9) && self.stands_alone(*window, *fit))
        });
        let pinned = self.best_pinned(&readings);
        let mut sound = (0..readings.len()).filter(|&nth| readings[nth].0 == Fit::Sound);
        let chosen = match (pinned, sound.next(), sound.next()) {
            // A shifted grid below 9x9 is often sound by chance, so there the pinned window wins
            // even if it has several solutions.
            (Some(pinned), ..)
                if readings[pinned].0 == Fit::Sound
                    || readings[pinned].0 == Fit::Undetermined && readings[pinned].1.side() < 9 =>
            {
                pinned
            }
            (_, Some(only), None) => only,
            (_, Some(_), Some(_)) => return Placement::Several,
            (Some(pinned), None, _) => pinned,
            (None, None, _) => return Placement::None,
        };
        let (_, window, record) = readings.swap_remove(chosen);
        let record =
            if self.has_heading_at_edge(window) { refuse_if_heading(record) } else { record };
        self.shift_off_puzzle_number(window, record)
    }

    /// Corrects a window that took in a puzzle's number beside the grid, in place of the blank edge
    /// on the far side. The signs: the window is not sound, and becomes sound when it is moved by
    /// one row or column and so loses exactly one cell.
    fn shift_off_puzzle_number(&self, window: Window, record: Record) -> Placement {
        let (sheet, Window { rows, columns }) = (self.sheet, window);
        let moved =
            |axis: Axis, by| Some(Axis { first: axis.first.checked_add_signed(by)?, ..axis });
        let windows = [1, -1].into_iter().flat_map(|by| {
            [
                moved(rows, by).map(|rows| Window { rows, columns }),
                moved(columns, by).map(|columns| Window { rows, columns }),
            ]
        });
        let cells = |it: Window| {
            it.places().filter(|&(row, it)| sheet.use_of(row, it) == Use::Cell).count()
        };
        let mut others = windows.flatten().filter(|&it| {
            window.side() >= 9
                && cells(it) + 1 == cells(window)
                && it.is_possible(sheet)
                && !is_sound(&record)
        });
        let sound = others.find_map(|it| {
            Some((it, it.read(sheet, self.task.grids))).filter(|it| is_sound(&it.1))
        });
        let (window, record) = sound.unwrap_or((window, record));
        Placement::One(window, Box::new(record))
    }

    /// The sides to try. A sound puzzle lacks at most one digit, so `largest` and `largest + 1` are
    /// among them.
    fn sides(&self) -> Vec<usize> {
        let Placer { sheet, largest, .. } = *self;
        let others = [
            self.task.likely_side(),
            largest,
            largest + 1,
            sheet.width,
            sheet.width.saturating_sub(1),
        ];
        let sides = BTreeSet::from_iter(USUAL_SIDES.into_iter().chain(others));
        let fits =
            |side: &usize| (4..=36.min(sheet.width + 1).min(sheet.height + 1)).contains(side);
        let is_allowed =
            |side: &usize| self.task.grids.options.known_side().is_none_or(|it| it == *side);
        sides.into_iter().filter(fits).filter(is_allowed).collect()
    }

    /// Every window that holds the cell. A sound puzzle has at most one blank row at its top.
    fn windows(&self, side: usize, row: usize, column: usize) -> impl Iterator<Item = Window> {
        let boxes = self.task.grids.options.shape(side, Boxes::Usual).ok().and_then(Shape::boxes);
        let (height, width) = boxes.unwrap_or((side, side));
        let axes = move |runs: &[usize], firsts: &[usize], line: usize| {
            let pairs = runs.iter().flat_map(|&run| firsts.iter().map(move |&first| (run, first)));
            let axes = BTreeSet::from_iter(pairs).into_iter().map(|(run, first)| Axis {
                first,
                side,
                run,
            });
            Vec::from_iter(axes.filter(|axis| axis.lines().any(|it| it == line)))
        };
        let rows =
            axes(&[side, height, 1], &[0, row.saturating_sub(2), row.saturating_sub(1), row], row);
        let columns =
            axes(&[side, width], &Vec::from_iter(column.saturating_sub(2 * side)..=column), column);
        let windows = rows.into_iter().flat_map(move |rows| {
            columns.clone().into_iter().map(move |columns| Window { rows, columns })
        });
        windows.filter(|window| {
            window.columns.last() <= self.sheet.width && window.rows.last() < self.sheet.height + 2
        })
    }

    /// Whether cells that no grid holds lie right above, below, left and right of the window.
    fn touches(&self, window: Window) -> [bool; 4] {
        let (sheet, is_loose) = (self.sheet, |it| matches!(it, Use::Cell | Use::Unplaced));
        let Window { rows, columns } = window;
        [
            rows.first > 0 && window.row_has(sheet, rows.first - 1, is_loose),
            window.row_has(sheet, rows.last() + 1, is_loose),
            columns.first > 0 && window.column_has(sheet, columns.first - 1, is_loose),
            window.column_has(sheet, columns.last() + 1, is_loose),
        ]
    }

    /// The windows right above, below, left and right.
    fn neighbours(window: Window) -> [Option<Window>; 4] {
        let [above, below] =
            window.rows.neighbours().map(|rows| Some(Window { rows: rows?, ..window }));
        let [left, right] =
            window.columns.neighbours().map(|it| Some(Window { columns: it?, ..window }));
        [above, below, left, right]
    }

    /// Whether the window cuts through no other grid: each cell that touches it belongs to a
    /// neighbouring grid of its own.
    fn cuts_no_grid(&self, window: Window) -> bool {
        let has_no_repeats = |window: Window| {
            let row =
                |row| Vec::from_iter(window.columns.lines().map(|it| self.sheet.text(row, it)));
            window.rows.lines().filter(|&it| has_repeat(&row(it))).nth(1).is_none()
        };
        let is_grid = |window: Window| {
            let is_filled = window.used_edges(self.sheet).iter().filter(|&&it| it).count() >= 2
                && window
                    .rows
                    .lines()
                    .filter(|&row| window.row_has(self.sheet, row, |it| it == Use::Cell))
                    .count()
                    * 3
                    >= 2 * window.side()
                && window
                    .columns
                    .lines()
                    .filter(|&it| window.column_has(self.sheet, it, |it| it == Use::Cell))
                    .count()
                    * 3
                    >= 2 * window.side();
            is_filled
                && has_no_repeats(window)
                && window.is_possible(self.sheet)
                && is_free_of_clashes(&window.read(self.sheet, self.task.grids))
        };
        let (touches, neighbours) = (self.touches(window), Placer::neighbours(window));
        let are_neighbours_grids =
            (1..4).all(|nth| !touches[nth] || neighbours[nth].is_some_and(is_grid));
        // Cells right above the window, a broken grid or a number as title, are allowed only if the
        // window is sound.
        let is_sound_despite_cells_above = || {
            let unplaced = self.sheet.rows[window.rows.first - 1].with_use(Use::Unplaced).count();
            (touches[1] || unplaced == 1)
                && window.side() >= 9
                && has_no_repeats(window)
                && is_sound(&window.read(self.sheet, self.task.grids))
        };
        are_neighbours_grids
            && window.is_possible(self.sheet)
            && (!touches[0] || is_sound_despite_cells_above())
    }

    /// Whether the window may be a corner of a larger grid, as a sound 4x4 may be of a 9x9: the
    /// sheet has digits too large for the window, and another cell lies within two fields of it.
    fn may_be_a_corner(&self, window: Window) -> bool {
        let Window { rows, columns } = window;
        let around = |axis: Axis| axis.first.saturating_sub(2)..axis.last() + 3;
        let is_other = |row, column| {
            matches!(self.sheet.use_of(row, column), Use::Cell | Use::Unplaced)
                && !(rows.span().contains(&row) && columns.span().contains(&column))
        };
        window.side() < self.largest.min(9)
            && around(rows).any(|row| around(columns).any(|it| is_other(row, it)))
    }

    /// Whether a window that is no sound puzzle is clearly not a part of something larger.
    fn stands_alone(&self, window: Window, fit: Fit) -> bool {
        let (sheet, Window { rows, columns }) = (self.sheet, window);
        let is_clear = self.touches(window) == [false; 4];
        let has_gutters = rows.run < rows.side || columns.run < columns.side;
        if window.used_edges(sheet) == [true; 4] && !has_gutters {
            let comes_out_even =
                sheet.height.is_multiple_of(window.side()) && sheet.width == window.side();
            return is_clear
                || fit == Fit::Undetermined && comes_out_even
                || self.has_sound_neighbour(window);
        }
        // A window with a blank edge or gutters needs row labels, or a sheet with no other cells.
        is_clear && (self.has_labels(window) || self.holds_every_cell(window))
    }

    fn holds_every_cell(&self, window: Window) -> bool {
        let is_cell = |it: &Use| matches!(it, Use::Cell | Use::Unplaced | Use::Placed);
        let inside = window.places().filter(|&(row, it)| is_cell(&self.sheet.use_of(row, it)));
        inside.count()
            == self.sheet.rows.iter().flat_map(|row| &row.uses).filter(|it| is_cell(it)).count()
    }

    fn has_labels(&self, window: Window) -> bool {
        let left = window.columns.first.checked_sub(1);
        left.is_some_and(|left| {
            window.rows.lines().all(|row| self.sheet.use_of(row, left) == Use::Heading)
        })
    }

    fn has_sound_neighbour(&self, window: Window) -> bool {
        let touching =
            self.touches(window).into_iter().zip(Placer::neighbours(window)).filter(|it| it.0);
        touching.into_iter().all(|(_, other)| {
            other.is_some_and(|it| is_sound(&it.read(self.sheet, self.task.grids)))
        })
    }

    /// Whether the window's blank top or bottom row is really a spacer, an empty row between two
    /// grids. The grid is then a row short, and the spacer must not make up for that.
    fn includes_a_spacer(&self, window: Window) -> bool {
        let (sheet, [top, bottom, ..]) = (self.sheet, window.used_edges(self.sheet));
        let is_below_grid = window.rows.first > 0
            && window.row_has(sheet, window.rows.first - 1, |it| it == Use::Placed);
        let is_used = |row: &usize| {
            window.row_has(sheet, *row, |it| matches!(it, Use::Cell | Use::Unplaced | Use::Placed))
        };
        let has_spacers = || {
            let used = (0..sheet.height).find(is_used).zip((0..sheet.height).rfind(is_used));
            // Without spacers, the used rows are a multiple of the side, less up to two blank ones
            // at the ends. Two grids with a spacer and a missing row look the same, so a span of up
            // to two grids counts as having spacers.
            used.is_some_and(|(first, last)| {
                (last - first + 3) % window.side() > 2 || last - first < 2 * window.side()
            })
        };
        (!top && is_below_grid || !bottom && self.touches(window)[1])
            && !self.task.is_partial
            && has_spacers()
    }

    fn has_heading_at_edge(&self, window: Window) -> bool {
        let is_other = |it| it != Use::Heading;
        [window.rows.first, window.rows.last()]
            .into_iter()
            .any(|it| !window.row_has(self.sheet, it, is_other))
            || !window.column_has(self.sheet, window.columns.first, is_other)
    }

    /// The index of the best pinned reading: one with no heading on its edge, then a readable one,
    /// then the largest. `None` if there is a tie.
    fn best_pinned(&self, readings: &[(Fit, Window, Record)]) -> Option<usize> {
        let pinned = readings.iter().enumerate().filter(|(_, (fit, window, record))| {
            self.is_pinned(*window) && (*fit == Fit::Sound || self.is_one_grid(*window, record))
        });
        let rank = |(_, window, record): &(Fit, Window, Record)| {
            (!self.has_heading_at_edge(*window), record.puzzle.is_ok(), window.side())
        };
        let best = pinned.clone().map(|(_, reading)| rank(reading)).max()?;
        let mut best = pinned.filter(|(_, reading)| rank(reading) == best);
        best.next().filter(|_| best.next().is_none()).map(|(nth, _)| nth)
    }

    /// Whether the sheet shows each edge of the window: by something written on the edge, by labels
    /// or headings, or by the size of the file.
    fn is_pinned(&self, window: Window) -> bool {
        let (sheet, Window { rows, columns }) = (self.sheet, window);
        let [top, bottom, left, right] = window.used_edges(sheet);
        let is_heading = |row, column| sheet.use_of(row, column) == Use::Heading;
        let has_labels = self.has_labels(window);
        let has_heading =
            rows.first > 0 && columns.lines().all(|it| is_heading(rows.first - 1, it));
        // A text file exactly as wide as the grid shows even blank edges, by its delimiters. A
        // workbook does not store blank edges.
        let is_stated = sheet.width == window.side() + usize::from(has_labels)
            && !sheet.is_trimmed
            && self.task.grids.options.format != InputFormat::Xlsx;
        let are_rows_pinned = has_labels
            || (top || has_heading || is_stated && rows.first == 0 && self.task.is_first)
                && (bottom || is_stated && rows.last() + 1 == sheet.height);
        let are_columns_pinned = has_heading
            || (left || has_labels) && right
            || is_stated && columns.last() + 1 == sheet.width;
        // An 8x8 may be a 9x9 that has lost a row and has a blank column.
        let is_usual = USUAL_SIDES.contains(&window.side())
            || self.task.grids.options.known_side().is_some()
            || is_stated && (self.largest == window.side() || self.largest == 0);
        are_rows_pinned && are_columns_pinned && is_usual && rows.last() < sheet.height
    }

    /// Whether a window that is no sound puzzle is one grid all the same, and not a smaller one
    /// with its margins, or parts of several.
    fn is_one_grid(&self, window: Window, record: &Record) -> bool {
        let words =
            window.places().filter(|&(row, column)| self.sheet.use_of(row, column) == Use::Words);
        match &record.puzzle {
            Ok(puzzle) => {
                puzzle.values().iter().any(|&it| usize::from(it) + 2 >= window.side())
                    || puzzle.values().iter().filter(|&&it| it > 0).count() < window.side().min(12)
                        && (window.side() <= 9 || self.holds_every_cell(window))
            }
            Err(_) => {
                window.used_edges(self.sheet) == [true; 4]
                    && words.count() <= 2
                    && (window.side() == self.task.likely_side()
                        || window.side().abs_diff(self.largest) <= 1)
            }
        }
    }
}

//! Cuts a run of rows into grids, so that a missing or extra row spoils one grid and no other.
//!
//! Empty lines and borders are the first guide, though they may separate bands as well as grids.
//! Where they do not decide, the cut is made where the puzzles come out sound.

use super::grid::{self, band_height};
use super::reading::Reading;
use super::rows::{Row, rows};
use crate::cause::{Cause, Unreadable};
use crate::layout::found::{Found, Kind, Layout, Task, samurai};
use crate::layout::soundness::{Fit, fit, is_free_of_clashes, is_sound};
use crate::record::Record;

pub fn lay_out(task: Task) -> Layout {
    let reading = Reading::choose(&task);
    let rows = rows(task.lines, reading);
    let mut stack = Stack {
        task,
        reading,
        rows: &rows,
        layout: Layout::default(),
        has_grid: task.last_side.is_some(),
    };
    if let Some(fault) = stack.samurai() {
        stack.refuse(rows.len(), fault);
    }
    let kept = if task.is_partial { 3 * reading.side } else { 0 };
    while stack.rows.len() > kept {
        let header = stack.take_titles();
        if !stack.rows.is_empty() {
            stack.take_grid(header);
        }
    }
    if !task.is_partial {
        stack.take_words_before(task.lines.len(), Found::Title);
    }
    stack.layout
}

struct Stack<'a> {
    task: Task<'a>,
    reading: Reading,
    /// The rows that have not been taken yet.
    rows: &'a [Row<'a>],
    layout: Layout,
    /// Whether the input has had a grid, so that a stray row may be its footer.
    has_grid: bool,
}

impl<'a> Stack<'a> {
    fn samurai(&self) -> Option<Unreadable> {
        let may_be_samurai =
            self.rows.len() == 21 && self.task.grids.options.known_side().is_none();
        let longest =
            |row: &Row<'a>| row.line.splits().into_iter().max_by_key(Vec::len).unwrap_or_default();
        let rows = may_be_samurai.then(|| Vec::from_iter(self.rows.iter().map(longest)))?;
        samurai(&Vec::from_iter(rows.iter().map(Vec::as_slice)))
    }

    /// Takes the headings, dates and counts above a grid. If they give the sides of its boxes, as
    /// `6 2 3` does, it returns those.
    fn take_titles(&mut self) -> Option<(usize, usize)> {
        let (side, mut count) = (self.reading.side, 0);
        while self.rows.get(count).is_some_and(|row| row.may_be_title() && !self.starts_grid(count))
        {
            count += 1;
        }
        let is_footer = count == self.rows.len() && self.has_grid;
        let is_above_grid = self
            .rows
            .get(count..count + side)
            .is_some_and(|it| it.iter().all(|row| row.has_right_length))
            && (self.ends_at(count, side) || self.fit_at(count) > Fit::Broken);
        if count == 0 || !(is_footer || is_above_grid || count >= 3 && self.has_grid) {
            return None;
        }
        let words = self.rows[..count]
            .iter()
            .filter(|row| !row.is_heading)
            .flat_map(|row| row.line.words());
        let numbers =
            Vec::from_iter(words.filter_map(|word| word.parse::<u8>().ok().map(usize::from)));
        let boxes = numbers
            .windows(2)
            .find(|it| it[0] > 1 && it[1] > 1 && it[0] * it[1] == side)
            .filter(|_| numbers.len() <= 4);
        for _ in 0..count {
            let row = &self.advance(1)[0];
            if !row.is_heading && boxes.is_none() {
                self.layout.found.push(Found::Title(row.line.number, row.line.raw().to_owned()));
            }
        }
        boxes.map(|pair| (pair[0], pair[1]))
    }

    /// Whether a row that counts up is the first of its grid, and not a heading.
    fn starts_grid(&self, start: usize) -> bool {
        let side = self.reading.side;
        self.rows[start].has_right_length
            && self.rows.len() >= start + side
            && (self.fit_at(start) == Fit::Sound
                && (self.ends_at(start, side) || self.fit_at(start + side) > Fit::Broken)
                || !self.ends_at(start + 1, side) && self.fit_at(start + 1) <= self.fit_at(start))
    }

    /// Makes records of the first rows: a grid's worth, unless the next grid starts elsewhere.
    fn take_grid(&mut self, header: Option<(usize, usize)>) {
        let (side, count) = (self.reading.side, self.rows.len());
        let comes_out_even = !self.task.is_partial
            && count.is_multiple_of(side)
            && band_height(&self.rows[..side]).is_some();
        if self.ends_at(0, side) || comes_out_even && count <= 2 * side || side > 36 {
            return self.emit(side.min(count), header);
        }
        // A wide gap or words, followed by a whole solvable grid, end this grid whatever its
        // length.
        let is_end = |&length: &usize| {
            let headings = self.rows[length..].iter().take(1).filter(|row| row.is_heading).count();
            self.has_wider_gap_after(0, length)
                && [0, headings].iter().any(|it| {
                    length + it < count
                        && self.fit_at(length + it) >= Fit::Undetermined
                        && self.ends_at(length + it, side)
                })
        };
        if let Some(length) = (side.div_ceil(2)..count.min(side + 3)).find(is_end) {
            return self.emit(length, header);
        }
        let (own, next) = (self.fit_at(0), self.fit_at(side));
        // Look for the next grid's start. If this grid is not broken, look only two rows either
        // way, since a cut further off more likely means that the next grid is at fault.
        let reach = if own > Fit::Broken { 2 } else { side - 1 };
        let lengths = (1..=reach).flat_map(|distance| [side - distance, side + distance]);
        let lengths = Vec::from_iter(
            lengths.filter(|&it| it <= count.min(side + side / 2) && next < Fit::Sound),
        );
        let best =
            lengths.iter().map(|&length| (length, self.fit_at(length))).rev().max_by_key(|it| it.1);
        match best.filter(|&(_, fit)| fit > next && fit >= own && fit >= Fit::Undetermined) {
            Some((length, fit)) if fit == own && length < count && !self.ends_at(0, length) => {
                // Either grid could be the one that has gained or lost a row, so neither is safe.
                let words = "this grid or its neighbour has a row too many or too few; part them with an empty line";
                for length in [length, side] {
                    self.refuse(length, Unreadable::of(Cause::Ambiguous, words));
                }
            }
            Some((length, _)) => self.emit(length, header),
            None => {
                let parted = lengths
                    .into_iter()
                    .find(|&it| own == Fit::Broken && self.has_wider_gap_after(0, it));
                self.emit(parted.unwrap_or(side.min(count)), header);
            }
        }
    }

    /// Whether `length` rows from `start` are followed by the block's end, by a wider gap, or by
    /// one last line that may be a footer.
    fn ends_at(&self, start: usize, length: usize) -> bool {
        let is_last = |count| !self.task.is_partial && start + length + count == self.rows.len();
        is_last(0)
            || self.has_wider_gap_after(start, length)
            || is_last(1) && self.rows[start + length].may_be_title()
    }

    /// Whether the gap after `length` rows from `start` is wider than every gap among them.
    fn has_wider_gap_after(&self, start: usize, length: usize) -> bool {
        let next = self.rows.get(start + length);
        next.is_some_and(|next| {
            self.rows[start + 1..start + length].iter().all(|row| row.gap < next.gap)
                && next.gap > 0
        })
    }

    /// The worst fit among the grids abreast that start at this row. The end of the rows counts as
    /// sound.
    fn fit_at(&self, start: usize) -> Fit {
        match self
            .rows
            .get(start..start + self.reading.side)
            .filter(|rows| band_height(rows).is_some())
        {
            Some(rows) => grid::read(rows, self.reading, None, self.task.grids)
                .iter()
                .map(fit)
                .min()
                .unwrap_or(Fit::Broken),
            None if start == self.rows.len() => Fit::Sound,
            None => Fit::Broken,
        }
    }

    /// Reads the first `length` rows as a grid, or as several abreast.
    fn emit(&mut self, length: usize, header: Option<(usize, usize)>) {
        let is_alone = !self.layout.found.iter().any(|it| matches!(it, Found::Grid(_)));
        let rows = self.advance(length);
        let mut records = grid::read(rows, self.reading, header, self.task.grids);
        if self.task.last_side.is_some_and(|last| last != self.reading.side) {
            records.iter_mut().for_each(Record::mark_unexplained);
        }
        // The grid is certainly over if it has all its rows, and the block's last line is the first
        // empty line or words since its top. That line cannot be a gap between bands.
        let lines = &self.task.lines[rows[0].index..];
        let is_over = lines.iter().position(|(kind, _)| matches!(kind, Kind::Empty | Kind::Words))
            == Some(lines.len() - 1)
            && rows.len() == self.reading.side;
        self.layout.is_settled = match is_alone {
            true if rows[0].is_heading => self.reading.side >= 9 && records.iter().all(is_sound),
            true => {
                is_over && self.reading.side == self.task.likely_side()
                    || records.iter().all(is_free_of_clashes)
            }
            false => is_over && records.iter().all(is_sound),
        };
        self.layout.found.extend(records.into_iter().map(Found::Grid));
        self.has_grid = true;
    }

    fn refuse(&mut self, length: usize, fault: Unreadable) {
        let line = self.advance(length)[0].line.number;
        self.layout.found.push(Found::Grid(Record::new(line, Err(fault))));
        self.layout.is_settled = false;
    }

    /// Takes the first rows, and passes on the words above and among them.
    fn advance(&mut self, length: usize) -> &'a [Row<'a>] {
        let (taken, left) = self.rows.split_at(length);
        self.take_words_before(taken[0].index, Found::Title);
        self.take_words_before(taken[length - 1].index + 1, Found::Note);
        self.rows = left;
        taken
    }

    fn take_words_before(&mut self, end: usize, kind: fn(u64, String) -> Found) {
        let lines =
            self.task.lines[self.layout.lines..end].iter().filter(|(kind, _)| *kind == Kind::Words);
        self.layout.found.extend(lines.map(|(_, line)| kind(line.number, line.raw().to_owned())));
        self.layout.lines = end;
    }
}

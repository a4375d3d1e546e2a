//! The canonical form of a 9x9 in which no digit repeats in a row or a column.
//!
//! Two ideas keep the list of partial arrangements short.
//!
//! Columns of one stack that are blank in all the rows so far are *tied*: their order is left open. So
//! is the order of stacks that are all blank. A later row settles them, by sorting.
//!
//! A digit that has not come up yet is *fresh*. Fresh digits get the next labels from left to right,
//! whichever they are, so rows can be compared with one mark, `F`, for them all. If the first row is
//! `... ... .12`, its columns tie like this, and a second row is sorted within the ties:
//!
//! ```text
//! tied        (aaa bbb) ...
//! second row   F.2 .F.  F..
//! its key      ..F .2F  F..     which is  ..3 .24 5..
//! ```
//!
//! Only the rows with the least key are then placed. Where fresh digits tie, each of their orders is
//! kept, since each labels them differently.

use std::array::from_fn;

use super::stack_sorting::{FRESH, sorting};
use super::{Transformation, factorial, full_grid};
use crate::{Puzzle, Shape};

/// A line's nine values, padded so that any four bits are a valid index.
pub type Line = [u8; 16];
/// The nine rows, and then the nine columns, which are the rows of the transposed grid.
pub type Lines = [Line; 18];
/// A bit for each of the [`Lines`].
type LineSet = u32;

const NINE_LINES: LineSet = 0o777;
const FIRST_OF_EACH_BAND: LineSet = 0o111_111;

/// An arrangement in which the first rows have been chosen.
#[derive(Clone, Copy)]
pub struct Partial {
    /// The label for each value: 0 for a blank, and [`FRESH`] for a digit that has none yet.
    labels: [u8; 16],
    /// The lines that may become the next row.
    choices: LineSet,
    unused: LineSet,
    /// The chosen lines.
    rows: [u8; 9],
    columns: [[u8; 3]; 3],
    /// How many of the first columns of each stack are tied. The first stacks with 3 are tied too.
    tied: [u8; 3],
    last_label: u8,
}

/// A transformation that gives the least string, and how many arrangements give it. `None` if a digit
/// repeats in a line.
pub fn least(puzzle: &Puzzle) -> Option<(Transformation, u64)> {
    let values: &[u8; 81] = puzzle.values().try_into().ok()?;
    let (lines, blank) = (lines_of(values), blank_lines(values)?);
    let (mut partials, mut first_depth) = (Vec::with_capacity(32), 0);
    if values.contains(&0) || !puzzle.clashes().is_empty() {
        partials.extend([0, 9].map(|first| Partial::start(NINE_LINES << first, blank)));
    } else {
        full_grid::add_openings(&lines, &mut partials);
        first_depth = 1;
    }

    let (mut longer, mut winners) = (Vec::with_capacity(32), Vec::with_capacity(32));
    for depth in first_depth..9 {
        find_least_rows(&partials, &lines, blank, &mut winners);
        longer.clear();
        for &(partial, row) in &winners {
            let mut partial = partials[partial];
            partial.choose(row, depth, blank);
            partial.add_each_order(&lines[row], &mut longer);
        }
        std::mem::swap(&mut partials, &mut longer);
    }

    let Partial { labels, rows, columns, tied, .. } = partials[0];
    let (is_transposed, rows) = (rows[0] >= 9, rows.map(|line| line % 9));
    // Each partial stands for all the orders of its blank lines and blank stacks.
    let in_groups = (0..6).map(|group| factorial((blank >> (3 * group) & 7).count_ones() as usize));
    let count = partials.len() as u64 * in_groups.product::<u64>() * factorial(tied_stacks(tied));
    let orders = [&rows, columns.as_flattened()];
    Some((Transformation::new(Shape::CLASSIC, is_transposed, orders, &labels), count))
}

fn lines_of(values: &[u8; 81]) -> Lines {
    let mut lines = [[0; 16]; 18];
    for (row, values) in values.chunks_exact(9).enumerate() {
        lines[row][..9].copy_from_slice(values);
        values.iter().enumerate().for_each(|(column, &value)| lines[9 + column][row] = value);
    }
    lines
}

/// The lines that have no given, or `None` if a digit repeats in some line.
fn blank_lines(values: &[u8; 81]) -> Option<LineSet> {
    let (mut in_line, mut total) = ([0_u32; 18], 0);
    for (row, values) in values.chunks_exact(9).enumerate() {
        for (column, value) in values.iter().enumerate() {
            let digit = 1 << value >> 1;
            (in_line[row], in_line[9 + column]) =
                (in_line[row] | digit, in_line[9 + column] | digit);
            total += digit;
        }
    }
    // Each given is in two lines. A repeat adds to the total, and not to its line's set.
    let blank = in_line.iter().rev().fold(0, |set, &digits| set << 1 | LineSet::from(digits == 0));
    (in_line.iter().sum::<u32>() == 2 * total).then_some(blank)
}

/// Fills `winners` with each partial's index and each of its choices, where the key is the least.
fn find_least_rows(
    partials: &[Partial],
    lines: &Lines,
    blank: LineSet,
    winners: &mut Vec<(usize, usize)>,
) {
    // No row is less than a blank one.
    let contenders = if partials.iter().any(|it| it.choices & blank != 0) { blank } else { !0 };
    let mut least = u64::MAX;
    for (index, partial) in partials.iter().enumerate() {
        let mut choices = partial.choices & contenders;
        while choices != 0 {
            let row = choices.trailing_zeros() as usize;
            choices &= choices - 1;
            let key = partial.key(&lines[row]);
            if key < least {
                least = key;
                winners.clear();
            }
            if key == least {
                winners.push((index, row));
            }
        }
    }
}

impl Partial {
    fn start(unused: LineSet, blank: LineSet) -> Partial {
        Partial {
            labels: from_fn(|value| if value == 0 { 0 } else { FRESH }),
            choices: without_later_blanks(unused, blank),
            unused,
            rows: [0; 9],
            columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
            tied: [3; 3],
            last_label: 0,
        }
    }

    /// The partial with a full line as its first row, and only one choice for its second.
    pub fn opening(lines: &Lines, [first, second]: [usize; 2], columns: [[u8; 3]; 3]) -> Partial {
        let start = Partial::start(NINE_LINES << (first / 9 * 9), 0);
        let mut partial = Partial { columns, tied: [0; 3], ..start };
        partial.choose(first, 0, 0);
        partial.label(&lines[first]);
        Partial { choices: 1 << second, ..partial }
    }

    #[inline(always)]
    fn label_in(&self, line: &Line, column: u8) -> u8 {
        self.labels[usize::from(line[usize::from(column & 15)] & 15)]
    }

    /// The labels that the line has in a stack, with four bits for each.
    #[inline(always)]
    fn labels_in(&self, line: &Line, stack: usize) -> u16 {
        let label = |nth: usize| u16::from(self.label_in(line, self.columns[stack][nth]));
        label(0) << 8 | label(1) << 4 | label(2)
    }

    /// The least string that the line can be as the next row, with four bits for each cell.
    #[inline(always)]
    fn key(&self, line: &Line) -> u64 {
        let key = |stack| u64::from(sorting(self.labels_in(line, stack), self.tied[stack]).labels);
        let keys = [key(0), key(1), key(2)];
        let [a, b, c] = if self.tied[1] == 3 { sorted(keys, tied_stacks(self.tied)) } else { keys };
        a << 24 | b << 12 | c
    }

    fn has_ties(&self) -> bool {
        (self.tied[0] | self.tied[1] | self.tied[2]) > 1
    }

    /// Makes the line the next row, and finds the choices for the row after it.
    fn choose(&mut self, line: usize, depth: usize, blank: LineSet) {
        self.rows[depth] = line as u8;
        self.unused &= !(1 << line);
        let rest_of_band = self.unused & 7 << (line / 3 * 3);
        let allowed = if rest_of_band == 0 { self.unused } else { rest_of_band };
        self.choices = without_later_blanks(allowed, blank);
    }

    /// Adds a partial for each order of the tied columns that gives the line its least string.
    #[inline(always)]
    fn add_each_order(mut self, line: &Line, out: &mut Vec<Partial>) {
        if !self.has_ties() {
            self.label(line);
            return out.push(self);
        }
        let (were_tied, stacks_were_tied) = (self.tied, tied_stacks(self.tied));
        let sort = |stack| sorting(self.labels_in(line, stack), were_tied[stack]);
        let mut stacks = [sort(0), sort(1), sort(2)];
        for (columns, stack) in self.columns.iter_mut().zip(&stacks) {
            *columns = stack.reordered(*columns);
        }
        for (one, other) in [(0, 1), (1, 2), (0, 1)] {
            if other < stacks_were_tied && stacks[one].labels > stacks[other].labels {
                stacks.swap(one, other);
                self.columns.swap(one, other);
            }
        }
        self.tied = [stacks[0].blanks, stacks[1].blanks, stacks[2].blanks];

        let first = out.len();
        out.push(self);
        for (nth, stack) in stacks.iter().enumerate().filter(|(_, it)| it.fresh > 1) {
            // The fresh digits are the last of those that were tied.
            let fresh = usize::from(were_tied[nth] - stack.fresh)..usize::from(were_tied[nth]);
            add_permutations(out, first, fresh, |it, one, other| it.columns[nth].swap(one, other));
        }
        // Two stacks with equal labels have only blanks and fresh digits.
        let is_like_middle =
            |nth: usize| nth < stacks_were_tied && stacks[nth].labels == stacks[1].labels;
        if stacks_were_tied > 1 && stacks[1].labels != 0 {
            let equal = usize::from(!is_like_middle(0))..2 + usize::from(is_like_middle(2));
            add_permutations(out, first, equal, |it, one, other| it.columns.swap(one, other));
        }
        out[first..].iter_mut().for_each(|partial| partial.label(line));
    }

    /// Gives the line's fresh digits the next labels, from left to right.
    #[inline(always)]
    fn label(&mut self, line: &Line) {
        if self.last_label == 9 {
            return;
        }
        for &column in self.columns.as_flattened() {
            let label = &mut self.labels[usize::from(line[usize::from(column & 15)] & 15)];
            let is_fresh = *label == FRESH;
            self.last_label += u8::from(is_fresh);
            *label = if is_fresh { self.last_label } else { *label };
        }
    }
}

/// Adds copies of the partials from `first` on, with the `places` in each of their other orders.
#[inline(always)]
fn add_permutations(
    out: &mut Vec<Partial>,
    first: usize,
    places: std::ops::Range<usize>,
    swap: impl Fn(&mut Partial, usize, usize),
) {
    for last in places.start + 1..places.end {
        for index in first..out.len() {
            for other in places.start..last {
                let mut copy = out[index];
                swap(&mut copy, other, last);
                out.push(copy);
            }
        }
    }
}

/// Of several blank lines in one band, keeps the first. The others would give the same.
fn without_later_blanks(lines: LineSet, blank: LineSet) -> LineSet {
    let blank = lines & blank;
    let (first, second) = (blank & FIRST_OF_EACH_BAND, blank & FIRST_OF_EACH_BAND << 1);
    lines & !(blank & (first << 1 | first << 2 | second << 1))
}

fn tied_stacks(tied: [u8; 3]) -> usize {
    tied.iter().filter(|&&count| count == 3).count()
}

/// Sorts the first two of three numbers, or all if `count` is 3.
#[inline(always)]
fn sorted([a, b, c]: [u64; 3], count: usize) -> [u64; 3] {
    let (low, high) = (a.min(b), a.max(b));
    if count < 3 { [low, high, c] } else { [low.min(c), c.max(low).min(high), high.max(c)] }
}

//! One way to rearrange a grid and rename its digits.

use std::fmt;

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use super::{Untransformable, require_no_rules};
use crate::words::joined;
use crate::{Cell, Digit, DigitSet, Markings, Puzzle, Shape};

/// An order of the numbers from 0 up to a grid's side. The rest is not used.
type Order = [u8; Shape::MAX_SIDE + 1];

const UNCHANGED: Order = {
    let (mut order, mut nth) = ([0; _], 0);
    while nth < order.len() {
        order[nth] = nth as u8;
        nth += 1;
    }
    order
};

/// A change that turns any puzzle into an equivalent one. The grid is first transposed, if at all.
/// Then its rows and columns are put in a new order, and its digits are renamed.
///
/// It displays as `transposed, rows 2 1 3 4, columns 3 4 1 2, digits 4 1 2 3`, counted from 1.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Transformation {
    shape: Shape,
    is_transposed: bool,
    rows: Order,
    columns: Order,
    /// The new value for each old one. A blank stays 0.
    values: Order,
}

impl Transformation {
    /// `labels` has the new value for each old one from 0. The digits whose label is out of range get
    /// the labels that are left, in order.
    #[inline]
    pub(super) fn new(
        shape: Shape,
        is_transposed: bool,
        [rows, columns]: [&[u8]; 2],
        labels: &[u8],
    ) -> Transformation {
        let side = shape.side();
        let mut it = Transformation { is_transposed, ..Transformation::identity(shape) };
        it.rows[..side].copy_from_slice(&rows[..side]);
        it.columns[..side].copy_from_slice(&columns[..side]);
        let is_label = |label: &u8| (1..=side).contains(&usize::from(*label));
        let mut last = labels[..=side].iter().filter(|it| is_label(it)).count() as u8;
        for (value, label) in it.values[1..=side].iter_mut().zip(&labels[1..]) {
            last += u8::from(!is_label(label));
            *value = if is_label(label) { *label } else { last };
        }
        it
    }

    fn identity(shape: Shape) -> Transformation {
        let (rows, columns, values) = (UNCHANGED, UNCHANGED, UNCHANGED);
        Transformation { shape, is_transposed: false, rows, columns, values }
    }

    /// An endless run of random transformations, in which each possible one is as likely as any
    /// other. Within a release, a seed gives the same ones on any machine.
    ///
    /// ```
    /// use ninefold::{Puzzle, Transformation};
    ///
    /// let puzzle: Puzzle = "...3 .4.. ..2. 2...".parse()?;
    /// for transformation in Transformation::random(puzzle.shape(), 7).take(3) {
    ///     let shuffled = transformation.apply(&puzzle)?;
    ///     assert_eq!(shuffled.canonical()?.puzzle(), puzzle.canonical()?.puzzle());
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn random(shape: Shape, seed: u64) -> impl Iterator<Item = Transformation> {
        let (mut random, side) = (ChaCha8Rng::seed_from_u64(seed), shape.side());
        // Without boxes, any line may go anywhere.
        let (box_rows, box_columns) = shape.boxes().unwrap_or((1, 1));
        std::iter::repeat_with(move || {
            let mut values = UNCHANGED;
            values[1..=side].shuffle(&mut random);
            Transformation {
                shape,
                is_transposed: box_rows == box_columns && random.random(),
                rows: random_order(side, box_rows, &mut random),
                columns: random_order(side, box_columns, &mut random),
                values,
            }
        })
    }

    /// Whether rows become columns first.
    pub fn is_transposed(&self) -> bool {
        self.is_transposed
    }

    /// For each new row, the row that it was after any transposing. They count from 0.
    pub fn rows(&self) -> &[u8] {
        &self.rows[..self.shape.side()]
    }

    /// For each new column, the column that it was after any transposing. They count from 0.
    pub fn columns(&self) -> &[u8] {
        &self.columns[..self.shape.side()]
    }

    /// What each digit from 1 becomes.
    pub fn digits(&self) -> &[u8] {
        &self.values[1..=self.shape.side()]
    }

    /// The transformation that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Transformation {
        let invert = |order: &Order| {
            let mut inverse = UNCHANGED;
            order.iter().zip(0..).for_each(|(&old, new)| inverse[usize::from(old)] = new);
            inverse
        };
        let (rows, columns) = (invert(&self.rows), invert(&self.columns));
        let (rows, columns) = if self.is_transposed { (columns, rows) } else { (rows, columns) };
        Transformation { rows, columns, values: invert(&self.values), ..*self }
    }

    /// The equivalent puzzle, with its restrictions. To transform a solution, give it as a puzzle.
    pub fn apply(&self, puzzle: &Puzzle) -> Result<Puzzle, Untransformable> {
        require_no_rules(puzzle)?;
        self.require_shape(puzzle.shape())?;
        let mut new = Puzzle::blank(self.shape);
        // With a constant side, the compiler unrolls the loops.
        match self.shape.side() {
            9 => self.move_values(9, puzzle.values(), new.values_mut()),
            side => self.move_values(side, puzzle.values(), new.values_mut()),
        }
        if puzzle.has_restrictions() {
            for cell in self.shape.cells() {
                new.keep(cell, self.renamed(puzzle.restriction(self.source_of(cell))));
            }
        }
        Ok(new)
    }

    /// A player's entries and notes, for the equivalent puzzle.
    pub fn apply_to_markings(&self, markings: &Markings) -> Result<Markings, Untransformable> {
        self.require_shape(markings.shape())?;
        let mut new = Markings::new(self.shape);
        for cell in self.shape.cells() {
            let source = self.source_of(cell);
            let entry = self.renamed(markings.entry(source).into_iter().collect()).iter().next();
            new.set_entry(cell, entry)
                .and_then(|()| new.set_notes(cell, self.renamed(markings.notes(source))))
                .map_err(|_| Untransformable::OtherShape)?;
        }
        Ok(new)
    }

    fn require_shape(&self, shape: Shape) -> Result<(), Untransformable> {
        if shape == self.shape { Ok(()) } else { Err(Untransformable::OtherShape) }
    }

    #[inline(always)]
    fn move_values(&self, side: usize, old: &[u8], new: &mut [u8]) {
        let (row_step, column_step) = if self.is_transposed { (1, side) } else { (side, 1) };
        for (new_row, &row) in new.chunks_exact_mut(side).zip(&self.rows) {
            for (value, &column) in new_row.iter_mut().zip(&self.columns) {
                let index = usize::from(row) * row_step + usize::from(column) * column_step;
                *value = self.values[usize::from(old[index])];
            }
        }
    }

    fn source_of(&self, cell: Cell) -> Cell {
        let (row, column) = (self.rows[cell.row()].into(), self.columns[cell.column()].into());
        if self.is_transposed { Cell::new(column, row) } else { Cell::new(row, column) }
    }

    fn renamed(&self, digits: DigitSet) -> DigitSet {
        digits
            .iter()
            .filter_map(|digit| Digit::new(self.values[usize::from(digit.get())]))
            .collect()
    }
}

/// Shuffles the bands or stacks, which have `width` lines each, and the lines within each.
fn random_order(side: usize, width: usize, random: &mut ChaCha8Rng) -> Order {
    let (mut groups, mut order) = (UNCHANGED, UNCHANGED);
    groups[..side / width].shuffle(random);
    for (lines, group) in order[..side].chunks_mut(width).zip(groups) {
        lines.copy_from_slice(&UNCHANGED[usize::from(group) * width..][..width]);
        lines.shuffle(random);
    }
    order
}

impl fmt::Display for Transformation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [rows, columns] =
            [self.rows(), self.columns()].map(|lines| joined(lines.iter().map(|it| it + 1), " "));
        let transposed = if self.is_transposed { "transposed, " } else { "" };
        write!(
            f,
            "{transposed}rows {rows}, columns {columns}, digits {}",
            joined(self.digits(), " ")
        )
    }
}

impl fmt::Debug for Transformation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Transformation({self})")
    }
}

//! The lengths in one grid.

use ninefold::{Digit, Shape};

use crate::art::Room;
use crate::drawing::Point;
use crate::{Item, Layout};

const FINEST: f32 = 0.3;
/// Book printers may drop or roughen a finer line.
const FINEST_IN_A_BOOK: f32 = 0.75;
/// A variant's digits must fit in circles, and beside a cage's total.
const VARIANT_DIGITS: f32 = 0.92;
/// The eye cannot foresee where they run, as it can with boxes.
const JIGSAW_BORDERS: f32 = 1.3;
/// Of a cell. A thicker line would cover a cage's outline and its total.
const THICKEST_IN_A_VARIANT: f32 = 0.11;

/// In plain Sudoku, the cells are all the same size inside, whatever lines bound them. In a variant
/// the lines are evenly spaced instead, so that what is drawn across them stays straight and round.
pub struct Measures {
    shape: Shape,
    /// Of the grid alone, and where it starts among any clues outside it.
    pub width: f32,
    pub corner: Point,
    pub cell: f32,
    pub finest: f32,
    pub thin: f32,
    pub thick: f32,
    pub digit_size: f32,
    pub mark_size: f32,
    pub longest_symbol: usize,
    is_even: bool,
    /// From one pencil mark to the next, and from a cell's middle down to theirs.
    mark_step: Point,
    mark_drop: f32,
}

/// A line's middle, and whether it is thick.
pub type Line = (f32, bool);

impl Measures {
    /// `room` is a variant's. `total` is the width with its outside clues.
    pub fn new(item: &Item, room: Option<Room>, total: f32, layout: &Layout) -> Measures {
        let (shape, is_even, room) =
            (item.puzzle.shape(), room.is_some(), room.unwrap_or_default());
        let (side, (span, corner)) = (shape.side() as f32, room.square(shape.side()));
        let (pitch, width) = (total / span, total * (side / span));
        let finest = if layout.is_book { FINEST_IN_A_BOOK } else { FINEST };
        let thin = (pitch * 0.017).min(0.9).max(finest);
        // The boxes must stand out in a small grid, and in one with many cells.
        let thick =
            (pitch * 0.062).max(width * 0.0052).clamp((pitch * 0.1).min(1.5), 3.2).max(2.8 * thin);
        let boost = if shape.boxes().is_none() { JIGSAW_BORDERS } else { 1.0 };
        let beside_clues = (pitch * THICKEST_IN_A_VARIANT).max(2.0 * thin);
        let thick = if is_even { (thick * boost).min(beside_clues) } else { thick };
        // Boxes that are not square have more thick lines one way. The other way has room to spare.
        let thick_lines = shape.boxes().map_or(1, |(rows, columns)| rows.max(columns)) as f32 + 1.0;
        let cell = (width - thick_lines * thick - (side + 1.0 - thick_lines) * thin) / side;
        let longest_symbol = item.symbols().iter().map(|it| it.chars().count()).max().unwrap_or(1);
        let (share, mark_share) = if longest_symbol > 1 { (0.52, 0.66) } else { (0.64, 0.8) };
        let digit_size = cell * share * if layout.is_large_print { 1.18 } else { 1.0 };
        let digit_size = digit_size * if is_even { VARIANT_DIGITS } else { 1.0 };

        let (columns, top) = (marks_across(shape) as f32, room.headroom.max(room.inset));
        let rows = shape.side().div_ceil(marks_across(shape)) as f32;
        let step =
            |clear: f32, count: f32| (cell / (columns + 0.3)).min(cell * (1.0 - clear) / count);
        let mark_step =
            Point { x: step(2.0 * room.inset, columns), y: step(top + room.inset, rows) };
        let mark_size = (cell * mark_share / (columns + 0.3)).min(mark_step.y * 1.05);
        Measures {
            shape,
            width,
            corner: corner * pitch,
            cell,
            finest,
            thin,
            thick,
            digit_size,
            mark_size: if longest_symbol > 1 {
                mark_size.min(mark_step.x * 0.7)
            } else {
                mark_size
            },
            longest_symbol,
            is_even,
            mark_step,
            mark_drop: cell * (top - room.inset) / 2.0,
        }
    }

    /// From one line of a variant to the next.
    pub fn pitch(&self) -> f32 {
        (self.width - self.thick) / self.shape.side() as f32
    }

    /// With a thick one after `every` cells.
    pub fn lines(&self, every: usize) -> Vec<Line> {
        let side = self.shape.side();
        if self.is_even {
            let middle = |nth: usize| self.thick / 2.0 + nth as f32 * self.pitch();
            return (0..=side).map(|nth| (middle(nth), nth.is_multiple_of(every))).collect();
        }
        let width_of = |nth: usize| if nth.is_multiple_of(every) { self.thick } else { self.thin };
        let space = (self.width - (0..=side).map(width_of).sum::<f32>()) / side as f32;
        let line = |edge: &mut f32, nth: usize| {
            let middle = *edge + width_of(nth) / 2.0;
            *edge += width_of(nth) + space;
            Some((middle, nth.is_multiple_of(every)))
        };
        (0..=side).scan(0.0, line).collect()
    }

    /// Of the cells between the lines.
    pub fn middles(&self, lines: &[Line]) -> Vec<f32> {
        let half = |is_thick| if is_thick && !self.is_even { self.thick } else { self.thin } / 2.0;
        lines
            .windows(2)
            .map(|it| (it[0].0 + half(it[0].1) + it[1].0 - half(it[1].1)) / 2.0)
            .collect()
    }

    /// Each digit has its own place in the cell, in reading order.
    pub fn mark_middle(&self, cell_middle: Point, digit: Digit) -> Point {
        let (columns, nth) = (marks_across(self.shape), usize::from(digit.get()) - 1);
        let rows = self.shape.side().div_ceil(columns);
        let steps = |nth: usize, count: usize| nth as f32 - (count - 1) as f32 / 2.0;
        Point {
            x: cell_middle.x + steps(nth % columns, columns) * self.mark_step.x,
            y: cell_middle.y + self.mark_drop + steps(nth / columns, rows) * self.mark_step.y,
        }
    }
}

fn marks_across(shape: Shape) -> usize {
    (shape.side() - 1).isqrt() + 1
}

//! One number for each cell: the storage behind puzzles and solutions.

use super::{Cell, Digit, Shape};

/// A number for each cell in reading order, 0 for a blank. Up to 9x9 it needs no allocation.
///
/// The cells come first, so that copying a puzzle reads them in the pieces in which they were written.
/// After an enum's tag they would straddle those pieces, which stalls the processor.
#[derive(Clone, PartialEq, Eq, Hash)]
#[repr(C)]
pub(crate) struct Grid {
    /// The cells of a grid up to 9x9, and then zeros.
    small: [u8; 81],
    shape: Shape,
    /// The cells of a larger grid.
    large: Option<Box<[u8]>>,
}

impl Grid {
    pub const BLANK_CLASSIC: Grid = Grid::of_81(Shape::CLASSIC, [0; 81]);

    /// The shape must be a 9x9.
    #[inline]
    pub const fn of_81(shape: Shape, values: [u8; 81]) -> Grid {
        Grid { shape, small: values, large: None }
    }

    #[inline]
    pub fn blank(shape: Shape) -> Grid {
        let large = (shape.cell_count() > 81).then(|| vec![0; shape.cell_count()].into());
        Grid { shape, small: [0; 81], large }
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.large {
            None => &self.small[..self.shape.cell_count()],
            Some(values) => values,
        }
    }

    #[inline]
    pub fn values_mut(&mut self) -> &mut [u8] {
        match &mut self.large {
            None => &mut self.small[..self.shape.cell_count()],
            Some(values) => values,
        }
    }

    /// The cell's digit; `None` for a blank, and for a cell outside the grid.
    pub fn get(&self, cell: Cell) -> Option<Digit> {
        let inside = self.shape.contains(cell);
        inside.then(|| Digit::new(self.values()[self.shape.index_of(cell)]))?
    }

    pub fn set(&mut self, cell: Cell, digit: Option<Digit>) {
        let index = self.shape.index_of(cell);
        self.values_mut()[index] = digit.map_or(0, Digit::get);
    }
}

//! One number for each cell: the storage behind puzzles and solutions.

use super::{Cell, Digit, Shape};

/// A number for each cell in reading order, 0 for a blank. Up to 9x9 it needs no allocation.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    shape: Shape,
    storage: Storage,
}

#[derive(Clone, PartialEq, Eq, Hash)]
enum Storage {
    Inline([u8; 81]),
    Heap(Box<[u8]>),
}

impl Grid {
    pub const BLANK_CLASSIC: Grid =
        Grid { shape: Shape::CLASSIC, storage: Storage::Inline([0; 81]) };

    #[inline]
    pub fn blank(shape: Shape) -> Grid {
        let storage = match shape.cell_count() {
            ..=81 => Storage::Inline([0; 81]),
            cells => Storage::Heap(vec![0; cells].into()),
        };
        Grid { shape, storage }
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub fn values(&self) -> &[u8] {
        match &self.storage {
            Storage::Inline(values) => &values[..self.shape.cell_count()],
            Storage::Heap(values) => values,
        }
    }

    #[inline]
    pub fn values_mut(&mut self) -> &mut [u8] {
        match &mut self.storage {
            Storage::Inline(values) => &mut values[..self.shape.cell_count()],
            Storage::Heap(values) => values,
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

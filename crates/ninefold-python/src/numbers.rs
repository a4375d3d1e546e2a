//! The numbers of one grid, narrowed to bytes without ever wrapping.

use std::fmt::Display;

use ninefold::{Cell, Puzzle, Shape};
use ninefold_formats::{ReadOptions, Record, Unreadable};

/// Stands for a number that no byte holds, such as -3, 260 or 0.5. No grid has this digit.
const MISFIT: u8 = u8::MAX;

pub trait Number: Copy + Display + Send + Sync {
    fn narrowed(self) -> u8;
}

macro_rules! numbers {
    ($($type:ty),+) => {$(
        impl Number for $type {
            #[inline]
            fn narrowed(self) -> u8 {
                let byte = self as u8;
                if byte as $type == self { byte } else { MISFIT }
            }
        }
    )+};
}

numbers!(u8, u16, u32, u64, i8, i16, i32, i64, f32, f64);

/// A grid's cells in reading order.
#[derive(Clone, Default)]
pub struct Numbers {
    values: Vec<u8>,
    /// The first cell that no grid could hold, and how the user wrote it.
    misfit: Option<(usize, String)>,
}

impl Numbers {
    #[inline]
    pub fn clear(&mut self) {
        self.values.clear();
        self.misfit = None;
    }

    #[inline]
    pub fn extend<T: Number>(&mut self, mut numbers: impl Iterator<Item = T> + Clone) {
        let start = self.values.len();
        self.values.extend(numbers.clone().map(T::narrowed));
        let is_misfit = |value: u8| usize::from(value) > Shape::MAX_SIDE;
        // The largest value is found by vector instructions, and the first misfit is not.
        if is_misfit(self.values[start..].iter().fold(0, |largest, &it| it.max(largest))) {
            let index = self.values[start..].iter().take_while(|&&it| !is_misfit(it)).count();
            let misfit = numbers.nth(index).map(|number| (start + index, number.to_string()));
            self.misfit = self.misfit.take().or(misfit);
        }
    }

    pub fn push_null(&mut self) {
        self.misfit.get_or_insert((self.values.len(), "null".into()));
        self.values.push(MISFIT);
    }

    pub fn values(&self) -> &[u8] {
        &self.values
    }

    #[inline]
    pub fn record(&self, options: &ReadOptions) -> Record {
        match self.misfit() {
            None => Record::from_values(&self.values, options),
            Some(fault) => fault.into(),
        }
    }

    /// The numbers as a grid that goes with a puzzle of this shape.
    pub fn grid(&self, shape: Shape) -> Result<Puzzle, Unreadable> {
        self.misfit().map_or_else(|| Ok(Puzzle::from_values(shape, &self.values)?), Err)
    }

    #[inline]
    fn misfit(&self) -> Option<Unreadable> {
        let (index, number) = self.misfit.as_ref()?;
        let side = Shape::nearest_side(self.values.len());
        let cell = Cell::new((index / side).min(side - 1), index % side);
        Some(Unreadable::new(format!("{cell} holds {number}, which is no digit; a blank is 0")))
    }
}

/// Fails unless there are as many rows as each has cells. The cells of uneven rows would shift.
pub fn require_square(lengths: impl ExactSizeIterator<Item = usize>) -> Result<(), Unreadable> {
    let rows = lengths.len();
    match lengths.zip(1..).find(|&(cells, _)| cells != rows) {
        None => Ok(()),
        Some((cells, row)) => {
            Err(Unreadable::new(format!("there are {rows} rows, but row {row} has {cells} cells")))
        }
    }
}

//! What the caller knows about an input that its content does not say.

use ninefold::{Error, Shape};

/// The boxes of the grids in an input.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Boxes {
    /// The squarest that fit, wider than tall; none for a prime side.
    #[default]
    Usual,
    /// None: Latin squares.
    None,
    /// This many rows by this many columns, which also fixes the side.
    Sized(usize, usize),
}

/// What the caller knows about an input. Whatever is not set is found from the content.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    pub(crate) side: Option<usize>,
    boxes: Boxes,
}

impl ReadOptions {
    /// Options that leave everything to the content.
    pub fn new() -> ReadOptions {
        ReadOptions::default()
    }

    /// Reads every grid as one of this side.
    #[must_use]
    pub fn side(self, side: usize) -> ReadOptions {
        ReadOptions { side: Some(side), ..self }
    }

    /// Gives every grid these boxes.
    #[must_use]
    pub fn boxes(self, boxes: Boxes) -> ReadOptions {
        let side = match boxes {
            Boxes::Sized(rows, columns) => Some(rows.saturating_mul(columns)),
            _ => self.side,
        };
        ReadOptions { side, boxes }
    }

    #[inline]
    pub(crate) fn shape(&self, side: usize) -> Result<Shape, Error> {
        match self.boxes {
            Boxes::Usual if side == 9 => Ok(Shape::CLASSIC),
            Boxes::Usual => Shape::new(side),
            Boxes::None => Shape::latin(side),
            Boxes::Sized(rows, columns) => Shape::with_boxes(rows, columns),
        }
    }
}

//! The errors.

use crate::{Cell, Shape};

/// Why a shape or a puzzle could not be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The grid would be too small or too large.
    #[error("the side must be from {} to {}, not {side}", Shape::MIN_SIDE, Shape::MAX_SIDE)]
    SideOutOfRange {
        /// The side that was asked for.
        side: usize,
    },
    /// The number of cells does not fit the grid.
    #[error("expected {expected} cells, found {found}")]
    WrongCellCount {
        /// How many cells the grid has, or the nearest grid if no shape was given.
        expected: usize,
        /// How many there were.
        found: usize,
    },
    /// A cell holds a number above the grid's side.
    #[error("{cell} holds {value}, but the digits of this grid end at {side}")]
    DigitOutOfRange {
        /// Where the number stands.
        cell: Cell,
        /// The number.
        value: u8,
        /// The grid's side.
        side: usize,
    },
    /// A cell lies outside the grid.
    #[error("{cell} is outside a {side}x{side} grid")]
    CellOutOfRange {
        /// The cell.
        cell: Cell,
        /// The grid's side.
        side: usize,
    },
    /// The text holds a character that is neither a digit nor a blank.
    #[error("character {position} is {character:?}, which is neither a digit nor a blank")]
    StrayCharacter {
        /// The character.
        character: char,
        /// Its place in the text, counted in characters from 1.
        position: usize,
    },
}

/// The stop signal ended the work before its result was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped")]
pub struct Stopped;

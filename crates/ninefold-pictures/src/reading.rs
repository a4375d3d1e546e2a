//! What a picture was read as.

use ninefold::{Cell, Markings, Puzzle};

/// The givens and the player's entries in a picture, and how far they can be trusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub(crate) givens: Puzzle,
    pub(crate) markings: Markings,
    pub(crate) doubtful: Vec<Cell>,
    pub(crate) distrust: Option<Distrust>,
}

/// Why a reading is only a guess. It displays as words for the picture's owner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Distrust {
    /// Too many cells are unclear, or they can be read as different puzzles.
    #[error("the picture is too unclear to be sure of its puzzle")]
    Unclear,
    /// No likely reading has a solution, and some cells or the boxes are not plain.
    #[error(
        "the picture's puzzle has no solution as read, so a digit may be misread or misprinted"
    )]
    NoSolution,
    /// The likeliest reading has several solutions, and no other is both likely and sound.
    #[error(
        "the picture's puzzle has several solutions as read, so it may have a hidden given or \
         further rules"
    )]
    Multiple,
}

impl Reading {
    /// The puzzle, if the reading can be trusted. It has one solution; or none, if every cell is
    /// plain to see.
    pub fn puzzle(&self) -> Result<&Puzzle, Distrust> {
        self.distrust.map_or(Ok(&self.givens), Err)
    }

    /// The likeliest givens, trusted or not, for a person to correct.
    pub fn best_guess(&self) -> &Puzzle {
        &self.givens
    }

    /// The player's entries. Pencil marks are not read.
    pub fn markings(&self) -> &Markings {
        &self.markings
    }

    /// The cells that were not plain to see or that the solver settled, in reading order.
    pub fn doubtful(&self) -> &[Cell] {
        &self.doubtful
    }
}

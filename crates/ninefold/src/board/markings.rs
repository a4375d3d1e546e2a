//! What a player has written on a puzzle.

use super::{Cell, Digit, DigitSet, Puzzle, Shape};
use crate::Error;

/// A player's entries and notes. They are kept apart from the puzzle, and may be wrong.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Markings {
    /// The entries, stored as the givens of an otherwise blank puzzle.
    entries: Puzzle,
    /// The notes of each cell in reading order, or an empty list while no cell has any.
    notes: Vec<DigitSet>,
}

impl Markings {
    /// No entries and no notes.
    pub fn new(shape: Shape) -> Markings {
        Markings { entries: Puzzle::blank(shape), notes: Vec::new() }
    }

    /// The grid's side and boxes.
    pub fn shape(&self) -> Shape {
        self.entries.shape()
    }

    /// Whether there is neither an entry nor a note.
    pub fn is_empty(&self) -> bool {
        self.notes.is_empty() && self.entries().iter().all(|&entry| entry == 0)
    }

    /// The entries as one number for each cell in reading order, 0 for none.
    pub fn entries(&self) -> &[u8] {
        self.entries.values()
    }

    /// The digit that the player wrote in the cell.
    pub fn entry(&self, cell: Cell) -> Option<Digit> {
        self.entries.given(cell)
    }

    /// Writes a digit in the cell, or rubs it out.
    pub fn set_entry(&mut self, cell: Cell, entry: Option<Digit>) -> Result<(), Error> {
        self.entries.set_given(cell, entry)
    }

    /// The cell's pencil marks.
    pub fn notes(&self, cell: Cell) -> DigitSet {
        let index = self.shape().contains(cell).then(|| self.shape().index_of(cell));
        index.and_then(|index| self.notes.get(index).copied()).unwrap_or_default()
    }

    /// Replaces the cell's pencil marks. Digits beyond the grid's are left out.
    pub fn set_notes(&mut self, cell: Cell, notes: DigitSet) -> Result<(), Error> {
        self.entries.require(cell)?;
        let shape = self.shape();
        self.notes.resize(shape.cell_count(), DigitSet::EMPTY);
        self.notes[shape.index_of(cell)] = notes & shape.digits();
        if self.notes.iter().all(|notes| notes.is_empty()) {
            self.notes.clear();
        }
        Ok(())
    }

    /// The player's position: the puzzle with the entries in its blanks, as if they were givens.
    pub fn as_givens_of(&self, puzzle: &Puzzle) -> Puzzle {
        let mut position = puzzle.clone();
        for cell in puzzle.shape().cells().filter(|&cell| puzzle.given(cell).is_none()) {
            // This fails only for a digit too large for the puzzle. Such an entry is left out.
            let _ = position.set_given(cell, self.entry(cell));
        }
        position
    }
}

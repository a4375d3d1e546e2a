//! A puzzle with a player's entries and notes, as the page sends it.

use ninefold::{Markings, Puzzle};
use ninefold_formats::Alphabet;
use serde::Deserialize;
use tsify::Tsify;

use crate::Reply;
use crate::grid::{Grid, Marks};

#[derive(Deserialize, Tsify)]
pub struct Game {
    grid: Grid,
    #[serde(flatten)]
    marks: Marks,
}

impl Game {
    pub fn parts(self) -> Reply<(Puzzle, Markings, Alphabet)> {
        let puzzle = self.grid.puzzle()?;
        let markings = self.marks.markings(puzzle.shape())?;
        Ok((puzzle, markings, self.grid.alphabet()))
    }
}

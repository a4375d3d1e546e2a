//! Givens that a puzzle can spare, and puzzles that have none.

use rand::prelude::*;
use rand_chacha::ChaCha8Rng;

use crate::{Cell, DigitSet, Puzzle, Refusal, Solver, Stopped};

impl Solver<'_> {
    /// The givens of which any one could go, and leave the solution unique. The puzzle must have one
    /// solution. It is *minimal* if there are none.
    pub fn redundant_givens(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Refusal> {
        self.only_solution(puzzle)?;
        Ok(self.spare_givens(puzzle)?)
    }

    /// Removes givens in a random order, until none can be spared. The puzzle must have one solution,
    /// which it keeps, with its rules and restrictions. From a full grid this makes a puzzle.
    ///
    /// Within a release, a seed gives the same result on any machine.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let (full, solver) = ("1234 3412 2143 4321".parse::<Puzzle>()?, Solver::new());
    /// let minimal = solver.minimize(&full, 7)?;
    /// assert_eq!(solver.only_solution(&minimal)?.values(), full.values());
    /// assert!(solver.redundant_givens(&minimal)?.is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn minimize(&self, puzzle: &Puzzle, seed: u64) -> Result<Puzzle, Refusal> {
        // A given that is needed now is still needed among fewer.
        let mut cells = self.redundant_givens(puzzle)?;
        cells.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
        let mut puzzle = puzzle.clone();
        for cell in cells {
            if self.can_spare(&puzzle, cell)? {
                puzzle = puzzle.with(cell, None);
            }
        }
        Ok(puzzle)
    }

    /// As [`redundant_givens`](Solver::redundant_givens), for a puzzle that is known to be unique.
    pub(super) fn spare_givens(&self, puzzle: &Puzzle) -> Result<Vec<Cell>, Stopped> {
        let givens = puzzle.given_cells();
        let verdicts = if puzzle.is_classic() {
            self.are_unique(&Vec::from_iter(givens.clone().map(|cell| puzzle.with(cell, None))))
        } else {
            givens.clone().map(|cell| self.can_spare(puzzle, cell)).collect()
        };
        Ok(givens.zip(verdicts?).filter(|it| it.1).map(|it| it.0).collect())
    }

    /// A second solution would have another digit in this cell, so only those are tried.
    fn can_spare(&self, puzzle: &Puzzle, cell: Cell) -> Result<bool, Stopped> {
        let mut without = puzzle.with(cell, None);
        without.keep(cell, puzzle.shape().digits() - DigitSet::from_iter(puzzle.given(cell)));
        Ok(!self.is_solvable(&without)?)
    }
}

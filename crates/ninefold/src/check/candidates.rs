//! True candidates: the digits that each cell has in some solution. Puzzle setters work from them.

use crate::solve::Prober;
use crate::{DigitSet, Puzzle, Solution, Solver, Stopped};

impl Solver<'_> {
    /// For each cell in reading order, the digits that it has in at least one solution. They are
    /// all empty if there is no solution, and all single if there is exactly one.
    ///
    /// ```
    /// use ninefold::{Puzzle, Solver};
    ///
    /// let puzzle: Puzzle = "12..34..21..43..".parse()?;
    /// let candidates = Solver::new().true_candidates(&puzzle)?;
    /// assert_eq!(format!("{:?}", &candidates[..3]), "[{1}, {2}, {3, 4}]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn true_candidates(&self, puzzle: &Puzzle) -> Result<Vec<DigitSet>, Stopped> {
        let (candidates, outcome) = self.true_candidates_until_stopped(puzzle);
        outcome.map(|()| candidates)
    }

    /// As [`true_candidates`](Solver::true_candidates), but a search that is stopped gives the
    /// digits of the solutions found so far. A cell may then have more digits than are listed, and
    /// empty lists do not mean that there is no solution.
    pub fn true_candidates_until_stopped(
        &self,
        puzzle: &Puzzle,
    ) -> (Vec<DigitSet>, Result<(), Stopped>) {
        let mut seen = vec![DigitSet::EMPTY; puzzle.shape().cell_count()];
        let outcome = self.find_candidates(puzzle, &mut seen);
        (seen, outcome)
    }

    fn find_candidates(&self, puzzle: &Puzzle, seen: &mut [DigitSet]) -> Result<(), Stopped> {
        let shape = puzzle.shape();
        let few = if puzzle.is_variant() { MOST_TO_LIST_IN_A_VARIANT } else { MOST_TO_LIST };
        let mut solutions = self.solutions(puzzle);
        solutions.by_ref().take(few).for_each(|solution| add_digits(seen, &solution));
        let Some(one_more) = solutions.next() else {
            return if solutions.was_stopped() { Err(Stopped) } else { Ok(()) };
        };
        add_digits(seen, &one_more);
        let (mut prober, mut narrowed) = (Prober::new(self, puzzle), puzzle.clone());
        for (index, cell) in shape.cells().enumerate() {
            while !(narrowed.allowed(cell) - seen[index]).is_empty() {
                let unseen = Vec::from_iter(seen.iter().map(|&digits| shape.digits() - digits));
                let mut part = narrowed.clone();
                part.keep(cell, unseen[index]);
                match prober.solve(&part, &unseen)? {
                    Some(solution) => add_digits(seen, &solution),
                    // No unseen digit fits this cell. Recording that shortens the later searches.
                    None => narrowed.keep(cell, seen[index]),
                }
            }
        }
        Ok(())
    }
}

/// Up to this many solutions, one search that lists them all is quicker than one for each cell.
const MOST_TO_LIST: usize = 1000;
const MOST_TO_LIST_IN_A_VARIANT: usize = 100;

fn add_digits(seen: &mut [DigitSet], solution: &Solution) {
    for (digits, cell) in seen.iter_mut().zip(solution.shape().cells()) {
        *digits = *digits | solution.digit(cell).into_iter().collect();
    }
}

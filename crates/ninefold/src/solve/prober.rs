//! Repeated searches of one puzzle, each with different restrictions on its cells.

use super::answer::End;
use super::search::Search;
use super::{Engine, Solver, Stats, variant};
use crate::{DigitSet, Puzzle, Solution, Stopped};

/// Finds one solution at a time. In a variant, each search reuses what the earlier ones learned.
pub struct Prober<'a> {
    solver: Solver<'a>,
    /// If the variant engine is used: the digits that each cell allows, and the search to reuse.
    variant: Option<(Vec<DigitSet>, Box<variant::Search>)>,
}

impl<'a> Prober<'a> {
    pub fn new(solver: &Solver<'a>, puzzle: &Puzzle) -> Prober<'a> {
        let may_learn = solver.engine == Engine::Auto && puzzle.is_variant();
        let search = may_learn.then(|| Search::new(puzzle));
        let variant = match search {
            Some(Search::Variant(search)) => Some((search.allowed().to_vec(), search)),
            _ => None,
        };
        Prober { solver: solver.clone().limit(1), variant }
    }

    /// A solution of `part`, which is the puzzle with more restrictions. The variant engine tries
    /// each cell's `wanted` digits first.
    pub fn solve(
        &mut self,
        part: &Puzzle,
        wanted: &[DigitSet],
    ) -> Result<Option<Solution>, Stopped> {
        self.solver.check_stop()?;
        let Some((allowed, search)) = &mut self.variant else {
            let answer = self.solver.solve(part);
            return if answer.end == End::Stopped { Err(Stopped) } else { Ok(answer.first) };
        };
        let allowed = allowed.iter().enumerate().map(|(cell, &it)| it & part.allowed_at(cell));
        search.move_on_to(allowed.collect(), wanted);
        match search.next_solution(&self.solver, &mut Stats::default()) {
            Ok(solution) => Ok(Some(solution)),
            Err(End::Stopped) => Err(Stopped),
            Err(_) => Ok(None),
        }
    }
}

//! Many searches of one puzzle, each under other restrictions.

use super::answer::End;
use super::search::Search;
use super::{Engine, Solver, Stats, variant};
use crate::{DigitSet, Puzzle, Solution, Stopped};

/// In a variant, it keeps what each search has learned for the next.
pub struct Prober<'a> {
    solver: Solver<'a>,
    /// The digits that the puzzle allows, and its search.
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

    /// A solution of a more restricted copy of the puzzle, with many wanted digits if that is easy.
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

//! Whether a dug puzzle is as hard as was wished.

use super::dig::Site;
use super::plan::Plan;
use crate::logic::patterns::singles;
use crate::logic::position::Position;
use crate::logic::teach::{Teacher, Walk};
use crate::{Solution, Solver, Step, Stopped, Technique};

pub struct Judge<'a> {
    pub plan: &'a Plan,
    pub solver: &'a Solver<'a>,
}

impl Judge<'_> {
    /// The puzzle must be unique.
    pub fn accepts(&self, site: &Site) -> Result<bool, Stopped> {
        let Plan { shape, clues, rating, level, technique, .. } = self.plan;
        if site.clues == shape.cell_count()
            || clues.as_ref().is_some_and(|it| !it.contains(&site.clues))
        {
            return Ok(false);
        }
        if let Some(rating) = rating
            && !self.solver.rates_within(&site.puzzle, rating.clone(), None)?
        {
            return Ok(false);
        }
        if level.is_some() && !self.plan.is_classic {
            let difficulty = self.solver.rate_by_techniques(&site.puzzle, &solution(site));
            if difficulty.was_stopped() {
                return Err(Stopped);
            }
            if Some(difficulty.level()) != *level {
                return Ok(false);
            }
        }
        technique.map_or(Ok(true), |technique| self.has_hardest(site, technique))
    }

    /// Whether techniques up to `hardest` fill the grid. Short of the uniqueness techniques, that
    /// also proves the solution unique.
    pub fn can_solve(&self, site: &Site, hardest: Technique) -> Result<bool, Stopped> {
        self.solver.check_stop()?;
        let mut walk = Walk { steps: Vec::new(), end: Position::new(&site.puzzle) };
        if hardest < Technique::NakedSingle {
            let needed = singles::place_easiest_first(&mut walk.end);
            return Ok(walk.end.is_solved() && needed <= Some(hardest));
        }
        Teacher::new(self.solver, &solution(site)).walk(
            &mut walk,
            hardest,
            &Position::is_solved,
        )?;
        Ok(walk.end.is_solved())
    }

    fn has_hardest(&self, site: &Site, technique: Technique) -> Result<bool, Stopped> {
        // Where the scale has the technique too, `rate` should name it as `explain` does.
        if self.plan.is_classic
            && technique.is_shared_with_scale()
            && !self.solver.rates_within(&site.puzzle, technique.ratings(), Some(technique))?
        {
            return Ok(false);
        }
        let mut position = Position::new(&site.puzzle);
        let hardest_single = singles::place_easiest_first(&mut position);
        if technique.is_single() || position.is_solved() {
            let is_it = technique == Technique::Singles || hardest_single == Some(technique);
            return Ok(position.is_solved() && is_it);
        }
        if !self.can_solve(site, technique)? {
            return Ok(false);
        }
        let path = Teacher::new(self.solver, &solution(site)).whole_path(position)?;
        Ok(path.iter().map(Step::technique).max() == Some(technique))
    }
}

fn solution(site: &Site) -> Solution {
    Solution(site.full.givens().clone())
}

//! Help from the general engine, for the rare grid on which the lanes guess long without a
//! solution.
//!
//! The lanes branch on cells alone, and learn nothing from dead ends. On a sparse grid that fails
//! in one corner, they may try every filling of the other corners first. The general engine sees
//! such a failure at once. It only ever removes branches that hold no solution, so the solution
//! shown does not depend on when it is called.

use super::stack::Stack;
use crate::solve::answer::End;
use crate::solve::{general, search};
use crate::{Answer, Puzzle, Shape, Solver, Stats, Status, Stopped};

/// Solves the whole puzzle with the general engine. `None` if it has several solutions, because the
/// one to show must then come from the lanes.
pub fn solve_whole(puzzle: &Puzzle, solver: &Solver, so_far: Stats) -> Option<Answer> {
    let mut answer = search::solve(puzzle, &inner_solver(solver, so_far).limit(2));
    if answer.count() == solver.limit && answer.is_exact() {
        answer.end = End::Limit;
    }
    if answer.status() == Status::Stopped {
        // Keep the lanes' count, which may be higher than this search reached.
        answer.stats.solutions = so_far.solutions;
    }
    (answer.status() != Status::Multiple).then_some(answer)
}

/// Drops branches that have no solution from the top of each stack, until one has a solution.
pub fn prune<'a>(
    stacks: impl Iterator<Item = &'a mut Stack>,
    solver: &Solver,
    so_far: Stats,
) -> Result<(), Stopped> {
    let (inner_solver, mut work) = (inner_solver(solver, so_far), Stats::default());
    // Most of the branches fail for one reason, which a single search need learn only once.
    let mut search = general::Search::new(&Puzzle::blank(Shape::CLASSIC));
    for postponed in stacks {
        while let Some(newest) = postponed.newest() {
            search = search.move_on_to(&newest.grid.to_puzzle());
            match search.next_solution(&inner_solver, &mut work) {
                Ok(_) => break,
                Err(End::Stopped) => return Err(Stopped),
                Err(_) => postponed.pop_newest(),
            };
        }
    }
    Ok(())
}

/// A solver that polls the caller's stop signal with `so_far`, the whole puzzle's statistics,
/// instead of its own.
fn inner_solver<'a>(solver: &'a Solver, so_far: Stats) -> Solver<'a> {
    Solver::new().stop_when(move |_| solver.should_stop(&so_far))
}

//! Help from the general engine, for the rare grid on which the lanes guess and guess in vain.
//!
//! The lanes branch on cells alone, and learn nothing from dead ends. On a sparse grid that fails
//! in one corner, they may try every filling of the other corners first. The general engine sees
//! such a failure at once. It only ever removes branches that hold no solution, so the solution
//! shown does not depend on when it is called.

use super::stack::Stack;
use crate::solve::answer::End;
use crate::solve::{general, search};
use crate::{Answer, Puzzle, Shape, Solver, Stats, Status, Stopped};

/// The puzzle's whole answer, unless it has several solutions and the lanes must pick one.
pub fn settle(puzzle: &Puzzle, solver: &Solver, so_far: Stats) -> Option<Answer> {
    let mut answer = search::solve(puzzle, &helper(solver, so_far).limit(2));
    if answer.count() == solver.limit && answer.is_exact() {
        answer.end = End::Limit;
    }
    if answer.status() == Status::Stopped {
        // The lanes may have counted more than this search came to.
        answer.stats.solutions = so_far.solutions;
    }
    (answer.status() != Status::Multiple).then_some(answer)
}

/// Drops each lane's newest branches until one holds a solution.
pub fn prune<'a>(
    stacks: impl Iterator<Item = &'a mut Stack>,
    solver: &Solver,
    so_far: Stats,
) -> Result<(), Stopped> {
    let (helper, mut work) = (helper(solver, so_far), Stats::default());
    // Most of the branches fail for one reason, which a single search need learn only once.
    let mut search = general::Search::new(&Puzzle::blank(Shape::CLASSIC));
    for postponed in stacks {
        while let Some(newest) = postponed.newest() {
            search = search.move_on_to(&newest.grid.to_puzzle());
            match search.next_solution(&helper, &mut work) {
                Ok(_) => break,
                Err(End::Stopped) => return Err(Stopped),
                Err(_) => postponed.pop_newest(),
            };
        }
    }
    Ok(())
}

/// A solver that passes the caller's stop signal the puzzle's statistics, and not a branch's.
fn helper<'a>(solver: &'a Solver, so_far: Stats) -> Solver<'a> {
    Solver::new().stop_when(move |_| solver.should_stop(&so_far))
}

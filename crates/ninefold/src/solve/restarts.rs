//! When a search restarts from the top, and how it avoids giving a solution twice.

use crate::Solution;

pub struct Restarts {
    /// The number of dead ends at which the next restart is due; `u64::MAX` if there will be none.
    pub due_at: u64,
    /// The first solution, which a restart may lead to again.
    pub first: Option<Solution>,
}

impl Restarts {
    pub fn starting_at(due_at: u64) -> Restarts {
        Restarts { due_at, first: None }
    }

    pub fn are_over(&self) -> bool {
        self.due_at == u64::MAX
    }

    /// Records a solution. False if it is the first solution, found again after a restart.
    pub fn note_if_new(&mut self, solution: &Solution) -> bool {
        match &self.first {
            None => self.first = Some(solution.clone()),
            Some(first) if first == solution => return false,
            // Stop restarting at the second solution, or every solution would have to be
            // remembered.
            Some(_) => self.due_at = u64::MAX,
        }
        true
    }
}

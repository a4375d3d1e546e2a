//! A bound on work that many searches share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Puzzle, Solver};

/// The work allowed for a diagnosis. Each poll of the stop signal counts as the cube of the
/// puzzle's side, which is about what the work between two polls costs.
const FOR_DIAGNOSIS: u64 = 8_000_000;

/// An amount of work. It is not measured by a clock, so it runs out at the same point on every
/// machine.
///
/// ```
/// use ninefold::{Budget, Puzzle, Shape, Solver};
///
/// let blank = Puzzle::blank(Shape::new(25)?);
/// let budget = Budget::for_diagnosis(&blank);
/// let answer = Solver::new().limit(u64::MAX).within(&budget).solve(&blank);
/// assert!(budget.is_spent() && !answer.is_exact());
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Debug)]
pub struct Budget {
    /// How many more times searches may poll the stop signal.
    left: AtomicU64,
}

impl Budget {
    /// Enough to say why nearly any puzzle up to 16x16 is not sound. A classic 9x9 never needs
    /// long, and has no bound.
    pub fn for_diagnosis(puzzle: &Puzzle) -> Budget {
        Budget::of_polls(if puzzle.is_classic() { u64::MAX } else { polls_for_diagnosis(puzzle) })
    }

    pub(super) fn of_polls(polls: u64) -> Budget {
        Budget { left: polls.into() }
    }

    /// Whether it is used up, so that any search within it stops at its next poll.
    pub fn is_spent(&self) -> bool {
        self.left.load(Relaxed) == 0
    }

    /// Spends one poll. True if there was none left, so that the search must stop.
    fn spend(&self) -> bool {
        self.left.fetch_update(Relaxed, Relaxed, |left| left.checked_sub(1)).is_err()
    }
}

pub(super) fn polls_for_diagnosis(puzzle: &Puzzle) -> u64 {
    FOR_DIAGNOSIS / (puzzle.shape().side() as u64).pow(3)
}

impl Solver<'_> {
    /// The same solver, which also stops when the budget is spent.
    pub fn within<'b>(&'b self, budget: &'b Budget) -> Solver<'b> {
        let solver: Solver<'b> = self.clone();
        solver.stop_when(move |stats| budget.spend() || self.should_stop(stats))
    }
}

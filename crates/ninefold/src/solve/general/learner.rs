//! Clause learning, by the SAT solver `batsat`, for the grids that backtracking cannot finish.
//!
//! Each candidate is a variable, and each need (see `mod.rs`) says that exactly one of its options
//! is true.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use batsat::{Callbacks, Lit, SolverInterface, SolverOpts, Theory, TheoryArg, lbool};

use super::position::{Candidate, Position};
use crate::{Digit, DigitSet, Solution, Solver, Stats, Stopped};

const GUESSES_BETWEEN_POLLS: u64 = 128;
/// About how many clauses can be stated in the time that backtracking takes for one dead end.
const CLAUSES_PER_DEAD_END: u64 = 100;

pub struct Learner {
    sat: batsat::Solver<StopFlag>,
    side: usize,
    /// For each digit of each cell, its variable, unless it was settled from the start.
    literals: Vec<Option<Lit>>,
    /// The candidates at the start.
    candidates: Vec<DigitSet>,
    /// The length of the position's trail when the clauses were made. Later strikes are passed to
    /// the SAT solver as assumptions.
    root: usize,
}

impl Learner {
    /// The time that it takes to state this position's clauses, measured in dead ends.
    pub fn setup_cost(position: &Position) -> u64 {
        let pairs = position.counts().iter().map(|&count| u64::from(count).pow(2) / 2);
        pairs.sum::<u64>() / CLAUSES_PER_DEAD_END
    }

    /// States the clauses of a position in which nothing is left to deduce. They also serve for
    /// every position that is reached from it.
    pub fn new(position: &Position) -> Learner {
        let side = position.shape().side();
        let mut sat = batsat::Solver::new(SolverOpts::default(), StopFlag::default());
        let mut literals = vec![None; side * side * side];
        let open = (0..position.counts().len()).filter(|&need| position.counts()[need] > 1);
        for Candidate { cell, digit } in
            open.clone().take_while(|&it| it < side * side).flat_map(|it| position.options(it))
        {
            literals[cell * side + digit] = Some(Lit::new(sat.new_var(lbool::TRUE, true), true));
        }
        let mut pairs = Vec::new();
        for need in open {
            let literal = |it: Candidate| literals[it.cell * side + it.digit];
            let mut options = Vec::from_iter(position.options(need).filter_map(literal));
            for (nth, &one) in options.iter().enumerate() {
                pairs.extend(options[..nth].iter().map(|&other| [!other, !one]));
            }
            sat.add_clause_reuse(&mut options);
        }
        // Two cells may share a box as well as a line, which gives the same clause twice.
        pairs.sort_unstable();
        pairs.dedup();
        let mut clause = Vec::new();
        for pair in pairs {
            clause.clear();
            clause.extend(pair);
            sat.add_clause_reuse(&mut clause);
        }
        let candidates = (0..side * side).map(|cell| position.candidates(cell)).collect();
        Learner { sat, side, literals, candidates, root: position.trail().len() }
    }

    /// Adds a clause that rules out this solution.
    pub fn exclude(&mut self, solution: &Solution) {
        let digits = solution.values().iter().filter_map(|&value| Digit::new(value));
        if digits
            .clone()
            .zip(&self.candidates)
            .all(|(digit, candidates)| candidates.contains(digit))
        {
            let literals = digits
                .zip(self.literals.chunks(self.side))
                .filter_map(|(it, of_cell)| of_cell[it.index()]);
            self.sat.add_clause_reuse(&mut literals.map(|literal| !literal).collect());
        }
    }

    /// A solution of the position, as each cell's digit counted from 0, or `None` if there is none.
    pub fn solve(
        &mut self,
        position: &Position,
        solver: &Solver,
        stats: &mut Stats,
    ) -> Result<Option<Vec<usize>>, Stopped> {
        let struck = position.trail()[self.root..].iter().map(|strike| strike.candidate());
        let assumed = Vec::from_iter(
            struck.filter_map(|it| Some(!self.literals[it.cell * self.side + it.digit]?)),
        );
        let mut poll = Poll { solver, stats, stop_flag: self.sat.cb().clone(), levels: 0 };
        match self.sat.solve_limited_th(&mut poll, &assumed) {
            verdict if verdict == lbool::FALSE => Ok(None),
            verdict if verdict == lbool::TRUE => {
                let is_true =
                    |it: &Option<Lit>| it.is_some_and(|it| self.sat.value_lit(it) == lbool::TRUE);
                let digits = self.literals.chunks(self.side).enumerate().map(|(cell, literals)| {
                    let settled = position.candidates(cell).bits().trailing_zeros() as usize;
                    literals.iter().position(is_true).unwrap_or(settled)
                });
                Ok(Some(digits.collect()))
            }
            _ => Err(Stopped),
        }
    }
}

/// Tells the SAT solver to stop. Its callbacks cannot borrow the stop signal, so [`Poll`] sets this
/// flag instead.
#[derive(Clone, Default)]
struct StopFlag(Arc<AtomicBool>);

impl Callbacks for StopFlag {
    fn stop(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// A hook that the SAT solver calls before each decision. It counts a guess and polls the stop
/// signal. `batsat` takes it as a theory, but it adds no constraints.
struct Poll<'a> {
    solver: &'a Solver<'a>,
    stats: &'a mut Stats,
    stop_flag: StopFlag,
    levels: usize,
}

impl Theory for Poll<'_> {
    fn partial_check(&mut self, _: &mut TheoryArg) {
        self.stats.guesses += 1;
        if self.stats.guesses.is_multiple_of(GUESSES_BETWEEN_POLLS)
            && self.solver.should_stop(self.stats)
        {
            self.stop_flag.0.store(true, Relaxed);
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels += 1;
    }

    fn pop_levels(&mut self, count: usize) {
        self.levels -= count;
    }

    fn n_levels(&self) -> usize {
        self.levels
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        &[]
    }
}

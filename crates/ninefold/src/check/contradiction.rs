//! A small set of rules, restrictions and givens that has no solution.
//!
//! The search starts from all the clues, and drops as many as it can: half of them at once if the
//! rest still have no solution, and else each half of that half. What remains depends on the order
//! of the clues, so several orders are tried.

use super::budget::polls_for_diagnosis;
use super::trial::{FIRST_ALLOWANCE, GROWTH, Trial};
use super::{Budget, Clue};
use crate::board::Constraint;
use crate::sorting::sort_by_key;
use crate::{Cell, Puzzle, Solver, Stopped};

/// Clues that have no solution between them. See [`Solver::contradicting_clues`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Contradiction {
    /// The clues, in the order of [`Puzzle::clues`].
    pub clues: Vec<Clue>,
    /// Whether it was proved that none of them can be dropped. It is false if the search was
    /// stopped first. Even if it is true, some other set may be smaller.
    pub is_irreducible: bool,
}

impl Solver<'_> {
    /// A set of the puzzle's rules, restrictions and givens that has no solution, and from which
    /// nothing can be dropped. `None` if the puzzle has a solution. If the search is stopped after
    /// it has proved that there is none, it gives the smallest set so far.
    ///
    /// Some rules depend on others: a negative rule forbids more when a dot is taken out. So the
    /// set has no solution in two senses: as a puzzle by itself, and with each rule meaning what it
    /// means in the whole puzzle. Without any one of its clues, it has a solution in one of them.
    ///
    /// ```
    /// use ninefold::{Cell, Clue, Puzzle, Rule, Shape, Solver};
    ///
    /// let cells = vec![Cell::new(0, 0), Cell::new(0, 1)];
    /// let puzzle = Puzzle::blank(Shape::CLASSIC)
    ///     .with_rule(Rule::Cage { cells: cells.clone(), sum: Some(4) })?
    ///     .with_rule(Rule::AntiKnight)?
    ///     .with_rule(Rule::Renban(cells))?;
    /// let found = Solver::new().contradicting_clues(&puzzle)?.unwrap();
    /// assert_eq!(found.clues, [Clue::Rule(0), Clue::Rule(2)]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn contradicting_clues(&self, puzzle: &Puzzle) -> Result<Option<Contradiction>, Stopped> {
        let clues = Clues { puzzle, constraints: puzzle.frame().constraints_by_rule() };
        let mut trial = Trial { solver: self, original: puzzle, allowance: u64::MAX };
        let start = match plainest_conflict(puzzle) {
            Some(few) if clues.judge(&trial, &few)? == Finding::NoSolution => few,
            _ if trial.has_solutions(puzzle, 1)? == Some(false) => puzzle.clues(),
            _ => return Ok(None),
        };
        let mut best = Draft { kept: start, needed: Vec::new(), is_in_doubt: true };
        trial.allowance = FIRST_ALLOWANCE;
        clues.try_orders(&trial, &mut best);
        let is_irreducible = clues.finish(&mut trial, &mut best).is_ok();
        Ok(Some(Contradiction { clues: best.kept, is_irreducible }))
    }
}

/// The clues of the smallest clash or breach, if there is one.
fn plainest_conflict(puzzle: &Puzzle) -> Option<Vec<Clue>> {
    let clashes = puzzle.clashes().into_iter().map(|clash| (None, clash.cells));
    let breaches = puzzle.breaches().into_iter().map(|it| (Some(Clue::Rule(it.rule)), it.cells));
    let (rule, cells) = clashes.chain(breaches).min_by_key(|(_, cells)| cells.len())?;
    let mut clues = puzzle.clues();
    clues.retain(|&clue| match clue {
        Clue::Given(cell, _) => cells.contains(&cell),
        _ => Some(clue) == rule,
    });
    Some(clues)
}

/// What a search says of some of the clues.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Finding {
    NoSolution,
    /// They have a solution with each rule meaning what it does in the whole puzzle. So has any
    /// part of them.
    Solvable,
    /// They have a solution only because a rule has changed its meaning, as a region sum line does
    /// without the jigsaw. That says nothing about a part of them.
    SolvableAlone,
    Unknown,
}

/// A set of clues that has no solution, and is being made smaller.
struct Draft {
    kept: Vec<Clue>,
    /// Those of `kept` that can never be dropped.
    needed: Vec<Clue>,
    /// Whether the last round dropped a clue or left one unsettled, so that another is due.
    is_in_doubt: bool,
}

struct Clues<'a> {
    puzzle: &'a Puzzle,
    /// For each rule, what it means in the whole puzzle.
    constraints: Vec<Vec<Constraint>>,
}

impl Clues<'_> {
    /// Shrinks `best` afresh around each of nine places, and keeps the smallest result. Clues that
    /// contradict each other tend to lie close together, so the farthest are dropped first.
    fn try_orders(&self, trial: &Trial, best: &mut Draft) {
        // Leave work for proving that nothing can be dropped from the result.
        let budget = Budget::of_polls(match self.puzzle.is_classic() {
            true => u64::MAX,
            false => polls_for_diagnosis(self.puzzle) / 2,
        });
        let trial = Trial { solver: &trial.solver.within(&budget), ..*trial };
        let (start, side) = (best.kept.clone(), self.puzzle.shape().side());
        for [row, column] in
            [[3, 3], [1, 1], [5, 5], [1, 5], [5, 1], [1, 3], [5, 3], [3, 1], [3, 5]]
        {
            let place = Cell::new(row * side / 6, column * side / 6);
            let mut draft = Draft { kept: start.clone(), needed: Vec::new(), is_in_doubt: true };
            let outcome = self.drop_from(&trial, &mut draft, &self.farthest_first(&start, place));
            let is_done = outcome.is_err() || draft.needed.len() == start.len();
            if draft.kept.len() < best.kept.len() || best.kept.len() == start.len() {
                *best = draft;
            }
            if is_done {
                return;
            }
        }
    }

    /// The clues by the distance of their farthest cell from `place`. A rule for the whole grid
    /// comes last.
    fn farthest_first(&self, clues: &[Clue], place: Cell) -> Vec<Clue> {
        let distance = |cell: &Cell| {
            cell.row().abs_diff(place.row()).pow(2) + cell.column().abs_diff(place.column()).pow(2)
        };
        let reach = |clue: &Clue| clue.cells(self.puzzle).iter().map(distance).max().unwrap_or(0);
        let mut order = clues.to_vec();
        sort_by_key(&mut order, reach);
        order.reverse();
        order
    }

    /// Tries to drop each clue that is still in doubt, with more work in each round, until none is.
    fn finish(&self, trial: &mut Trial, draft: &mut Draft) -> Result<(), Stopped> {
        while std::mem::take(&mut draft.is_in_doubt) {
            trial.allowance = trial.allowance.saturating_mul(GROWTH);
            for clue in draft.kept.clone() {
                if !draft.needed.contains(&clue) {
                    self.drop_from(trial, draft, &[clue])?;
                }
            }
        }
        Ok(())
    }

    /// Drops all of `some` if the rest have no solution, and else what it can of each half.
    fn drop_from(&self, trial: &Trial, draft: &mut Draft, some: &[Clue]) -> Result<(), Stopped> {
        let mut rest = draft.kept.clone();
        rest.retain(|clue| !some.contains(clue));
        // A blank grid has a solution.
        let finding = if rest.is_empty() { Finding::Solvable } else { self.judge(trial, &rest)? };
        match (finding, some) {
            (Finding::NoSolution, _) => (draft.kept, draft.is_in_doubt) = (rest, true),
            (Finding::Solvable, &[clue]) => draft.needed.push(clue),
            (Finding::SolvableAlone, [_]) => {}
            (Finding::Unknown, [_]) => draft.is_in_doubt = true,
            _ => {
                let (first, second) = some.split_at(some.len() / 2);
                self.drop_from(trial, draft, first)?;
                self.drop_from(trial, draft, second)?;
            }
        }
        Ok(())
    }

    fn judge(&self, trial: &Trial, clues: &[Clue]) -> Result<Finding, Stopped> {
        let part = self.puzzle.with_only(clues);
        let is_part_of_the_rules = part.is_variant() && part.rules().len() < self.constraints.len();
        let is_solvable = if is_part_of_the_rules {
            let rules = clues.iter().filter_map(|clue| clue.rule_index());
            let constraints = rules.flat_map(|index| self.constraints[index].iter().cloned());
            trial.has_solutions_under(&part, constraints.collect(), 1)?
        } else {
            trial.has_solutions(&part, 1)?
        };
        Ok(match is_solvable {
            Some(true) => Finding::Solvable,
            Some(false) if is_part_of_the_rules => match trial.has_solutions(&part, 1)? {
                Some(true) => Finding::SolvableAlone,
                Some(false) => Finding::NoSolution,
                None => Finding::Unknown,
            },
            Some(false) => Finding::NoSolution,
            None => Finding::Unknown,
        })
    }
}

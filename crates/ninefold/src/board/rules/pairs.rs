//! A setter's own rule for two digits.

use std::sync::Arc;

use super::constraint::{Constraints, Partners};
use super::meaning::{Fault, Filled, Frame, Meaning, all_pairs, links, require, require_cells};
use crate::{Cell, Digit, DigitSet, Shape};

/// Which pairs of digits go together, for [`Rule::Pairs`](crate::Rule::Pairs) and
/// [`Rule::AllPairs`](crate::Rule::AllPairs).
///
/// ```
/// use ninefold::{Cell, Puzzle, Relation, Rule, Shape};
///
/// let shape = Shape::new(4)?;
/// let relation = Relation::new(shape, |digit, next| next == 3 * digit).named("Triple");
/// let line = vec![Cell::new(0, 0), Cell::new(0, 1)];
/// let puzzle = Puzzle::blank(shape).with_rule(Rule::Pairs { line, relation })?;
/// assert!(puzzle.solutions().all(|it| it.values().starts_with(&[1, 3])));
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Relation {
    partners: Partners,
    name: Arc<str>,
}

impl Relation {
    /// The pairs of the shape's digits that pass the test.
    pub fn new(shape: Shape, test: impl Fn(u32, u32) -> bool) -> Relation {
        let partners = |first: Digit| {
            let fits = |second: &Digit| test(first.get().into(), second.get().into());
            DigitSet::from_iter(shape.digits().iter().filter(fits))
        };
        Relation { partners: shape.digits().iter().map(partners).collect(), name: "".into() }
    }

    /// Gives it the name by which a printed puzzle calls it.
    #[must_use]
    pub fn named(self, name: &str) -> Relation {
        Relation { name: name.into(), ..self }
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Whether the two digits go together, in this order.
    pub fn allows(&self, first: Digit, second: Digit) -> bool {
        self.partners.get(first.index()).is_some_and(|partners| partners.contains(second))
    }

    pub(super) fn partners(&self) -> &Partners {
        &self.partners
    }
}

pub struct Pairs<'a> {
    pub cells: &'a [Cell],
    pub relation: &'a Relation,
    /// Whether it binds every two cells in both orders, or else each cell and the next.
    pub binds_all: bool,
}

impl Pairs<'_> {
    fn pairs(&self) -> Vec<[Cell; 2]> {
        match self.binds_all {
            true => all_pairs(self.cells)
                .flat_map(|[one, other]| [[one, other], [other, one]])
                .collect(),
            false => links(self.cells).collect(),
        }
    }
}

impl Meaning for Pairs<'_> {
    fn name(&self) -> &'static str {
        "pair rule"
    }

    fn cells(&self, _: Shape) -> Vec<Cell> {
        self.cells.to_vec()
    }

    fn check_form(&self, frame: Frame) -> Result<(), Fault> {
        let (partners, digits) = (&self.relation.partners, frame.shape.digits());
        let fits = partners.len() == digits.len() && partners.iter().all(|&it| it & digits == it);
        require(fits, "was made for a grid of another size")?;
        require_cells(self.cells)
    }

    fn holds(&self, grid: Filled) -> bool {
        let digit = |cell| Digit::from_index(grid.at(cell) as usize - 1);
        self.pairs().into_iter().all(|[one, other]| self.relation.allows(digit(one), digit(other)))
    }

    fn constrain(&self, out: &mut Constraints) {
        out.relate_by(self.pairs(), self.relation);
    }

    /// A pair takes about as much room as a step for each digit.
    fn most_steps(&self, shape: Shape) -> usize {
        if self.binds_all {
            self.cells.len().saturating_pow(2).saturating_mul(shape.side())
        } else {
            0
        }
    }
}

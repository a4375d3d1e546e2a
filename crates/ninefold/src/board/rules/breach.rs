//! Rules that a partly filled grid already breaks, as can be seen without a search.

use std::fmt;

use super::{Constraint, Rule};
use crate::board::text::write_list;
use crate::{Cell, Digit, DigitSet, Puzzle, Shape};

/// Givens that break a rule between them.
///
/// It displays as `r1c1 and r2c3 break the anti-knight rule`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// The rule.
    pub rule: Rule,
    /// The cells at fault, in reading order: one or more.
    pub cells: Vec<Cell>,
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_list(f, &self.cells)?;
        let verb = if self.cells.len() == 1 { "breaks" } else { "break" };
        write!(f, " {verb} the {}", self.rule.name())
    }
}

impl Puzzle {
    /// Where the givens plainly break a [`Rule`]: a repeat, a pair that does not fit, a total that
    /// is out of reach. [`clashes`](Puzzle::clashes) covers rows, columns and boxes.
    pub fn breaches(&self) -> Vec<Breach> {
        let (shape, mut breaches) = (self.shape(), Vec::new());
        let value = |cell: usize| self.values()[cell];
        for rule in self.rules() {
            let constraints = self.frame().constraints_of(rule);
            for broken in constraints.iter().filter(|it| it.is_broken(shape, &value)) {
                let mut cells = broken.cells();
                cells.sort_unstable();
                cells.dedup();
                let all = cells.clone();
                let is_repeated =
                    |cell| all.iter().filter(|&&it| value(it) == value(cell)).count() > 1;
                let needs_repeat = matches!(broken, Constraint::Distinct(_));
                cells.retain(|&cell| value(cell) != 0 && (!needs_repeat || is_repeated(cell)));
                let cells = Vec::from_iter(cells.into_iter().map(|cell| shape.cell_at(cell)));
                let breach = Breach { rule: rule.clone(), cells };
                if !breach.cells.is_empty() && breaches.last() != Some(&breach) {
                    breaches.push(breach);
                }
            }
        }
        breaches
    }
}

/// Says which digits a cell can take without a breach.
#[derive(Clone)]
pub struct Referee {
    shape: Shape,
    constraints: Vec<Constraint>,
    of_cell: Vec<Vec<usize>>,
}

impl Referee {
    /// `None` if the puzzle has no rules.
    pub fn of(puzzle: &Puzzle) -> Option<Referee> {
        puzzle.rules().first()?;
        let (shape, constraints) = (puzzle.shape(), puzzle.frame().constraints());
        let mut of_cell = vec![Vec::new(); shape.cell_count()];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.cells().into_iter().for_each(|cell| of_cell[cell].push(index));
        }
        Some(Referee { shape, constraints, of_cell })
    }

    /// Those of the digits that the cell can take, beside the other values.
    pub fn fitting(&self, values: &[u8], cell: Cell, digits: DigitSet) -> DigitSet {
        let index = self.shape.index_of(cell);
        let fits = |digit: &Digit| {
            let value = |other: usize| if other == index { digit.get() } else { values[other] };
            let is_broken = |constraint: &Constraint| match constraint {
                // A repeat elsewhere in the set is no fault of this digit.
                Constraint::Distinct(cells) => {
                    cells.iter().any(|&other| other != index && values[other] == digit.get())
                }
                _ => constraint.is_broken(self.shape, &value),
            };
            !self.of_cell[index].iter().any(|&nth| is_broken(&self.constraints[nth]))
        };
        digits.iter().filter(fits).collect()
    }
}

impl Constraint {
    /// Exact once all its cells are filled. A blank has the value 0.
    fn is_broken(&self, shape: Shape, value: &dyn Fn(usize) -> u8) -> bool {
        let digit = |&cell: &usize| Digit::new(value(cell));
        let side = shape.side();
        match self {
            Constraint::Allowed { cell, digits } => {
                digit(cell).is_some_and(|it| !digits.contains(it))
            }
            Constraint::Distinct(cells) => {
                let digits = cells.iter().filter_map(digit);
                DigitSet::from_iter(digits.clone()).len() < digits.count()
            }
            Constraint::Related { cells: [first, second], relation } => digit(first)
                .zip(digit(second))
                .is_some_and(|(first, second)| !relation[first.index()].contains(second)),
            Constraint::Sum { terms, total } => {
                let (mut least, mut most) = (0, 0);
                for &(cell, factor) in terms {
                    let [low, high] = match value(cell) {
                        0 => [factor, factor * side as i32],
                        known => [factor * i32::from(known); 2],
                    };
                    (least, most) = (least + low.min(high), most + low.max(high));
                }
                !(least..=most).contains(total)
            }
            Constraint::Run(cells) => {
                let digits = cells.iter().filter_map(digit).map(Digit::index);
                let ends = digits.clone().min().zip(digits.max());
                ends.is_some_and(|(low, high)| high - low >= cells.len())
            }
            Constraint::Contains { cells, digits } => {
                let mut present = Vec::from_iter(cells.iter().filter_map(digit));
                let blanks = cells.len() - present.len();
                let is_missing = |wanted: &&Digit| {
                    let found = present.iter().position(|it| it == *wanted);
                    found.map(|at| present.swap_remove(at)).is_none()
                };
                digits.iter().filter(is_missing).count() > blanks
            }
            Constraint::Between(cells) => match cells.map(value) {
                [_, 0, _] => false,
                [one, inner, 0] | [0, inner, one] => one == inner,
                [one, inner, other] => inner <= one.min(other) || inner >= one.max(other),
            },
            Constraint::Sandwich { cells, total } => {
                let place =
                    |crust: usize| cells.iter().position(|&it| usize::from(value(it)) == crust);
                let Some((one, other)) = place(1).zip(place(side)) else { return false };
                let filling = cells[one.min(other) + 1..one.max(other)].iter().map(|&it| value(it));
                let so_far: i32 = filling.clone().map(i32::from).sum();
                so_far > *total || so_far < *total && !filling.clone().any(|it| it == 0)
            }
        }
    }
}

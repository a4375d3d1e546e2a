//! Rules that a partly filled grid already breaks, as can be seen without a search.

use std::fmt;

use super::Constraint;
use crate::board::text::write_list;
use crate::sort::distinct;
use crate::{Cell, Digit, DigitSet, Puzzle, Shape};

/// Givens that break a rule between them, or a total that no digits could make.
///
/// It displays as `r1c1 and r2c3 break the anti-knight rule`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Breach {
    /// Which of the puzzle's [`rules`](Puzzle::rules) it is, counted from 0.
    pub rule: usize,
    /// That rule's [name](crate::Rule::name).
    pub name: &'static str,
    /// The cells at fault, in reading order: one or more.
    pub cells: Vec<Cell>,
    /// Whether they are blank, and the rule cannot be met whatever they hold.
    is_hopeless: bool,
}

impl fmt::Display for Breach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_hopeless {
            write!(f, "no digits fit the {} on ", self.name)?;
            return write_list(f, &self.cells);
        }
        write_list(f, &self.cells)?;
        let verb = if self.cells.len() == 1 { "breaks" } else { "break" };
        write!(f, " {verb} the {}", self.name)
    }
}

impl Puzzle {
    /// Where the givens plainly break a rule: a repeat, a pair that does not fit, a total that
    /// is out of reach. [`clashes`](Puzzle::clashes) covers rows, columns and boxes.
    pub fn breaches(&self) -> Vec<Breach> {
        let (shape, mut breaches) = (self.shape(), Vec::new());
        let value = |cell: usize| self.values()[cell];
        for (index, rule) in self.rules().iter().enumerate() {
            let constraints = self.frame().constraints_of(rule);
            for broken in constraints.iter().filter(|it| it.is_broken(shape, &value)) {
                let culprits = broken.culprits(shape, &value);
                let is_hopeless = culprits.is_empty();
                let cells = if is_hopeless { broken.cells() } else { culprits };
                let cells = Vec::from_iter(cells.into_iter().map(|cell| shape.cell_at(cell)));
                let breach = Breach { rule: index, name: rule.name(), cells, is_hopeless };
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
        Some(Referee::new(puzzle.shape(), puzzle.frame().constraints()))
    }

    /// One that answers for this cell only, and is quicker to make.
    pub fn at(puzzle: &Puzzle, cell: Cell) -> Option<Referee> {
        puzzle.rules().first()?;
        let (frame, shape) = (puzzle.frame(), puzzle.shape());
        let nearby = frame.rules.iter().filter(|rule| rule.meaning().reaches(shape, cell));
        Some(Referee::new(shape, nearby.flat_map(|rule| frame.constraints_of(rule)).collect()))
    }

    fn new(shape: Shape, constraints: Vec<Constraint>) -> Referee {
        let mut of_cell = vec![Vec::new(); shape.cell_count()];
        for (index, constraint) in constraints.iter().enumerate() {
            constraint.cells().into_iter().for_each(|cell| of_cell[cell].push(index));
        }
        Referee { shape, constraints, of_cell }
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
    /// The filled cells that have a part in breaking it, in reading order.
    fn culprits(&self, shape: Shape, value: &dyn Fn(usize) -> u8) -> Vec<usize> {
        let mut cells = self.cells();
        match self {
            Constraint::Distinct(all) => {
                cells
                    .retain(|&cell| all.iter().filter(|&&it| value(it) == value(cell)).count() > 1);
            }
            Constraint::Sandwich { .. } => {
                cells = crust_to_crust(&cells, shape, value).unwrap_or_default().to_vec();
            }
            _ => {}
        }
        cells.retain(|&cell| value(cell) != 0);
        distinct(cells)
    }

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
                let Some([_, filling @ .., _]) = crust_to_crust(cells, shape, value) else {
                    return false;
                };
                let filling = filling.iter().map(|&cell| value(cell));
                let so_far: i32 = filling.clone().map(i32::from).sum();
                so_far > *total || so_far < *total && !filling.clone().any(|it| it == 0)
            }
        }
    }
}

/// The part of a line from its smallest digit to its largest, once both are there.
fn crust_to_crust<'a>(
    line: &'a [usize],
    shape: Shape,
    value: &dyn Fn(usize) -> u8,
) -> Option<&'a [usize]> {
    let place = |crust: usize| line.iter().position(|&cell| usize::from(value(cell)) == crust);
    let (one, other) = place(1).zip(place(shape.side()))?;
    Some(&line[one.min(other)..=one.max(other)])
}

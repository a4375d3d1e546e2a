//! Names, lists and the small phrases that all the arguments share.

use std::collections::BTreeMap;

use super::Words;
use crate::Digit;
use crate::logic::position::{Base, Cand, Digits, Effect};
pub(super) use crate::words::{capitalised, list};

pub fn plural(count: usize, one: &'static str, several: &'static str) -> &'static str {
    if count == 1 { one } else { several }
}

/// Joins phrases that have an "and" or an "or" of their own.
pub fn join_phrases(mut phrases: Vec<String>) -> String {
    if let [_, .., last] = &mut phrases[..] {
        last.insert_str(0, "and ");
    }
    phrases.join(", ")
}

impl Words<'_> {
    pub(super) fn digit(&self, digit: usize) -> String {
        (self.spell)(Digit::from_index(digit))
    }

    pub(super) fn digits(&self, digits: Digits, conjunction: &str) -> String {
        list(digits.into_iter().map(|digit| self.digit(digit)), conjunction)
    }

    pub(super) fn cell(&self, cell: usize) -> String {
        self.position.geometry.shape.cell_at(cell).to_string()
    }

    /// `r1c2, r1c5 and r3c1`, in reading order.
    pub(super) fn cells(&self, cells: impl IntoIterator<Item = usize>) -> String {
        self.cells_joined(cells, "and")
    }

    pub(super) fn any_cell(&self, cells: impl IntoIterator<Item = usize>) -> String {
        self.cells_joined(cells, "or")
    }

    fn cells_joined(&self, cells: impl IntoIterator<Item = usize>, conjunction: &str) -> String {
        let mut cells = Vec::from_iter(cells);
        cells.sort_unstable();
        list(cells.into_iter().map(|cell| self.cell(cell)), conjunction)
    }

    pub(super) fn house(&self, house: usize) -> String {
        self.position.geometry.name(house).to_string()
    }

    /// `rows 2 and 7`, or `row 2 and column 7`.
    pub(super) fn houses(&self, houses: &[usize]) -> String {
        let side = self.position.geometry.side;
        let is_added = |house| self.position.geometry.added_houses().contains(house);
        if houses.len() == 1
            || houses.iter().any(|it| it / side != houses[0] / side || is_added(it))
        {
            return list(houses.iter().map(|&house| self.house(house)), "and");
        }
        let first = self.house(houses[0]);
        let kind = first.split(' ').next().unwrap_or_default();
        let numbers = list(houses.iter().map(|house| (house % side + 1).to_string()), "and");
        format!("{kind}{} {numbers}", if kind.ends_with('x') { "es" } else { "s" })
    }

    /// `r4c7 is 3`, or `r4c7 is not 3`.
    pub(super) fn claim(&self, cand: Cand, is_on: bool) -> String {
        let verb = if is_on { "is" } else { "is not" };
        format!("{} {verb} {}", self.cell(cand.cell), self.digit(cand.digit))
    }

    /// `r4c7 can only be 3 or 5`, or `in row 4, the digit 3 fits only in r4c1 and r4c7`.
    pub(super) fn choices(&self, base: Base) -> String {
        match base {
            Base::Cell(cell) => {
                let digits = self.digits(self.position.candidates(cell), "or");
                format!("{} can only be {digits}", self.cell(cell))
            }
            Base::House { house, digit } => {
                let cells = self.cells(self.position.cells_with(house, digit));
                format!(
                    "in {}, the digit {} fits only in {cells}",
                    self.house(house),
                    self.digit(digit)
                )
            }
        }
    }

    /// Why the one member that a base has left is true.
    pub(super) fn why_last(&self, base: Base) -> String {
        match base {
            Base::Cell(_) => "its last candidate".into(),
            Base::House { house, digit } => {
                format!("the last place for {} in {}", self.digit(digit), self.house(house))
            }
        }
    }

    /// That a base has no member left.
    pub(super) fn lack(&self, base: Base) -> String {
        match base {
            Base::Cell(cell) => format!("{} has no candidate left", self.cell(cell)),
            Base::House { house, digit } => {
                format!("{} has no place for {}", self.house(house), self.digit(digit))
            }
        }
    }

    /// `r4c7 is 3`, or `remove 2 and 7 from r1c1, and 5 from r1c2 and r1c3`.
    pub(super) fn conclusion(&self, effect: &Effect) -> String {
        if !effect.placements.is_empty() {
            return list(effect.placements.iter().map(|&cand| self.claim(cand, true)), "and");
        }
        let mut digits_in: BTreeMap<usize, Digits> = BTreeMap::new();
        let mut cells_of: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        for &Cand { cell, digit } in &effect.eliminations {
            *digits_in.entry(cell).or_default() |= Digits::one(digit);
            cells_of.entry(digit).or_default().push(cell);
        }
        // Group the cells that lose the same digits, or the digits that leave the same cells,
        // whichever gives fewer phrases.
        let (mut by_digits, mut by_cells) = (BTreeMap::new(), BTreeMap::new());
        for (cell, digits) in digits_in {
            by_digits.entry(digits).or_insert_with(Vec::new).push(cell);
        }
        for (digit, cells) in cells_of {
            *by_cells.entry(cells).or_insert(Digits::NONE) |= Digits::one(digit);
        }
        let groups: Vec<(Digits, Vec<usize>)> = if by_digits.len() <= by_cells.len() {
            by_digits.into_iter().collect()
        } else {
            by_cells.into_iter().map(|(cells, digits)| (digits, cells)).collect()
        };
        let phrase =
            |(digits, cells)| format!("{} from {}", self.digits(digits, "and"), self.cells(cells));
        format!("remove {}", join_phrases(groups.into_iter().map(phrase).collect()))
    }
}

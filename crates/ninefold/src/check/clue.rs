//! A puzzle as a list of clues, from which some can be left out.

use crate::{Cell, Digit, DigitSet, Puzzle, Rule};

/// One thing that a setter has put in a puzzle, and could take out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// One of the puzzle's [`rules`](Puzzle::rules), counted from 0.
    Rule(usize),
    /// The total of the killer cage at this index among the rules. Without its total, the cage
    /// still keeps digits from repeating.
    Total(usize),
    /// The digits to which a cell is restricted.
    Restriction(Cell, DigitSet),
    /// A given.
    Given(Cell, Digit),
}

impl Clue {
    /// For a rule or a cage's total, the rule's index among the puzzle's rules.
    pub fn rule_index(self) -> Option<usize> {
        match self {
            Clue::Rule(index) | Clue::Total(index) => Some(index),
            Clue::Restriction(..) | Clue::Given(..) => None,
        }
    }

    /// The cells of the puzzle that it is drawn on. A rule for the whole grid has none.
    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Clue::Rule(index) | Clue::Total(index) => {
                puzzle.rules().get(index).map_or(Vec::new(), |rule| rule.cells(puzzle.shape()))
            }
            Clue::Restriction(cell, _) | Clue::Given(cell, _) => vec![cell],
        }
    }
}

impl Puzzle {
    /// Its rules in their order, then its restrictions, then its givens. A cage is one clue, so
    /// no [`Clue::Total`] is listed.
    pub fn clues(&self) -> Vec<Clue> {
        let mut clues = Vec::from_iter((0..self.rules().len()).map(Clue::Rule));
        for cell in self.shape().cells() {
            let digits = self.restriction(cell);
            clues.extend(
                (digits != self.shape().digits()).then_some(Clue::Restriction(cell, digits)),
            );
        }
        for cell in self.shape().cells() {
            clues.extend(self.given(cell).map(|digit| Clue::Given(cell, digit)));
        }
        clues
    }

    /// A puzzle of the same shape with only these clues, which come from [`Puzzle::clues`].
    pub(super) fn with_only(&self, clues: &[Clue]) -> Puzzle {
        let (shape, mut rules) = (self.shape(), Vec::new());
        let mut part = Puzzle::blank(shape);
        for &clue in clues {
            match clue {
                Clue::Rule(index) | Clue::Total(index) => rules.push(self.rules()[index].clone()),
                Clue::Restriction(cell, digits) => part.keep(cell, digits),
                Clue::Given(cell, digit) => part.values_mut()[shape.index_of(cell)] = digit.get(),
            }
        }
        part.with_sound_rules(rules)
    }

    /// The puzzle as it would be if its setter rubbed out this clue.
    pub(super) fn without(&self, clue: Clue) -> Puzzle {
        if let Clue::Total(index) = clue {
            let mut rules = self.rules().to_vec();
            if let Rule::Cage { sum, .. } = &mut rules[index] {
                *sum = None;
            }
            return self.clone().with_sound_rules(rules);
        }
        let mut others = self.clues();
        others.retain(|&other| other != clue);
        self.with_only(&others)
    }

    /// If the clue is a killer cage with a total, that total.
    pub(super) fn total_of(&self, clue: Clue) -> Option<Clue> {
        let Clue::Rule(index) = clue else { return None };
        matches!(self.rules()[index], Rule::Cage { sum: Some(_), .. }).then_some(Clue::Total(index))
    }
}

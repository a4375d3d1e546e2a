//! The objects within an answer: steps, moves, repairs, broken rules and clues.

use ninefold::{Candidate, Cell, Depth, Digit, Puzzle, Technique};
use ninefold_formats::Alphabet;
use serde::Serialize;

pub use crate::clues::{Clue, ClueList};
use crate::row::{CsvCell, Field, Item};

/// One deduction, with its words and its pattern.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Step {
    /// The technique that it uses.
    pub technique: Technique,
    /// Its words, to the depth that was asked for.
    pub text: String,
    /// The digits that it places.
    pub placements: Vec<Candidate>,
    /// The candidates that it removes.
    pub eliminations: Vec<Candidate>,
    /// The cells of its pattern.
    pub cells: Vec<Cell>,
    /// The houses of its pattern, such as `row 4`.
    pub houses: Vec<String>,
    /// The variant's rules that it uses.
    pub rules: Vec<RuleUse>,
    /// The candidates of its pattern.
    pub candidates: Vec<Candidate>,
    /// The links of a chain.
    pub links: Vec<Link>,
}

/// A rule that a step uses, as in [`ninefold::RuleUse`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct RuleUse {
    /// The rule's [name](ninefold::Rule::name).
    pub rule: &'static str,
    /// The cells to which the step applies it.
    pub cells: Vec<Cell>,
}

/// An implication between two candidates, as in [`ninefold::Link`].
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Link {
    /// The cause.
    pub from: Candidate,
    /// The consequence.
    pub to: Candidate,
    /// Whether `from` is false and makes `to` true. If not, `from` is true and makes `to` false.
    pub strong: bool,
}

impl Step {
    /// The step, worded to this depth.
    pub fn of(step: &ninefold::Step, depth: Depth, alphabet: Alphabet) -> Step {
        let link = |it: ninefold::Link| Link { from: it.from, to: it.to, strong: it.is_strong };
        let rule = |it: ninefold::RuleUse| RuleUse { rule: it.name, cells: it.cells };
        Step {
            technique: step.technique(),
            text: Step::text_of(step, depth, alphabet),
            placements: step.placements(),
            eliminations: step.eliminations(),
            cells: step.cells(),
            houses: step.houses().iter().map(ToString::to_string).collect(),
            rules: step.rules().into_iter().map(rule).collect(),
            candidates: step.candidates(),
            links: step.links().into_iter().map(link).collect(),
        }
    }

    /// The step's words alone.
    pub fn text_of(step: &ninefold::Step, depth: Depth, alphabet: Alphabet) -> String {
        step.text_spelled(depth, |digit| alphabet.spell_in_capitals(digit))
    }
}

/// `x-wing r1c2<>5 r7c2<>5`.
impl Item for Step {
    fn in_words(&self, alphabet: Alphabet) -> String {
        let placed = self.placements.iter().map(|it| it.in_words(alphabet));
        let removed =
            self.eliminations.iter().map(|it| format!("{}<>{}", it.cell, alphabet.spell(it.digit)));
        format!("{} {}", self.technique.id(), ninefold::words::joined(placed.chain(removed), " "))
    }
}

impl Field for Step {
    fn write(&self, cell: &mut CsvCell) {
        cell.text(&self.in_words(cell.alphabet));
    }
}

/// What a textbook search has just done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// It has placed a digit.
    Place,
    /// It has taken a digit back.
    #[serde(rename = "take back")]
    TakeBack,
    /// It has filled the grid.
    Solved,
    /// It has tried everything.
    Exhausted,
}

ninefold::ids!(Move {
    Place => "place",
    TakeBack => "take back",
    Solved => "solved",
    Exhausted => "exhausted",
});

impl Field for Move {
    fn write(&self, cell: &mut CsvCell) {
        cell.word(self.id());
    }
}

/// The undoing of one slip in copying, after which the puzzle has exactly one solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Repair {
    /// The changes to the givens.
    pub edits: Vec<Edit>,
    /// The changes in words, such as `r1c2 should be 5, not 6`. It is not serialised.
    #[serde(skip)]
    pub text: String,
}

/// A change to one cell's given. 0 is a blank.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Edit {
    /// The cell.
    pub cell: Cell,
    /// What it holds.
    pub from: u8,
    /// What it should hold.
    pub to: u8,
}

impl Repair {
    /// The repair, with its digits spelled in this alphabet.
    pub fn of(repair: &ninefold::Repair, alphabet: Alphabet) -> Repair {
        let value = |digit: Option<Digit>| digit.map_or(0, Digit::get);
        let edit =
            |it: &ninefold::Edit| Edit { cell: it.cell, from: value(it.from), to: value(it.to) };
        Repair {
            edits: repair.edits().iter().map(edit).collect(),
            text: repair.text_spelled(|digit| alphabet.spell(digit)),
        }
    }
}

impl Item for Repair {
    fn in_words(&self, _: Alphabet) -> String {
        self.text.clone()
    }
}

/// Givens that break one of a variant's rules.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Breach {
    /// The rule's [name](ninefold::Rule::name).
    pub rule: &'static str,
    /// The cells at fault.
    pub cells: Vec<Cell>,
    /// The breach in words. It is not serialised.
    #[serde(skip)]
    pub text: String,
}

impl From<&ninefold::Breach> for Breach {
    fn from(breach: &ninefold::Breach) -> Breach {
        Breach { rule: breach.name, cells: breach.cells.clone(), text: words_of(breach) }
    }
}

fn words_of(breach: &ninefold::Breach) -> String {
    format!("{breach}: {}", breach.how)
}

impl Item for Breach {
    fn in_words(&self, _: Alphabet) -> String {
        self.text.clone()
    }
}

/// A fault that shows with no search: digits that clash, or that break a rule.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Conflict {
    /// The fault in words.
    pub text: String,
    /// The cells at fault.
    pub cells: Vec<Cell>,
}

impl Conflict {
    /// The puzzle's clashes, and then its breaches.
    pub fn all_in(puzzle: &Puzzle, alphabet: Alphabet) -> Vec<Conflict> {
        Conflict::all_of(&puzzle.clashes(), &puzzle.breaches(), alphabet)
    }

    pub(crate) fn all_of(
        clashes: &[ninefold::Clash],
        breaches: &[ninefold::Breach],
        alphabet: Alphabet,
    ) -> Vec<Conflict> {
        let clashes = clashes.iter().map(|clash| Conflict {
            text: clash.text_spelled(|digit| alphabet.spell(digit)),
            cells: clash.cells.clone(),
        });
        let breaches =
            breaches.iter().map(|it| Conflict { text: words_of(it), cells: it.cells.clone() });
        clashes.chain(breaches).collect()
    }
}

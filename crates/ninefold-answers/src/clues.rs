//! Clues named so that a setter can find them, and the lists in which a check gives them.

use ninefold::words::{capitalised, joined, list};
use ninefold::{Cell, Contradiction, DigitSet, Puzzle, SpareClues};
use ninefold_formats::Alphabet;
use serde::Serialize;

use crate::row::Item;

/// A rule, a killer cage's total, a restriction or a given.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Clue {
    /// `rule`, `total`, `restriction` or `given`.
    pub kind: &'static str,
    /// The rule's [name](ninefold::Rule::name), for a rule or a total. Otherwise the same as `kind`.
    pub name: &'static str,
    /// For a rule or a total, the rule's place among the puzzle's rules, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub index: Option<usize>,
    /// The cells that it is drawn on. A rule for the whole grid has none.
    pub cells: Vec<Cell>,
    /// A given's digit, or the digits that a restriction allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub digits: Option<DigitSet>,
    /// The clue in words, such as `the white dot on r1c1 r1c2`. It is not serialised.
    #[serde(skip)]
    pub text: String,
}

impl Clue {
    /// Each of these clues of the puzzle, with its digits spelled in this alphabet.
    pub fn all_of(clues: &[ninefold::Clue], puzzle: &Puzzle, alphabet: Alphabet) -> Vec<Clue> {
        clues.iter().map(|&clue| Clue::of(clue, puzzle, alphabet)).collect()
    }

    fn of(clue: ninefold::Clue, puzzle: &Puzzle, alphabet: Alphabet) -> Clue {
        let (index, cells) = (clue.rule_index(), clue.cells(puzzle));
        let rule = index.and_then(|index| puzzle.rules().get(index)).map(ninefold::Rule::name);
        let drawn = || format!("the {}{}", rule.unwrap_or("rule"), place_of(&cells, puzzle));
        let (kind, digits, text) = match clue {
            ninefold::Clue::Given(cell, digit) => (
                "given",
                Some(digit.into()),
                format!("the given {} in {cell}", alphabet.spell(digit)),
            ),
            ninefold::Clue::Restriction(cell, digits) => {
                let allowed = match digits.is_empty() {
                    true => "no digit".into(),
                    false => alphabet.spell_set(digits, puzzle.shape()),
                };
                ("restriction", Some(digits), format!("the restriction of {cell} to {allowed}"))
            }
            ninefold::Clue::Total(_) => ("total", None, format!("the total of {}", drawn())),
            _ => ("rule", None, drawn()),
        };
        Clue { kind, name: rule.unwrap_or(kind), index, cells, digits, text }
    }
}

impl Item for Clue {
    fn in_words(&self, _: Alphabet) -> String {
        self.text.clone()
    }
}

/// ` on r1c1 r1c2 r2c2`, or for a long straight line ` from r1c1 to r9c9`. A jigsaw, which covers
/// the grid, needs no place.
fn place_of(cells: &[Cell], puzzle: &Puzzle) -> String {
    match cells {
        _ if cells.is_empty() || cells.len() == puzzle.shape().cell_count() => String::new(),
        [first, _, _, .., last] if is_straight(cells) => format!(" from {first} to {last}"),
        _ => format!(" on {}", joined(cells, " ")),
    }
}

/// Whether each cell touches the one before it, and always in the same direction.
fn is_straight(cells: &[Cell]) -> bool {
    let step = |pair: &[Cell]| {
        [Cell::row, Cell::column].map(|place| place(pair[1]) as isize - place(pair[0]) as isize)
    };
    let first = step(cells);
    first.iter().all(|it| it.abs() <= 1) && cells.windows(2).all(|pair| step(pair) == first)
}

/// A finding about clues, in words.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "unstable-typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct ClueList {
    /// What is said, such as `these 3 clues contradict each other`.
    pub lead: String,
    /// The clues that it is said of. There are none if the lead says it all.
    pub clues: Vec<String>,
}

impl ClueList {
    /// The clues that leave no solution.
    pub fn of_contradiction(
        found: &Contradiction,
        puzzle: &Puzzle,
        alphabet: Alphabet,
    ) -> ClueList {
        let clues = texts_of(&found.clues, puzzle, alphabet);
        let doubt = if found.is_irreducible { "" } else { ", though some may play no part" };
        match &clues[..] {
            [clue] => ClueList::plain(format!("{clue} leaves no solution by itself")),
            _ => {
                let lead = format!("these {} clues contradict each other{doubt}", clues.len());
                ClueList { lead, clues }
            }
        }
    }

    /// The clues that can be spared, and then those that were not settled.
    pub fn of_spare(found: &SpareClues, puzzle: &Puzzle, alphabet: Alphabet) -> Vec<ClueList> {
        let [spare, unsettled] =
            [&found.spare, &found.unsettled].map(|clues| texts_of(clues, puzzle, alphabet));
        let mut lists = Vec::from_iter(match &spare[..] {
            [] if unsettled.is_empty() => {
                Some(ClueList::plain("it is minimal: no clue can be spared".into()))
            }
            [] => None,
            [clue] => Some(ClueList::plain(format!("{clue} can be spared"))),
            _ => {
                let lead = format!("any one of these {} clues can be spared", spare.len());
                Some(ClueList { lead, clues: spare })
            }
        });
        let lead = "the search ended before it was known whether";
        lists.extend(match &unsettled[..] {
            [] => None,
            [clue] => Some(ClueList::plain(format!("{lead} {clue} is needed"))),
            _ => {
                let lead = format!("{lead} these {} clues are needed", unsettled.len());
                Some(ClueList { lead, clues: unsettled })
            }
        });
        lists
    }

    pub(crate) fn plain(lead: String) -> ClueList {
        ClueList { lead, clues: Vec::new() }
    }

    /// The lead and the clues on one line, with no capital and no full stop.
    pub(crate) fn phrase(&self) -> String {
        match self.clues.is_empty() {
            true => self.lead.clone(),
            false => format!("{}: {}", self.lead, list(&self.clues, "and")),
        }
    }

    /// The lead as a sentence, and then an indented line for each clue.
    pub(crate) fn paragraph(&self) -> String {
        let end = if self.clues.is_empty() { "." } else { ":" };
        self.clues.iter().fold(capitalised(&self.lead) + end, |text, clue| text + "\n  " + clue)
    }
}

fn texts_of(clues: &[ninefold::Clue], puzzle: &Puzzle, alphabet: Alphabet) -> Vec<String> {
    Clue::all_of(clues, puzzle, alphabet).into_iter().map(|clue| clue.text).collect()
}

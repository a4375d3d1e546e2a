//! One grid of a document.

use ninefold::{Digit, Level, Puzzle, Refusal, Shape, Solution, Solver};

use crate::art::{Art, Sentence};
use crate::plan::slots::Section;
use crate::typeset::{Typesetter, Weight};

const LONGEST_WORD: usize = 30;

/// A puzzle to print, with what is known of it, or a blank grid.
#[derive(Clone, Debug)]
pub struct Item {
    pub(crate) puzzle: Puzzle,
    /// `None` for a grid that is only drawn.
    pub(crate) verdict: Option<Result<(Solution, Option<Level>), Refusal>>,
    pub(crate) number: Option<u64>,
    /// Empty for plain numbers.
    symbols: Vec<String>,
    prose: String,
}

impl Item {
    /// Solves the puzzle and finds its level. Only one with a single solution gets an answer. A
    /// variant may have no level, and nor has a puzzle whose stop signal fires while that is sought.
    pub fn new(puzzle: Puzzle, solver: &Solver) -> Item {
        let with_level = |solution| (solution, solver.level(&puzzle).ok());
        let verdict = Some(solver.only_solution(&puzzle).map(with_level));
        Item { verdict, ..Item::bare(puzzle) }
    }

    /// The grid alone, with no search. It has no caption, candidates or answer.
    pub fn bare(puzzle: Puzzle) -> Item {
        Item { puzzle, verdict: None, number: None, symbols: Vec::new(), prose: String::new() }
    }

    /// A puzzle that may have more rules than it holds. It has a caption that says it was not
    /// checked, and no answer.
    pub fn unchecked(puzzle: Puzzle) -> Item {
        Item { verdict: Some(Err(Refusal::Stopped)), ..Item::bare(puzzle) }
    }

    /// An empty grid, likewise.
    pub fn blank(shape: Shape) -> Item {
        Item::bare(Puzzle::blank(shape))
    }

    /// Its number, in place of its position in the document.
    #[must_use]
    pub fn number(self, number: u64) -> Item {
        Item { number: Some(number), ..self }
    }

    /// Spells the digits another way. A cell has room for one or two characters.
    #[must_use]
    pub fn spelled(self, spell: impl Fn(Digit) -> String) -> Item {
        Item { symbols: self.puzzle.shape().digits().iter().map(spell).collect(), ..self }
    }

    /// The rules in the setter's words, to stand under the puzzle. Pictures among them that the font
    /// lacks, such as emoji, are left out.
    #[must_use]
    pub fn prose(self, prose: &str) -> Item {
        Item { prose: prose.to_owned(), ..self }
    }

    /// Why the puzzle has no answer and no level.
    pub fn refusal(&self) -> Option<Refusal> {
        self.verdict.as_ref()?.as_ref().err().copied()
    }

    pub(crate) fn level(&self) -> Option<Level> {
        self.verdict.as_ref()?.as_ref().ok()?.1
    }

    /// `None` for plain Sudoku.
    pub(crate) fn art(&self) -> Option<Art> {
        self.puzzle.is_variant().then(|| Art::of(&self.puzzle, &self.symbols()))
    }

    /// The paragraphs of the prose. An answer is printed without them.
    pub(crate) fn sentences(&self, section: Section, setter: &Typesetter) -> Vec<Sentence> {
        let is_printable = |it: &char| {
            it.is_alphanumeric()
                || it.is_whitespace()
                || !it.is_control() && setter.set(&it.to_string(), Weight::Regular).is_ok()
        };
        let paragraphs = self.prose.lines().filter(|_| section == Section::Puzzles).map(|line| {
            let line = String::from_iter(line.chars().filter(is_printable));
            // A long link must be able to break.
            let words = line.split_whitespace().flat_map(|word| {
                let characters = Vec::from_iter(word.chars());
                Vec::from_iter(characters.chunks(LONGEST_WORD).map(String::from_iter))
            });
            Vec::from_iter(words).join(" ")
        });
        paragraphs
            .filter(|words| !words.is_empty())
            .map(|words| Sentence { sample: Vec::new(), words, is_needed: true })
            .collect()
    }

    pub(crate) fn symbols(&self) -> Vec<String> {
        let numbers = self.puzzle.shape().digits().iter().map(|digit| digit.to_string());
        if self.symbols.is_empty() { numbers.collect() } else { self.symbols.clone() }
    }
}

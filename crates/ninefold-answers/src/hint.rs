//! What is the next step, and what are all of them?

use ninefold::words::joined;
use ninefold::{
    Candidate, Cell, Depth, Hint, Markings, Puzzle, Refusal, Solver, Status, Technique,
};
use ninefold_formats::Alphabet;

use crate::parts::Step;
use crate::row::{Schema, fields};

/// What kind of hint a player wants.
#[derive(Clone, Copy, Debug)]
pub struct HintRequest {
    depth: Depth,
    technique: Option<Technique>,
    has_all_steps: bool,
}

impl HintRequest {
    /// The next step, worded to this depth.
    pub fn new(depth: Depth) -> HintRequest {
        HintRequest { depth, technique: None, has_all_steps: false }
    }

    /// Looks for this technique alone.
    #[must_use]
    pub fn technique(self, technique: Option<Technique>) -> HintRequest {
        HintRequest { technique, ..self }
    }

    /// Gives every step up to the next digit or, with a technique, every use of it.
    #[must_use]
    pub fn all_steps(self, has_all_steps: bool) -> HintRequest {
        HintRequest { has_all_steps, ..self }
    }

    /// The keys of its rows.
    pub fn schema(&self) -> Schema {
        let schema = Schema::of::<Hinted>();
        if self.has_all_steps { schema } else { schema.without("steps") }
    }

    /// Finds the hint for a player who has written these markings.
    pub fn find(
        &self,
        puzzle: &Puzzle,
        markings: &Markings,
        solver: &Solver,
    ) -> Result<Hint, Refusal> {
        match self.technique {
            Some(technique) => solver.hint_with(puzzle, markings, technique),
            None => solver.hint(puzzle, markings),
        }
    }

    /// The hint's words, which may take several lines.
    pub fn text(&self, hint: &Hint, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        match (hint, self.technique) {
            (Hint::Uses(_), Some(technique)) if !technique.is_used_in(puzzle) => {
                "That technique is not looked for in a puzzle of this kind.".into()
            }
            (Hint::Steps(steps) | Hint::Uses(steps), _)
                if self.has_all_steps && !steps.is_empty() =>
            {
                joined(steps.iter().map(|it| Step::text_of(it, self.depth, alphabet)), "\n")
            }
            _ => hint.text_spelled(self.depth, |digit| alphabet.spell_in_capitals(digit)),
        }
    }

    /// The hint's words on one line.
    pub fn line(&self, hint: &Hint, puzzle: &Puzzle, alphabet: Alphabet) -> String {
        joined(self.text(hint, puzzle, alphabet).lines().map(str::trim_start), " ")
    }

    /// Whether all steps up to a digit were asked for, and the digit is too far off for a hint.
    pub fn stops_short(&self, hint: &Hint) -> bool {
        let Hint::Steps(steps) = hint else { return false };
        self.has_all_steps && steps.iter().all(|step| step.placements().is_empty())
    }

    /// The hint's row.
    pub fn answer(&self, hint: &Hint, puzzle: &Puzzle, alphabet: Alphabet) -> Hinted {
        let steps = || steps_of(hint).iter().map(|step| Step::of(step, self.depth, alphabet));
        let has_lead_in = !hint.lead_in().is_empty();
        Hinted {
            status: Status::Unique,
            text: self.line(hint, puzzle, alphabet),
            mistakes: wrong_cells_of(hint),
            struck: if let Hint::StruckCandidates(it) = hint { it.clone() } else { Vec::new() },
            step: steps().next(),
            obstacle: hint
                .obstacle()
                .filter(|_| has_lead_in)
                .map(|it| Step::of(it, self.depth, alphabet)),
            steps: self.has_all_steps.then(|| steps().collect()),
        }
    }
}

/// The hint's steps. There are none if it names a mistake.
pub fn steps_of(hint: &Hint) -> &[ninefold::Step] {
    if let Hint::Steps(steps) | Hint::Uses(steps) = hint { steps } else { &[] }
}

/// The cells in which the hint finds a wrong entry, or notes that lack the true digit.
pub fn wrong_cells_of(hint: &Hint) -> Vec<Cell> {
    match hint {
        Hint::WrongEntries(wrong) | Hint::StruckCandidates(wrong) => {
            wrong.iter().map(|it| it.cell).collect()
        }
        _ => Vec::new(),
    }
}

fields! {
    /// A hint. A [`HintRequest`] makes it.
    pub struct Hinted {
        /// Always unique, since no other puzzle gets a hint.
        pub status: Status,
        /// The hint's words, on one line.
        pub text: String,
        /// The cells with a wrong entry, or with notes that lack the true digit.
        pub mistakes: Vec<Cell>,
        /// The true digits that the notes lack.
        pub struck: Vec<Candidate>,
        /// The first step.
        pub step: Option<Step>,
        /// The step that the text leads up to, if that is not the first.
        pub obstacle: Option<Step>,
        /// All the steps, if they were asked for.
        pub steps: Option<Vec<Step>>,
    }
}

fields! {
    /// A puzzle's whole solution, as a person would find it.
    pub struct Explained {
        /// Always unique, since no other puzzle is explained.
        pub status: Status,
        /// The steps, each with its whole reason.
        pub steps: Vec<Step>,
    }
}

impl Explained {
    /// From the steps that [`Solver::explain`] gives.
    pub fn of(path: &[ninefold::Step], alphabet: Alphabet) -> Explained {
        let steps = path.iter().map(|step| Step::of(step, Depth::Reason, alphabet)).collect();
        Explained { status: Status::Unique, steps }
    }
}

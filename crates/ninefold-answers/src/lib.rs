#![doc = include_str!("../README.md")]

mod canonical;
mod check;
mod clues;
mod collection;
mod convert;
mod count;
mod doubt;
mod format;
mod generate;
mod hint;
#[cfg(feature = "parallel")]
pub mod parallel;
pub mod parts;
mod quick;
mod rate;
mod row;
mod score;
mod solve;
mod tally;
mod unanswered;

pub use canonical::{Canonicalised, Transformation};
pub use check::{Checked, Diagnosis};
pub use collection::{Class, Collection, seed_for_record};
pub use convert::{Conversion, Converted, Loss, Misfit};
pub use count::Counted;
pub use doubt::{doubt_about, doubt_about_picture};
pub use format::Format;
pub use generate::Generated;
pub use hint::{Explained, HintRequest, Hinted, steps_of, wrong_cells_of};
pub use quick::QuickAnswers;
pub use rate::Rated;
pub use row::{Csv, Fields, Grid, PuzzleText, Row, Schema, Work};
pub use score::cells_off_a_solution;
pub use solve::{Candidates, IncompleteCandidates, Solved, Traced};
pub use tally::Tally;
pub use unanswered::{Reason, Unanswered, puzzle_to_judge};

//! The fast path through a batch: its small plain puzzles, searched side by side.

use ninefold::{Answer, Engine, Puzzle, Solver, Status};
use ninefold_formats::Record;

/// The answers that a batch of records gives within a few milliseconds each.
///
/// A front end takes them in order, and searches each of the other puzzles by itself, with a
/// time-out and with progress.
#[derive(Debug)]
pub struct QuickAnswers {
    answers: Vec<Answer>,
    taken: usize,
    engine: Engine,
}

impl QuickAnswers {
    /// Searches the records, each for up to `limit` solutions. A textbook engine has no fast path.
    pub fn of(records: &[Record], engine: Engine, limit: u64) -> QuickAnswers {
        let puzzles = records.iter().filter_map(|record| quick_puzzle(record, engine));
        // The solver first asks whether to stop after a few milliseconds of one puzzle.
        let answers = Solver::new().limit(limit).stop_when(|_| true).solve_batch(puzzles);
        QuickAnswers { answers, taken: 0, engine }
    }

    /// This record's answer, if it came quickly. Call it for each record in order. Those that are
    /// unreadable or have warnings may be left out.
    #[inline]
    pub fn next(&mut self, record: &Record) -> Option<&Answer> {
        quick_puzzle(record, self.engine)?;
        self.taken += 1;
        self.answers.get(self.taken - 1).filter(|answer| answer.status() != Status::Stopped)
    }
}

#[inline]
fn quick_puzzle(record: &Record, engine: Engine) -> Option<&Puzzle> {
    let is_plain = |puzzle: &&Puzzle| puzzle.shape().side() <= 9 && !puzzle.is_variant();
    let is_tried = engine == Engine::Auto && record.warnings().is_empty();
    record.puzzle().ok().filter(is_plain).filter(|_| is_tried)
}

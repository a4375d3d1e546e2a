//! `ninefold solve`.

mod arguments;
mod candidates;
mod events;

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Answer, Engine, Puzzle, Solution, Stats, Status};
use ninefold_formats::Record;

use crate::exit::{Exit, Failure};
use crate::pipeline::search::Searcher;
use crate::pipeline::{self, Command, LARGEST_BATCH, LARGEST_UNEVEN_BATCH};
use crate::report::{Format, Key, Report, Value};
pub use arguments::Arguments;
use events::write_event;

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let engine = arguments.engine()?;
    let searcher = Searcher::new(&arguments.shared.limits, engine, arguments.limit());
    pipeline::run(
        &arguments.shared,
        &Solve { arguments, engine, searcher, has_pointed_to_check: AtomicBool::new(false) },
    )
}

struct Solve<'a> {
    arguments: &'a Arguments,
    engine: Engine,
    searcher: Searcher<'a>,
    has_pointed_to_check: AtomicBool,
}

/// What one row says about a puzzle.
#[derive(Clone, Copy)]
struct Verdict<'a> {
    status: Status,
    solution: Option<&'a Solution>,
    /// The work done, on the puzzle's last row.
    stats: Option<Stats>,
}

impl<'a> From<&'a Answer> for Verdict<'a> {
    #[inline]
    fn from(answer: &'a Answer) -> Verdict<'a> {
        Verdict {
            status: answer.status(),
            solution: answer.solution(),
            stats: Some(answer.stats()),
        }
    }
}

impl Command for Solve<'_> {
    fn keys(&self) -> Vec<Key> {
        let Arguments { all, trace, stats, candidates, .. } = *self.arguments;
        let mut keys = vec![Key::Status, Key::Solution];
        keys.extend(candidates.then_some(Key::Candidates));
        if trace {
            keys.extend([Key::Event, Key::Cell, Key::Digit]);
        }
        match self.engine {
            Engine::Auto if stats => keys.push(Key::Guesses),
            _ if stats => keys.extend([Key::Placements, Key::Backtracks]),
            _ => {}
        }
        (all || trace).then_some(Key::Record).into_iter().chain(Key::around(keys)).collect()
    }

    fn largest_batch(&self) -> usize {
        if self.arguments.candidates { LARGEST_UNEVEN_BATCH } else { LARGEST_BATCH }
    }

    fn answer(&self, records: &[Record], report: &mut Report) {
        if self.arguments.trace {
            report.for_each_puzzle(|report, puzzle| self.trace(report, puzzle));
        } else if self.arguments.candidates {
            report.for_each_puzzle(|report, puzzle| {
                report.send();
                let found = self.searcher.watched(report).true_candidates(puzzle);
                candidates::write(report, puzzle, found);
            });
        } else if self.arguments.all {
            report.for_each_puzzle(|report, puzzle| self.list_all(report, puzzle));
        } else {
            self.searcher.for_each(records, report, |report, puzzle, quick| match quick {
                Some(answer) => self.write(report, puzzle, answer.into()),
                None => {
                    let answer = self.searcher.watched(report).solve(puzzle);
                    self.write(report, puzzle, (&answer).into());
                }
            });
        }
    }
}

impl Solve<'_> {
    fn trace(&self, report: &mut Report, puzzle: &Puzzle) {
        report.send();
        let mut depth = 0;
        let answer = self.searcher.watched(report).trace(puzzle, |event| {
            write_event(report, event, &mut depth);
            ControlFlow::Continue(())
        });
        self.write(report, puzzle, (&answer).into());
    }

    /// Looks one solution ahead, so that each row can carry the puzzle's status.
    fn list_all(&self, report: &mut Report, puzzle: &Puzzle) {
        const SEND_EVERY: Duration = Duration::from_millis(50);
        report.send();
        let limit = self.arguments.limit();
        let mut solutions = self.searcher.watched(report).solutions(puzzle);
        let (mut listed, mut sent_at) = (0, Instant::now());
        let mut next = solutions.next();
        while let Some(solution) = next {
            listed += 1;
            next = if listed < limit { solutions.next() } else { None };
            let status = match listed {
                1 if limit == 1 || solutions.was_stopped() => Status::Solved,
                1 if next.is_none() => Status::Unique,
                _ => Status::Multiple,
            };
            let is_last = next.is_none() && !solutions.was_stopped();
            let stats = is_last.then(|| solutions.stats());
            if report.format() == Format::Grid {
                report.text(format_args!("Solution {}", HumanCount(listed)));
            }
            self.write(report, puzzle, Verdict { status, solution: Some(&solution), stats });
            if sent_at.elapsed() > SEND_EVERY {
                report.send();
                sent_at = Instant::now();
            }
        }
        if listed == 0 || solutions.was_stopped() {
            let status = if solutions.was_stopped() { Status::Stopped } else { Status::NoSolution };
            self.write(
                report,
                puzzle,
                Verdict { status, solution: None, stats: Some(solutions.stats()) },
            );
        }
    }

    #[inline]
    fn write(&self, report: &mut Report, puzzle: &Puzzle, verdict: Verdict) {
        let Verdict { status, solution, .. } = verdict;
        if solution.is_none() {
            report.raise_exit(Exit::Unsound);
        }
        if status == Status::NoSolution {
            report.name_clashes(puzzle);
        }
        report.weigh_verdict(status, solution.map(Solution::values));
        let stats = verdict.stats.filter(|_| self.arguments.stats);
        match (report.format(), solution) {
            (Format::Line, Some(solution)) => {
                let is_flagged = status == Status::Multiple && !self.arguments.all;
                report.line(solution.values(), if is_flagged { " multiple" } else { "" });
            }
            (Format::Line, None) => report.text(status.id()),
            (Format::Csv | Format::Json, _) => {
                return write_fields(report, Verdict { stats, ..verdict });
            }
            _ => {
                report.grid(puzzle, solution.map_or(puzzle.values(), Solution::values), &[]);
                if let Some(stats) = verdict.stats {
                    report.text(self.sentence(status, stats));
                }
            }
        }
        match (report.format(), stats) {
            (Format::Grid, Some(stats)) => report.text(format_args!("Work: {}.", self.work(stats))),
            (_, Some(stats)) => report.message(self.work(stats)),
            (_, None) => {}
        }
        let is_unsound =
            status == Status::NoSolution || status == Status::Multiple && !self.arguments.all;
        if is_unsound && report.is_at_terminal() && !self.has_pointed_to_check.swap(true, Relaxed) {
            report.say(
                "`ninefold check` says why a puzzle is not sound, and which given may be mistyped",
            );
        }
    }

    fn sentence(&self, status: Status, stats: Stats) -> String {
        let count = HumanCount(stats.solutions);
        match status {
            Status::Unique => "This is the only solution.".into(),
            Status::Solved => "This is a solution; there may be others.".into(),
            Status::NoSolution => "No solution.".into(),
            Status::Multiple if !self.arguments.all => "This is one of several solutions.".into(),
            Status::Multiple if stats.solutions < self.arguments.limit() => {
                format!("{count} solutions in all.")
            }
            Status::Multiple => format!("Stopped at {count} solutions; there may be others."),
            _ => "Timed out.".into(),
        }
    }

    fn work(&self, stats: Stats) -> String {
        match self.engine {
            Engine::Auto => format!("guesses {}", stats.guesses),
            _ => format!("placements {}, backtracks {}", stats.placements, stats.backtracks),
        }
    }
}

fn write_fields(report: &mut Report, Verdict { status, solution, stats }: Verdict) {
    let number = |field: fn(Stats) -> u64| stats.map(field).map(Value::Number);
    report.fields(&[
        (Key::Status, Some(Value::Word(status.id()))),
        (Key::Solution, solution.map(|solution| Value::Grid(solution.values()))),
        (Key::Guesses, number(|stats| stats.guesses)),
        (Key::Placements, number(|stats| stats.placements)),
        (Key::Backtracks, number(|stats| stats.backtracks)),
    ]);
}

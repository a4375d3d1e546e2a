//! `ninefold solve`.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use clap::ValueEnum;
use indicatif::HumanCount;
use ninefold::{Answer, Engine, Event, Order, Puzzle, Solution, Stats, Status};
use ninefold_formats::{Record, write};

use crate::args::{Shared, lifted};
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::{Format, Key, Report, Value, status_word};
use crate::search::Searcher;

const EXAMPLES: &str = "\
Examples:
  ninefold solve 8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..
  ninefold solve puzzles.txt -o solutions.txt      a whole file, on all cores
  ninefold solve puzzles.txt --format json         one object for each puzzle
  ninefold solve .....1..1.43.31. --all            every solution
  ninefold solve ...3.4....2.2... --trace          watch backtracking at work";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Stop at the first solution, without testing that it is unique
    #[arg(long, conflicts_with = "all")]
    first: bool,

    /// Print every solution as it is found
    #[arg(long)]
    all: bool,

    /// With --all, stop each puzzle at N solutions
    #[arg(long, value_name = "N", requires = "all")]
    limit: Option<u64>,

    /// Report the work that each search took
    #[arg(long)]
    stats: bool,

    /// How to search [default: auto; with --order or --trace, iterative]
    #[arg(long, value_enum, help_heading = "Textbook backtracking")]
    engine: Option<EngineName>,

    /// Which blank to fill next [default: first]
    #[arg(long, value_enum, help_heading = "Textbook backtracking")]
    order: Option<OrderName>,

    /// Print every digit that is placed or taken back
    #[arg(long, help_heading = "Textbook backtracking")]
    trace: bool,

    #[command(flatten)]
    shared: Shared,
}

#[derive(Clone, Copy, ValueEnum)]
enum EngineName {
    /// The fastest engine for the puzzle
    Auto,
    /// Textbook backtracking, as a function that calls itself
    Recursive,
    /// The same search, as one loop over an explicit history
    Iterative,
}

#[derive(Clone, Copy, ValueEnum)]
enum OrderName {
    /// The first in reading order
    First,
    /// The one with the fewest candidates
    Fewest,
}

impl Arguments {
    fn engine(&self) -> Result<Engine, Failure> {
        let order = match self.order {
            Some(OrderName::Fewest) => Order::Fewest,
            Some(OrderName::First) | None => Order::First,
        };
        match (self.engine, self.trace || self.order.is_some()) {
            (Some(EngineName::Recursive), _) => Ok(Engine::Recursive(order)),
            (Some(EngineName::Iterative), _) | (None, true) => Ok(Engine::Iterative(order)),
            (_, false) => Ok(Engine::Auto),
            (Some(EngineName::Auto), true) => Err(Failure(
                "--order and --trace need --engine recursive or --engine iterative".into(),
            )),
        }
    }

    fn limit(&self) -> u64 {
        match (self.first, self.all) {
            (true, _) => 1,
            (_, true) => lifted(self.limit.unwrap_or(0)),
            _ => 2,
        }
    }
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let engine = arguments.engine()?;
    let searcher = Searcher::new(&arguments.shared, engine, arguments.limit());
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
        let Arguments { all, trace, stats, .. } = *self.arguments;
        let mut keys = vec![Key::Status, Key::Solution];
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

    fn answer(&self, records: &[Record], report: &mut Report) {
        if self.arguments.trace {
            report.for_each_puzzle(|report, puzzle| self.trace(report, puzzle));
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
        let stats = verdict.stats.filter(|_| self.arguments.stats);
        match (report.format(), solution) {
            (Format::Line, Some(solution)) => {
                let is_flagged = status == Status::Multiple && !self.arguments.all;
                report.line(solution.values(), if is_flagged { " multiple" } else { "" });
            }
            (Format::Line, None) => report.text(status_word(status)),
            (Format::Grid | Format::Sdk | Format::Pencil, _) => {
                report.grid(puzzle, solution.map_or(puzzle.values(), Solution::values), &[]);
                if let Some(stats) = verdict.stats {
                    report.text(self.sentence(status, stats));
                }
            }
            (Format::Csv | Format::Json, _) => {
                return write_fields(report, Verdict { stats, ..verdict });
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
        (Key::Status, Some(Value::Word(status_word(status)))),
        (Key::Solution, solution.map(|solution| Value::Grid(solution.values()))),
        (Key::Guesses, number(|stats| stats.guesses)),
        (Key::Placements, number(|stats| stats.placements)),
        (Key::Backtracks, number(|stats| stats.backtracks)),
    ]);
}

/// `depth` is the number of digits on trial, by which the grid format indents.
fn write_event(report: &mut Report, event: &Event, depth: &mut usize) {
    let (name, cell_and_digit, solution) = match event {
        Event::Place { cell, digit } => ("place", Some((cell, digit)), None),
        Event::TakeBack { cell, digit } => ("take back", Some((cell, digit)), None),
        Event::Solved(solution) => ("solved", None, Some(solution)),
        _ => ("exhausted", None, None),
    };
    *depth -= usize::from(matches!(event, Event::TakeBack { .. }));
    let alphabet = report.record().alphabet();
    let indent = if report.format() == Format::Grid { *depth } else { 0 };
    *depth += usize::from(matches!(event, Event::Place { .. }));
    match (report.format(), cell_and_digit, solution) {
        (Format::Csv | Format::Json, ..) => {
            let cell = cell_and_digit.map(|(cell, _)| cell.to_string());
            report.fields(&[
                (Key::Status, Some(Value::Word("searching"))),
                (Key::Event, Some(Value::Word(name))),
                (Key::Cell, cell.as_deref().map(Value::Word)),
                (Key::Digit, cell_and_digit.map(|(_, digit)| Value::Number(digit.get().into()))),
                (Key::Solution, solution.map(|solution| Value::Grid(solution.values()))),
            ]);
        }
        (_, Some((cell, digit)), _) => {
            report.text(format_args!("{:indent$}{name} {cell} {}", "", alphabet.spell(*digit)))
        }
        (_, _, Some(solution)) => {
            let mut line = Vec::new();
            write::values(&mut line, solution.values(), alphabet);
            report.text(format_args!("{:indent$}{name} {}", "", String::from_utf8_lossy(&line)));
        }
        _ => report.text(name),
    }
}

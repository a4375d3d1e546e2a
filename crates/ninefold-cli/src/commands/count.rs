//! `ninefold count`.

use indicatif::HumanCount;
use ninefold::{Engine, Puzzle, Status};
use ninefold_formats::Record;

use crate::args::{Shared, lifted};
use crate::exit::{Exit, Failure};
use crate::pipeline::search::{Count, Searcher};
use crate::pipeline::{self, Command};
use crate::report::{Format, Key, Report, Value};

const EXAMPLES: &str = "\
Examples:
  ninefold count ................                  a blank 4x4 has 288 solutions
  ninefold count ................ --boxes none     and as a Latin square, 576
  ninefold count puzzles.txt --limit 2             0, 1 or 2+ for each puzzle
  ninefold count puzzles.txt --limit 0             exact, however many";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Stop at N solutions and print `N+`; 0 lifts the limit
    #[arg(long, value_name = "N", default_value_t = 1_000_000)]
    limit: u64,

    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let searcher = Searcher::new(&arguments.shared.limits, Engine::Auto, lifted(arguments.limit));
    pipeline::run(&arguments.shared, &Counter { searcher })
}

struct Counter<'a> {
    searcher: Searcher<'a>,
}

impl Command for Counter<'_> {
    fn keys(&self) -> Vec<Key> {
        Key::around([Key::Status, Key::Count, Key::Exact])
    }

    fn answer(&self, records: &[Record], report: &mut Report) {
        self.searcher.for_each(records, report, |report, puzzle, quick| {
            let count = quick.map_or_else(|| self.searcher.count(puzzle, report), Count::from);
            write(report, puzzle, &count);
        });
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, count: &Count) {
    let &Count { status, solutions, is_exact } = count;
    match status {
        Status::NoSolution => report.name_clashes(puzzle),
        Status::Stopped => report.raise_exit(Exit::Unsound),
        _ => {}
    }
    report.weigh_verdict(status, None);
    match report.format() {
        Format::Line if status == Status::Stopped => report.text(status.id()),
        Format::Line => report.text(format_args!("{solutions}{}", if is_exact { "" } else { "+" })),

        Format::Csv | Format::Json => report.fields(&[
            (Key::Status, Some(Value::Word(status.id()))),
            (Key::Count, Some(Value::Number(solutions))),
            (Key::Exact, Some(Value::Flag(is_exact))),
        ]),
        _ => {
            report.grid(puzzle, puzzle.values(), &[]);
            report.text(sentence(count));
        }
    }
}

fn sentence(count: &Count) -> String {
    let noun = if count.solutions == 1 { "solution" } else { "solutions" };
    let solutions = format!("{} {noun}", HumanCount(count.solutions));
    match count.status {
        Status::NoSolution => "No solution.".to_owned(),
        Status::Stopped => format!("Timed out after {solutions}."),
        _ if count.is_exact => format!("Exactly {solutions}."),
        _ => format!("At least {solutions}; --limit 0 counts them all."),
    }
}

//! `ninefold count`.

use ninefold::{Engine, Puzzle, Status};
use ninefold_answers::parallel::Counter;
use ninefold_answers::{Counted, Format, Schema};

use crate::args::{Shared, lifted};
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::Report;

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
    let limit = lifted(arguments.limit);
    let counter = Counter::new(limit, arguments.shared.limits.threads());
    pipeline::run(&arguments.shared, &Count { counter, limit })
}

struct Count {
    counter: Counter,
    limit: u64,
}

impl Command for Count {
    fn schema(&self) -> Schema {
        Schema::of::<Counted>()
    }

    fn answer(&self, report: &mut Report) {
        report.for_each_searched(Engine::Auto, self.limit, |report, puzzle, quick| {
            let counted = quick.map(Counted::from).unwrap_or_else(|| {
                let watch = report.watch();
                self.counter.count(puzzle, &|stats| watch.is_overdue(stats), report.waiting())
            });
            write(report, puzzle, counted);
        });
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, counted: Counted) {
    match counted.status {
        Status::NoSolution => report.name_conflicts(puzzle),
        Status::Stopped => report.raise_exit(Exit::Unsound),
        _ => {}
    }
    report.note_verdict(counted.status, None);
    match report.format() {
        Format::Line => report.text(counted),
        Format::Csv | Format::Json => report.answer(counted),
        _ => {
            let is_limited = !counted.exact && counted.status != Status::Stopped;
            let advice = if is_limited { "; --limit 0 counts them all" } else { "" };
            report.grid(puzzle, puzzle.values(), &[]);
            report.text(format_args!("{}{advice}.", counted.in_words()));
        }
    }
}

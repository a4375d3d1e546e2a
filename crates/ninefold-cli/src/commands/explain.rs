//! `ninefold explain`.

use ninefold::{Depth, Engine, Hint, Puzzle, Status, Step};
use ninefold_formats::Record;

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::search::Searcher;
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::frame::undrawn_rules;
use crate::report::{Field, Format, Key, Report, Value, steps};

const EXAMPLES: &str = "\
Examples:
  ninefold explain .9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45
  ninefold explain puzzles.txt --format line       the words alone
  ninefold explain puzzles.txt --format json       each step as data";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let searcher = Searcher::new(&arguments.shared.limits, Engine::Auto, 2);
    pipeline::run(&arguments.shared, &Explainer { searcher })
}

struct Explainer<'a> {
    searcher: Searcher<'a>,
}

impl Command for Explainer<'_> {
    fn keys(&self) -> Vec<Key> {
        Key::around([Key::Status, Key::Steps])
    }

    fn has_several_lines(&self) -> bool {
        true
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, _: &[Record], report: &mut Report) {
        report.for_each_puzzle(|report, puzzle| {
            match self.searcher.watched(report).explain(puzzle) {
                Ok(path) => write(report, puzzle, &path),
                Err(refusal) => report.refuse(puzzle, refusal),
            }
            report.send();
        });
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, path: &[Step]) {
    let alphabet = report.record().alphabet();
    match (report.format(), path.iter().map(Step::technique).max()) {
        (Format::Csv | Format::Json, _) => report.fields(&[
            (Key::Status, Some(Value::Word(Status::Unique.id()))),
            (Key::Steps, Some(Field::of_steps(path, Depth::Reason, alphabet).value())),
        ]),
        (_, None) => report.text(Hint::Solved),
        (Format::Line, _) => {
            for (step, number) in path.iter().zip(1..) {
                let text = format!("{number}. {}", steps::text(step, Depth::Reason, alphabet));
                text.lines().for_each(|line| report.text(line));
            }
        }
        (_, Some(hardest)) => {
            undrawn_rules(puzzle).into_iter().for_each(|line| report.text(line));
            for (step, number) in path.iter().zip(1..) {
                report.step(puzzle, step, Depth::Reason, &format!("{number}. "));
                report.text("");
            }
            report.text(format_args!("Solved. The hardest technique: {hardest}."));
        }
    }
}

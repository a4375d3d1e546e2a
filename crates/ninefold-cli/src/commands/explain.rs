//! `ninefold explain`.

use ninefold::{Depth, Hint, Puzzle, Step};
use ninefold_answers::{Explained, Format, Schema, parts};

use crate::args::Shared;
use crate::drawing::frame::undrawn_rules;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::Report;

const EXAMPLES: &str = "\
Examples:
  ninefold explain .9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45
  ninefold explain puzzles.txt --format line       the words alone
  ninefold explain puzzles.txt --format json       each step as data
  ninefold explain puzzles.txt --each-single       a reason for every digit";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Give each single as a step of its own, with its reason
    #[arg(long)]
    each_single: bool,

    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    pipeline::run(&arguments.shared, arguments)
}

impl Command for Arguments {
    fn schema(&self) -> Schema {
        Schema::of::<Explained>()
    }

    fn has_several_lines(&self) -> bool {
        true
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, report: &mut Report) {
        report.for_each_puzzle(|report, puzzle| {
            match report.solver().explain(puzzle) {
                Ok(path) if self.each_single => {
                    write(report, puzzle, &Vec::from_iter(path.iter().flat_map(Step::unfolded)))
                }
                Ok(path) => write(report, puzzle, &path),
                Err(refusal) => report.refuse(puzzle, refusal),
            }
            report.send();
        });
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, path: &[Step]) {
    let alphabet = report.alphabet();
    match (report.format(), path.iter().map(Step::technique).max()) {
        (Format::Csv | Format::Json, _) => report.answer(Explained::of(path, alphabet)),
        (_, None) => report.text(Hint::Solved),
        (Format::Line, _) => {
            for (step, number) in path.iter().zip(1..) {
                let text =
                    format!("{number}. {}", parts::Step::text_of(step, Depth::Reason, alphabet));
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

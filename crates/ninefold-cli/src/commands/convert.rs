//! `ninefold convert`.

use ninefold_answers::{Conversion, Schema};

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::formats;
use crate::pipeline::{self, Command};
use crate::report::Report;

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzles.xlsx --format line      one line for each puzzle
  ninefold convert puzzles.txt --spreadsheet       CSV that a spreadsheet will not round
  ninefold convert ...3.4....2.2... --format pencil
  ninefold convert puzzles.json --format iss       a variant as ISS text

With no --format, a puzzle with rules, prose or unusual boxes is written as an f-puzzles link, or as
ISS text if only that holds it.";

#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    mut_arg("format", formats::allow_all),
    mut_arg("timeout", |timeout| timeout.hide(true))
)]
pub struct Arguments {
    /// Leave out a player's entries and notes
    #[arg(long)]
    no_entries: bool,

    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    pipeline::run(&arguments.shared, arguments)
}

impl Command for Arguments {
    fn schema(&self) -> Schema {
        Conversion::schema()
    }

    fn answer(&self, report: &mut Report) {
        report.for_each_readable(|report, puzzle| {
            let conversion = Conversion::new(report.record(), puzzle, !self.no_entries);
            report.puzzle(&conversion, self.shared.writing.format);
        });
    }
}

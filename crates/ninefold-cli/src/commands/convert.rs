//! `ninefold convert`.

use ninefold::Puzzle;
use ninefold_answers::{Conversion, Format, Loss, Misfit, Reason, Schema};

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
    mut_arg("format", |format| format.value_parser(formats::parser(Format::all()))),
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
            let named = self.shared.writing.format;
            let format = named.unwrap_or_else(|| conversion.best_format(report.format()));
            match write(report, puzzle, &conversion, format) {
                Ok(()) => name_losses(report, &conversion, format),
                Err(cause) => report.fail(Reason::Unwritable, &cause),
            }
        });
    }
}

/// The error says what the format cannot hold, and what to do.
fn write(
    report: &mut Report,
    puzzle: &Puzzle,
    conversion: &Conversion,
    format: Format,
) -> Result<(), String> {
    let advice = || format!("use --format {}", Format::fitting(puzzle).id());
    conversion.check(format, report.has_all_rules()).map_err(|misfit| match misfit {
        Misfit::Prose => format!("{misfit}, and {}", report.unread_rules()),
        Misfit::Boxes(_) => format!("{misfit}; use --format json or link"),
        _ => format!("{misfit}; {}", advice()),
    })?;
    match format {
        Format::Csv | Format::Json => report.answer(conversion.answer()),
        Format::Grid if !puzzle.has_restrictions() => report.grid(puzzle, puzzle.values(), &[]),
        _ => {
            let written = report.escaped_rows(|out| conversion.write(out, format));
            written.map_err(|fault| format!("{fault}; {}", advice()))?;
        }
    }
    Ok(())
}

fn name_losses(report: &mut Report, conversion: &Conversion, format: Format) {
    for loss in conversion.losses(format) {
        let advice = match loss {
            Loss::Prose => "; --format link keeps them",
            Loss::Markings => "; --format json keeps them",
            _ => "",
        };
        report.message(format_args!("{loss}{advice}"));
    }
    if conversion.has_markings() && matches!(format, Format::Link | Format::Sudokupad) {
        report.message("the link shows a player's entries or notes; --no-entries leaves them out");
    }
}

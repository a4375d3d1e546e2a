//! `ninefold canonical`.

use ninefold::Canonical;
use ninefold::words::with_commas;
use ninefold_answers::{Canonicalised, Format, PuzzleText, Schema};
use ninefold_formats::Alphabet;

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::Report;

const EXAMPLES: &str = "\
Examples:
  ninefold canonical puzzles.txt                   each puzzle's minlex form
  ninefold canonical puzzles.csv -o forms.csv      with its automorphisms and its transformation

Equivalent puzzles, and no others, have the same form. It is the least string, with a blank below 1,
over transposition, the orders of bands, stacks, rows and columns, and the names of the digits. Grids
up to 9x9 with boxes have one, unless they are variants or pencil marks.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("timeout", |timeout| timeout.hide(true)))]
pub struct Arguments {
    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    pipeline::run(&arguments.shared, arguments)
}

impl Command for Arguments {
    fn schema(&self) -> Schema {
        Schema::of::<Canonicalised>()
    }

    fn answer(&self, report: &mut Report) {
        report.for_each_puzzle(|report, puzzle| match puzzle.canonical() {
            Ok(found) => write(report, &found),
            Err(cause) => report.unsupported(puzzle, &cause.to_string(), "No canonical form."),
        });
    }
}

fn write(report: &mut Report, found: &Canonical) {
    let form = found.puzzle();
    report.count_as(if found.automorphisms() > 1 { "with a symmetry" } else { "with no symmetry" });
    match report.format() {
        Format::Line if Format::Line.holds_boxes(form) => report.line(form.values(), ""),
        Format::Line => {
            let link = PuzzleText::whole(form, Alphabet::Numbers, None);
            report.text(link.expect("a link holds any boxes"));
        }
        Format::Csv | Format::Json => report.answer(Canonicalised::from(found)),
        _ => {
            report.grid(form, form.values(), &[]);
            report.text(format_args!("Automorphisms: {}", with_commas(found.automorphisms())));
            report.text(format_args!("Transformation: {}", found.transformation()));
        }
    }
}

//! `ninefold convert`.

use clap::ValueEnum;
use ninefold::Puzzle;
use ninefold_formats::{Record, write};

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::{Format, Key, Report, Value, unusual_boxes};

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzles.xlsx --format line      one line for each puzzle
  ninefold convert puzzles.txt --spreadsheet       CSV that a spreadsheet will not round
  ninefold convert ...3.4....2.2... --format pencil";

#[derive(clap::Args)]
#[command(
    after_help = EXAMPLES,
    mut_arg("format", |format| format.value_parser(Format::parser(Format::value_variants()))),
    mut_arg("timeout", |timeout| timeout.hide(true))
)]
pub struct Arguments {
    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    pipeline::run(
        &arguments.shared,
        &Convert { knows_boxes: arguments.shared.reading.boxes.is_some() },
    )
}

struct Convert {
    /// Whether the user named the boxes, so that one reminder is enough.
    knows_boxes: bool,
}

impl Command for Convert {
    fn keys(&self) -> Vec<Key> {
        Key::around([Key::Entries, Key::Notes, Key::Solution, Key::Status])
    }

    fn is_conversion(&self) -> bool {
        true
    }

    fn answer(&self, _records: &[Record], report: &mut Report) {
        report.for_each_puzzle(|report, puzzle| {
            write_puzzle(report, puzzle);
            self.name_losses(report, puzzle);
        });
    }
}

fn write_puzzle(report: &mut Report, puzzle: &Puzzle) {
    let record = report.record();
    let (alphabet, markings) = (record.alphabet(), record.markings());
    match report.format() {
        Format::Line => report.rows(|out| {
            write::puzzle(out, puzzle, alphabet);
            out.push(b'\n');
        }),
        Format::Grid if !puzzle.has_restrictions() => report.grid(puzzle, puzzle.values(), &[]),
        Format::Grid | Format::Pencil => {
            report.rows(|out| write::pencil_marks(out, puzzle, markings))
        }
        Format::Sdk => {
            report.rows(|out| write::sdk(out, puzzle, markings, record.label(), alphabet))
        }
        Format::Csv | Format::Json => {
            let mut notes = Vec::new();
            markings.into_iter().for_each(|markings| write::notes(&mut notes, markings));
            report.fields(&[
                (Key::Entries, markings.map(|markings| Value::Grid(markings.entries()))),
                (Key::Notes, markings.and(str::from_utf8(&notes).ok()).map(Value::Word)),
                (Key::Solution, record.stated_solution().and_then(Result::ok).map(Value::Grid)),
            ]);
        }
    }
}

impl Convert {
    fn name_losses(&self, report: &mut Report, puzzle: &Puzzle) {
        let format = report.format();
        if let Some(markings) = report.record().markings() {
            let has_entries = markings.entries().iter().any(|&entry| entry != 0);
            if !(matches!(format, Format::Json | Format::Sdk)
                || format == Format::Pencil && has_entries)
            {
                report.message(
                    "the player's entries and notes are left out; --format sdk or json keeps them",
                );
            }
        }
        let is_drawn =
            matches!(format, Format::Grid | Format::Pencil) && puzzle.shape().boxes().is_some();
        if let Some(boxes) = unusual_boxes(puzzle.shape()).filter(|_| {
            (!self.knows_boxes || report.number() == 1) && !is_drawn && format != Format::Json
        }) {
            report.message(format_args!(
                "this format does not hold the boxes; read it back with --boxes {boxes}"
            ));
        }
    }
}

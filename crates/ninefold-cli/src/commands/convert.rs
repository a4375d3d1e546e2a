//! `ninefold convert`.

use clap::ValueEnum;
use ninefold::{Puzzle, Rule};
use ninefold_formats::Record;
use ninefold_formats::write::{self, Details, Unwritable};

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::{Format, Key, Report, Value, unusual_boxes};

const EXAMPLES: &str = "\
Examples:
  ninefold convert puzzles.xlsx --format line      one line for each puzzle
  ninefold convert puzzles.txt --spreadsheet       CSV that a spreadsheet will not round
  ninefold convert ...3.4....2.2... --format pencil
  ninefold convert puzzles.json --format iss       a variant as ISS text

With no --format, a variant is written as an f-puzzles link, or as ISS text if only that holds it.";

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
    let Shared { reading, writing, .. } = &arguments.shared;
    let convert =
        Convert { knows_boxes: reading.boxes.is_some(), knows_format: writing.format.is_some() };
    pipeline::run(&arguments.shared, &convert)
}

struct Convert {
    /// Whether the user named the boxes, so that one reminder is enough.
    knows_boxes: bool,
    /// Whether the user named the format, so that no variant may take another.
    knows_format: bool,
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
            let record = report.record();
            let format = self.format_for(report, puzzle);
            let written = match format == report.format() {
                true => write_puzzle(report, puzzle),
                false => report.rows(|out| format.write_variant(out, puzzle, &Details::of(record))),
            };
            match written {
                Ok(()) => self.name_losses(report, puzzle, format),
                Err(fault) => {
                    let other = if fitting(puzzle) == Format::Link { "link" } else { "iss" };
                    report.fail("unwritable", &format!("{fault}; use --format {other}"));
                }
            }
        });
    }
}

fn write_puzzle(report: &mut Report, puzzle: &Puzzle) -> Result<(), Unwritable> {
    let record = report.record();
    let (alphabet, markings) = (record.alphabet(), record.markings());
    match (report.format(), puzzle.rules().first().map(Rule::name)) {
        (format @ (Format::Fpuzzles | Format::Link | Format::Iss), _) => {
            report.disarmed_rows(|out| format.write_variant(out, puzzle, &Details::of(record)))?
        }
        (Format::Line, Some(rule)) => {
            return Err(Unwritable::Rule { rule, format: "a line of digits" });
        }
        (Format::Grid, Some(rule)) => {
            return Err(Unwritable::Rule { rule, format: "a grid of digits" });
        }
        (Format::Line, None) => {
            report.rows(|out| write::puzzle(out, puzzle, alphabet).map(|()| out.push(b'\n')))?
        }
        (Format::Grid, None) if !puzzle.has_restrictions() => {
            report.grid(puzzle, puzzle.values(), &[])
        }
        (Format::Grid | Format::Pencil, _) => {
            report.rows(|out| write::pencil_marks(out, puzzle, markings))?
        }
        (Format::Sdk, _) => {
            report.rows(|out| write::sdk(out, puzzle, markings, record.label(), alphabet))?
        }
        (Format::Csv | Format::Json, _) => {
            let mut notes = Vec::new();
            markings.into_iter().for_each(|markings| write::notes(&mut notes, markings));
            report.fields(&[
                (Key::Entries, markings.map(|markings| Value::Grid(markings.entries()))),
                (Key::Notes, markings.and(str::from_utf8(&notes).ok()).map(Value::Word)),
                (Key::Solution, record.stated_solution().and_then(Result::ok).map(Value::Grid)),
            ]);
        }
    }
    Ok(())
}

/// A format that holds the puzzle. Whatever was read, one of the two does.
fn fitting(puzzle: &Puzzle) -> Format {
    match write::fpuzzles(&mut Vec::new(), puzzle, &Details::new()) {
        Ok(()) => Format::Link,
        Err(_) => Format::Iss,
    }
}

impl Convert {
    fn format_for(&self, report: &Report, puzzle: &Puzzle) -> Format {
        match report.format() {
            Format::Line | Format::Grid if !self.knows_format && !puzzle.rules().is_empty() => {
                fitting(puzzle)
            }
            format => format,
        }
    }

    fn name_losses(&self, report: &mut Report, puzzle: &Puzzle, format: Format) {
        if matches!(format, Format::Fpuzzles | Format::Link) {
            return;
        }
        let (record, is_variant) = (report.record(), !puzzle.rules().is_empty());
        if record.prose().is_some() {
            report.message("the prose and any drawings are left out; --format link keeps them");
        }
        if let Some(markings) = record.markings() {
            let has_entries = markings.entries().iter().any(|&entry| entry != 0);
            if !(matches!(format, Format::Json | Format::Sdk)
                || format == Format::Pencil && has_entries)
            {
                let other = if is_variant { "link" } else { "sdk" };
                report.message(format_args!("the player's entries and notes are left out; --format {other} or json keeps them"));
            }
        }
        let is_drawn =
            matches!(format, Format::Grid | Format::Pencil) && puzzle.shape().boxes().is_some();
        let is_held = is_drawn || is_variant || format == Format::Json || format.is_for_variants();
        if let Some(boxes) = unusual_boxes(puzzle.shape())
            .filter(|_| (!self.knows_boxes || report.number() == 1) && !is_held)
        {
            report.message(format_args!(
                "this format does not hold the boxes; read it back with --boxes {boxes}"
            ));
        }
    }
}

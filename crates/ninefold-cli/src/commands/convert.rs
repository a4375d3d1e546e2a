//! `ninefold convert`.

use clap::ValueEnum;
use ninefold::{Markings, Puzzle, Rule};
use ninefold_formats::write::{self, Details};
use ninefold_formats::{Alphabet, Record};

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command};
use crate::report::grid::word_for;
use crate::report::{Format, Key, Report, Value, unusual_boxes};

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
    mut_arg("format", |format| format.value_parser(Format::parser(Format::value_variants()))),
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
    fn keys(&self) -> Vec<Key> {
        Key::around([Key::Entries, Key::Notes, Key::Solution, Key::Status])
    }

    fn is_conversion(&self) -> bool {
        true
    }

    fn answer(&self, _records: &[Record], report: &mut Report) {
        report.for_each_readable(|report, puzzle| {
            let record = report.record();
            let markings = record.markings().filter(|_| !self.no_entries);
            let unmarked = self.no_entries.then(|| Markings::new(puzzle.shape()));
            let details = unmarked.iter().fold(Details::of(record), Details::markings);
            let format = self.format_for(report, puzzle);
            if let Some(loss) = other_puzzle(report, format, puzzle) {
                return report.fail("unwritable", &loss);
            }
            match write_puzzle(report, format, (puzzle, markings), &details) {
                Ok(()) => self.name_losses(report, format, puzzle, markings),
                Err(fault) => {
                    let other = if fitting(puzzle) == Format::Link { "link" } else { "iss" };
                    report.fail("unwritable", &format!("{fault}; use --format {other}"));
                }
            }
        });
    }
}

/// The fault if the format would lose the puzzle's boxes, or prose that may be a rule.
fn other_puzzle(report: &Report, format: Format, puzzle: &Puzzle) -> Option<String> {
    let is_drawn =
        matches!(format, Format::Grid | Format::Pencil) && puzzle.shape().boxes().is_some();
    let has_keys = matches!(format, Format::Csv | Format::Json);
    if !report.has_all_rules() && (!holds_prose(format) || fitting(puzzle) == Format::Iss) {
        return Some(format!(
            "this format holds no prose or drawings, and {}",
            report.unread_rules()
        ));
    }
    let boxes =
        unusual_boxes(puzzle).filter(|_| !(is_drawn || has_keys || format.is_for_variants()))?;
    Some(format!("this format cannot hold the boxes ({boxes}); use --format json or link"))
}

fn holds_prose(format: Format) -> bool {
    matches!(
        format,
        Format::Fpuzzles | Format::Link | Format::Sudokupad | Format::Csv | Format::Json
    )
}

/// The error says what the format cannot hold.
fn write_puzzle(
    report: &mut Report,
    format: Format,
    (puzzle, markings): (&Puzzle, Option<&Markings>),
    details: &Details,
) -> Result<(), String> {
    let written = match (format, puzzle.rules().first().map(Rule::name)) {
        (Format::Fpuzzles | Format::Link | Format::Sudokupad | Format::Iss, _) => {
            report.disarmed_rows(|out| format.write_variant(out, puzzle, details))
        }
        (Format::Line | Format::Grid, Some(rule)) => {
            let form = if format == Format::Line { "line" } else { "grid" };
            return Err(format!("a {form} of digits cannot hold the puzzle's {rule}"));
        }
        (Format::Line, None) => {
            report.rows(|out| write::line(out, puzzle, details).map(|()| out.push(b'\n')))
        }
        (Format::Grid, None) if !puzzle.has_restrictions() => {
            report.grid(puzzle, puzzle.values(), &[]);
            Ok(())
        }
        (Format::Grid | Format::Pencil, _) => {
            report.rows(|out| write::pencil(out, puzzle, details))
        }
        (Format::Sdk, _) => report.rows(|out| write::sdk(out, puzzle, details)),
        (Format::Csv | Format::Json, _) => {
            let notes = markings.map(|markings| notes(puzzle, markings));
            let solution = report.record().stated_solution().and_then(Result::ok);
            report.fields(&[
                (Key::Entries, markings.map(|markings| Value::Grid(markings.entries()))),
                (Key::Notes, notes.as_deref().map(Value::Word)),
                (Key::Solution, solution.map(Value::Grid)),
            ]);
            Ok(())
        }
    };
    written.map_err(|fault| fault.to_string())
}

/// A word for each cell, and `.` where there are none.
fn notes(puzzle: &Puzzle, markings: &Markings) -> String {
    let word = |cell| match markings.notes(cell) {
        notes if notes.is_empty() => ".".to_owned(),
        notes => word_for(notes, puzzle, Alphabet::Numbers),
    };
    Vec::from_iter(puzzle.shape().cells().map(word)).join(" ")
}

/// A format that holds the puzzle. Whatever was read, one of the two does.
fn fitting(puzzle: &Puzzle) -> Format {
    match write::fpuzzles(&mut Vec::new(), puzzle, &Details::new()) {
        Ok(()) => Format::Link,
        Err(_) => Format::Iss,
    }
}

impl Arguments {
    /// Unless the user named a format, a puzzle takes one that holds its rules, prose and boxes.
    fn format_for(&self, report: &Report, puzzle: &Puzzle) -> Format {
        let record = report.record();
        let has_prose = record.prose().is_some() || !record.warnings().is_empty();
        let is_drawn = report.format() == Format::Grid && puzzle.shape().boxes().is_some();
        let needs_more =
            puzzle.is_variant() || has_prose || !is_drawn && unusual_boxes(puzzle).is_some();
        let is_free = self.shared.writing.format.is_none() && needs_more;
        match report.format() {
            Format::Line | Format::Grid if is_free => fitting(puzzle),
            format => format,
        }
    }

    fn name_losses(
        &self,
        report: &mut Report,
        format: Format,
        puzzle: &Puzzle,
        markings: Option<&Markings>,
    ) {
        if matches!(format, Format::Fpuzzles | Format::Link | Format::Sudokupad) {
            let has_solution = report.record().stated_solution().is_some();
            if format == Format::Sudokupad && has_solution && puzzle.shape().side() > 9 {
                report.message("SudokuPad checks no digit above 9, so the solution is left out");
            }
            if markings.is_some() && format != Format::Fpuzzles {
                report.message(
                    "the link shows a player's entries or notes; --no-entries leaves them out",
                );
            }
            return;
        }
        if report.record().prose().is_some() && !holds_prose(format) {
            report.message("the prose and any drawings are left out; --format link keeps them");
        }
        if markings.is_some_and(|markings| !holds_markings(format, puzzle, markings)) {
            report.message("the player's entries and notes are left out; --format json keeps them");
        }
    }
}

fn holds_markings(format: Format, puzzle: &Puzzle, markings: &Markings) -> bool {
    match format {
        Format::Json => true,
        _ if puzzle.has_restrictions() => false,
        Format::Pencil => markings.entries().iter().any(|&entry| entry != 0),
        _ => format == Format::Sdk,
    }
}

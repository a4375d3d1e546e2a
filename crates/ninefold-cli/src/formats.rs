//! The output formats, as `--format` names them.

use clap::Arg;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use ninefold_answers::Format;

/// The formats that can hold a command's results. The others hold only puzzles.
pub const FOR_RESULTS: [Format; 4] = [Format::Grid, Format::Line, Format::Csv, Format::Json];

/// `--format` for a command whose rows are puzzles.
pub fn allow_all(format: Arg) -> Arg {
    format.value_parser(parser(Format::all()))
}

pub fn parser(formats: impl IntoIterator<Item = Format>) -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(formats.into_iter().map(possible_value)).try_map(|name| {
        let named = Format::all().find(|&format| possible_value(format).matches(&name, false));
        named.ok_or("there is no such format")
    })
}

fn possible_value(format: Format) -> PossibleValue {
    let value = PossibleValue::new(format.id());
    match format {
        Format::Grid => value.help("For people: the grid with its box lines"),
        Format::Line => value.help("One line for each puzzle"),
        Format::Csv => value.help("A table with a header"),
        Format::Json => value.help("One JSON object for each puzzle").alias("jsonl"),
        Format::Sdk => value.help("A row on each line, with a saved game's entries and notes"),
        Format::Pencil => {
            value.help("A grid of pencil marks").aliases(["pencil-marks", "pencilmarks"])
        }
        Format::Fpuzzles => value
            .help("f-puzzles JSON, one object a line; it holds variant rules")
            .alias("f-puzzles"),
        Format::Link => value.help("An f-puzzles link, for editing; it holds variant rules"),
        Format::Sudokupad => value.help("A SudokuPad link, for playing; it holds variant rules"),
        Format::Iss => value.help(
            "The Interactive Sudoku Solver's text, one puzzle a line; it holds variant rules",
        ),
        _ => value,
    }
}

//! The output formats.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use ninefold::Puzzle;
use ninefold_formats::write::{self, Details, Unwritable};

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    /// For people: the grid with its box lines
    Grid,
    /// One line for each puzzle
    #[default]
    Line,
    /// A table with a header
    Csv,
    /// One JSON object for each puzzle
    #[value(alias = "jsonl")]
    Json,
    /// A row on each line, with a saved game's entries and notes
    Sdk,
    /// A grid of pencil marks
    #[value(alias = "pencil-marks", alias = "pencilmarks")]
    Pencil,
    /// f-puzzles JSON, one object a line; it holds variant rules
    #[value(alias = "f-puzzles")]
    Fpuzzles,
    /// An f-puzzles link, for editing; it holds variant rules
    Link,
    /// A SudokuPad link, for playing; it holds variant rules
    Sudokupad,
    /// The Interactive Sudoku Solver's text, one puzzle a line; it holds variant rules
    Iss,
}

impl Format {
    /// The formats that can hold a command's results. The others hold only puzzles.
    pub const FOR_RESULTS: &[Format] = &[Format::Grid, Format::Line, Format::Csv, Format::Json];

    /// Whether it is one of the formats in which programs exchange variants.
    pub fn is_for_variants(self) -> bool {
        matches!(self, Format::Fpuzzles | Format::Link | Format::Sudokupad | Format::Iss)
    }

    /// A whole row in a format that [is for variants](Format::is_for_variants). Any other gets a link.
    pub fn write_variant(
        self,
        out: &mut Vec<u8>,
        puzzle: &Puzzle,
        details: &Details,
    ) -> Result<(), Unwritable> {
        match self {
            Format::Fpuzzles => write::fpuzzles(out, puzzle, details),
            Format::Sudokupad => write::sudokupad(out, puzzle, details),
            Format::Iss => write::iss(out, puzzle, details),
            _ => write::link(out, puzzle, details),
        }?;
        out.push(b'\n');
        Ok(())
    }

    pub fn parser(formats: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
        let names = formats.iter().filter_map(ValueEnum::to_possible_value);
        PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
    }
}

//! What is the same for every row of a run.

use std::io::{IsTerminal, stderr};

use std::time::Duration;

use super::{Format, Key};
use crate::args::{Limits, Reading, Shared};
use crate::pipeline::Command;
use crate::pipeline::output::Output;

#[derive(Default)]
pub struct Settings {
    pub format: Format,
    pub keys: Vec<Key>,
    pub has_several_lines: bool,
    /// Whether the rows are the puzzles themselves, and not results about them.
    pub is_conversion: bool,
    pub is_for_spreadsheet: bool,
    pub is_terminal: bool,
    pub has_colour: bool,
    pub has_one_input: bool,
    /// Whether someone is there to read a summary at the end.
    pub has_tally: bool,
    pub ignores_prose: bool,
    pub timeout: Option<Duration>,
}

impl Settings {
    pub fn new(shared: &Shared, output: &Output, command: &dyn Command) -> Settings {
        let is_conversion = command.is_conversion();
        Settings {
            format: shared.writing.format(output, is_conversion),
            keys: command.keys(),
            has_several_lines: command.has_several_lines(),
            is_conversion,
            is_for_spreadsheet: shared.writing.spreadsheet,
            is_terminal: output.is_terminal(),
            has_colour: output.has_colour(),
            has_one_input: shared.reading.inputs.len() <= 1,
            has_tally: !is_conversion && stderr().is_terminal(),
            ..Settings::for_reading(&shared.reading, &shared.limits)
        }
    }

    /// For a command that writes no rows.
    pub fn for_reading(reading: &Reading, limits: &Limits) -> Settings {
        Settings {
            ignores_prose: reading.ignore_prose,
            timeout: limits.timeout,
            ..Settings::default()
        }
    }
}

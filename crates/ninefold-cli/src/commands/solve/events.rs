//! The rows of `--trace`.

use ninefold::Event;
use ninefold_formats::write;

use crate::report::{Format, Key, Report, Value};

/// `depth` is the number of digits on trial, by which the grid format indents.
pub fn write_event(report: &mut Report, event: &Event, depth: &mut usize) {
    let (name, cell_and_digit, solution) = match event {
        Event::Place { cell, digit, .. } => ("place", Some((cell, digit)), None),
        Event::TakeBack { cell, digit, .. } => ("take back", Some((cell, digit)), None),
        Event::Solved(solution) => ("solved", None, Some(solution)),
        _ => ("exhausted", None, None),
    };
    *depth -= usize::from(matches!(event, Event::TakeBack { .. }));
    let alphabet = report.record().alphabet();
    let indent = if report.format() == Format::Grid { *depth } else { 0 };
    *depth += usize::from(matches!(event, Event::Place { .. }));
    match (report.format(), cell_and_digit, solution) {
        (Format::Csv | Format::Json, ..) => {
            let cell = cell_and_digit.map(|(cell, _)| cell.to_string());
            report.fields(&[
                (Key::Status, Some(Value::Word("searching"))),
                (Key::Event, Some(Value::Word(name))),
                (Key::Cell, cell.as_deref().map(Value::Word)),
                (Key::Digit, cell_and_digit.map(|(_, digit)| Value::Number(digit.get().into()))),
                (Key::Solution, solution.map(|solution| Value::Grid(solution.values()))),
            ]);
        }
        (_, Some((cell, digit)), _) => {
            report.text(format_args!("{:indent$}{name} {cell} {}", "", alphabet.spell(*digit)))
        }
        (_, _, Some(solution)) => {
            let mut line = Vec::new();
            write::values(&mut line, solution.values(), alphabet);
            report.text(format_args!("{:indent$}{name} {}", "", String::from_utf8_lossy(&line)));
        }
        (Format::Grid, ..) => report.text(format_args!("{name}: every way has been tried")),
        _ => report.text(name),
    }
}

//! The rows of `--trace`.

use ninefold::Event;
use ninefold_answers::{Format, Traced};

use crate::report::Report;

/// `depth` is the number of digits on trial, by which the grid format indents.
pub fn write_event(report: &mut Report, event: &Event, depth: &mut usize) {
    *depth -= usize::from(matches!(event, Event::TakeBack { .. }));
    let indent = if report.format() == Format::Grid { *depth } else { 0 };
    *depth += usize::from(matches!(event, Event::Place { .. }));

    let alphabet = report.alphabet();
    let traced = Traced::of(event, alphabet);
    let name = traced.event.id();
    match (report.format(), traced.cell.zip(traced.digit), &traced.solution) {
        (Format::Csv | Format::Json, ..) => report.answer(traced),
        (_, Some((cell, digit)), _) => {
            report.text(format_args!("{:indent$}{name} {cell} {}", "", alphabet.spell(digit)))
        }
        (_, _, Some(solution)) => report.text(format_args!("{:indent$}{name} {solution}", "")),
        (Format::Grid, ..) => report.text(format_args!("{name}: every way has been tried")),
        _ => report.text(name),
    }
}

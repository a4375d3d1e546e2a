//! `ninefold generate`.

mod arguments;
mod clock;
mod job;
mod rows;

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use indicatif::HumanCount;
use ninefold::{Puzzle, Solver};

use crate::args;
use crate::exit::{Exit, Failure, say};
use crate::pipeline::output::Results;
use crate::pipeline::progress::Progress;
use crate::pipeline::turnstile::Turnstile;
use crate::report::{Format, unusual_boxes};
pub use arguments::Arguments;
use clock::Clock;
use job::Job;
use rows::Rows;

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let shape = args::shape(arguments.size, arguments.boxes)?;
    let alphabet = arguments.alphabet.filter(|_| shape.side() > 9).unwrap_or_default();
    if !alphabet.reaches(shape.side()) {
        return Err(Failure(format!("that alphabet has fewer than {} symbols", shape.side())));
    }
    let boxes = unusual_boxes(&Puzzle::blank(shape)).filter(|_| arguments.variant.is_none());
    match (arguments.writing.format, arguments.variant) {
        (Some(Format::Line), None) if boxes.is_some() => {
            return Err(Failure(
                "these boxes are unwritable in a line of digits; use --format json, csv or link"
                    .into(),
            ));
        }
        (Some(Format::Line), Some(_)) => {
            return Err(Failure(
                "a line of digits cannot hold a variant's rules; use --format link".into(),
            ));
        }
        (Some(Format::Iss), _) if shape.side() > 16 => {
            return Err(Failure("ISS text ends at 16x16; use --format link".into()));
        }
        _ => {}
    }
    // Short enough to copy, and to survive as a number in any JSON reader.
    let seed = arguments.seed.unwrap_or_else(|| RandomState::new().hash_one(()) >> 12);
    let clock = Clock::new(arguments.limits.timeout.unwrap_or(Duration::MAX));
    let solver = Solver::new().stop_when(|_| clock.is_over());
    let mut orders = Vec::new();
    for (wish, count) in arguments.orders(shape) {
        if count == 0 && arguments.count != Some(0) {
            return Err(Failure("-n is the total, and leaves a level with no puzzle".into()));
        }
        let puzzles = solver.generate(&wish, seed).map_err(|why| Failure(why.to_string()))?;
        orders.push((puzzles, count));
    }

    let output = arguments.writing.open(&[])?;
    let (format, is_terminal) = (arguments.writing.format(&output, false), output.is_terminal());
    let is_for_spreadsheet = arguments.writing.spreadsheet;
    let rows = Rows {
        format,
        alphabet,
        is_for_spreadsheet,
        has_colour: output.has_colour(),
        has_boxes: boxes.is_some(),
    };
    let (progress, wanted) = (Progress::start(None), orders.iter().map(|order| order.1).sum());
    progress.taken(1);
    let turnstile = Turnstile::new(output, &progress);
    let job = Job { solver: &solver, clock: &clock, rows, turnstile, progress: &progress, wanted };
    let written = job.fill(&orders, arguments.limits.threads());
    progress.finish();

    if written < wanted {
        say(format_args!(
            "found {} of {} puzzles, and then none for {} s: the wish is rare, or has run out. \
             Widen it, or raise --timeout",
            HumanCount(written),
            HumanCount(wanted),
            clock.timeout.as_secs_f64()
        ));
    }
    if is_terminal && format == Format::Grid && arguments.seed.is_none() && written > 0 {
        say(format_args!("--seed {seed} makes the same again"));
    }
    let (results, exit) = if written == wanted {
        (Results::Whole, Exit::Success)
    } else {
        (Results::Partial, Exit::Unsound)
    };
    job.turnstile.finish().output.finish(results)?;
    Ok(exit)
}

//! `ninefold print`. A document needs all its puzzles before its first page, so this command
//! gathers them, where the others stream.

mod arguments;

use std::time::{Duration, Instant};

use indicatif::HumanCount;
use ninefold::{Puzzle, Refusal, Solver};
use ninefold_formats::{Alphabet, Record};
use ninefold_print::{Error, Item, Layout};
use rayon::prelude::*;

use crate::args;
use crate::exit::{Exit, Failure, say};
use crate::input::{Batches, Input};
use crate::output::{Closed, Output};
use crate::progress::Progress;
use crate::report::{spelled, steps};
pub use arguments::Arguments;
use arguments::{MOST_GRIDS, Medium};

/// A readable record.
struct Source {
    number: u64,
    place: String,
    puzzle: Puzzle,
    alphabet: Alphabet,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let (medium, layout, reading) = (arguments.medium()?, arguments.layout()?, &arguments.reading);
    let is_blank_only = arguments.blank.is_some() && reading.inputs.is_empty();
    let mut inputs = if is_blank_only { Vec::new() } else { Input::all(&reading.inputs) };
    let puzzle_inputs = inputs.len();
    inputs.extend(arguments.font_files().cloned().map(Input::File));
    let mut output = Output::open(Some(&arguments.output), &inputs)?;

    let made = match medium {
        Medium::Pdf if output.is_terminal() => {
            Err(Failure("a PDF is not for a terminal; give -o a file".into()))
        }
        _ => document(arguments, &inputs[..puzzle_inputs], &layout, medium),
    };
    let (bytes, exit) = made.inspect_err(|_| output.abandon())?;
    match output.write(&bytes) {
        Ok(()) => output.finish(true).map(|()| exit),
        Err(Closed::ByReader) => Ok(Exit::Success),
        Err(Closed::Failed(failure)) => Err(failure),
    }
}

fn document(
    arguments: &Arguments,
    inputs: &[Input],
    layout: &Layout,
    medium: Medium,
) -> Result<(Vec<u8>, Exit), Failure> {
    let (sources, exit) = read(arguments, inputs)?;
    let (mut items, verdict) = solve_all(arguments, &sources);
    let shape = match sources.last() {
        Some(source) => source.puzzle.shape(),
        None => args::shape(arguments.reading.size, arguments.reading.boxes)?,
    };
    items.extend(std::iter::repeat_n(Item::blank(shape), arguments.blank.unwrap_or(0) as usize));
    let bytes = match medium {
        Medium::Pdf => layout.pdf(&items),
        Medium::Svg => layout.svg(&items).map(String::into_bytes),
    };
    Ok((bytes.map_err(with_advice)?, exit.max(verdict)))
}

/// Names the puzzles that are unsound.
fn solve_all(arguments: &Arguments, sources: &[Source]) -> (Vec<Item>, Exit) {
    let mut exit = Exit::Success;
    let progress = Progress::start(None);
    progress.taken(sources.len());
    let prepare = |source: &Source| {
        let item = solved(source, arguments.limits.timeout);
        progress.done(1);
        item
    };
    let pool = rayon::ThreadPoolBuilder::new().num_threads(arguments.limits.threads()).build();
    let items: Vec<Item> = match pool {
        Ok(pool) => pool.install(|| sources.par_iter().map(prepare).collect()),
        Err(_) => sources.iter().map(prepare).collect(),
    };
    progress.finish();

    for (Source { number, place, puzzle, alphabet }, item) in sources.iter().zip(&items) {
        let Some(refusal) = item.refusal() else { continue };
        let flaw = match refusal {
            Refusal::Multiple => "has more than one solution",
            Refusal::NoSolution => "has no solution",
            _ => "timed out",
        };
        let why = String::from_iter(
            spelled(&puzzle.clashes(), *alphabet).iter().map(|it| format!("; {it}")),
        );
        let outcome = if arguments.answers { ", so it gets no answer" } else { "" };
        say(format_args!("{place}: puzzle {number} {flaw}{outcome}{why}"));
        if arguments.answers || refusal != Refusal::Multiple {
            exit = exit.max(Exit::Unsound);
        }
    }
    (items, exit)
}

fn solved(source: &Source, timeout: Option<Duration>) -> Item {
    let started = Instant::now();
    let solver = Solver::new().stop_when(|_| timeout.is_some_and(|it| started.elapsed() >= it));
    let item = Item::new(source.puzzle.clone(), &solver).with_number(source.number);
    match source.alphabet {
        Alphabet::Numbers => item,
        alphabet => item.spelled(steps::in_words(alphabet)),
    }
}

/// An unreadable record is left out, and keeps its number from being used.
fn read(arguments: &Arguments, inputs: &[Input]) -> Result<(Vec<Source>, Exit), Failure> {
    let (reading, bytes_read) = (&arguments.reading, Default::default());
    let mut batches =
        Batches::new(inputs, reading.read_options()?, reading.input_format(), &bytes_read);
    let (mut sources, mut exit) = (Vec::new(), Exit::Success);
    while let Some(batch) = batches.next(MOST_GRIDS, Vec::new()) {
        if let Some(cause) = batch.failure {
            return Err(Failure(format!("{}: {cause}", batch.input.name())));
        }
        for (record, number) in batch.records.iter().zip(batch.records_before + 1..) {
            if number > MOST_GRIDS as u64 {
                let most = HumanCount(MOST_GRIDS as u64);
                return Err(Failure(format!("one document holds at most {most} puzzles")));
            }
            match source(record, number, batch.input.place(record)) {
                Some(source) => sources.push(source),
                None => exit = Exit::Trouble,
            }
        }
    }
    Ok((sources, exit))
}

fn source(record: &Record, number: u64, place: String) -> Option<Source> {
    let puzzle = record
        .puzzle()
        .inspect_err(|why| say(format_args!("{place}: {why}; it is left out")))
        .ok()?;
    if record.markings().is_some() {
        say(format_args!("{place}: the player's entries and notes are not printed"));
    }
    record.warnings().iter().for_each(|warning| say(format_args!("{place}: {warning}")));
    Some(Source { number, place, puzzle: puzzle.clone(), alphabet: record.alphabet() })
}

fn with_advice(error: Error) -> Failure {
    let advice = match error {
        Error::MissingCharacter(_) => "; give --font a font that has it",
        _ => "",
    };
    Failure(format!("{error}{advice}"))
}

//! `ninefold hint`.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ninefold::{Candidate, Cell, Depth, Engine, Hint, Markings, Puzzle, Status, Step, Technique};
use ninefold_formats::Record;

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::steps::{self, on_one_line};
use crate::report::{Field, Format, Key, Report, Value, status_word};
use crate::search::Searcher;

const EXAMPLES: &str = "\
Examples:
  ninefold hint .9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45
  ninefold hint puzzles.sdk --depth 1              only where to look, in a saved game
  ninefold hint puzzles.txt --all                  every step up to the next digit
  ninefold hint puzzles.txt --technique x-wing     is there an X-wing?

A saved game's entries and notes are the player's position. A wrong entry, or a true candidate
struck from the notes, is named before any step.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// How much to give away: 1 where to look, 2 which technique, 3 the whole reason
    #[arg(long, value_name = "1|2|3", default_value = "3", value_parser = parse_depth)]
    depth: Depth,

    /// Look for this technique alone, such as hidden-single or xy-wing
    #[arg(long, value_name = "NAME", value_parser = technique_parser(), hide_possible_values = true)]
    technique: Option<Technique>,

    /// Give every step up to the next digit, or with --technique, every use of it
    #[arg(long)]
    all: bool,

    #[command(flatten)]
    shared: Shared,
}

fn parse_depth(text: &str) -> Result<Depth, &'static str> {
    match text {
        "1" | "where" => Ok(Depth::Where),
        "2" | "technique" => Ok(Depth::Technique),
        "3" | "reason" => Ok(Depth::Reason),
        _ => Err("expected 1 (where to look), 2 (which technique) or 3 (the whole reason)"),
    }
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::all().map(Technique::id))
        .try_map(|id| Technique::all().find(|it| it.id() == id).ok_or("no such technique"))
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let searcher = Searcher::new(&arguments.shared, Engine::Auto, 2);
    pipeline::run(&arguments.shared, &Hinter { arguments, searcher })
}

struct Hinter<'a> {
    arguments: &'a Arguments,
    searcher: Searcher<'a>,
}

impl Command for Hinter<'_> {
    fn keys(&self) -> Vec<Key> {
        let keys = [Key::Status, Key::Text, Key::Mistakes, Key::Struck, Key::Step];
        Key::around(keys.into_iter().chain(self.arguments.all.then_some(Key::Steps)))
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, _: &[Record], report: &mut Report) {
        report.for_each_puzzle(|report, puzzle| {
            let unmarked = Markings::new(puzzle.shape());
            let markings = report.record().markings().unwrap_or(&unmarked);
            let solver = self.searcher.watched(report);
            let hint = match self.arguments.technique {
                Some(technique) => solver.hint_with(puzzle, markings, technique),
                None => solver.hint(puzzle, markings),
            };
            match (hint, report.format()) {
                (Err(refusal), _) => report.refuse(puzzle, refusal),
                (Ok(hint), Format::Line) => self.write_line(report, &hint),
                (Ok(hint), Format::Csv | Format::Json) => self.write_fields(report, &hint),
                (Ok(hint), _) => self.write_for_people(report, puzzle, markings, &hint),
            }
        });
    }
}

impl Hinter<'_> {
    fn text(&self, report: &Report, hint: &Hint) -> String {
        let alphabet = report.record().alphabet();
        hint.text_spelled(self.arguments.depth, |digit| alphabet.spell(digit))
    }

    fn write_line(&self, report: &mut Report, hint: &Hint) {
        let (mut text, alphabet) = (self.text(report, hint), report.record().alphabet());
        for step in steps_of(hint).iter().skip(1).filter(|_| self.arguments.all) {
            text = text + "\n" + &steps::text(step, self.arguments.depth, alphabet);
        }
        report.text(on_one_line(&text));
    }

    fn write_fields(&self, report: &mut Report, hint: &Hint) {
        let (depth, alphabet) = (self.arguments.depth, report.record().alphabet());
        let (steps, text) = (steps_of(hint), on_one_line(&self.text(report, hint)));
        let step = steps.first().map(|step| Field::of_step(step, depth, alphabet));
        let all = self.arguments.all.then(|| Field::of_steps(steps, depth, alphabet));
        let struck = if let Hint::StruckCandidates(struck) = hint { &struck[..] } else { &[] };
        let (mistakes, struck) =
            (Field::of_cells(&mistakes_of(hint)), Field::of_candidates(struck, alphabet));
        report.fields(&[
            (Key::Status, Some(Value::Word(status_word(Status::Unique)))),
            (Key::Text, Some(Value::Text(&text))),
            (Key::Mistakes, Some(mistakes.value())),
            (Key::Struck, Some(struck.value())),
            (Key::Step, step.as_ref().map(Field::value)),
            (Key::Steps, all.as_ref().map(Field::value)),
        ]);
    }

    fn write_for_people(
        &self,
        report: &mut Report,
        puzzle: &Puzzle,
        markings: &Markings,
        hint: &Hint,
    ) {
        let Arguments { depth, technique, all, .. } = *self.arguments;
        let Some((first, others)) = steps_of(hint).split_first() else {
            let marked = if depth == Depth::Where { Vec::new() } else { mistakes_of(hint) };
            report.grid(puzzle, markings.as_givens_of(puzzle).values(), &marked);
            return report.paragraphs(&self.text(report, hint));
        };
        report.step(puzzle, first, depth, "");
        if all {
            for step in others {
                report.text("");
                report.step(puzzle, step, depth, "");
            }
        } else if depth == Depth::Reason && !others.is_empty() {
            let more = match (technique, others.len()) {
                (Some(_), 1) => "There is one more; --all shows it.".into(),
                (Some(_), count) => format!("There are {count} more; --all shows them."),
                (None, 1) => "That leads to a digit; --all shows it.".into(),
                (None, count) => format!("A digit is {count} steps further on; --all shows them."),
            };
            report.text(more);
        }
    }
}

fn steps_of(hint: &Hint) -> &[Step] {
    if let Hint::Steps(steps) = hint { steps } else { &[] }
}

/// The cells with a wrong entry, or with notes that lack their digit.
fn mistakes_of(hint: &Hint) -> Vec<Cell> {
    match hint {
        Hint::WrongEntries(at) | Hint::StruckCandidates(at) => {
            at.iter().map(|&Candidate { cell, .. }| cell).collect()
        }
        _ => Vec::new(),
    }
}

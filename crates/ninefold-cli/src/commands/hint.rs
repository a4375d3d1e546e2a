//! `ninefold hint`.

use ninefold::{Candidate, Cell, Depth, Engine, Hint, Markings, Puzzle, Status, Step, Technique};
use ninefold_formats::Record;

use crate::args::{Shared, technique_parser};
use crate::exit::{Exit, Failure};
use crate::pipeline::search::Searcher;
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::frame::undrawn_rules;
use crate::report::steps::{self, on_one_line};
use crate::report::{Field, Format, Key, Report, Value};

const EXAMPLES: &str = "\
Examples:
  ninefold hint .9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45
  ninefold hint puzzles.sdk --depth 1              only where to look, in a saved game
  ninefold hint puzzles.txt --all                  every step up to the next digit
  ninefold hint puzzles.txt --technique x-wing     is there an X-wing?

A saved game's entries and notes are the player's position. A wrong entry, or a true candidate
struck from full notes, is named before any step.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// How much to give away: 1 where to look, 2 which technique, 3 the whole reason
    #[arg(long, value_name = "1|2|3", default_value = "3", value_parser = parse_depth)]
    depth: Depth,

    /// Look for this technique alone, such as hidden-single or xy-wing
    #[arg(long, value_name = "NAME", value_parser = technique_parser(), hide_possible_values = true, ignore_case = true)]
    technique: Option<Technique>,

    /// Give every step up to the next digit (unless a nested chain lies before it), or with
    /// --technique, every use of it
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

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let searcher = Searcher::new(&arguments.shared.limits, Engine::Auto, 2);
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
            if hint.as_ref().is_ok_and(|hint| self.stops_short(hint)) {
                report.message("a nested chain lies before the next digit; `explain` goes on");
            }
            match (hint, report.format()) {
                (Err(refusal), _) => report.refuse(puzzle, refusal),
                (Ok(hint), Format::Line) => {
                    report.text(on_one_line(&self.text(report, puzzle, &hint)))
                }
                (Ok(hint), Format::Csv | Format::Json) => self.write_fields(report, puzzle, &hint),
                (Ok(hint), _) => self.write_for_people(report, puzzle, markings, &hint),
            }
        });
    }
}

impl Hinter<'_> {
    fn text(&self, report: &Report, puzzle: &Puzzle, hint: &Hint) -> String {
        let Arguments { depth, technique, all, .. } = *self.arguments;
        let alphabet = report.record().alphabet();
        match (hint, technique) {
            (Hint::Uses(_), Some(technique)) if !technique.is_used_in(puzzle) => {
                "That technique is not looked for in a puzzle of this kind.".into()
            }
            (Hint::Steps(steps) | Hint::Uses(steps), _) if all && !steps.is_empty() => {
                Vec::from_iter(steps.iter().map(|it| steps::text(it, depth, alphabet))).join("\n")
            }
            _ => hint.text_spelled(depth, steps::in_words(alphabet)),
        }
    }

    /// Whether the steps were meant to reach a digit, and do not.
    fn stops_short(&self, hint: &Hint) -> bool {
        let lacks_digit = |steps: &[Step]| steps.iter().all(|step| step.placements().is_empty());
        self.arguments.all && matches!(hint, Hint::Steps(steps) if lacks_digit(steps))
    }

    fn write_fields(&self, report: &mut Report, puzzle: &Puzzle, hint: &Hint) {
        let (depth, alphabet) = (self.arguments.depth, report.record().alphabet());
        let (steps, text) = (steps_of(hint), on_one_line(&self.text(report, puzzle, hint)));
        let step = steps.first().map(|step| Field::of_step(step, depth, alphabet));
        let all = self.arguments.all.then(|| Field::of_steps(steps, depth, alphabet));
        let struck = if let Hint::StruckCandidates(struck) = hint { &struck[..] } else { &[] };
        let (mistakes, struck) =
            (Field::of_cells(&mistakes_of(hint)), Field::of_candidates(struck, alphabet));
        report.fields(&[
            (Key::Status, Some(Value::Word(Status::Unique.id()))),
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
            return report.paragraphs(&self.text(report, puzzle, hint));
        };
        undrawn_rules(puzzle).into_iter().for_each(|line| report.text(line));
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
    if let Hint::Steps(steps) | Hint::Uses(steps) = hint { steps } else { &[] }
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

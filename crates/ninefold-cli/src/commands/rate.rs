//! `ninefold rate`.

use std::time::Duration;

use ninefold::{Difficulty, Puzzle, Refusal, Solver, Status, Technique};
use ninefold_formats::Record;

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::watch::Watch;
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::{Format, Key, Report, Value, puzzle_line};

const EXAMPLES: &str = "\
Examples:
  ninefold rate .9..7...82...5...6.8................61.42.....2...9.31..76.3.......9.6..8......45
  ninefold rate puzzles.txt -o rated.csv           with pearl, diamond, and effort in minutes
  ninefold rate puzzles.txt --timeout 10           a lower bound, such as 10.5+, after 10 seconds

Ratings are on the scale of Sudoku Explainer 1.2.1. The levels: easy to 1.2, medium to 2.3, hard
to 4.4, expert to 7.4, extreme above. Grids other than the classic 9x9 get only a level.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    pipeline::run(&arguments.shared, &Rater { timeout: arguments.shared.limits.timeout })
}

struct Rater {
    timeout: Option<Duration>,
}

impl Command for Rater {
    fn keys(&self) -> Vec<Key> {
        use Key::*;
        Key::around([Status, Rating, Pearl, Diamond, Effort, Level, Technique, Exact])
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, _: &[Record], report: &mut Report) {
        report.for_each_readable(|report, puzzle| {
            let rated = report.has_all_rules().then(|| self.rate(report, puzzle));
            if report.format() == Format::Line {
                let record = report.record();
                report.rows(|rows| {
                    puzzle_line(rows, puzzle, record.alphabet(), Some(record));
                    rows.push(b' ');
                });
            }
            match rated {
                Some(Ok(difficulty)) => write(report, puzzle, &difficulty),
                Some(Err(refusal)) => report.refuse(puzzle, refusal),
                None => report.withhold_verdict(puzzle),
            }
        });
    }
}

impl Rater {
    fn rate(&self, report: &mut Report, puzzle: &Puzzle) -> Result<Difficulty, Refusal> {
        let watch = Watch::new(report, self.timeout);
        let solver = Solver::new().stop_when(|_| watch.has_run_out());
        solver.rate_with_progress(puzzle, |so_far| {
            report.send();
            watch.note(|| format!("{} so far", rating(so_far)));
        })
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, difficulty: &Difficulty) {
    let level = difficulty.level();
    let status = if difficulty.was_stopped() { Status::Stopped } else { Status::Unique };
    if difficulty.was_stopped() {
        report.raise_exit(Exit::Unsound);
    }
    report.count_as(if difficulty.was_stopped() { status.id() } else { level.id() });
    match report.format() {
        Format::Line if difficulty.was_stopped() => {
            report.text(format_args!("{} {level} {}", rating(difficulty), status.id()))
        }
        Format::Line => report.text(format_args!("{} {level}", rating(difficulty))),
        Format::Csv | Format::Json => report.fields(&[
            (Key::Status, Some(Value::Word(status.id()))),
            (Key::Rating, difficulty.rating().map(Value::Decimal)),
            (Key::Pearl, difficulty.pearl().map(Value::Decimal)),
            (Key::Diamond, difficulty.diamond().map(Value::Decimal)),
            (Key::Effort, difficulty.effort().map(Value::Decimal)),
            (Key::Level, Some(Value::Word(level.id()))),
            (Key::Technique, difficulty.technique().map(|it| Value::Word(it.id()))),
            (Key::Exact, Some(Value::Flag(difficulty.is_exact()))),
        ]),
        _ => {
            report.grid(puzzle, puzzle.values(), &[]);
            for_people(difficulty).iter().for_each(|line| report.text(line));
        }
    }
}

/// `7.2`, `10.5+` for a lower bound, or `-` for a shape that has none.
fn rating(difficulty: &Difficulty) -> String {
    let mark = if difficulty.is_exact() { "" } else { "+" };
    difficulty.rating().map_or("-".into(), |rating| format!("{rating:.1}{mark}"))
}

fn for_people(difficulty: &Difficulty) -> Vec<String> {
    let bound = match (difficulty.is_exact(), difficulty.was_stopped()) {
        (true, _) => "",
        (_, true) => "at least ",
        (_, false) => "beyond the scale's deepest nesting, and at least ",
    };
    let start = difficulty.pearl().zip(difficulty.diamond());
    let start = start.map(|(pearl, diamond)| format!(" (pearl {pearl:.1}, diamond {diamond:.1})"));
    let name = |technique| match technique {
        Technique::ForcingChain if difficulty.rating().is_none() => "some forcing chain".into(),
        _ => technique.to_string(),
    };
    let rows = [
        ("Level", Some(difficulty.level().to_string())),
        (
            "Rating",
            difficulty.rating().map(|it| format!("{bound}{it:.1}{}", start.unwrap_or_default())),
        ),
        ("Hardest", difficulty.technique().map(name)),
        ("Effort", difficulty.effort().map(duration)),
    ];
    let lines = rows.into_iter().filter_map(|(name, value)| Some(format!("{name:<8} {}", value?)));
    let timed_out = "Timed out: the puzzle may be harder than this.".to_owned();
    lines.chain(difficulty.was_stopped().then_some(timed_out)).collect()
}

fn duration(minutes: f64) -> String {
    match minutes {
        ..1.5 => "a minute or less".into(),
        ..100.0 => format!("about {minutes:.0} minutes"),
        _ => format!("about {:.0} hours", minutes / 60.0),
    }
}

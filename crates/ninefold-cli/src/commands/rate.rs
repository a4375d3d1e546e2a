//! `ninefold rate`.

use std::io::Write;

use ninefold::{Difficulty, Puzzle, Refusal, Solver, Status};
use ninefold_answers::{Format, PuzzleText, Rated, Schema};

use crate::args::Shared;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::Report;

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
    pipeline::run(&arguments.shared, arguments)
}

impl Command for Arguments {
    fn schema(&self) -> Schema {
        Schema::of::<Rated>()
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, report: &mut Report) {
        report.for_each_readable(|report, puzzle| {
            let rated = report.has_all_rules().then(|| rate(report, puzzle));
            if report.format() == Format::Line {
                let text = PuzzleText::whole(puzzle, report.alphabet(), Some(report.record()));
                let text = text.expect("every puzzle that was read can be written");
                // Writing to a vector cannot fail.
                let _ = report.rows(|out| write!(out, "{text} "));
            }
            match rated {
                Some(Ok(rated)) => write(report, puzzle, rated),
                Some(Err(refusal)) => report.refuse(puzzle, refusal),
                None => report.withhold_verdict(puzzle),
            }
        });
    }
}

fn rate(report: &mut Report, puzzle: &Puzzle) -> Result<Rated, Refusal> {
    let watch = report.watch();
    let solver = Solver::new().stop_when(|_| watch.has_run_out());
    let shows_effort = report.format() != Format::Line;
    let on_progress = |so_far: &Difficulty| {
        report.send();
        watch.note(|| format!("{} so far", Rated::from(so_far).rating_as_text()));
    };
    let difficulty = match shows_effort {
        true => solver.rate_with_progress(puzzle, on_progress),
        false => solver.rate_without_effort(puzzle, on_progress),
    }?;
    Ok(Rated::from(&difficulty))
}

fn write(report: &mut Report, puzzle: &Puzzle, rated: Rated) {
    let was_stopped = rated.status == Status::Stopped;
    if was_stopped {
        report.raise_exit(Exit::Unsound);
    }
    report.count_as(if was_stopped { rated.status.id() } else { rated.level.id() });
    match report.format() {
        Format::Line => report.text(rated),
        Format::Csv | Format::Json => report.answer(rated),
        _ => {
            report.grid(puzzle, puzzle.values(), &[]);
            for (heading, phrase) in rated.facts() {
                report.text(format_args!("{heading:<8} {phrase}"));
            }
            if was_stopped {
                report.text("Timed out: the puzzle may be harder than this.");
            }
        }
    }
}

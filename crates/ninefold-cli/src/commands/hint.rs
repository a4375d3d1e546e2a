//! `ninefold hint`.

use ninefold::{Depth, Hint, Markings, Puzzle, Technique};
use ninefold_answers::{Format, HintRequest, Schema, steps_of, wrong_cells_of};

use crate::args::{Shared, technique_parser};
use crate::drawing::frame::undrawn_rules;
use crate::exit::{Exit, Failure};
use crate::pipeline::{self, Command, LARGEST_UNEVEN_BATCH};
use crate::report::Report;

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

    /// Give every step up to the next digit (unless it is very far off), or with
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
    pipeline::run(&arguments.shared, arguments)
}

impl Command for Arguments {
    fn schema(&self) -> Schema {
        self.request().schema()
    }

    fn largest_batch(&self) -> usize {
        LARGEST_UNEVEN_BATCH
    }

    fn answer(&self, report: &mut Report) {
        let request = self.request();
        report.for_each_puzzle(|report, puzzle| {
            let unmarked = Markings::new(puzzle.shape());
            let markings = report.record().markings().unwrap_or(&unmarked);
            let hint = match request.find(puzzle, markings, &report.solver()) {
                Ok(hint) => hint,
                Err(refusal) => return report.refuse(puzzle, refusal),
            };
            if request.stops_short(&hint) {
                report.message("the next digit is too far off for a hint; `explain` goes on");
            }
            let alphabet = report.alphabet();
            match report.format() {
                Format::Line => report.text(request.line(&hint, puzzle, alphabet)),
                Format::Csv | Format::Json => {
                    report.answer(request.answer(&hint, puzzle, alphabet))
                }
                _ => self.write_for_people(report, puzzle, markings, &hint),
            }
        });
    }
}

impl Arguments {
    fn request(&self) -> HintRequest {
        HintRequest::new(self.depth).technique(self.technique).all_steps(self.all)
    }

    fn write_for_people(
        &self,
        report: &mut Report,
        puzzle: &Puzzle,
        markings: &Markings,
        hint: &Hint,
    ) {
        let Arguments { depth, technique, all, .. } = *self;
        let Some(obstacle) = hint.obstacle() else {
            let marked = if depth == Depth::Where { Vec::new() } else { wrong_cells_of(hint) };
            report.grid(puzzle, markings.as_givens_of(puzzle).values(), &marked);
            return report.paragraphs(&self.request().text(hint, puzzle, report.alphabet()));
        };
        undrawn_rules(puzzle).into_iter().for_each(|line| report.text(line));
        if all {
            for (nth, step) in steps_of(hint).iter().enumerate() {
                if nth > 0 {
                    report.text("");
                }
                report.step(puzzle, step, depth, "");
            }
            return;
        }
        // Until the reason is given, the grid shows none of the smaller steps' results.
        let shown = if depth == Depth::Reason { obstacle } else { &steps_of(hint)[0] };
        report.step_grid(puzzle, shown, depth);
        report.paragraphs(&self.request().text(hint, puzzle, report.alphabet()));
        let further = steps_of(hint).len() - hint.lead_in().len() - 1;
        if depth == Depth::Reason && further > 0 {
            let more = match (technique, further) {
                (Some(_), 1) => "There is one more; --all shows it.".into(),
                (Some(_), count) => format!("There are {count} more; --all shows them."),
                (None, 1) => "That leads to a digit; --all shows it.".into(),
                (None, count) => format!("A digit is {count} steps further on; --all shows them."),
            };
            report.text(more);
        }
    }
}

//! `ninefold check`.

mod answers;
mod findings;
mod words;

use ninefold::{Breach, Engine, Puzzle, Repair, Solution, Status};
use ninefold_formats::{Answers, Record};
use serde_json::json;

use crate::args::{Shared, lifted};
use crate::exit::{Exit, Failure};
use crate::pipeline::search::Searcher;
use crate::pipeline::{self, Command};
use crate::report::{Field, Format, Key, Report, Value};
use findings::Findings;
use words::Words;

const EXAMPLES: &str = "\
Examples:
  ninefold check ........2.2..5.8.1......3..7.4.9........8541...5.37...18....9....7..9...2...4..58
  ninefold check puzzles.sdk                       a saved game's wrong entries
  ninefold check puzzles.csv -o checked.csv        a table's puzzles, solutions and predictions

The exit status is 1 if any puzzle is not sound, or any mistake is found. In CSV and JSON, `passed`
is true for the others.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// Count an ambiguous puzzle's solutions up to N; 0 lifts the limit, and the bound on its work
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    limit: u64,

    /// Check this column of answers, and no others; it may be given several times [default: every
    /// column that holds answers]
    #[arg(long, value_name = "NAME|N")]
    answer_column: Vec<String>,

    #[command(flatten)]
    shared: Shared,
}

pub fn run(arguments: &Arguments) -> Result<Exit, Failure> {
    let searcher = Searcher::new(&arguments.shared.limits, Engine::Auto, 2);
    let (limit, columns) = (lifted(arguments.limit).max(2), &arguments.answer_column);
    pipeline::run(&arguments.shared, &Check { searcher, limit, columns })
}

struct Check<'a> {
    searcher: Searcher<'a>,
    limit: u64,
    columns: &'a [String],
}

impl Command for Check<'_> {
    fn keys(&self) -> Vec<Key> {
        use Key::*;
        Key::around([
            Status,
            Passed,
            Count,
            Exact,
            Clashes,
            Breaches,
            Contradiction,
            Differences,
            Mistakes,
            Repairs,
            Failed,
        ])
    }

    fn answers(&self) -> Option<Answers> {
        Some(if self.columns.is_empty() {
            Answers::All
        } else {
            Answers::Named(self.columns.to_vec())
        })
    }

    fn answer(&self, records: &[Record], report: &mut Report) {
        self.searcher.for_each(records, report, |report, puzzle, quick| {
            let record = report.record();
            let findings = quick
                .and_then(|answer| Findings::if_flawless(record, answer))
                .unwrap_or_else(|| {
                    report.send();
                    Findings::of(record, puzzle, &self.searcher.watched(report), self.limit)
                });
            write(report, puzzle, &findings);
        });
    }
}

fn write(report: &mut Report, puzzle: &Puzzle, findings: &Findings) {
    if !findings.is_flawless() {
        report.raise_exit(Exit::Unsound);
    }
    let record = report.record();
    report.weigh_verdict(findings.status, findings.solution.as_ref().map(Solution::values));
    if findings.status == Status::Unique && !findings.is_flawless() {
        report.count_as("unique but with a mistake");
    }
    score(report, puzzle, findings);
    let words = Words { findings, puzzle, alphabet: record.alphabet() };
    match report.format() {
        Format::Line => report.text(words.line()),
        Format::Csv | Format::Json => write_fields(report, findings, &words),
        _ => {
            let position = record.markings().map(|markings| markings.as_givens_of(puzzle));
            let is_wrong = |name| findings.failed_answers().any(|it| it.name == name);
            let wrong = record
                .answers()
                .iter()
                .filter(|it| is_wrong(it.name()))
                .find_map(|it| it.values().ok());
            let values = match (wrong, &position) {
                (_, Some(position)) => position.values(),
                (Some(wrong), _) => wrong,
                _ => puzzle.values(),
            };
            report.grid(puzzle, values, &findings.cells_to_mark());
            words.paragraphs().iter().for_each(|paragraph| report.paragraphs(paragraph));
        }
    }
}

/// An answer that is no grid has no right cell. Without a solution, nothing can be scored.
fn score(report: &mut Report, puzzle: &Puzzle, findings: &Findings) {
    let cells = puzzle.shape().cell_count();
    for answer in
        report.record().answers().iter().filter(|_| findings.count > 0 && !findings.is_cut_short())
    {
        let failed = findings.failed_answers().find(|it| it.name == answer.name());
        let wrong = failed.map_or(0, |it| it.mistakes.as_ref().map_or(cells, Vec::len));
        report.tally().score(answer.name(), cells - wrong, cells);
    }
}

fn write_fields(report: &mut Report, findings: &Findings, words: &Words) {
    if findings.is_flawless() {
        return write_flawless(report, words.puzzle);
    }
    let clashes = Field::of_all(findings.clashing_pairs().iter().map(|pair| Field::of_cells(pair)));
    let breaches = Field::of_all(findings.breaches.iter().map(breach));
    let repair = |repair: &Repair| Field(repair_as_json(repair), words.repair(repair));
    let repairs = findings.repairs.as_ref().map(|all| Field::of_all(all.iter().map(repair)));
    let [contradiction, differences, mistakes] =
        [&findings.contradiction, &findings.differences, &findings.mistakes()]
            .map(|cells| cells.as_deref().map(Field::of_cells));
    let failed = Field::of_all(
        findings.failed_answers().map(|it| Field(it.name.as_str().into(), it.name.clone())),
    );
    let is_counted = findings.status != Status::Stopped;
    report.fields(&[
        (Key::Status, Some(Value::Word(findings.status.id()))),
        (Key::Passed, Some(Value::Flag(false))),
        (Key::Count, is_counted.then_some(Value::Number(findings.count))),
        (Key::Exact, is_counted.then_some(Value::Flag(findings.is_exact))),
        (Key::Clashes, Some(clashes.value())),
        (Key::Breaches, words.puzzle.is_variant().then(|| breaches.value())),
        (Key::Contradiction, contradiction.as_ref().map(Field::value)),
        (Key::Differences, differences.as_ref().map(Field::value)),
        (Key::Mistakes, mistakes.as_ref().map(Field::value)),
        (Key::Repairs, repairs.as_ref().map(Field::value)),
        (Key::Failed, findings.failed_answers().next().map(|_| failed.value())),
        (Key::Error, words.trouble().as_deref().map(Value::Text)),
    ]);
}

/// The usual row of a large table, without building its empty lists.
fn write_flawless(report: &mut Report, puzzle: &Puzzle) {
    let nothing = json!([]);
    let empty = Some(Value::List(&nothing, ""));
    report.fields(&[
        (Key::Status, Some(Value::Word(Status::Unique.id()))),
        (Key::Passed, Some(Value::Flag(true))),
        (Key::Count, Some(Value::Number(1))),
        (Key::Exact, Some(Value::Flag(true))),
        (Key::Clashes, empty),
        (Key::Breaches, empty.filter(|_| puzzle.is_variant())),
        (Key::Mistakes, empty),
        (Key::Repairs, empty),
    ]);
}

fn breach(breach: &Breach) -> Field {
    let Field(cells, _) = Field::of_cells(&breach.cells);
    Field(json!({"rule": breach.name, "cells": cells}), breach.to_string())
}

fn repair_as_json(repair: &Repair) -> serde_json::Value {
    let value = |digit: Option<ninefold::Digit>| digit.map_or(0, ninefold::Digit::get);
    let edits = repair.edits().iter().map(|edit| json!({"cell": edit.cell.to_string(), "from": value(edit.from), "to": value(edit.to)}));
    json!({"edits": edits.collect::<Vec<_>>()})
}

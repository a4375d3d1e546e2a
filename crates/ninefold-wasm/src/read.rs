//! Puzzles from a file or from text.

use std::io::ErrorKind;

use ninefold::{Budget, Markings, Solver};
use ninefold_answers::puzzle_to_judge;
use ninefold_formats::{ReadOptions, Reader, Record, Setting, Unreadable};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, LARGEST_SIDE, Marks, Sheet};
use crate::{Reply, to_page, words};

const MOST_RECORDS: usize = 1000;
/// In characters. The page keeps the prose in storage, of which there is little.
const LONGEST_PROSE: usize = 10_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    records: Vec<PuzzleRecord>,
    has_more: bool,
    /// Whether some record could be read if its alphabet were named.
    needs_alphabet: bool,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum PuzzleRecord {
    Readable { sheet: Box<Sheet>, marks: Option<Marks> },
    Unreadable { error: String },
}

/// `alphabet` is a range such as `0-F`. Gives nothing for a workbook, or for text with a byte order
/// mark, unless this is the module for documents.
#[wasm_bindgen]
pub fn read(bytes: &[u8], alphabet: Option<String>) -> Reply<Option<Ts<Reading>>> {
    let options = match alphabet {
        Some(range) => ReadOptions::new().alphabet(range.parse().map_err(words)?),
        None => ReadOptions::new(),
    };
    let mut reader = Reader::new(bytes, options).complete(true);
    let mut records = Vec::new();
    while records.len() <= MOST_RECORDS {
        match reader.read_some(&mut records) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(None),
            Err(error) => {
                let cause = error.get_ref().and_then(|it| it.downcast_ref());
                return Err(cause.map_or_else(|| words(&error), with_advice));
            }
        }
    }
    let shown = records.iter().take(MOST_RECORDS).map(|record| {
        let with_line = |cause| format!("line {}: {cause}", record.line());
        readable(record)
            .unwrap_or_else(|cause| PuzzleRecord::Unreadable { error: with_line(cause) })
    });
    let mut faults = records.iter().filter_map(|record| record.puzzle().err());
    let needs_alphabet = faults.any(|fault| fault.setting() == Some(Setting::Alphabet));
    let has_more = records.len() > MOST_RECORDS;
    to_page(Reading { records: shown.collect(), has_more, needs_alphabet }).map(Some)
}

/// Whether a file that starts with these bytes is for the module that reads pictures.
#[wasm_bindgen(js_name = isPicture)]
pub fn is_picture(start: &[u8]) -> bool {
    ninefold_formats::is_picture(start)
}

/// The command has an option for each of these causes. On the page, the user changes the input.
fn with_advice(fault: &Unreadable) -> String {
    match fault.setting() {
        Some(Setting::Column) => format!("{fault}; give that column the heading “puzzle”"),
        Some(Setting::Encoding) => format!("{fault}; if it is text, save it as UTF-8"),
        Some(Setting::Format) => format!("{fault}; join them into one line, or open one at a time"),
        _ => words(fault),
    }
}

fn readable(record: &Record) -> Reply<PuzzleRecord> {
    let puzzle = record.puzzle().map_err(|fault| with_advice(&fault))?;
    if puzzle.shape().side() > LARGEST_SIDE {
        return Err(format!("the page shows grids up to {LARGEST_SIDE}x{LARGEST_SIDE}"));
    }
    // Some setters publish a link with the answer still in its cells.
    let is_the_answer = |it: &&Markings| puzzle.is_solved_by(it.as_givens_of(puzzle).values());
    let marks = record.markings().filter(|it| !is_the_answer(it)).map(Marks::of);
    // A stated solution may show the warnings to be harmless.
    let budget = Budget::for_diagnosis(puzzle);
    let has_all_rules = puzzle_to_judge(record, &Solver::new().within(&budget)).is_ok();
    let sheet = Sheet {
        grid: Grid::of(puzzle, record.alphabet())?,
        label: record.label().unwrap_or_default().to_owned(),
        prose: record.prose().unwrap_or_default().chars().take(LONGEST_PROSE).collect(),
        warnings: if has_all_rules { Vec::new() } else { record.warnings().to_vec() },
    };
    Ok(PuzzleRecord::Readable { sheet: Box::new(sheet), marks })
}

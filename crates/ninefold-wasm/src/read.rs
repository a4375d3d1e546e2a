//! Puzzles from a file or from text.

use std::io::ErrorKind;

use ninefold::{Budget, Solver};
use ninefold_answers::puzzle_to_judge;
use ninefold_formats::{ReadOptions, Reader, Record};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, LARGEST_SIDE, Marks, Sheet, mask};
use crate::{Reply, to_page, words};

const MOST_RECORDS: usize = 1000;
/// In characters. The page keeps the prose in storage, of which there is little.
const LONGEST_PROSE: usize = 10_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Reading {
    records: Vec<PuzzleRecord>,
    has_more: bool,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
enum PuzzleRecord {
    Readable { sheet: Box<Sheet>, marks: Option<Marks> },
    Unreadable { error: String },
}

/// Gives nothing for a workbook, unless this is the module for documents.
#[wasm_bindgen]
pub fn read(bytes: &[u8]) -> Reply<Option<Ts<Reading>>> {
    let mut reader = Reader::new(bytes, ReadOptions::new()).complete(true);
    let mut records = Vec::new();
    while records.len() <= MOST_RECORDS {
        match reader.read_some(&mut records) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(None),
            Err(error) => return Err(words(error)),
        }
    }
    let shown = records.iter().take(MOST_RECORDS).map(|record| {
        let with_line = |cause| format!("line {}: {cause}", record.line());
        readable(record)
            .unwrap_or_else(|cause| PuzzleRecord::Unreadable { error: with_line(cause) })
    });
    to_page(Reading { records: shown.collect(), has_more: records.len() > MOST_RECORDS }).map(Some)
}

fn readable(record: &Record) -> Reply<PuzzleRecord> {
    let puzzle = record.puzzle().map_err(words)?;
    if puzzle.shape().side() > LARGEST_SIDE {
        return Err(format!("the page shows grids up to {LARGEST_SIDE}x{LARGEST_SIDE}"));
    }
    let marks = record.markings().map(|markings| Marks {
        entries: markings.entries().to_vec(),
        notes: puzzle.shape().cells().map(|cell| mask(markings.notes(cell))).collect(),
    });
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

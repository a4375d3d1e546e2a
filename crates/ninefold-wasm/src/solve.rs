//! Reading a puzzle, its verdict, and its repairs.

use std::io::ErrorKind;

use ninefold::{Refusal, Shape, Solver, Status};
use ninefold_formats::{Alphabet, ReadOptions, Reader, Record, write};
use serde_json::{Value, json};

use crate::grid::{Grid, LARGEST_SIDE, mask};
use crate::{Reply, words};

const MOST_RECORDS: usize = 1000;
/// In characters. The page keeps it in storage, of which there is little.
const LONGEST_PROSE: usize = 10_000;
const REPAIRS_SHOWN: usize = 3;

pub fn read(bytes: &[u8]) -> Reply {
    let (mut reader, mut records) = (Reader::new(bytes, ReadOptions::new()), Vec::new());
    while records.len() <= MOST_RECORDS {
        match reader.read_some(&mut records) {
            Ok(true) => {}
            Ok(false) => break,
            Err(error) if error.kind() == ErrorKind::Unsupported => return Ok(Value::Null),
            Err(error) => return Err(words(error)),
        }
    }
    let shown = Vec::from_iter(records.iter().take(MOST_RECORDS).map(record));
    Ok(json!({"records": shown, "hasMore": records.len() > MOST_RECORDS}))
}

fn record(record: &Record) -> Value {
    let failure = |cause: String| json!({"error": format!("line {}: {cause}", record.line())});
    let puzzle = match record.puzzle() {
        Ok(puzzle) if puzzle.shape().side() <= LARGEST_SIDE => puzzle,
        Ok(_) => {
            return failure(format!("the page shows grids up to {LARGEST_SIDE}x{LARGEST_SIDE}"));
        }
        Err(cause) => return failure(words(cause)),
    };
    let (shape, alphabet) = (puzzle.shape(), record.alphabet());
    let digits = shape.digits().iter().filter(|_| alphabet != Alphabet::Numbers);
    let grid = match Grid::of(
        puzzle,
        digits.map(|it| alphabet.spell(it).to_ascii_uppercase()).collect(),
    ) {
        Ok(grid) => grid,
        Err(cause) => return failure(cause),
    };
    let marks = record.markings().map(|markings| {
        let notes = Vec::from_iter(shape.cells().map(|cell| mask(markings.notes(cell))));
        json!({"entries": markings.entries(), "notes": notes})
    });
    let sheet = json!({
        "grid": grid,
        "label": record.label().unwrap_or_default(),
        "prose": String::from_iter(record.prose().unwrap_or_default().chars().take(LONGEST_PROSE)),
        "warnings": record.warnings(),
    });
    json!({"sheet": sheet, "marks": marks})
}

pub fn judge(grid: &Grid) -> Reply {
    let (puzzle, solver) = (grid.puzzle()?, Solver::new());
    let answer = solver.solve(&puzzle);
    Ok(match (answer.status(), answer.solution()) {
        (Status::Unique, Some(solution)) => {
            let level = match solver.level(&puzzle) {
                Err(Refusal::UnknownRule(_)) => None,
                level => Some(level.map_err(words)?.id()),
            };
            json!({"status": "unique", "solution": solution.values(), "level": level})
        }
        (_, Some(solution)) => json!({"status": "multiple", "solution": solution.values()}),
        (_, None) => json!({"status": "none"}),
    })
}

pub fn repair(grid: &Grid) -> Reply {
    let repairs = Solver::new().repairs(&grid.puzzle()?).map_err(words)?;
    let shown = repairs.iter().take(REPAIRS_SHOWN).map(|repair| {
        json!({
            "text": repair.text_spelled(|digit| grid.spell(digit)),
            "cells": grid.indices(repair.edits().iter().map(|edit| edit.cell)),
            "givens": repair.repaired().values(),
        })
    });
    Ok(shown.collect())
}

/// The shortest text that reads back as the same puzzle.
pub fn line(grid: &Grid) -> Reply {
    let (puzzle, mut text) = (grid.puzzle()?, Vec::new());
    let alphabet = match grid.first_symbol() {
        Some("0") => Alphabet::FromZero { lower: false },
        Some("1") => Alphabet::FromOne { lower: false },
        Some(_) => Alphabet::Letters { lower: false },
        None => Alphabet::Numbers,
    };
    write::puzzle(&mut text, &puzzle, alphabet).map_err(words)?;
    let (text, shape) = (String::from_utf8(text).map_err(words)?, puzzle.shape());
    // A variant states its own boxes.
    if Shape::new(shape.side()) == Ok(shape) || !puzzle.rules().is_empty() {
        return Ok(text.into());
    }
    let boxes = shape.boxes().map_or("none".into(), |(rows, columns)| format!("{rows}x{columns}"));
    Ok(json!({"puzzle": text, "boxes": boxes}).to_string().into())
}

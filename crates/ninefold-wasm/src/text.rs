//! Puzzles from text, and back.

use std::io::ErrorKind;

use ninefold::{Budget, Puzzle, Solver};
use ninefold_formats::write::{self, Details};
use ninefold_formats::{Alphabet, Boxes, ReadOptions, Reader, Record};
use serde_json::{Value, json};

use crate::grid::{Grid, LARGEST_SIDE, Sheet, mask};
use crate::{Reply, words};

const MOST_RECORDS: usize = 1000;
/// In characters. The page keeps it in storage, of which there is little.
const LONGEST_PROSE: usize = 10_000;

pub fn read(bytes: &[u8]) -> Reply {
    let (mut reader, mut records) =
        (Reader::new(bytes, ReadOptions::new()).complete(true), Vec::new());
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
    // A stated solution may show the warnings to be harmless.
    let budget = Budget::for_diagnosis(puzzle);
    let is_whole = record.unread_rules(&Solver::new().within(&budget)) == Ok(None);
    let sheet = json!({
        "grid": grid,
        "label": record.label().unwrap_or_default(),
        "prose": String::from_iter(record.prose().unwrap_or_default().chars().take(LONGEST_PROSE)),
        "warnings": if is_whole { &[] } else { record.warnings() },
    });
    json!({"sheet": sheet, "marks": marks})
}

/// The shortest text that reads back as the same puzzle.
pub fn line(Sheet { grid, prose, warnings }: &Sheet) -> Reply {
    let puzzle = grid.puzzle()?;
    if !warnings.is_empty() {
        let mut link = Vec::new();
        write::link(&mut link, &puzzle, &Details::new().prose(prose).warnings(warnings))
            .map_err(words)?;
        return Ok(String::from_utf8_lossy(&link).into());
    }
    let alphabet = match grid.first_symbol() {
        Some("0") => Alphabet::FromZero { lower: false },
        Some("1") => Alphabet::FromOne { lower: false },
        Some(_) => Alphabet::Letters { lower: false },
        None => Alphabet::Numbers,
    };
    let alphabet = alphabet.or_numbers_for(puzzle.values());
    let (text, boxes) = (one_line(&puzzle, alphabet)?, Boxes::of(puzzle.shape()));
    // A variant states its own boxes.
    if boxes == Boxes::Usual || puzzle.is_variant() {
        return Ok(text.into());
    }
    Ok(json!({"puzzle": text, "boxes": boxes.to_string()}).to_string().into())
}

pub fn one_line(puzzle: &Puzzle, alphabet: Alphabet) -> Reply<String> {
    let mut text = Vec::new();
    write::line(&mut text, puzzle, &Details::new().alphabet(alphabet)).map_err(words)?;
    String::from_utf8(text).map_err(words)
}

pub fn first_puzzle(text: &str) -> Option<Puzzle> {
    let records = Reader::new(text.as_bytes(), ReadOptions::new()).read_to_end().ok()?;
    records.first()?.puzzle().ok().cloned()
}

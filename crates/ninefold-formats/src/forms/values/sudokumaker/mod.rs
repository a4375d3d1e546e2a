//! SudokuMaker's JSON, and its links, in which lz-string packs the JSON:
//! `{"formatVersion": "1.5.0", "puzzle": {"cells": […], "constraints": […]}}`.
//!
//! The numbers and members of the constraints are as `yusitnikov/sudokumaker-mcp` lists them.

mod constraints;
mod frame;
mod negatives;
mod places;
mod rules;

use ninefold::Puzzle;
use serde_json::Value;

use super::fault::{refuse, within};
use super::form::{Kind, Reading};
use super::game::{self, Content};
use super::json::{self, Object, flag, list, number, require_members};
use super::label::credit;
use super::word::{Word, id_starts};
use super::{lz, prose};
use crate::record::{Original, quoted};
use crate::{Cause, Record, Unreadable};

/// What `{"formatV` packs to.
const PACKED_START: &str = "N4IgZg9gTgtghgFw";
const MEMBERS: [&str; 15] = [
    "type",
    "size",
    "width",
    "height",
    "minDigit",
    "maxDigit",
    "cells",
    "constraints",
    "id",
    "name",
    "author",
    "comment",
    "messages",
    "export",
    "creationTimestamp",
];
const CELL_MEMBERS: [&str; 5] = ["given", "value", "candidates", "cornerPencilMarks", "colors"];

pub fn is_object(object: &Object) -> bool {
    let has_cells = |key| object.get(key).is_some_and(|puzzle: &Value| puzzle["cells"].is_array());
    object.contains_key("formatVersion") && (has_cells("puzzle") || has_cells("sudoku"))
}

pub fn recognise(word: &Word) -> Option<Kind> {
    let is_json = word.opens_json_with("\"formatVersion\"") && word.onward.contains("\"cells\"");
    (is_json || packed_at(word).is_some()).then_some(Kind::Rules)
}

pub fn read<'a>(line: u64, word: &Word<'a>) -> Reading<'a> {
    let Some(at) = packed_at(word) else { return Ok((read_json(line, word.onward)?, "")) };
    let (json, after) = lz::unpack_link(&word.onward[at..], "SudokuMaker")?;
    Ok((read_json(line, &json)?, after))
}

fn packed_at(word: &Word) -> Option<usize> {
    let is_site = word.is_link && word.text.contains("sudokumaker");
    let is_packed = |(before, part): &(&str, &str)| {
        part.starts_with(PACKED_START) || is_site && before.ends_with("puzzle=")
    };
    id_starts(word.text, word.is_link).find(is_packed).map(|(before, _)| before.len())
}

fn read_json(line: u64, json: &str) -> Result<Record, Unreadable> {
    let file = Value::Object(json::parse(json, "SudokuMaker JSON")?);
    require_version(file["formatVersion"].as_str().unwrap_or_default())?;
    require_members(&file, &["formatVersion", "puzzle"])?;
    let members = &file["puzzle"];
    require_members(members, &MEMBERS)?;

    let all = list(&members["constraints"]).map_err(within("'constraints'"))?;
    let constraints = constraints::enabled(all)?;
    let frame = frame::blank(members, &constraints)?;
    let is_givens = |it: &Value| number(&it["type"]) == Ok(Some(constraints::GIVENS));
    let has_givens =
        !all.iter().any(is_givens) || constraints.iter().any(|it| is_givens(it.members));
    let cells = frame.shape().cells().zip(list(&members["cells"])?);
    let cells = cells.map(|(cell, members)| content(members, has_givens).map_err(within(cell)));
    let cells: Vec<Content> = cells.collect::<Result<_, _>>()?;

    // The setter's solution is whatever stands in the cells.
    let filled = game::record(line, frame.clone(), &cells)?;
    let position =
        filled.markings().map(|it| Ok::<_, Unreadable>(it.as_givens_of(filled.puzzle()?)));
    let solution = position.transpose()?.filter(|grid: &Puzzle| !grid.values().contains(&0));

    let puzzle = rules::add(&frame, &constraints, solution.as_ref())?;
    let prose = json::text(&members["comment"]);
    let warnings = [
        constraints::drawings_warning(&constraints),
        prose.as_deref().and_then(|text| prose::warning(text, &puzzle)),
    ];
    let mut record = game::record(line, puzzle, &cells)?;
    let extras = record.extras();
    (extras.solution, extras.warnings) =
        (solution.map(Ok), warnings.into_iter().flatten().collect());
    extras.original = prose.map(|it| Original { prose: Some(it), json: String::new() }.into());
    Ok(record.or_label(credit(json::text(&members["name"]), json::text(&members["author"]))))
}

/// Files before 1.3 are laid out in other ways.
fn require_version(version: &str) -> Result<(), Unreadable> {
    let minor = version.strip_prefix("1.").and_then(|rest| rest.split('.').next()?.parse().ok());
    match minor {
        Some(3_u16..) => Ok(()),
        _ => {
            let words = format!(
                "SudokuMaker's format {} is not read; open the puzzle there and save it again",
                quoted(version)
            );
            refuse(Cause::Unsupported, words)
        }
    }
}

fn content(cell: &Value, has_givens: bool) -> Result<Content, Unreadable> {
    require_members(cell, &CELL_MEMBERS)?;
    Ok(match (number(&cell["value"])?, flag(&cell["given"])?) {
        (Some(value), true) if has_givens => Content::Given(value),
        (Some(value), _) => Content::Entry(value),
        // Bit 1 is the digit 1.
        (None, _) => Content::Notes(number::<u64>(&cell["candidates"])?.unwrap_or(0) >> 1),
    })
}

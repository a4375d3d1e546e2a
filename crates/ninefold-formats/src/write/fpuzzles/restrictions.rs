//! Makes a cell's restriction visible. SudokuPad and plain f-puzzles ignore `givenPencilMarks`.

use ninefold::Puzzle;
use serde_json::{Map, Value, json};

use super::members::{name, push};
use crate::forms::values::fpuzzles::visual_aids::{parity_of, restriction_text};

pub fn show(object: &mut Map<String, Value>, puzzle: &Puzzle) {
    for cell in puzzle.shape().cells() {
        if let Some(parity) = parity_of(puzzle, cell) {
            push(object, parity, json!({"cell": name(cell)}));
        } else if let Some(text) = restriction_text(puzzle, cell) {
            let size = (1.6 / text.len() as f64).min(0.35);
            let size = (size * 100.0).round() / 100.0;
            push(
                object,
                "text",
                json!({"cells": [name(cell)], "value": text, "fontC": "#555555", "size": size}),
            );
        }
    }
}

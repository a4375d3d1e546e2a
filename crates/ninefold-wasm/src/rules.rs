//! A variant's rules: the text in which the page keeps them, and their picture.

use ninefold::{Puzzle, Shape};
use ninefold_formats::{Alphabet, ReadOptions, Reader, write};
use ninefold_print::screen::Illustration;
use serde_json::json;

use crate::grid::Grid;
use crate::{Reply, words};

const DAMAGED: &str = "the saved rules are damaged; clear the grid, or drop the rules";

/// The rules on a blank grid, as the command would write that. Empty if there are none.
pub fn text(puzzle: &Puzzle) -> Reply<String> {
    let mut text = Vec::new();
    if !puzzle.rules().is_empty() {
        let mut rules = puzzle.rules().iter().cloned();
        let blank = rules.try_fold(Puzzle::blank(puzzle.shape()), Puzzle::with_rule);
        write::puzzle(&mut text, &blank.map_err(words)?, Alphabet::Numbers).map_err(words)?;
    }
    String::from_utf8(text).map_err(words)
}

/// The blank grid that [`text`] stands for.
pub fn blank(text: &str, shape: Shape) -> Reply<Puzzle> {
    if text.is_empty() {
        return Ok(Puzzle::blank(shape));
    }
    let (mut reader, mut records) = (Reader::new(text.as_bytes(), ReadOptions::new()), Vec::new());
    while reader.read_some(&mut records).map_err(words)? {}
    let puzzle = records.first().and_then(|record| record.puzzle().ok());
    Ok(puzzle.filter(|it| it.shape() == shape).ok_or(DAMAGED)?.clone())
}

pub fn illustrate(grid: &Grid) -> Reply {
    let puzzle = grid.puzzle()?;
    let symbols = Vec::from_iter(puzzle.shape().digits().iter().map(|digit| grid.spell(digit)));
    let Illustration { under, over, span, corner, clearance, key, cells } =
        Illustration::of(&puzzle, &symbols);
    Ok(json!({
        "under": under,
        "over": over,
        "span": span,
        "corner": corner,
        "clearance": clearance,
        "key": key,
        "cells": cells,
    }))
}

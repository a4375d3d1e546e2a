//! A variant's rules: the text in which the page keeps them, and their picture.

use ninefold::{Puzzle, Shape};
use ninefold_formats::Alphabet;
use ninefold_print::screen::Illustration;
use serde_json::json;

use crate::grid::Grid;
use crate::text::{first_puzzle, one_line};
use crate::{Reply, words};

const DAMAGED: &str = "the saved rules are damaged; clear the grid, or drop the rules";

/// The rules on a blank grid, as the command would write that. Empty if there are none.
pub fn text(puzzle: &Puzzle) -> Reply<String> {
    if !puzzle.is_variant() {
        return Ok(String::new());
    }
    let mut rules = puzzle.rules().iter().cloned();
    let blank = rules.try_fold(Puzzle::blank(puzzle.shape()), Puzzle::with_rule);
    one_line(&blank.map_err(words)?, Alphabet::Numbers)
}

/// The blank grid that [`text`] stands for.
pub fn blank(text: &str, shape: Shape) -> Reply<Puzzle> {
    if text.is_empty() {
        return Ok(Puzzle::blank(shape));
    }
    Ok(first_puzzle(text).filter(|it| it.shape() == shape).ok_or(DAMAGED)?)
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

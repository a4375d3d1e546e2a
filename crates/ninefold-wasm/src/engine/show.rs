//! A puzzle's rules as a picture, and the whole puzzle as a line of text.

use ninefold_answers::PuzzleText;
use ninefold_formats::Boxes;
use ninefold_formats::write::{self, Details};
use ninefold_print::screen;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, Sheet};
use crate::{Reply, from_page, to_page, words};

/// `ninefold_print::screen` says what each part is.
#[derive(Serialize, Tsify)]
pub struct Illustration {
    under: String,
    over: String,
    span: f32,
    corner: [f32; 2],
    clearance: [f32; 2],
    key: Vec<(Option<String>, String)>,
    cells: Vec<String>,
}

#[wasm_bindgen]
pub fn illustrate(grid: Ts<Grid>) -> Reply<Ts<Illustration>> {
    let grid = from_page(grid)?;
    let (puzzle, alphabet) = (grid.puzzle()?, grid.alphabet());
    let symbols = Vec::from_iter(puzzle.shape().digits().iter().map(|it| alphabet.spell(it)));
    let screen::Illustration { under, over, span, corner, clearance, key, cells } =
        screen::Illustration::of(&puzzle, &symbols);
    to_page(Illustration { under, over, span, corner, clearance, key, cells })
}

/// The shortest text that reads back as the same puzzle, in the same alphabet.
#[wasm_bindgen]
pub fn line(sheet: Ts<Sheet>) -> Reply<String> {
    let Sheet { grid, prose, warnings, .. } = from_page(sheet)?;
    let puzzle = grid.puzzle()?;
    if !warnings.is_empty() {
        let (mut link, details) = (Vec::new(), Details::new().prose(&prose).warnings(&warnings));
        write::link(&mut link, &puzzle, &details).map_err(words)?;
        return String::from_utf8(link).map_err(words);
    }
    let text = PuzzleText::line(&puzzle, grid.alphabet().or_numbers_for(puzzle.values()))
        .map_err(words)?;
    Ok(match Boxes::unstated_by_line(&puzzle) {
        Some(boxes) => serde_json::json!({"puzzle": text, "boxes": boxes.to_string()}).to_string(),
        None => text.to_string(),
    })
}

//! A puzzle's rules as a picture, and a puzzle, a game or a solution as text.

use ninefold_answers::{Format, PuzzleText};
use ninefold_formats::Boxes;
use ninefold_formats::write::{self, Details};
use ninefold_print::screen;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, Marks, Sheet};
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

/// Text that reads back as the same game: `.sdk` if that holds all of it, and otherwise a link.
#[wasm_bindgen(js_name = gameText)]
pub fn game_text(sheet: Ts<Sheet>, marks: Ts<Marks>) -> Reply<String> {
    let Sheet { grid, label, prose, warnings } = from_page(sheet)?;
    let puzzle = grid.puzzle()?;
    let markings = from_page(marks)?.markings(puzzle.shape())?;
    let alphabet = grid.alphabet().or_numbers_for(puzzle.values());
    let details = Details::new().alphabet(alphabet).markings(&markings);
    let details = if label.is_empty() { details } else { details.label(&label) };
    let fits_sdk = !puzzle.is_variant()
        && warnings.is_empty()
        && Format::Sdk.holds_boxes(&puzzle)
        && Format::Sdk.holds_markings(&puzzle, &markings);
    let (format, mut text) = (if fits_sdk { Format::Sdk } else { Format::Link }, Vec::new());
    format.write(&mut text, &puzzle, &details.prose(&prose).warnings(&warnings)).map_err(words)?;
    String::from_utf8(text).map_err(words)
}

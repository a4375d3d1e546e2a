//! A puzzle from a photo or a screenshot.

use ninefold_formats::Alphabet;
use ninefold_pictures::Scan;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, Marks};
use crate::{Reply, to_page, words};

/// The side of the straightened picture, in pixels.
const PICTURE_SIDE: u16 = 540;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scanned {
    grid: Grid,
    marks: Marks,
    /// The doubtful cells' indexes.
    doubtful: Vec<usize>,
    /// Why the reading is only a guess, if it is.
    distrust: Option<String>,
    has_other_grids: bool,
    /// The straightened grid: a square of pixels in RGBA.
    pixels: Vec<u8>,
}

#[wasm_bindgen]
pub fn scan(bytes: &[u8]) -> Reply<Ts<Scanned>> {
    let scan = Scan::of(bytes).map_err(words)?;
    let reading = scan.read();
    to_page(Scanned {
        grid: Grid::of(reading.best_guess(), Alphabet::Numbers)?,
        marks: Marks::of(reading.markings()),
        doubtful: reading.doubtful().iter().map(|&cell| scan.shape().index_of(cell)).collect(),
        distrust: reading.puzzle().err().map(words),
        has_other_grids: scan.other_grids() > 0,
        pixels: scan.straightened(PICTURE_SIDE),
    })
}

//! New puzzles, and what the page offers for them.

use ninefold::{Level, Variant};
use ninefold_formats::Alphabet;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, LARGEST_SIDE, Shape};
use crate::wish::Wish;
use crate::{Reply, from_page, to_page};

/// A variant, or plain Sudoku, with the levels that it can have.
#[derive(Serialize, Tsify)]
pub struct Kind {
    variant: Option<Variant>,
    levels: Vec<Level>,
}

/// The usual shape of each side.
#[wasm_bindgen]
pub fn shapes() -> Reply<Vec<Ts<Shape>>> {
    let sides = ninefold::Shape::MIN_SIDE..=LARGEST_SIDE;
    sides.flat_map(ninefold::Shape::new).map(|shape| to_page(shape.into())).collect()
}

#[wasm_bindgen]
pub fn kinds() -> Reply<Vec<Ts<Kind>>> {
    let kind = |variant: Option<Variant>| {
        let levels = Level::all().filter(|_| variant.is_none_or(Variant::has_levels)).collect();
        to_page(Kind { variant, levels })
    };
    [None].into_iter().chain(Variant::all().map(Some)).map(kind).collect()
}

#[wasm_bindgen]
pub fn generate(wish: Ts<Wish>) -> Reply<Ts<Grid>> {
    to_page(Grid::of(&from_page(wish)?.puzzles(1)?[0], Alphabet::Numbers)?)
}

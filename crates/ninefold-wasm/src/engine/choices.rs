//! New puzzles, and what the page offers for them.

use ninefold::{Level, Variant};
use ninefold_formats::Alphabet;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, LARGEST_SIDE, Shape, symbols};
use crate::wish::Wish;
use crate::{Reply, from_page, to_page};

/// A variant, or plain Sudoku, with the levels that it can have.
#[derive(Serialize, Tsify)]
pub struct Kind {
    variant: Option<Variant>,
    levels: Vec<Level>,
}

/// For each side, its usual shape and then those with other boxes.
#[wasm_bindgen]
pub fn shapes() -> Reply<Vec<Ts<Shape>>> {
    let of_side = |usual: ninefold::Shape| {
        let side = usual.side();
        let rows = (2..side).filter(move |&rows| side.is_multiple_of(rows));
        let boxed = rows.flat_map(move |rows| ninefold::Shape::with_boxes(rows, side / rows));
        [usual].into_iter().chain(boxed.filter(move |&it| it != usual))
    };
    let usual = (ninefold::Shape::MIN_SIDE..=LARGEST_SIDE).flat_map(ninefold::Shape::new);
    usual.flat_map(of_side).map(|shape| to_page(shape.into())).collect()
}

/// The kinds of puzzle in this shape, less any kind or level that is known to be impossible.
#[wasm_bindgen]
pub fn kinds(shape: Ts<Shape>) -> Reply<Vec<Ts<Kind>>> {
    let shape = from_page(shape)?;
    let is_possible = |variant, level| Wish { shape, variant, level, seed: 0 }.is_possible();
    let kind = |variant| {
        let levels = Level::all().filter(|&it| is_possible(variant, Some(it))).collect();
        to_page(Kind { variant, levels })
    };
    let variants = [None].into_iter().chain(Variant::all().map(Some));
    variants.filter(|&it| is_possible(it, None)).map(kind).collect()
}

/// The ways to spell the digits of a grid with this side, as each digit's symbol. The first has none,
/// and stands for numbers.
#[derive(Serialize, Tsify)]
pub struct Spellings(Vec<Vec<String>>);

#[wasm_bindgen]
pub fn spellings(shape: Ts<Shape>) -> Reply<Ts<Spellings>> {
    let (shape, lower) = (from_page(shape)?.try_into()?, false);
    let alphabets = [
        Alphabet::Numbers,
        Alphabet::FromOne { lower },
        Alphabet::FromZero { lower },
        Alphabet::Letters { lower },
    ];
    to_page(Spellings(alphabets.map(|it| symbols(shape, it)).to_vec()))
}

#[wasm_bindgen]
pub fn generate(wish: Ts<Wish>) -> Reply<Ts<Grid>> {
    to_page(Grid::of(&from_page(wish)?.puzzle()?, Alphabet::Numbers)?)
}

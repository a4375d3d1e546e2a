//! The files that the page offers.

use ninefold::Solver;
use ninefold_print::{Error, Item, Layout};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, Shape, Sheet};
use crate::wish::Wish;
use crate::{Reply, from_page, words};

#[derive(Deserialize, Tsify)]
pub struct Printing {
    contents: Contents,
    paper: String,
    title: String,
    answers: bool,
}

/// The numbers say how many grids.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Contents {
    Puzzle(Sheet),
    Blank(Shape, usize),
    Worksheet(Wish, usize),
}

#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn pdf(printing: Ts<Printing>) -> Reply<Vec<u8>> {
    let Printing { contents, paper, title, answers } = from_page(printing)?;
    let items = match contents {
        Contents::Puzzle(Sheet { grid, prose, warnings, .. }) => {
            let item = match warnings.is_empty() {
                true => Item::new(grid.puzzle()?, &Solver::new()),
                false => Item::unchecked(grid.puzzle()?),
            };
            vec![item.prose(&prose).spelled(|digit| grid.alphabet().spell(digit))]
        }
        Contents::Blank(shape, count) => vec![Item::blank(shape.try_into()?); count],
        Contents::Worksheet(wish, count) => wish
            .puzzles(count)?
            .into_iter()
            .map(|puzzle| Item::new(puzzle, &Solver::new()))
            .collect(),
    };
    let layout = Layout::new().paper(paper.parse().map_err(words)?).title(&title);
    layout.answers(answers).pdf(&items).map_err(|error| match error {
        Error::MissingCharacter(_) => {
            format!("{error}, which is in the title or in the setter's words")
        }
        _ => words(error),
    })
}

/// The grid alone, as SVG.
#[wasm_bindgen(unchecked_return_type = "Uint8Array<ArrayBuffer>")]
pub fn svg(grid: Ts<Grid>) -> Reply<Vec<u8>> {
    let grid = from_page(grid)?;
    let item = Item::bare(grid.puzzle()?).spelled(|digit| grid.alphabet().spell(digit));
    let (paper, margins) = ("150x150mm".parse().map_err(words)?, "0".parse().map_err(words)?);
    Layout::new().paper(paper).margins(margins).svg(&[item]).map(String::into_bytes).map_err(words)
}

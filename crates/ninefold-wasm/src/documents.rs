//! The files that the page offers.

use ninefold::Solver;
use ninefold_print::{Error, Item, Layout};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Form, Grid, Order};
use crate::{Reply, parse, words};

#[derive(Deserialize)]
struct Request {
    contents: Contents,
    paper: String,
    title: String,
    answers: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum Contents {
    Puzzle(Grid),
    Blank(Form, usize),
    Worksheet(Order, usize),
}

/// A PDF.
#[wasm_bindgen]
pub fn pdf(request: &str) -> Reply<Vec<u8>> {
    let Request { contents, paper, title, answers } = parse(request)?;
    let items = match contents {
        Contents::Puzzle(grid) => vec![item(&grid)?],
        Contents::Blank(form, count) => vec![Item::blank(form.shape()?); count],
        Contents::Worksheet(order, count) => {
            let puzzles = Solver::new().generate(&order.wish()?, order.seed).map_err(words)?;
            puzzles.take(count).map(|puzzle| Item::new(puzzle, &Solver::new())).collect()
        }
    };
    let layout = Layout::new().paper(paper.parse().map_err(words)?).title(&title);
    layout.answers(answers).pdf(&items).map_err(|error| match error {
        Error::MissingCharacter(_) => format!("{error}; leave it out of the title"),
        _ => words(error),
    })
}

/// The grid alone, as SVG.
#[wasm_bindgen]
pub fn svg(grid: &str) -> Reply<Vec<u8>> {
    let layout =
        Layout::new().paper("150x150mm".parse().map_err(words)?).numbers(false).levels(false);
    let svg = layout.margins("0".parse().map_err(words)?).svg(&[item(&parse(grid)?)?]);
    svg.map(String::into_bytes).map_err(words)
}

fn item(grid: &Grid) -> Reply<Item> {
    Ok(Item::new(grid.puzzle()?, &Solver::new()).spelled(|digit| grid.spell(digit)))
}

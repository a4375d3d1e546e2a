//! The files that the page offers.

use ninefold::Solver;
use ninefold_print::{Error, Item, Layout};
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::generate::WishRequest;
use crate::grid::{Form, Grid, Sheet};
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
    Puzzle(Sheet),
    Blank(Form, usize),
    Worksheet(WishRequest, usize),
}

/// A PDF.
#[wasm_bindgen]
pub fn pdf(request: &str) -> Reply<Vec<u8>> {
    let Request { contents, paper, title, answers } = parse(request)?;
    let items = match contents {
        Contents::Puzzle(Sheet { grid, prose, warnings }) => {
            let item = match warnings.is_empty() {
                true => Item::new(grid.puzzle()?, &Solver::new()),
                false => Item::unchecked(grid.puzzle()?),
            };
            vec![item.prose(&prose).spelled(|digit| grid.spell(digit))]
        }
        Contents::Blank(form, count) => vec![Item::blank(form.shape()?); count],
        Contents::Worksheet(request, count) => request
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
#[wasm_bindgen]
pub fn svg(grid: &str) -> Reply<Vec<u8>> {
    let grid: Grid = parse(grid)?;
    let item = Item::bare(grid.puzzle()?).spelled(|digit| grid.spell(digit));
    let (paper, margins) = ("150x150mm".parse().map_err(words)?, "0".parse().map_err(words)?);
    Layout::new().paper(paper).margins(margins).svg(&[item]).map(String::into_bytes).map_err(words)
}

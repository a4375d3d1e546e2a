//! The textbook engine, a few events at a time.

use std::cell::RefCell;

use ninefold::{Backtracker, Cell, Digit, Event, Order, Shape};
use ninefold_answers::Traced;
use ninefold_answers::parts::Move;
use ninefold_formats::Alphabet;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::grid::{Grid, mask};
use crate::{Reply, from_page, to_page, words};

thread_local! {
    static SEARCH: RefCell<Option<(Backtracker, Shape, Scene)>> = const { RefCell::new(None) };
}

/// The search as it stands after its last event.
#[derive(Clone, Default, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Scene {
    /// None before the first.
    event: Option<Move>,
    cell: Option<Cell>,
    digit: Option<Digit>,
    /// The blank that had no digit left, if that caused the event.
    dead_end: Option<Cell>,
    values: Vec<u8>,
    /// For each cell, the digits that have failed there since the search last came to it.
    taken_back: Vec<u32>,
    depth: u32,
    placements: u64,
    backtracks: u64,
}

#[wasm_bindgen(js_name = startWatch)]
pub fn start(grid: Ts<Grid>, order: &str) -> Reply<Ts<Scene>> {
    let (puzzle, order) = (from_page(grid)?.puzzle()?, order.parse::<Order>().map_err(words)?);
    let values = puzzle.values().to_vec();
    let scene = Scene { taken_back: vec![0; values.len()], values, ..Scene::default() };
    SEARCH.set(Some((Backtracker::new(&puzzle, order), puzzle.shape(), scene)));
    advance(0)
}

/// It goes no further than the first solution.
#[wasm_bindgen(js_name = advanceWatch)]
pub fn advance(events: u32) -> Reply<Ts<Scene>> {
    SEARCH.with_borrow_mut(|search| {
        let (backtracker, shape, scene) = search.as_mut().ok_or("no search has been started")?;
        for _ in 0..events {
            match backtracker.next().filter(|_| scene.event != Some(Move::Solved)) {
                Some(event) => scene.follow(&event, backtracker.dead_end(), *shape),
                None => break,
            }
        }
        to_page(scene.clone())
    })
}

impl Scene {
    fn follow(&mut self, event: &Event, dead_end: Option<Cell>, shape: Shape) {
        let Traced { event, cell, digit, .. } = Traced::of(event, Alphabet::Numbers);
        if let Some((cell, digit)) = cell.zip(digit) {
            // The search has backed out of the last cell, and will come to it afresh.
            if let (Some(Move::TakeBack), Some(last)) = (self.event, self.cell)
                && last != cell
            {
                self.taken_back[shape.index_of(last)] = 0;
            }
            let index = shape.index_of(cell);
            if event == Move::Place {
                self.values[index] = digit.get();
                (self.depth, self.placements) = (self.depth + 1, self.placements + 1);
            } else {
                self.values[index] = 0;
                (self.depth, self.backtracks) = (self.depth - 1, self.backtracks + 1);
                self.taken_back[index] |= mask(digit.into());
            }
        }
        (self.event, self.cell, self.digit, self.dead_end) = (Some(event), cell, digit, dead_end);
    }
}

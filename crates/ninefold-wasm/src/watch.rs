//! The textbook engine, a few events at a time.

use std::cell::RefCell;

use ninefold::{Backtracker, Event, Order};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::Reply;
use crate::grid::Grid;

thread_local! {
    static SEARCH: RefCell<Option<(Backtracker, Scene)>> = const { RefCell::new(None) };
}

#[derive(Deserialize)]
pub struct Start {
    grid: Grid,
    order: String,
}

/// The search as it stands after its last event.
#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
struct Scene {
    event: &'static str,
    cell: usize,
    digit: u8,
    values: Vec<u8>,
    /// For each cell, the digits that have failed there since the search last came to it.
    taken_back: Vec<u32>,
    depth: u32,
    placements: u64,
    backtracks: u64,
    #[serde(skip)]
    side: usize,
}

pub fn start(Start { grid, order }: &Start) -> Reply {
    let puzzle = grid.puzzle()?;
    let (values, side) = (puzzle.values().to_vec(), puzzle.shape().side());
    let taken_back = vec![0; values.len()];
    let scene = Scene { event: "ready", values, taken_back, side, ..Scene::default() };
    let order = if order == "fewest" { Order::Fewest } else { Order::First };
    SEARCH.set(Some((Backtracker::new(&puzzle, order), scene)));
    advance(0)
}

/// It goes no further than the first solution.
pub fn advance(events: u32) -> Reply {
    SEARCH.with_borrow_mut(|search| {
        let (backtracker, scene) = search.as_mut().ok_or("no search has been started")?;
        for _ in 0..events {
            match backtracker.next().filter(|_| scene.event != "solved") {
                Some(event) => scene.follow(&event),
                None => break,
            }
        }
        Ok(json!(scene))
    })
}

impl Scene {
    fn follow(&mut self, event: &Event) {
        let (&Event::Place { cell, digit, .. } | &Event::TakeBack { cell, digit, .. }) = event
        else {
            self.event = if matches!(event, Event::Solved(_)) { "solved" } else { "exhausted" };
            return;
        };
        let (cell, digit) = (cell.row() * self.side + cell.column(), digit.get());
        if self.event == "takeBack" && self.cell != cell {
            self.taken_back[self.cell] = 0;
        }
        (self.cell, self.digit) = (cell, digit);
        if matches!(event, Event::Place { .. }) {
            (self.event, self.values[cell]) = ("place", digit);
            (self.depth, self.placements) = (self.depth + 1, self.placements + 1);
        } else {
            (self.event, self.values[cell]) = ("takeBack", 0);
            (self.depth, self.backtracks) = (self.depth - 1, self.backtracks + 1);
            self.taken_back[cell] |= 1 << (digit - 1);
        }
    }
}

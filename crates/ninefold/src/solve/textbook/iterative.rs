//! Backtracking as one loop. What recursion keeps on the call stack is kept in `history`, so the
//! search can pause after any move.

use std::fmt;
use std::iter::FusedIterator;

use super::partial_grid::PartialGrid;
use super::{Event, Order};
use crate::{Cell, Digit, DigitSet, Puzzle};

/// Textbook backtracking, driven one event at a time.
///
/// ```
/// use ninefold::{Backtracker, Event, Order, Puzzle};
///
/// let puzzle: Puzzle = "...3 .4.. ..2. 2...".parse()?;
/// for event in Backtracker::new(&puzzle, Order::First) {
///     match event {
///         Event::Place { cell, digit, .. } => println!("try {digit} in {cell}"),
///         Event::TakeBack { cell, digit, .. } => println!("take {digit} back from {cell}"),
///         Event::Solved(solution) => println!("{solution}"),
///         _ => {}
///     }
/// }
/// # Ok::<(), ninefold::Error>(())
/// ```
#[derive(Clone)]
pub struct Backtracker {
    /// `None` if the givens clash, and there is nothing to search.
    grid: Option<PartialGrid>,
    order: Order,
    /// The cells that are being tried, oldest first. Each is one call of the recursive form.
    history: Vec<Trial>,
    next_move: Move,
    dead_end: Option<Cell>,
}

#[derive(Clone)]
struct Trial {
    cell: Cell,
    /// The digit that the cell holds now.
    placed: Option<Digit>,
    untried: DigitSet,
}

#[derive(Clone, Copy)]
enum Move {
    /// Go on to another blank.
    Advance,
    /// Change the newest cell in the history.
    Revise,
    Done,
}

impl Backtracker {
    /// A search that has not made its first move.
    pub fn new(puzzle: &Puzzle, order: Order) -> Backtracker {
        let grid = PartialGrid::with_givens(puzzle);
        Backtracker { grid, order, history: Vec::new(), next_move: Move::Advance, dead_end: None }
    }

    /// The blank that had no digit left to try, if that is what caused the last event.
    pub fn dead_end(&self) -> Option<Cell> {
        self.dead_end
    }

    /// Moves until there is something to report, or returns `None` if everything has been tried.
    fn step(&mut self) -> Option<Event> {
        let grid = self.grid.as_mut()?;
        self.dead_end = None;

        if let Move::Advance = self.next_move {
            self.next_move = Move::Revise;
            let Some(cell) = grid.next_blank(self.order) else {
                return Some(Event::Solved(grid.solution()));
            };
            self.history.push(Trial { cell, placed: None, untried: grid.candidates(cell) });
        }

        while let Some(trial) = self.history.last_mut() {
            let cell = trial.cell;
            if let Some(digit) = trial.placed.take() {
                grid.take_back(cell, digit);
                return Some(Event::TakeBack { cell, digit });
            }
            if let Some(digit) = trial.untried.pop_smallest() {
                grid.place(cell, digit);
                trial.placed = Some(digit);
                self.next_move = Move::Advance;
                return Some(Event::Place { cell, digit });
            }
            // No digit is left to try here, so the previous cell must try its next digit.
            self.history.pop();
            self.dead_end = Some(cell);
        }
        None
    }
}

impl Iterator for Backtracker {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        if let Move::Done = self.next_move {
            return None;
        }
        self.step().or_else(|| {
            self.next_move = Move::Done;
            Some(Event::Exhausted)
        })
    }
}

impl FusedIterator for Backtracker {}

impl fmt::Debug for Backtracker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Backtracker").field("order", &self.order).finish_non_exhaustive()
    }
}

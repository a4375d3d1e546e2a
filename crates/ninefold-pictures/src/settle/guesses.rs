//! Lists the readings of the givens, from the likeliest on.
//!
//! A reading is the likeliest value of every cell, but for a set of changes. The changes are sorted by
//! their surprise. Each set leads to two others: with the change after its last one added, and with
//! that change in place of its last one. So {0} leads to {0, 1} and {1}. Neither is likelier than the
//! set that it came from, and every set is reached once, so a heap gives them in order.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::choices::{Choices, Surprise, surprise};
use crate::network::likeliest;

/// Surprises are whole hundredths in the heap, because floats have no total order.
const HUNDREDTHS: f32 = 100.0;

struct Change {
    hundredths: u32,
    cell: usize,
    value: u8,
}

pub struct Guesses {
    likeliest: Vec<u8>,
    changes: Vec<Change>,
    /// Sets of indexes into `changes`, each with its total surprise.
    waiting: BinaryHeap<Reverse<(u32, Vec<usize>)>>,
}

impl Guesses {
    /// No cell is changed to a value with more surprise than `most`.
    pub fn new(cells: &[Choices], most: Surprise) -> Guesses {
        let likeliest = Vec::from_iter(cells.iter().map(|it| likeliest(&it.given)));
        let mut changes = Vec::new();
        for (cell, choices) in cells.iter().enumerate() {
            for value in (0..choices.given.len() as u8).filter(|&it| it != likeliest[cell]) {
                let surprise = surprise(&choices.given, value);
                if surprise <= most {
                    changes.push(Change {
                        hundredths: (surprise * HUNDREDTHS) as u32,
                        cell,
                        value,
                    });
                }
            }
        }
        changes.sort_by_key(|it| it.hundredths);
        Guesses { likeliest, changes, waiting: BinaryHeap::from([Reverse((0, Vec::new()))]) }
    }

    fn add_set(&mut self, start: &[usize], last: usize) {
        let set = [start, &[last]].concat();
        self.waiting.push(Reverse((set.iter().map(|&it| self.changes[it].hundredths).sum(), set)));
    }

    /// The first change after `last` that is to a cell which `set` leaves alone.
    fn next_change(&self, set: &[usize], last: Option<usize>) -> Option<usize> {
        let is_free =
            |new: &usize| set.iter().all(|&it| self.changes[it].cell != self.changes[*new].cell);
        (last.map_or(0, |it| it + 1)..self.changes.len()).find(is_free)
    }
}

impl Iterator for Guesses {
    type Item = (Surprise, Vec<u8>);

    fn next(&mut self) -> Option<(Surprise, Vec<u8>)> {
        let Reverse((hundredths, set)) = self.waiting.pop()?;
        let all_but_last = set.split_last().map(|(_, start)| start);
        for start in [Some(&set[..]), all_but_last].into_iter().flatten() {
            if let Some(next) = self.next_change(start, set.last().copied()) {
                self.add_set(start, next);
            }
        }
        let mut values = self.likeliest.clone();
        set.iter().for_each(|&it| values[self.changes[it].cell] = self.changes[it].value);
        Some((hundredths as f32 / HUNDREDTHS, values))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_reading_comes_once_and_the_likeliest_come_first() {
        let cells = [[0.7, 0.2, 0.1], [0.25, 0.4, 0.35], [0.05, 0.15, 0.8], [1.0, 1e-9, 0.0]];
        let choices = cells.map(|it| Choices { given: it.to_vec(), entry: Vec::new() });
        let readings = Vec::from_iter(Guesses::new(&choices, 5.0).map(|(_, values)| values));
        assert_eq!((readings.len(), HashSet::<_>::from_iter(&readings).len()), (27, 27));
        let likelihood = |values: &Vec<u8>| -> f32 {
            cells.iter().zip(values).map(|(cell, &value)| cell[usize::from(value)]).product()
        };
        assert!(readings.is_sorted_by(|one, other| likelihood(one) >= likelihood(other) * 0.97));
    }
}

//! The branches of a search that are still to be explored: one in each busy lane, and a stack.

use super::model::Model;
use super::vector::{Vector, Word};
use crate::board::bits::members;

pub struct Branches<W> {
    /// A bit for each lane that holds a branch.
    pub busy: u64,
    /// For each lane, the cell of its last guess.
    pub guessed: Vec<Option<usize>>,
    /// The postponed grids end to end, one word for each cell, the newest last.
    postponed: Vec<W>,
    /// For each postponed grid, the cell of the guess that made it.
    split_at: Vec<Option<usize>>,
    /// A copy of every lane's grid, cell by cell, kept while the search is paused at a solution.
    parked: Vec<W>,
}

impl<W: Word> Branches<W> {
    /// The whole search, as one branch.
    pub fn new(model: &Model) -> Branches<W> {
        Branches {
            busy: 0,
            guessed: vec![None; W::LANES],
            postponed: model.allowed.iter().map(|digits| W::from_low_bits(digits.bits())).collect(),
            split_at: vec![None],
            parked: Vec::new(),
        }
    }

    /// Gives the newest branches to the idle lanes, and returns those lanes.
    #[inline(always)]
    pub fn fill<V: Vector<Word = W>>(&mut self, grid: &mut [V]) -> u64 {
        let was_busy = self.busy;
        for lane in members(!was_busy & u64::MAX >> (64 - W::LANES)) {
            let Some(guessed) = self.split_at.pop() else { break };
            let start = self.postponed.len() - grid.len();
            for (digits, &saved) in grid.iter_mut().zip(&self.postponed[start..]) {
                digits.lanes_mut()[lane % W::LANES] = saved;
            }
            self.postponed.truncate(start);
            self.guessed[lane] = guessed;
            self.busy |= 1 << lane;
        }
        self.busy ^ was_busy
    }

    /// The lane goes on with this digit in the cell, and the other digits are postponed.
    #[inline(always)]
    pub fn guess<V: Vector<Word = W>>(
        &mut self,
        grid: &mut [V],
        lane: usize,
        cell: usize,
        digit: u64,
    ) {
        let start = self.postponed.len();
        self.postponed.extend(grid.iter().map(|digits| digits.lanes()[lane % W::LANES]));
        self.postponed[start + cell] = W::from_low_bits(grid[cell].lane(lane) ^ digit);
        self.split_at.push(Some(cell));
        self.guessed[lane] = Some(cell);
        grid[cell].lanes_mut()[lane] = W::from_low_bits(digit);
    }

    #[inline(always)]
    pub fn park<V: Vector<Word = W>>(&mut self, grid: &[V]) {
        self.parked.clear();
        grid.iter().for_each(|digits| self.parked.extend(digits.lanes()));
    }

    #[inline(always)]
    pub fn unpark<V: Vector<Word = W>>(&self, grid: &mut [V]) {
        for (digits, parked) in grid.iter_mut().zip(self.parked.chunks_exact(W::LANES)) {
            digits.lanes_mut().copy_from_slice(parked);
        }
    }
}

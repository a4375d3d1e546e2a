//! Where to guess: by [`Weights`], or in a long search under local rules by [`Impacts`].

use super::impacts::Impacts;
use super::model::Model;
use super::vector::Vector;
use super::weights::Weights;
use crate::board::bits::members;

pub struct Guide {
    weights: Weights,
    impacts: Option<Impacts>,
    /// For each cell, the digits to try before any other. The list is empty if there are none.
    pub wanted: Vec<u64>,
    /// For each lane, the guess whose impact is not known yet: its cell, its digit, and the number
    /// of candidates in the grid before it.
    pending: Vec<Option<(usize, usize, u64)>>,
}

impl Guide {
    pub fn new(model: &Model, lanes: usize) -> Guide {
        Guide {
            weights: Weights::new(model),
            impacts: None,
            wanted: Vec::new(),
            pending: vec![None; lanes],
        }
    }

    /// Forgets the pending guesses, when a restart has emptied the lanes.
    pub fn forget_lanes(&mut self) {
        self.pending.fill(None);
    }

    /// Switches from weights to impacts, unless weights suit the puzzle.
    pub fn note_long_search(&mut self, model: &Model) {
        if self.impacts.is_none() && !model.suits_weights() {
            self.impacts = Some(Impacts::new(model));
        }
    }

    /// Records a dead end: the propagator on `cells` failed after a guess in the cell `guessed`.
    #[inline(always)]
    pub fn note_dead_end(&mut self, lane: usize, cells: &[usize], guessed: Option<usize>) {
        self.weights.blame(cells, guessed);
        if let (Some(impacts), Some((cell, digit, _))) =
            (&mut self.impacts, self.pending[lane].take())
        {
            impacts.note(cell, digit, None);
        }
    }

    /// Adds `[lane, cell, digit]` to `guesses` for each stuck lane. `counts` holds the number of
    /// candidates in each lane's grid.
    #[inline(always)]
    pub fn choose<V: Vector>(
        &mut self,
        model: &Model,
        grid: &[V],
        counts: V,
        stuck: u64,
        guesses: &mut Vec<[usize; 3]>,
    ) {
        let Some(impacts) = &mut self.impacts else {
            let cells = self.weights.choose(grid);
            for lane in members(stuck) {
                let cell = cells.lane(lane) as usize;
                let digits =
                    grid[cell].lane(lane).preferring(self.wanted.get(cell).map_or(0, |it| *it));
                guesses.push([lane, cell, outermost(digits, model.shape.side())]);
            }
            return;
        };
        for lane in members(stuck) {
            if let Some((cell, digit, before)) = self.pending[lane].take() {
                impacts.note(cell, digit, Some(before.saturating_sub(counts.lane(lane))));
            }
        }
        let needs = impacts.choose(model, grid);
        for lane in members(stuck) {
            if let Some((cell, digit)) =
                impacts.first_candidate(model, grid, lane, needs.lane(lane) as usize, &self.wanted)
            {
                self.pending[lane] = Some((cell, digit, counts.lane(lane)));
                guesses.push([lane, cell, digit]);
            }
        }
    }
}

/// The candidate nearest to either end of the range, such as 9 of {3, 5, 9}. An extreme digit lets
/// sums and inequalities strike most.
fn outermost(digits: u64, side: usize) -> usize {
    let (lowest, highest) = (digits.trailing_zeros() as usize, digits.ilog2() as usize);
    if lowest + highest < side { lowest } else { highest }
}

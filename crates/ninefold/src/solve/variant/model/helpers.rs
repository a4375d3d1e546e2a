//! Helpers cost time in every sweep, and nobody can tell beforehand which will repay it. So a search
//! starts with a few, takes on many more once it proves long, and rests those that find little.

use super::implied::Reach;
use super::{Model, implied, merged};
use crate::solve::variant::propagators::{Kind, Propagator};

pub const BY_HAND: Reach = Reach { cells: 3, regions: 2 };
pub const CHEAP: Reach = Reach { cells: 6, regions: 2 };
const COSTLY: Reach = Reach { cells: 8, regions: 4 };
/// What a dead end adds to a helper's merit. A helper needs one such for each of its cells, or
/// an eighth of that if it is as cheap as locked candidates.
const CREDIT: u32 = 1000;
/// A merit loses this part of itself at each review.
const FADING: u32 = 5;
/// At each review, so many get another turn: the search may have moved on to where they matter.
const RECALLED: usize = 10;

impl Model {
    pub(super) fn add_first_helpers(&mut self, reach: Reach) {
        let needed = self.propagators.len();
        for equation in implied::equations(self, reach) {
            self.add_equation(&equation);
        }
        self.add_locked_candidates();
        self.merits.resize(self.propagators.len() - needed, 0);
    }

    pub fn add_costly_helpers(&mut self) {
        if std::mem::replace(&mut self.has_costly_helpers, true) {
            return;
        }
        let needed = self.propagators.len() - self.merits.len();
        let cheap = implied::equations(self, CHEAP);
        let costly = implied::equations(self, COSTLY);
        for equation in costly
            .iter()
            .filter(|it| cheap.binary_search(it).is_err())
            .chain(&merged::equations(self))
        {
            self.add_equation(equation);
        }
        self.merits.resize(self.propagators.len() - needed, 0);
    }

    /// Notes that this propagator found a dead end, and returns its cells.
    #[inline]
    pub fn credit(&mut self, propagator: usize) -> &[usize] {
        if let Some(helper) = (propagator + self.merits.len()).checked_sub(self.propagators.len()) {
            self.merits[helper] += CREDIT;
        }
        &self.propagators[propagator].cells
    }

    pub fn review_helpers(&mut self) {
        let helpers = self.propagators.split_off(self.propagators.len() - self.merits.len());
        for (helper, merit) in helpers.into_iter().zip(std::mem::take(&mut self.merits)) {
            let is_cheap = matches!(helper.kind, Kind::SameDigits(_));
            if merit >= helper.cells.len() as u32 * if is_cheap { CREDIT / 8 } else { CREDIT } {
                self.propagators.push(helper);
                self.merits.push(merit - merit / FADING);
            } else {
                self.resting.push_back(helper);
            }
        }
        let recalled = self.resting.len().min(RECALLED);
        self.propagators.extend(self.resting.drain(..recalled));
        self.merits.resize(self.merits.len() + recalled, 0);
    }

    fn add_locked_candidates(&mut self) {
        let (mut is_in, mut found) = (vec![false; self.shape.cell_count()], Vec::new());
        for (nth, house) in self.houses().iter().enumerate().skip(2 * self.shape.side()) {
            house.iter().for_each(|&cell| is_in[cell] = true);
            for other in &self.houses[..nth] {
                if other.iter().filter(|&&cell| is_in[cell]).count() >= 2 {
                    let mut cells =
                        Vec::from_iter(other.iter().copied().filter(|&cell| !is_in[cell]));
                    let kind = Kind::SameDigits(cells.len());
                    cells.extend(house.iter().filter(|cell| !other.contains(cell)));
                    found.push(Propagator { cells, kind });
                }
            }
            house.iter().for_each(|&cell| is_in[cell] = false);
        }
        self.propagators.extend(found);
    }
}

//! Skyscrapers: a clue outside counts the digits that are higher than all before them.

use super::Outside;
use super::constraint::Constraints;
use super::meaning::{Filled, Meaning};
use super::paths::Machine;
use crate::{Cell, Shape};

pub struct Skyscraper {
    pub from: Outside,
    pub count: u8,
}

impl Meaning for Skyscraper {
    fn name(&self) -> &'static str {
        "skyscraper clue"
    }

    fn cells(&self, shape: Shape) -> Vec<Cell> {
        self.from.cells(shape)
    }

    fn holds(&self, grid: Filled) -> bool {
        let digits = grid.along(&self.cells(grid.frame.shape));
        let is_seen = |&nth: &usize| digits[..nth].iter().all(|&before| before < digits[nth]);
        (0..digits.len()).filter(is_seen).count() == self.count.into()
    }

    fn constrain(&self, out: &mut Constraints) {
        let (side, count) = (out.frame.shape.side() as u32, u32::from(self.count));
        let machine = Machine {
            starts: vec![[0; 4]],
            next: &|nth, [tallest, seen, ..], digit| match digit > tallest {
                // Enough taller digits must be left for the rest of the count.
                true => (seen < count && count - seen - 1 <= side - digit).then_some([
                    digit,
                    seen + 1,
                    0,
                    0,
                ]),
                // The digits of a line differ, so only `tallest - 1` of them fit below the tallest.
                false => (digit < tallest && nth < tallest).then_some([tallest, seen, 0, 0]),
            },
            accepts: &|[tallest, seen, ..]| (tallest, seen) == (side, count),
        };
        out.follow(&self.cells(out.frame.shape), machine);
    }

    fn most_steps(&self, shape: Shape) -> usize {
        shape.side().pow(3) * shape.side().min(self.count.into()) / 4
    }

    fn path_fault(&self) -> String {
        format!("the number of buildings seen cannot be {}", self.count)
    }
}

//! One lane's postponed branches.

use super::packed::{PackedGrid, WORDS};

/// A part of the search that is still to do.
#[derive(Clone, Copy)]
pub struct Branch {
    pub grid: PackedGrid,
    pub path: Path,
}

/// What the search knows of the guesses that led to a grid.
#[derive(Clone, Copy, Default)]
pub struct Path {
    /// How many solutions each solution of this grid counts as. It doubles at each guess whose
    /// mirror-image branch is skipped.
    pub weight: u32,
    /// How many guesses have forked the path. It is negative once any has taken its second branch. An
    /// `Option` would cost a jump that the processor cannot predict.
    first_branches: i32,
}

impl Path {
    /// The path of a puzzle before any guess.
    pub const START: Path = Path { weight: 1, first_branches: 0 };

    /// Goes on to a guess's first branch, and returns the path to its second.
    #[inline(always)]
    pub fn fork(&mut self) -> Path {
        self.first_branches += 1;
        Path { first_branches: i32::MIN, ..*self }
    }

    /// A puzzle that has taken two guesses with no dead end is likely to be ambiguous.
    #[inline(always)]
    pub fn suggests_many_solutions(self) -> bool {
        self.first_branches >= 2
    }
}

/// A stack from which the oldest entry can be taken too. Grids are written and read in place: a
/// copy made word by word and then moved whole would stall the processor.
#[derive(Default)]
pub struct Stack {
    slots: Vec<Branch>,
    /// The entries are `slots[bottom..top]`. Each slot below `top` stands for a guess on the way
    /// to the lane's grid, so there are never many more than 81.
    bottom: usize,
    top: usize,
}

impl Stack {
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.top - self.bottom
    }

    /// A new entry, for the caller to fill.
    #[inline(always)]
    pub fn push(&mut self) -> &mut Branch {
        if self.top == self.slots.len() {
            self.grow();
        }
        self.top += 1;
        &mut self.slots[self.top - 1]
    }

    #[inline(always)]
    pub fn newest(&self) -> Option<&Branch> {
        self.slots[self.bottom..self.top].last()
    }

    /// The stack must not be empty.
    #[inline(always)]
    pub fn pop_newest(&mut self) -> &Branch {
        self.top -= 1;
        &self.slots[self.top]
    }

    /// The stack must not be empty.
    #[inline(always)]
    pub fn pop_oldest(&mut self) -> &Branch {
        self.bottom += 1;
        &self.slots[self.bottom - 1]
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        (self.bottom, self.top) = (0, 0);
    }

    #[cold]
    fn grow(&mut self) {
        self.slots.resize(
            self.slots.len() + 8,
            Branch { grid: PackedGrid([0; WORDS]), path: Path::START },
        );
    }
}

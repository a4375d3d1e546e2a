//! A value that the batches of a run use one after another.

use std::ops::Range;
use std::sync::{Condvar, Mutex};

use super::{POISONED, lock};

/// Lets the threads of [`in_order`](super::in_order) use a value in the order of their items, so that
/// the result does not depend on which thread is faster.
#[derive(Debug)]
pub struct InTurn<T> {
    /// With the number of the item whose turn it is.
    value: Mutex<(T, u64)>,
    turn_moved: Condvar,
}

impl<T> InTurn<T> {
    /// The first turn is that of item 0.
    pub fn new(value: T) -> InTurn<T> {
        InTurn { value: Mutex::new((value, 0)), turn_moved: Condvar::new() }
    }

    /// Waits until all earlier items have had their turn, and then calls `work`. Every batch must call
    /// this once, before it sends any results.
    pub fn take_turn<R>(&self, items: Range<u64>, work: impl FnOnce(&mut T) -> R) -> R {
        let is_early = |(_, turn): &mut (T, u64)| *turn < items.start;
        let mut guard = self.turn_moved.wait_while(lock(&self.value), is_early).expect(POISONED);
        guard.1 = guard.1.max(items.end);
        self.turn_moved.notify_all();
        work(&mut guard.0)
    }

    /// The value, after the run.
    pub fn into_inner(self) -> T {
        self.value.into_inner().expect(POISONED).0
    }
}

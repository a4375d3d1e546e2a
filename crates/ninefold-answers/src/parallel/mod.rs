//! Work on several threads whose results do not depend on how many there are, and time-outs.

mod batches;
mod counter;
mod generation;
mod in_turn;
mod threads;
mod timer;
mod turnstile;

use std::sync::{Mutex, MutexGuard};

pub use batches::{Batch, Outbox, in_order};
pub use counter::Counter;
pub use generation::Generation;
pub use in_turn::InTurn;
pub use threads::Threads;
pub use timer::{Timer, Waiting};
pub use turnstile::Page;

const POISONED: &str = "another thread panicked";

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect(POISONED)
}

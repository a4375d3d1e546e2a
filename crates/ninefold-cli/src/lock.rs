//! Locks that threads share.

use std::sync::{Mutex, MutexGuard};

/// A panic in one thread ends the others too.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("another thread panicked")
}

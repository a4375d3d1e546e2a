//! Locks that threads share.

use std::sync::{Mutex, MutexGuard};

/// Panics if another thread has panicked while it held the lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("another thread panicked")
}

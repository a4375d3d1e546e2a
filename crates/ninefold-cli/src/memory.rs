//! Keeps within a cap on memory, such as a cluster's `ulimit -v`, where running out would abort.

use crate::exit::Failure;

/// What a document keeps of each grid, apart from its drawing.
pub const BYTES_FOR_A_PUZZLE: usize = 2000;

/// What a thread takes of the address space: its stack, and the arena that glibc reserves for it.
#[cfg(target_os = "linux")]
const BYTES_FOR_A_THREAD: u64 = 100 << 20;

#[cfg(target_os = "linux")]
pub fn most_threads() -> usize {
    let cap = rustix::process::getrlimit(rustix::process::Resource::As).current;
    cap.map_or(usize::MAX, |bytes| (bytes / BYTES_FOR_A_THREAD).clamp(1, 1 << 16) as usize)
}

#[cfg(not(target_os = "linux"))]
pub fn most_threads() -> usize {
    usize::MAX
}

/// Asks whether the system would grant a document this many more bytes. None of them is touched.
pub fn require(bytes: usize) -> Result<(), Failure> {
    let mut trial = Vec::<u8>::new();
    let granted = trial.try_reserve_exact(bytes);
    // An allocation that nothing uses may be optimised away, and then always succeeds.
    std::hint::black_box(trial);
    granted.map_err(|_| {
        Failure("there is too little memory for this document; print it in parts".into())
    })
}

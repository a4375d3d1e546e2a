//! Keeps within a cap on memory, such as a cluster's `ulimit -v`, where running out would abort.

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

/// Whether the system would grant this many bytes now. None of them is touched.
pub fn has_room_for(bytes: usize) -> bool {
    let mut trial = Vec::<u8>::new();
    let is_granted = trial.try_reserve_exact(bytes).is_ok();
    // An allocation that nothing uses may be optimised away, and then always succeeds.
    std::hint::black_box(trial);
    is_granted
}

//! Ctrl-C or SIGTERM while a file is being written.

use std::io::{IsTerminal, Write, stderr};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex};

#[cfg(unix)]
use signal_hook::{consts::SIGTERM, flag, iterator::Signals, low_level::emulate_default_handler};

use super::partial_file::PartialFile;
use crate::exit::say;
use crate::lock::lock;

/// The signal that Ctrl-C sends.
const SIGINT: i32 = 2;

/// On Unix the signal itself sets this, before the handler's thread has woken.
static HAS_COME: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// At either signal, lets a write in progress finish, and says where the results are.
pub fn watch_over(file: Arc<Mutex<PartialFile>>) {
    #[cfg(unix)]
    if let Ok(mut signals) = Signals::new([SIGTERM]) {
        let file = Arc::clone(&file);
        let wait = move || signals.forever().for_each(|signal| end_run(&file, signal));
        if std::thread::Builder::new().spawn(wait).is_ok() {
            note_arrival_of(SIGTERM);
        }
    }
    // This fails where Ctrl-C is ignored, as in a background job, and so it should stay.
    if ctrlc::try_set_handler(move || end_run(&file, SIGINT)).is_ok() {
        #[cfg(unix)]
        note_arrival_of(SIGINT);
    }
}

/// A second signal ends the run even if the message cannot be written.
#[cfg(unix)]
fn note_arrival_of(signal: i32) {
    let _ = flag::register_conditional_default(signal, Arc::clone(&HAS_COME))
        .and_then(|_| flag::register(signal, Arc::clone(&HAS_COME)));
}

/// Ctrl-C also ends a program that feeds this one, so the input's end may be no true end. Then this
/// leaves the rest to the handler.
pub fn stop_if_it_has_come() {
    while HAS_COME.load(SeqCst) {
        std::thread::park();
    }
}

fn end_run(file: &Mutex<PartialFile>, signal: i32) {
    HAS_COME.store(true, SeqCst);
    // Held to the end, so that nothing more is written.
    let mut file = lock(file);
    if !file.is_finished() {
        if stderr().is_terminal() {
            let _ = writeln!(stderr());
        }
        say(format_args!("interrupted; {}", file.give_up()));
    }
    // A shell's loop stops only if the signal itself ends the process.
    #[cfg(unix)]
    let _ = emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

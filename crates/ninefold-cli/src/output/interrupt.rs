//! Handles Ctrl-C and SIGTERM while a file is being written.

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

/// Whether a signal has arrived. On Unix it is set at once, before the handler's thread has woken.
static IS_INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// On Ctrl-C or SIGTERM, lets a write in progress finish, says where the results are, and exits.
pub fn install_handlers(file: Arc<Mutex<PartialFile>>) {
    #[cfg(unix)]
    if let Ok(mut signals) = Signals::new([SIGTERM]) {
        let file = Arc::clone(&file);
        let wait = move || signals.forever().for_each(|signal| end_run(&file, signal));
        if std::thread::Builder::new().spawn(wait).is_ok() {
            set_flag_on(SIGTERM);
        }
    }
    // This fails if Ctrl-C is being ignored, as in a background job. It should then stay ignored.
    if ctrlc::try_set_handler(move || end_run(&file, SIGINT)).is_ok() {
        #[cfg(unix)]
        set_flag_on(SIGINT);
    }
}

/// Makes the signal set [`IS_INTERRUPTED`]. If that is already set, the signal ends the process at
/// once, so a second Ctrl-C works even if the handler is stuck writing its message.
#[cfg(unix)]
fn set_flag_on(signal: i32) {
    let _ = flag::register_conditional_default(signal, Arc::clone(&IS_INTERRUPTED))
        .and_then(|_| flag::register(signal, Arc::clone(&IS_INTERRUPTED)));
}

/// After a signal, blocks until the handler ends the process. In `producer | ninefold`, Ctrl-C also
/// ends the producer, and the input that it cut short must not be taken for complete.
pub fn block_if_interrupted() {
    while IS_INTERRUPTED.load(SeqCst) {
        std::thread::park();
    }
}

fn end_run(file: &Mutex<PartialFile>, signal: i32) {
    IS_INTERRUPTED.store(true, SeqCst);
    // The lock is held until the process ends, so that nothing more is written.
    let mut file = lock(file);
    if !file.is_finished() {
        if stderr().is_terminal() {
            let _ = writeln!(stderr());
        }
        say(format_args!("interrupted; {}", file.give_up()));
    }
    // Die by the signal and not by `exit`, or a shell loop around this command would carry on.
    #[cfg(unix)]
    let _ = emulate_default_handler(signal);
    std::process::exit(128 + signal);
}

//! Ctrl-C while a file is being written.

use std::io::{IsTerminal, Write, stderr};
use std::sync::{Arc, Mutex};

use super::partial_file::PartialFile;
use crate::exit::say;
use crate::pipeline::turnstile::lock;

/// What shells report for a process that Ctrl-C has ended.
const INTERRUPTED: i32 = 130;

/// At Ctrl-C, lets a write in progress finish, and says where the results are.
pub fn watch_over(file: Arc<Mutex<PartialFile>>) {
    // This fails where Ctrl-C is ignored, as in a background job, and so it should stay.
    let _ = ctrlc::try_set_handler(move || {
        // Held to the end, so that nothing more is written.
        let mut file = lock(&file);
        if !file.is_finished() {
            if stderr().is_terminal() {
                let _ = writeln!(stderr());
            }
            say(format_args!("interrupted; {}", file.give_up()));
        }
        // A shell's loop stops only if the signal itself ends the process.
        #[cfg(unix)]
        let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
        std::process::exit(INTERRUPTED);
    });
}

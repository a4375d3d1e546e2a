//! Where results go: standard output, or a file that appears whole or not at all.

mod interrupt;
mod partial_file;

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;

use super::input::Input;
use super::turnstile::lock;
use crate::exit::{Failure, cause};
use partial_file::PartialFile;

pub enum Output {
    Stdout {
        stream: AutoStream<io::Stdout>,
        is_terminal: bool,
    },
    /// A device or a pipe, which cannot be replaced and is written as it is.
    Special(File, PathBuf),
    /// Shared with the handler of Ctrl-C.
    File(Arc<Mutex<PartialFile>>),
}

/// Why nothing more can be written.
pub enum Closed {
    /// The reader has seen enough, which is no error.
    ByReader,
    Failed(Failure),
}

impl Output {
    pub fn open(path: Option<&Path>, inputs: &[Input]) -> Result<Output, Failure> {
        let is_stdout = |path: &Path| {
            path == "-"
                || path.starts_with("/dev")
                    && path.is_file()
                    && Handle::from_path(path).ok() == Handle::stdout().ok()
        };
        let Some(path) = path.filter(|path| !is_stdout(path)) else {
            if let Ok(stdout) = Handle::stdout() {
                refuse_if_an_input(&stdout, "standard output", inputs)?;
            }
            // `AlwaysAnsi` passes bytes straight through, where `Never` would scan them.
            let choice = if wants_colour() { ColorChoice::Always } else { ColorChoice::AlwaysAnsi };
            let stream = AutoStream::new(io::stdout(), choice);
            return Ok(Output::Stdout { stream, is_terminal: io::stdout().is_terminal() });
        };
        let failure = |error| cannot_write(path, &error);
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            let file = File::options().write(true).open(path).map_err(failure)?;
            return Ok(Output::Special(file, path.to_owned()));
        }
        let file = Arc::new(Mutex::new(PartialFile::open(path, inputs)?));
        interrupt::watch_over(Arc::clone(&file));
        Ok(Output::File(file))
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Output::Stdout { is_terminal: true, .. })
    }

    pub fn has_colour(&self) -> bool {
        matches!(self, Output::Stdout { .. }) && wants_colour()
    }

    /// Writes whole rows, at once.
    pub fn write(&mut self, rows: &[u8]) -> Result<(), Closed> {
        let (result, name) = match self {
            Output::Stdout { stream, .. } => {
                (stream.write_all(rows).and_then(|()| stream.flush()), Path::new("standard output"))
            }
            Output::Special(file, path) => (file.write_all(rows), path.as_path()),
            Output::File(partial) => return lock(partial).write(rows).map_err(Closed::Failed),
        };
        result.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Closed::ByReader,
            _ => Closed::Failed(cannot_write(name, &error)),
        })
    }

    /// Writes the run's one result, and finishes.
    pub fn write_whole(mut self, bytes: &[u8]) -> Result<(), Failure> {
        match self.write(bytes) {
            Ok(()) => self.finish(true),
            Err(Closed::ByReader) => Ok(()),
            Err(Closed::Failed(failure)) => Err(failure),
        }
    }

    /// Puts the file in its place, unless it lacks the results of some input.
    pub fn finish(self, is_whole: bool) -> Result<(), Failure> {
        interrupt::stop_if_it_has_come();
        match &self {
            Output::File(partial) => lock(partial).finish(is_whole),
            _ => Ok(()),
        }
    }
}

impl Drop for Output {
    /// Leaves no trace of a run that has written nothing.
    fn drop(&mut self) {
        if let Output::File(partial) = self {
            lock(partial).remove_if_empty();
        }
    }
}

/// Follows `NO_COLOR`, `CLICOLOR_FORCE` and `TERM`.
fn wants_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

fn refuse_if_an_input(output: &Handle, name: &str, inputs: &[Input]) -> Result<(), Failure> {
    let is_output = |input: &Input| match input {
        // Opening a named pipe would wait for its writer, and then hang up on it.
        Input::File(path) => {
            path.is_file() && Handle::from_path(path).is_ok_and(|input| input == *output)
        }
        Input::Stdin => Handle::stdin().is_ok_and(|input| input == *output),
        Input::Text(..) => false,
    };
    if output.as_file().metadata().is_ok_and(|file| file.is_file()) && inputs.iter().any(is_output)
    {
        return Err(Failure(format!("{name} is also an input; write the results to another file")));
    }
    Ok(())
}

fn cannot_write(path: &Path, error: &io::Error) -> Failure {
    Failure(format!("cannot write {}: {}", path.display(), cause(error)))
}

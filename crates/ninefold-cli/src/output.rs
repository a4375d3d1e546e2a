//! Where results go: standard output, or a file that appears whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anstream::{AutoStream, ColorChoice};
use same_file::Handle;

use crate::exit::{Failure, cause, say};
use crate::input::Input;

pub enum Output {
    Stdout(AutoStream<io::Stdout>),
    /// A device or a pipe, which cannot be replaced and is written as it is.
    Special(File, PathBuf),
    File(PartialFile),
}

/// `FILE.partial`, on its way to becoming `FILE`.
pub struct PartialFile {
    file: File,
    partial: PathBuf,
    target: PathBuf,
    /// The length of the whole rows written.
    length: u64,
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
            return Ok(Output::Stdout(AutoStream::new(io::stdout(), choice)));
        };
        let failure = |error| cannot_write(path, &error);
        if path.metadata().is_ok_and(|existing| !existing.is_file()) {
            let file = File::options().write(true).open(path).map_err(failure)?;
            return Ok(Output::Special(file, path.to_owned()));
        }
        PartialFile::open(path, inputs).map(Output::File)
    }

    pub fn is_terminal(&self) -> bool {
        matches!(self, Output::Stdout(_)) && io::stdout().is_terminal()
    }

    pub fn has_colour(&self) -> bool {
        matches!(self, Output::Stdout(_)) && wants_colour()
    }

    /// Writes whole rows, at once.
    pub fn write(&mut self, rows: &[u8]) -> Result<(), Closed> {
        let (result, name) = match self {
            Output::Stdout(stdout) => {
                (stdout.write_all(rows).and_then(|()| stdout.flush()), Path::new("standard output"))
            }
            Output::Special(file, path) => (file.write_all(rows), path.as_path()),
            Output::File(partial) => return partial.write(rows).map_err(Closed::Failed),
        };
        result.map_err(|error| match error.kind() {
            ErrorKind::BrokenPipe => Closed::ByReader,
            _ => Closed::Failed(cannot_write(name, &error)),
        })
    }

    /// Leaves no trace of a run that has written nothing.
    pub fn abandon(&self) {
        if let Output::File(partial) = self {
            partial.remove_if_empty();
        }
    }

    /// Puts the file in its place, unless it lacks the results of some input.
    pub fn finish(self, is_whole: bool) -> Result<(), Failure> {
        match self {
            Output::File(partial) => partial.finish(is_whole),
            _ => Ok(()),
        }
    }
}

impl PartialFile {
    fn open(path: &Path, inputs: &[Input]) -> Result<PartialFile, Failure> {
        let failure = |error| cannot_write(path, &error);
        // Write through a link, and keep it.
        let target =
            if path.is_symlink() { path.canonicalize().map_err(failure)? } else { path.to_owned() };
        if let Ok(handle) = Handle::from_path(&target) {
            refuse_if_an_input(&handle, &path.display().to_string(), inputs)?;
        }
        let mut partial = target.clone();
        partial.as_mut_os_string().push(".partial");
        if partial.is_symlink() {
            fs::remove_file(&partial).map_err(failure)?;
        }
        // What an interrupted run left there stays until this run has results of its own.
        let file = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(&partial)
            .map_err(failure)?;
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(Failure(format!("another run is writing {}", path.display())));
        }
        let opened = PartialFile { file, partial, target, length: 0 };
        let handle = Handle::from_path(&opened.partial).map_err(failure)?;
        refuse_if_an_input(&handle, &opened.partial.display().to_string(), inputs)
            .inspect_err(|_| opened.remove_if_empty())?;
        if let Ok(old) = opened.target.metadata() {
            opened.file.set_permissions(old.permissions()).map_err(failure)?;
        }
        Ok(opened)
    }

    fn write(&mut self, rows: &[u8]) -> Result<(), Failure> {
        let emptied =
            if self.length == 0 && !rows.is_empty() { self.cut_to_length() } else { Ok(()) };
        if let Err(error) = emptied.and_then(|()| self.file.write_all(rows)) {
            // Half a row could be taken for a whole one.
            let _ = self.cut_to_length();
            let Failure(message) = cannot_write(&self.target, &error);
            return Err(Failure(format!(
                "{message}; the results so far are in {}",
                self.partial.display()
            )));
        }
        self.length += rows.len() as u64;
        Ok(())
    }

    fn finish(self, is_whole: bool) -> Result<(), Failure> {
        let (partial, target) = (self.partial.display(), self.target.display());
        if is_whole {
            let renamed =
                self.cut_to_length().and_then(|()| fs::rename(&self.partial, &self.target));
            return renamed.map_err(|error| cannot_write(&self.target, &error));
        }
        if self.length == 0 {
            self.remove_if_empty();
            say(format_args!("{target} was not written"));
        } else {
            say(format_args!("{target} was not written; the other results are in {partial}"));
        }
        Ok(())
    }

    /// Only if need be: after a truncation, ext4 flushes the whole file when it is closed.
    fn cut_to_length(&self) -> io::Result<()> {
        if self.file.metadata()?.len() > self.length {
            self.file.set_len(self.length)
        } else {
            Ok(())
        }
    }

    fn remove_if_empty(&self) {
        if self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.partial);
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

//! A file that appears whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{cannot_write, refuse_if_an_input};
use crate::exit::{Failure, say};
use crate::pipeline::input::Input;

/// `FILE.partial`, on its way to becoming `FILE`.
pub struct PartialFile {
    file: File,
    partial: PathBuf,
    target: PathBuf,
    /// The length of the whole rows written.
    length: u64,
    /// Whether it has been put in its place, or given up.
    is_finished: bool,
}

impl PartialFile {
    pub fn open(path: &Path, inputs: &[Input]) -> Result<PartialFile, Failure> {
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
        let opened = PartialFile { file, partial, target, length: 0, is_finished: false };
        let handle = Handle::from_path(&opened.partial).map_err(failure)?;
        refuse_if_an_input(&handle, &opened.partial.display().to_string(), inputs)
            .inspect_err(|_| opened.remove_if_empty())?;
        if let Ok(old) = opened.target.metadata() {
            opened.file.set_permissions(old.permissions()).map_err(failure)?;
        }
        Ok(opened)
    }

    pub fn write(&mut self, rows: &[u8]) -> Result<(), Failure> {
        let emptied =
            if self.length == 0 && !rows.is_empty() { self.cut_to_length() } else { Ok(()) };
        if let Err(error) = emptied.and_then(|()| self.file.write_all(rows)) {
            // Half a row could be taken for a whole one.
            let _ = self.cut_to_length();
            return Err(self.fail(&error));
        }
        self.length += rows.len() as u64;
        Ok(())
    }

    pub fn finish(&mut self, is_whole: bool) -> Result<(), Failure> {
        if !is_whole {
            say(self.give_up());
            return Ok(());
        }
        let renamed = self.cut_to_length().and_then(|()| fs::rename(&self.partial, &self.target));
        renamed.map_err(|error| self.fail(&error))?;
        self.is_finished = true;
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Says what the user is left with.
    pub fn give_up(&mut self) -> String {
        self.remove_if_empty();
        self.is_finished = true;
        let (partial, target) = (self.partial.display(), self.target.display());
        let fate = if self.target.exists() { "is unchanged" } else { "was not written" };
        match self.length {
            0 => format!("{target} {fate}"),
            _ => format!("{target} {fate}, and the finished results are in {partial}"),
        }
    }

    fn fail(&mut self, error: &io::Error) -> Failure {
        let Failure(message) = cannot_write(&self.target, error);
        Failure(format!("{message}; {}", self.give_up()))
    }

    /// Only if need be: after a truncation, ext4 flushes the whole file when it is closed.
    fn cut_to_length(&self) -> io::Result<()> {
        if self.file.metadata()?.len() > self.length {
            self.file.set_len(self.length)
        } else {
            Ok(())
        }
    }

    pub fn remove_if_empty(&self) {
        if !self.is_finished && self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.partial);
        }
    }
}

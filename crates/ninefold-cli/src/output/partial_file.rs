//! An output file that appears whole or not at all: it is written under another name, then renamed.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{Results, cannot_write, refuse_if_an_input};
use crate::exit::{Failure, say};
use crate::input::Input;

/// `FILE.partial`, on its way to becoming `FILE`.
pub struct PartialFile {
    file: File,
    partial: PathBuf,
    target: PathBuf,
    /// The number of bytes written, which always ends at the end of a row.
    length: u64,
    /// Whether the file has been renamed to `target`, or given up.
    is_finished: bool,
}

impl PartialFile {
    pub fn open(path: &Path, inputs: &[Input]) -> Result<PartialFile, Failure> {
        let failure = |error| cannot_write(path, &error);
        // If the path is a symbolic link, replace the file that it points to and keep the link.
        let target =
            if path.is_symlink() { path.canonicalize().map_err(failure)? } else { path.to_owned() };
        if let Ok(handle) = Handle::from_path(&target) {
            refuse_if_an_input(&handle, &path.display().to_string(), inputs)?;
        }
        if target.exists() {
            // A rename would replace even a file that the user may not write, so check that first.
            let old = File::options().write(true).open(&target).and_then(|it| it.metadata());
            if old.map_err(failure)?.permissions().readonly() {
                return Err(Failure(format!("cannot write {}: it is read-only", path.display())));
            }
        }
        let partial = target.with_added_extension("partial");
        let mut file = open_locked(&partial, path, inputs)?;
        if file.metadata().map_err(failure)?.len() > 0 {
            set_aside(&partial).map_err(failure)?;
            file = open_locked(&partial, path, inputs)?;
        }
        let opened = PartialFile { file, partial, target, length: 0, is_finished: false };
        opened.copy_permissions().map_err(failure)?;
        Ok(opened)
    }

    /// Gives the new file the old file's permissions, and its owner as far as the system allows.
    fn copy_permissions(&self) -> io::Result<()> {
        let Ok(old) = self.target.metadata() else { return Ok(()) };
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(&self.file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&self.file, None, Some(old.gid())));
        }
        self.file.set_permissions(old.permissions())
    }

    pub fn write(&mut self, rows: &[u8]) -> Result<(), Failure> {
        if let Err(error) = self.file.write_all(rows) {
            // Cut off what this write left, since half a row could be taken for a whole one.
            let _ = self.file.set_len(self.length);
            return Err(self.fail(&error));
        }
        self.length += rows.len() as u64;
        Ok(())
    }

    /// Replaces all that was written with what `convert` makes of it.
    pub fn rewrite(&mut self, convert: fn(&File) -> io::Result<Vec<u8>>) -> Result<(), Failure> {
        let converted = self.file.rewind().and_then(|()| convert(&self.file));
        let bytes = converted.map_err(|error| self.fail(&error))?;
        self.clear()?;
        self.write(&bytes)
    }

    fn clear(&mut self) -> Result<(), Failure> {
        self.length = 0;
        self.file.set_len(0).and_then(|()| self.file.rewind()).map_err(|error| self.fail(&error))
    }

    pub fn finish(&mut self, results: Results) -> Result<(), Failure> {
        let keeps_old_file = results == Results::OnlyFaults && self.target.exists();
        if keeps_old_file {
            self.clear()?;
        }
        if keeps_old_file || results == Results::Partial {
            say(self.give_up());
            return Ok(());
        }
        fs::rename(&self.partial, &self.target).map_err(|error| self.fail(&error))?;
        self.is_finished = true;
        Ok(())
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    /// Abandons the rename. Returns a message that says what became of the target and the results.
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

    pub fn remove_if_empty(&self) {
        if !self.is_finished && self.file.metadata().is_ok_and(|file| file.len() == 0) {
            let _ = fs::remove_file(&self.partial);
        }
    }
}

/// Opens and locks the partial file for `path`.
fn open_locked(partial: &Path, path: &Path, inputs: &[Input]) -> Result<File, Failure> {
    let failure = |error| cannot_write(path, &error);
    if partial.is_symlink() {
        fs::remove_file(partial).map_err(failure)?;
    }
    let is_new = !partial.exists();
    let file = File::options()
        .read(true)
        .write(true)
        .create(true)
        .truncate(false)
        .open(partial)
        .map_err(failure)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        return Err(Failure(format!("another run is writing {}", path.display())));
    }
    let handle = Handle::from_path(partial).map_err(failure)?;
    let refusal = refuse_if_an_input(&handle, &partial.display().to_string(), inputs);
    if refusal.is_err() && is_new {
        let _ = fs::remove_file(partial);
    }
    refusal.map(|()| file)
}

/// Keeps what an interrupted run left, under the first free name such as `FILE.partial.1`.
fn set_aside(partial: &Path) -> io::Result<()> {
    let mut names = (1_u64..).map(|number| partial.with_added_extension(number.to_string()));
    let kept = names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default();
    fs::rename(partial, &kept)?;
    say(format_args!(
        "{} held an earlier run's results, which are now in {}",
        partial.display(),
        kept.display()
    ));
    Ok(())
}

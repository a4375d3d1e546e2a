//! Exit statuses, and failures that end a run.

use std::fmt::Display;
use std::io::Write;
use std::process::ExitCode;

use ninefold::words::printable;

/// How a run went. The worst outcome of any record is the run's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Success = 0,
    /// Some puzzle was unsound, or timed out.
    Unsound = 1,
    /// Something could not be read or written, or the command line was wrong.
    Trouble = 2,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> ExitCode {
        ExitCode::from(exit as u8)
    }
}

/// Why the run cannot go on, in words for the user.
#[derive(Debug)]
pub struct Failure(pub String);

impl Failure {
    pub fn report(self) -> Exit {
        say(self.0);
        Exit::Trouble
    }
}

/// Writes a message to standard error. If that is closed, there is nobody left to tell.
pub fn say(message: impl Display) {
    let _ = std::io::stderr().write_all(message_line(message).as_bytes());
}

pub fn message_line(message: impl Display) -> String {
    format!("ninefold: {}\n", printable(&message.to_string()))
}

/// An I/O error without the number that the standard library appends.
pub fn cause(error: &std::io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).to_owned()
}

//! Turns the libraries' faults into the exceptions of `ninefold.errors`.

use std::ffi::CString;
use std::fmt::Display;

use ninefold::Refusal;
use ninefold_answers::Reason;
use ninefold_formats::{Setting, Unreadable};
use pyo3::import_exception;
use pyo3::prelude::*;

import_exception!(ninefold.errors, ImpossibleError);
import_exception!(ninefold.errors, MultipleSolutionsError);
import_exception!(ninefold.errors, NinefoldWarning);
import_exception!(ninefold.errors, NoSolutionError);
import_exception!(ninefold.errors, TimedOutError);
import_exception!(ninefold.errors, UnreadableError);
import_exception!(ninefold.errors, UnsupportedError);
import_exception!(ninefold.errors, UnwritableError);

/// Why a puzzle gets no answer. For one puzzle it is an exception, and in a batch, its row's status
/// and error.
#[derive(Debug)]
pub struct Fault {
    pub reason: Reason,
    pub words: String,
}

impl Fault {
    pub fn new(reason: Reason, words: impl Display) -> Fault {
        Fault { reason, words: words.to_string() }
    }
}

impl From<Fault> for PyErr {
    fn from(Fault { reason, words }: Fault) -> PyErr {
        match reason {
            Reason::Unreadable => UnreadableError::new_err(words),
            Reason::Unwritable => UnwritableError::new_err(words),
            Reason::Multiple => MultipleSolutionsError::new_err(words),
            Reason::NoSolution => NoSolutionError::new_err(words),
            Reason::Stopped => TimedOutError::new_err(words),
            _ => UnsupportedError::new_err(words),
        }
    }
}

impl From<Unreadable> for Fault {
    fn from(fault: Unreadable) -> Fault {
        Fault::new(Reason::Unreadable, with_option(&fault, fault.setting()))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Fault {
        match refusal {
            Refusal::Stopped => Fault::new(Reason::Stopped, "the time ran out"),
            _ => Fault::new(refusal.into(), refusal),
        }
    }
}

impl From<ninefold::Stopped> for Fault {
    fn from(stopped: ninefold::Stopped) -> Fault {
        Refusal::from(stopped).into()
    }
}

impl From<ninefold::Untransformable> for Fault {
    fn from(cause: ninefold::Untransformable) -> Fault {
        Fault::new(Reason::Unsupported, cause)
    }
}

/// Adds the keyword argument that would settle the matter.
pub fn with_option(message: impl Display, setting: Option<Setting>) -> String {
    let option = match setting {
        Some(Setting::Alphabet) => "alphabet=",
        Some(Setting::Column) => "column=",
        Some(Setting::Encoding) => "encoding=",
        Some(Setting::Format) => r#"format="iss" or format="line""#,
        _ => return message.to_string(),
    };
    format!("{message}; say which with {option}")
}

/// Issues a `NinefoldWarning` for the user's line that called the package.
pub fn warn(py: Python, message: impl Display) -> PyResult<()> {
    let message = CString::new(ninefold::words::printable(&message.to_string()).as_bytes())?;
    PyErr::warn(py, &py.get_type::<NinefoldWarning>(), &message, 2)
}

//! Reads keyword arguments.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use ninefold_answers::parallel::Threads;
use ninefold_formats::{Encoding, ReadOptions};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

/// One keyword argument. Its errors give its name.
pub struct Keyword<'py> {
    pub name: String,
    value: Bound<'py, PyAny>,
}

/// The arguments that are not `None`.
pub fn keywords<'py>(all: Option<&Bound<'py, PyDict>>) -> impl Iterator<Item = Keyword<'py>> {
    let given = all.into_iter().flatten().filter(|(_, value)| !value.is_none());
    given.map(|(name, value)| Keyword { name: name.to_string(), value })
}

impl<'py> Keyword<'py> {
    pub fn get<T: FromPyObjectOwned<'py>>(&self) -> PyResult<T> {
        let py = self.value.py();
        self.value.extract().map_err(|error: T::Error| {
            let error: PyErr = error.into();
            let words = format!("{}: {}", self.name, error.value(py));
            match error.is_instance_of::<PyTypeError>(py) {
                true => PyTypeError::new_err(words),
                false => PyValueError::new_err(words),
            }
        })
    }

    /// For a value that is given in the command's words, such as `level="hard"`.
    pub fn parsed<T: FromStr<Err: Display>>(&self) -> PyResult<T> {
        parse(&self.name, &self.get::<String>()?)
    }

    pub fn invalid(&self, cause: impl Display) -> PyErr {
        invalid(&self.name, cause)
    }

    pub fn unexpected(&self) -> PyErr {
        PyTypeError::new_err(format!("unexpected keyword argument '{}'", self.name))
    }

    /// Sets the option of the reader's that it names.
    pub fn set_for_reading(&self, options: ReadOptions) -> PyResult<ReadOptions> {
        Ok(match self.name.as_str() {
            "size" => options.side(self.get()?),
            "boxes" => options.boxes(self.parsed()?),
            "alphabet" => options.alphabet(self.parsed()?),
            "format" => options.format(self.parsed()?),
            "column" => options.column(self.value.to_string()),
            "encoding" => {
                let encoding = Encoding::named(&self.get::<String>()?);
                options.encoding(encoding.ok_or_else(|| self.invalid("no encoding has that name"))?)
            }
            _ => return Err(self.unexpected()),
        })
    }
}

/// For a function whose only options are the reader's.
pub fn reading(all: Option<&Bound<PyDict>>) -> PyResult<ReadOptions> {
    keywords(all).try_fold(ReadOptions::new(), |options, it| it.set_for_reading(options))
}

pub fn parse<T: FromStr<Err: Display>>(name: &str, text: &str) -> PyResult<T> {
    text.parse().map_err(|cause| invalid(name, cause))
}

pub fn invalid(name: &str, cause: impl Display) -> PyErr {
    PyValueError::new_err(format!("{name}: {cause}"))
}

pub fn timeout(seconds: Option<f64>) -> PyResult<Option<Duration>> {
    match seconds {
        None => Ok(None),
        Some(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds).ok()),
        Some(_) => Err(invalid("timeout", "expected a number of seconds, or None")),
    }
}

pub fn threads(count: Option<i64>) -> PyResult<Threads> {
    match count {
        None | Some(1..=1024) => Ok(Threads::new(count.map(|count| count as usize))),
        Some(_) => Err(invalid("threads", "expected a number from 1 to 1024, or None")),
    }
}

/// A limit of solutions as the library takes it. `None` lifts it, and so does 0, as in the command.
pub struct Limit(pub u64);

impl FromPyObject<'_, '_> for Limit {
    type Error = PyErr;

    fn extract(limit: Borrowed<'_, '_, PyAny>) -> PyResult<Limit> {
        match limit.extract::<Option<u64>>() {
            Ok(limit) => Ok(Limit(limit.filter(|&it| it > 0).unwrap_or(u64::MAX))),
            Err(_) => Err(invalid("limit", "expected a whole number of solutions, or None")),
        }
    }
}

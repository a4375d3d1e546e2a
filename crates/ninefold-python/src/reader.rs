//! The records of a file, one at a time.

use std::io::{self, Cursor};
use std::path::PathBuf;
use std::sync::Mutex;

use ninefold_formats::{Record, Unreadable};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use pyo3::types::PyDict;

use crate::errors::{Fault, warn, with_option};
use crate::grid::Grid;
use crate::input::{open, reader_of};
use crate::options::reading;
use crate::puzzle::Puzzle;
use crate::watch::lock;

#[pyclass(module = "ninefold._native", frozen)]
pub struct Reader(Mutex<ninefold_formats::Reader<'static>>);

#[pymethods]
impl Reader {
    /// From a path, or from a file's bytes.
    #[new]
    fn new(source: &Bound<PyAny>, options: &Bound<PyDict>) -> PyResult<Reader> {
        let options = reading(Some(options))?;
        let reader = if let Ok(bytes) = source.extract::<PyBackedBytes>() {
            ninefold_formats::Reader::new(Cursor::new(bytes), options).complete(true)
        } else {
            let path: PathBuf = source.extract()?;
            reader_of(open(source.py(), &path)?, &path, &options)
        };
        Ok(Reader(Mutex::new(reader)))
    }

    /// The fields of the next `ninefold.Record`.
    fn next<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyDict>>> {
        let Some(record) = py.detach(|| lock(&self.0).next()) else { return Ok(None) };
        let record = record.map_err(|error: io::Error| match error.downcast::<Unreadable>() {
            Ok(fault) => Fault::from(fault).into(),
            Err(error) if error.raw_os_error().is_some() => PyErr::from(error),
            Err(error) => Fault::from(Unreadable::new(error.to_string())).into(),
        })?;
        for notice in record.notices() {
            warn(py, with_option(notice, notice.setting()))?;
        }
        fields_of(py, record).map(Some)
    }
}

fn fields_of(py: Python, record: Record) -> PyResult<Bound<PyDict>> {
    let fields = PyDict::new(py);
    fields.set_item("line", record.line())?;
    fields.set_item("label", record.label())?;
    fields.set_item("warnings", record.warnings())?;
    fields
        .set_item("doubtful", Vec::from_iter(record.doubtful().iter().map(ToString::to_string)))?;
    fields.set_item("best_guess", record.best_guess().map(ToString::to_string))?;
    if let Some(row) = record.row() {
        let columns = PyDict::new(py);
        row.names()
            .iter()
            .zip(row.fields())
            .try_for_each(|(name, it)| columns.set_item(name, it))?;
        fields.set_item("fields", columns)?;
    } else if let Some(json) = record.json_object() {
        fields.set_item("fields", py.import("json")?.call_method1("loads", (json,)).ok())?;
    }
    if let Err(fault) = record.puzzle() {
        fields.set_item("error", Fault::from(fault).words)?;
        return Ok(fields);
    }
    match record.stated_solution() {
        Some(Ok(values)) => fields.set_item("solution", Grid::beside(&record, values))?,
        Some(Err(fault)) => {
            fields.set_item("error", format!("the stated solution is unreadable: {fault}"))?;
        }
        None => {}
    }
    fields.set_item("puzzle", Puzzle::of(py, record)?)?;
    Ok(fields)
}

//! Searches that Python steps through: a puzzle's solutions, and the textbook search's events.

use std::sync::{Arc, Mutex};

use ninefold::{Backtracker, Solver, Stopped};
use ninefold_answers::Traced;
use ninefold_formats::Record;
use pyo3::prelude::*;
use pythonize::pythonize;

use crate::errors::Fault;
use crate::grid::Grid;
use crate::options::parse;
use crate::questions::Question;
use crate::watch::{Watch, lock};

#[pyclass(module = "ninefold._native", frozen)]
pub struct Solutions {
    record: Record,
    watch: Arc<Watch>,
    solutions: Mutex<ninefold::Solutions<'static>>,
}

#[pymethods]
impl Solutions {
    #[new]
    fn new(py: Python, question: Question) -> PyResult<Solutions> {
        let puzzle = question.answer(py, |puzzle, _| Ok(puzzle.clone()))?;
        let watch = Arc::new(question.watch);
        let signal = Arc::clone(&watch);
        let solutions = Solver::new().stop_when(move |_| signal.is_over()).solutions(&puzzle);
        Ok(Solutions { record: question.record, watch, solutions: Mutex::new(solutions) })
    }

    /// The next solution. Each has the whole time-out.
    fn next(&self, py: Python) -> PyResult<Option<Grid>> {
        self.watch.restart();
        let next = self.watch.run(py, || {
            let mut solutions = lock(&self.solutions);
            let next = solutions.next();
            if solutions.was_stopped() { Err(Fault::from(Stopped)) } else { Ok(next) }
        })??;
        Ok(next.map(|solution| Grid::beside(&self.record, solution.values())))
    }
}

#[pyclass(module = "ninefold._native")]
pub struct Events {
    record: Record,
    search: Backtracker,
}

#[pymethods]
impl Events {
    #[new]
    fn new(py: Python, question: Question, order: &str) -> PyResult<Events> {
        let order = parse("order", order)?;
        let search = question.answer(py, |puzzle, _| Ok(Backtracker::new(puzzle, order)))?;
        Ok(Events { record: question.record, search })
    }

    fn next<'py>(&mut self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(event) = self.search.next() else { return Ok(None) };
        let traced = Traced::of(&event, self.record.alphabet());
        let row = pythonize(py, &traced)?;
        if let Some(solution) = &traced.solution {
            row.set_item("solution", Grid::beside(&self.record, solution.values()))?;
        }
        Ok(Some(row))
    }
}

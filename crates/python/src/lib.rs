//! What the Python package calls: the interface's jobs and games, and the solver of many sudoku.
//!
//! It knows no request. Those go by name, as JSON, and `python/bachet` gives them their classes.

mod solve_all;
mod waiting;

use std::sync::{Mutex, PoisonError};

use bachet_interface::Subject;
use bachet_interface::play::AnyGame;
use pyo3::prelude::*;

use crate::waiting::{exception, on_this_thread, on_threads};

/// Python may share an object between threads, so it must be `Sync`. A call has it to itself all the same.
fn inside<T>(shared: &mut Mutex<T>) -> &mut T {
    shared.get_mut().unwrap_or_else(PoisonError::into_inner)
}

/// The work of one request.
#[pyclass(module = "bachet._native")]
struct Job(Mutex<bachet_interface::Job<String>>);

#[pymethods]
impl Job {
    #[new]
    fn new(py: Python<'_>, subject: &str, name: &str, request: &str) -> PyResult<Self> {
        let job = py.detach(|| Subject::named(subject)?.start(name, request));
        Ok(Self(Mutex::new(job.map_err(exception)?)))
    }

    fn run(&mut self, py: Python<'_>, timeout: Option<f64>) -> PyResult<String> {
        let job = inside(&mut self.0);
        if job.uses_threads() {
            on_threads(py, timeout, |budget| job.run(budget))
        } else {
            on_this_thread(py, timeout, |budget| job.run(budget))
        }
    }
}

/// A puzzle in play. Its calls are those of the interface's `AnyGame`.
#[pyclass(module = "bachet._native")]
struct Game(Mutex<Box<dyn AnyGame>>);

#[pymethods]
impl Game {
    #[new]
    fn new(py: Python<'_>, subject: &str, text: &str, timeout: Option<f64>) -> PyResult<Self> {
        let game =
            on_this_thread(py, timeout, |budget| Subject::named(subject)?.open(text)?.run(budget))?;
        Ok(Self(Mutex::new(game)))
    }

    fn make(&mut self, json: &str) -> PyResult<()> {
        inside(&mut self.0).make(json).map_err(exception)
    }

    fn hint(&mut self, py: Python<'_>, language: &str, timeout: Option<f64>) -> PyResult<String> {
        let game = inside(&mut self.0);
        on_this_thread(py, timeout, |budget| game.hint(language, budget))
    }

    fn state(&mut self, language: &str) -> PyResult<String> {
        inside(&mut self.0).state(language).map_err(exception)
    }

    fn draw(&mut self, json: &str) -> PyResult<String> {
        inside(&mut self.0).draw(json).map_err(exception)
    }

    fn text(&mut self, with_entries: bool) -> String {
        inside(&mut self.0).text(with_entries)
    }

    fn stored(&mut self) -> PyResult<String> {
        inside(&mut self.0).stored().map_err(exception)
    }
}

#[pymodule(name = "_native")]
mod native {
    #[pymodule_export]
    use super::solve_all::Solutions;
    #[pymodule_export]
    use super::{Game, Job};

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");
}

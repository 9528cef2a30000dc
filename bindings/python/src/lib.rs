//! The native part of the Python module. It takes and gives JSON, which `python/parlor` puts into types.

mod calls;
mod lines;
mod waiting;

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use parlor::Limits;
use parlor::diagnostic::Diagnostic;
use parlor::report::message;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use self::calls::Project;
use self::lines::Lines;
use self::waiting::in_background;

pyo3::create_exception!(parlor, ParlorError, PyValueError, "A refusal, with its place, its cause and a next step.");

fn refusal(diagnostics: &[Diagnostic]) -> PyErr {
    let messages: Vec<_> = diagnostics.iter().map(|diagnostic| message::render(diagnostic, false)).collect();
    ParlorError::new_err(messages.concat().trim_end().to_owned())
}

fn limits(max_worlds: usize, timeout: f64) -> PyResult<Limits> {
    let timeout = Duration::try_from_secs_f64(timeout);
    Ok(Limits { max_worlds, timeout: timeout.map_err(|_| ParlorError::new_err("the timeout is a number of seconds"))? })
}

/// Phrasebooks and settings, loaded once.
#[pyclass(frozen)]
struct Engine(Arc<Project>);

impl Engine {
    fn call<T: Send + 'static>(
        &self,
        python: Python,
        work: impl FnOnce(&Project) -> Result<T, Vec<Diagnostic>> + Send + 'static,
    ) -> PyResult<T> {
        let project = self.0.clone();
        in_background(python, move || work(&project))?.map_err(|errors| refusal(&errors))
    }
}

#[pymethods]
impl Engine {
    #[new]
    fn new(python: Python, arguments: Vec<String>) -> PyResult<Self> {
        let loaded = in_background(python, move || parlor::cli::embedded::load(&arguments))?;
        let (engine, options) = loaded.map_err(|errors| refusal(&errors))?;
        Ok(Self(Arc::new(Project { engine, options })))
    }

    fn solve(&self, python: Python, text: String, max_worlds: usize, timeout: f64) -> PyResult<String> {
        let limits = limits(max_worlds, timeout)?;
        self.call(python, move |project| project.solve(&text, &limits))
    }

    fn explain(&self, python: Python, text: String, timeout: f64) -> PyResult<(String, String)> {
        let limits = limits(0, timeout)?;
        self.call(python, move |project| project.explain(&text, &limits))
    }

    fn validate(&self, name: String, content: &[u8], lint: bool, timeout: f64) -> PyResult<Lines> {
        let (project, content) = (self.0.clone(), content.to_vec());
        let limits = limits(Limits::default().max_worlds, timeout)?;
        Lines::written_by(move |mut out| project.validate(&name, &content, lint, limits, &mut out))
    }

    fn grade(&self, python: Python, record: String, reply: Option<String>) -> PyResult<String> {
        self.call(python, move |project| project.grade(&record, reply.as_deref()))
    }
}

/// The records of `parlor generate` with these arguments.
#[pyfunction]
fn generate(arguments: Vec<String>) -> PyResult<Lines> {
    Lines::written_by(move |out| parlor::cli::embedded::generate(&arguments, Box::new(out)))
}

/// Runs the `parlor` command, and gives its exit status.
#[pyfunction]
fn run(python: Python, arguments: Vec<OsString>) -> PyResult<u8> {
    in_background(python, move || parlor::cli::run(arguments))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("ParlorError", module.py().get_type::<ParlorError>())?;
    module.add_class::<Engine>()?;
    module.add_class::<Lines>()?;
    module.add_function(wrap_pyfunction!(generate, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)
}

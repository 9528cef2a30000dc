//! Keeps a result out of the files that the run reads.

use std::path::{Path, PathBuf};

use parlor::diagnostic::Diagnostic;
use same_file::Handle;

/// The file that a result would go to, known by its identity so that no link or other path hides it.
pub(in crate::cli) struct Destination {
    /// None for a file that is not there yet, a pipe or a device, where nothing can be lost.
    file: Option<Handle>,
    is_stdout: bool,
}

impl Destination {
    /// No path, or `-`, means standard output.
    pub fn of(output: Option<&Path>) -> Self {
        match output.filter(|path| *path != Path::new("-")) {
            Some(path) => Self { file: file_at(path), is_stdout: false },
            None => Self { file: Handle::stdout().ok().filter(is_file), is_stdout: true },
        }
    }

    /// Whether the result would go to this input. `-` means standard input.
    pub fn is(&self, input: &Path) -> bool {
        let Some(file) = &self.file else { return false };
        let input = if input == Path::new("-") { Handle::stdin().ok() } else { file_at(input) };
        input.as_ref() == Some(file)
    }

    pub fn refuse_if_among(&self, inputs: &[PathBuf]) -> Result<(), Diagnostic> {
        let Some(input) = inputs.iter().find(|input| self.is(input)) else { return Ok(()) };
        let name = if input == Path::new("-") { "the file on standard input".into() } else { input.to_string_lossy() };
        let harm = if self.is_stdout { "standard output goes to" } else { "--output would replace" };
        let error = Diagnostic::error("usage", format!("{harm} {name}, which this run reads"));
        Err(error.help("give the results a file of their own"))
    }
}

/// Telling a file's identity opens it, which would hang on a named pipe, so only plain files are opened.
fn file_at(path: &Path) -> Option<Handle> {
    if path.is_file() { Handle::from_path(path).ok() } else { None }
}

fn is_file(handle: &Handle) -> bool {
    handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file())
}

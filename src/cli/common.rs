//! The options and output that commands share.

mod destination;
mod input;
mod output;
mod settings;

use std::io::{self, Write};

pub(super) use destination::Destination;
pub(super) use input::{PuzzleInput, Statements, open};
pub(super) use output::Output;
pub(super) use settings::{EngineOptions, Project};

use crate::base::diagnostic::Diagnostic;
use crate::report::message;

/// Shows messages on standard error, in colour on a terminal.
pub(super) fn show(diagnostics: &[Diagnostic]) {
    let mut stderr = anstream::stderr().lock();
    for diagnostic in diagnostics {
        // If standard error is closed there is nobody left to tell.
        let _ = stderr.write_all(message::render(diagnostic, true).as_bytes());
    }
}

/// Prints a result. ANSI styles in it reach only a terminal, and only without NO_COLOR.
pub(super) fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    unless_closed(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// Prints a value as indented JSON.
pub(super) fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(value)?;
    json.push(b'\n');
    unless_closed(io::stdout().write_all(&json))
}

/// A reader that stops early, as `head` does, is no error: the command goes on to its own exit status.
fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

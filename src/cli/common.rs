//! The options and output that commands share.

mod boxes;
mod destination;
mod input;
mod output;
mod rules;
mod settings;
mod threads;

use std::io::{self, Write};

use parlor::diagnostic::Diagnostic;
use parlor::records::{Reason, SetAside};
use parlor::report::{message, solution};

pub(super) use self::boxes::{BoxOptions, BoxPurpose, Statements};
pub(super) use self::destination::Destination;
pub(super) use self::input::{PuzzleInput, open};
pub(super) use self::output::Output;
pub(super) use self::rules::RuleFiles;
pub(super) use self::settings::{EngineOptions, Project, source_file};
pub(super) use self::threads::thread_pool;
use super::Failure;

/// The size of the buffers for puzzle files and long results.
pub(super) const BUFFER_BYTES: usize = 1 << 16;

/// Shows messages on standard error, in colour on a terminal.
pub(super) fn show(diagnostics: &[Diagnostic]) {
    let mut stderr = anstream::stderr().lock();
    for diagnostic in diagnostics {
        // If standard error is closed there is nobody left to tell.
        let _ = stderr.write_all(message::render(diagnostic, true).as_bytes());
    }
}

/// Shows on standard error what was set aside, for a command whose own output has no room for it.
pub(super) fn show_account(set_aside: &[SetAside]) {
    let listed: Vec<_> = set_aside.iter().filter(|aside| aside.reason != Reason::Comment).cloned().collect();
    let _ = io::stderr().write_all(solution::account(&[], &listed).as_bytes());
}

/// Prints a result. ANSI styles in it reach only a terminal, and only without NO_COLOR.
pub(super) fn print(text: &str) -> io::Result<()> {
    let mut stdout = anstream::stdout().lock();
    ignore_closed_pipe(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()))
}

/// Prints a value as indented JSON.
pub(super) fn print_json(value: &impl serde::Serialize) -> io::Result<()> {
    let mut json = serde_json::to_vec_pretty(value)?;
    json.push(b'\n');
    ignore_closed_pipe(io::stdout().write_all(&json))
}

/// A reader that stops early, as `head` does, is no error: the command goes on to its own exit status.
fn ignore_closed_pipe(written: io::Result<()>) -> io::Result<()> {
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        other => other,
    }
}

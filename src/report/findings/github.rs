//! Results as GitHub Actions workflow commands, which show each message beside its line.

use std::io::{self, Write};

use super::messages;
use crate::base::diagnostic::{Diagnostic, Place, Severity};
use crate::base::escape::escape_controls_in_lines;
use crate::base::words::{counted, joined};
use crate::engine::released::diagnostic as released;
use crate::tools::validate::Checked;

/// GitHub shows so many errors of one step beside their lines, and as many warnings.
const MAX_SHOWN: usize = 10;

/// Annotations for GitHub Actions.
pub struct Github {
    /// Gives a file's path from the top of the repository, which is the only form that GitHub attaches.
    path_in_repository: Box<dyn Fn(&str) -> String + Send>,
    errors: usize,
    warnings: usize,
}

impl Github {
    /// A report that names each file as this function does.
    pub fn new(path_in_repository: impl Fn(&str) -> String + Send + 'static) -> Self {
        Self { path_in_repository: Box::new(path_in_repository), errors: 0, warnings: 0 }
    }

    /// Writes an annotation for each of a result's findings.
    pub fn add(&mut self, checked: &Checked, out: &mut impl Write) -> io::Result<()> {
        messages(checked).try_for_each(|finding| self.add_finding(&finding, out))
    }

    /// Writes one message as an annotation.
    pub fn add_finding(&mut self, finding: &Diagnostic, out: &mut impl Write) -> io::Result<()> {
        *(if finding.severity == Severity::Error { &mut self.errors } else { &mut self.warnings }) += 1;
        write_annotation(finding, finding.place.path().map(&self.path_in_repository), out)
    }

    /// Counts the annotations that GitHub will show only in the log, if there are any.
    pub fn finish(self, out: &mut impl Write) -> io::Result<()> {
        let hidden = [(self.errors, "more error"), (self.warnings, "more warning")];
        let hidden = hidden.into_iter().filter(|&(count, _)| count > MAX_SHOWN);
        let hidden = joined(hidden.map(|(count, noun)| counted(count - MAX_SHOWN, noun)), "and");
        if hidden.is_empty() {
            return Ok(());
        }
        writeln!(
            out,
            "::notice title=more findings::GitHub shows only {MAX_SHOWN} of each beside their lines; the log has {hidden}"
        )
    }
}

fn write_annotation(finding: &Diagnostic, path: Option<String>, out: &mut impl Write) -> io::Result<()> {
    let released::Diagnostic { severity, code, message, place, notes, help, .. } = finding.clone().into();
    let mut properties = Vec::new();
    if let Some(path) = &path {
        properties.push(format!("file={}", escape_property(path)));
    }
    if place.line > 0 {
        properties.push(format!("line={}", place.line));
    }
    if place.column > 0 {
        properties.push(format!("col={}", place.column));
    }
    properties.push(format!("title={code}"));

    let mut lines = vec![message];
    // The log shows the message alone, without the properties.
    if let Some(path) = path {
        let file = place.sheet().map_or_else(|| path.clone(), |sheet| format!("{path}[{sheet}]"));
        lines.push(format!("at {}", Place { file: Some(file.into()), ..place }));
    }
    lines.extend(notes.iter().map(|note| format!("note: {note}")));
    lines.extend(help.iter().map(|help| format!("help: {help}")));

    let level = if severity == Severity::Error { "error" } else { "warning" };
    writeln!(out, "::{level} {}::{}", properties.join(","), escape_message(&lines.join("\n")))
}

/// A newline would end the command, and let the user's text start another.
fn escape_message(text: &str) -> String {
    escape_controls_in_lines(text).replace('%', "%25").replace('\n', "%0A")
}

fn escape_property(text: &str) -> String {
    escape_message(text).replace(':', "%3A").replace(',', "%2C")
}

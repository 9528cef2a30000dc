//! Results as GitHub Actions workflow commands, which show each message beside its line.

use std::io::{self, Write};

use super::messages;
use crate::base::diagnostic::{Diagnostic, Severity};
use crate::base::escape::escape_controls_in_lines;
use crate::engine::released::diagnostic as released;
use crate::report::message::cell_name;
use crate::tools::validate::Checked;

/// Writes an annotation for each of a result's findings.
pub fn write_github(checked: &Checked, out: &mut impl Write) -> io::Result<()> {
    for finding in messages(checked) {
        write_annotation(&finding, out)?;
    }
    Ok(())
}

/// Writes one message as an annotation for GitHub Actions.
pub fn write_annotation(finding: &Diagnostic, out: &mut impl Write) -> io::Result<()> {
    let released::Diagnostic { severity, code, message, place, notes, help, .. } = finding.clone().into();
    let mut properties = Vec::new();
    if let Some(file) = &place.file {
        properties.push(format!("file={}", escape_property(file)));
    }
    if place.line > 0 {
        properties.push(format!("line={}", place.line));
    }
    if place.column > 0 {
        properties.push(format!("col={}", place.column));
    }
    properties.push(format!("title={code}"));

    let mut lines = vec![message];
    if let Some(cell) = place.cell {
        lines.push(format!("in cell {}", cell_name(cell)));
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

//! A diagnostic as compiler-style text and as JSON.

use std::fmt;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::ser::SerializeMap;

use crate::base::diagnostic::{self, Excerpt, Place, Severity};
use crate::base::escape::escape_controls;
use crate::engine::released::diagnostic::Diagnostic;

/// How much of a long line is shown on each side of the underlined words.
const CONTEXT_BYTES: usize = 400;

/// Stands in for the place. The renderer would count columns within the excerpt, which may be only part of a line.
const PLACE: &str = "PLACE";

/// The message as a compiler would print it, ending in a newline; `styled` adds ANSI colours.
pub fn render(diagnostic: &diagnostic::Diagnostic, styled: bool) -> String {
    render_worded(&diagnostic.clone().into(), styled)
}

fn render_worded(diagnostic: &Diagnostic, styled: bool) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Note => Level::NOTE,
    };
    let mut title = level.primary_title(escape_controls(&diagnostic.message));
    if diagnostic.severity == Severity::Warning {
        title = title.id(diagnostic.code);
    }
    let mut group = Group::with_title(title);
    let path = diagnostic.place.file.as_ref().map(|_| PLACE);
    if let (Some(path), None) = (path, &diagnostic.excerpt) {
        group = group.element(Origin::path(path));
    }
    if let Some(excerpt) = &diagnostic.excerpt {
        let (text, range) = shown_part(excerpt);
        let label = (!excerpt.label.is_empty()).then(|| escape_controls(&excerpt.label));
        let snippet = Snippet::source(text)
            .path(path)
            .line_start(diagnostic.place.line.max(1) as usize)
            .line_numbering(diagnostic.place.line > 0)
            .annotation(AnnotationKind::Primary.span(range).label(label));
        group = group.element(snippet);
    }
    let lines = |text: &String| text.lines().map(escape_controls).collect::<Vec<_>>().join("\n");
    group = group.elements(diagnostic.notes.iter().map(|note| Level::NOTE.message(lines(note))));
    group = group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(lines(help))));
    let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
    let rendered = renderer.render(&[group]);
    let mut text = String::new();
    for (index, line) in rendered.lines().enumerate() {
        // With no excerpt the renderer leaves no margin.
        let margin = if index > 0 && path.is_some() && diagnostic.excerpt.is_none() { " " } else { "" };
        match line.split_once(PLACE).filter(|_| index == 1) {
            Some((arrow, _)) => text.extend([margin, arrow, &escape_controls(&diagnostic.place.to_string()), "\n"]),
            None => text.extend([margin, line, "\n"]),
        }
    }
    text
}

/// The excerpt's text made harmless and cut to a readable length, and the underlined bytes within that.
fn shown_part(excerpt: &Excerpt) -> (String, std::ops::Range<usize>) {
    let text = &excerpt.text;
    let start = text.floor_char_boundary(excerpt.range.start);
    let end = text.ceil_char_boundary(excerpt.range.end.clamp(start, start + CONTEXT_BYTES));
    let before = escape_controls(&text[text.floor_char_boundary(start.saturating_sub(CONTEXT_BYTES))..start]);
    let marked = escape_controls(&text[start..end]);
    let after = escape_controls(&text[end..text.ceil_char_boundary(end + CONTEXT_BYTES)]);
    (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
}

/// A cell as a spreadsheet names it: row 4, column 3 is `C4`.
pub(crate) fn cell_name((row, mut column): (u32, u32)) -> String {
    let mut name = row.to_string();
    while column > 0 {
        name.insert(0, char::from(b'A' + ((column - 1) % 26) as u8));
        column = (column - 1) / 26;
    }
    name
}

/// `file:line:column` as far as they are known, and the cell in a spreadsheet.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.file.as_deref().unwrap_or("<input>"))?;
        match (self.line, self.column, self.cell) {
            (0, ..) => Ok(()),
            (line, _, Some(cell)) => write!(formatter, ":{line} (cell {})", cell_name(cell)),
            (line, 0, None) => write!(formatter, ":{line}"),
            (line, column, None) => write!(formatter, ":{line}:{column}"),
        }
    }
}

/// The compiler-style text, without colour.
impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(render_worded(self, false).trim_end())
    }
}

impl std::error::Error for Diagnostic {}

/// The compiler-style text, without colour.
impl fmt::Display for diagnostic::Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(render(self, false).trim_end())
    }
}

impl std::error::Error for diagnostic::Diagnostic {}

/// As [`parlor::Diagnostic`](crate::Diagnostic) is.
impl serde::Serialize for diagnostic::Diagnostic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Diagnostic::from(self.clone()).serialize(serializer)
    }
}

/// `severity`, `code` and `message`; then `file`, `line`, `column`, `cell`, `notes` and `help` where there are any.
impl serde::Serialize for Diagnostic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("severity", &self.severity)?;
        map.serialize_entry("code", self.code)?;
        map.serialize_entry("message", &self.message)?;
        if let Some(file) = &self.place.file {
            map.serialize_entry("file", file)?;
        }
        for (key, number) in [("line", self.place.line), ("column", self.place.column)] {
            if number > 0 {
                map.serialize_entry(key, &number)?;
            }
        }
        if let Some(cell) = self.place.cell {
            map.serialize_entry("cell", &cell_name(cell))?;
        }
        for (key, texts) in [("notes", &self.notes), ("help", &self.help)] {
            if !texts.is_empty() {
                map.serialize_entry(key, texts)?;
            }
        }
        map.end()
    }
}

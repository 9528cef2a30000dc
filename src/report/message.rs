//! A diagnostic as compiler-style text and as JSON.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::ser::SerializeMap;

use crate::base::diagnostic::{Diagnostic, Excerpt, Place, Severity};
pub use crate::base::escape::escape_controls;
use crate::engine::released::diagnostic as released;

/// The most of a long line that is shown before the underlined words, within them, and after them.
const MAX_PART_BYTES: usize = 400;

/// The path that the renderer is given, which is then replaced by the real place. Left to itself, the renderer would
/// count columns within the excerpt, which may be only part of a line.
const PLACEHOLDER: &str = "PLACE";

/// The message as a compiler would print it, ending in a newline; `styled` adds ANSI colours.
pub fn render(diagnostic: &Diagnostic, styled: bool) -> String {
    render_worded(&diagnostic.clone().into(), styled)
}

fn render_worded(diagnostic: &released::Diagnostic, styled: bool) -> String {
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
    let path = diagnostic.place.file.as_ref().map(|_| PLACEHOLDER);
    if let Some(excerpt) = &diagnostic.excerpt {
        let (text, range) = shown_part(excerpt);
        let label = if excerpt.label.is_empty() { None } else { Some(escape_controls(&excerpt.label)) };
        let snippet = Snippet::source(text)
            .path(path)
            .line_start(diagnostic.place.line.max(1) as usize)
            .line_numbering(diagnostic.place.line > 0)
            .annotation(AnnotationKind::Primary.span(range).label(label));
        group = group.element(snippet);
    } else if let Some(path) = path {
        group = group.element(Origin::path(path));
    }
    let lines = |text: &String| text.lines().map(escape_controls).collect::<Vec<_>>().join("\n");
    group = group.elements(diagnostic.notes.iter().map(|note| Level::NOTE.message(lines(note))));
    group = group.elements(diagnostic.help.iter().map(|help| Level::HELP.message(lines(help))));
    let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
    with_place(&renderer.render(&[group]), diagnostic)
}

/// Puts the real place in the second line of what the renderer gave.
fn with_place(rendered: &str, diagnostic: &released::Diagnostic) -> String {
    // The renderer indents the lines under the title only when there is an excerpt.
    let needs_margin = diagnostic.place.file.is_some() && diagnostic.excerpt.is_none();
    let mut text = String::new();
    for (index, line) in rendered.lines().enumerate() {
        if index > 0 && needs_margin {
            text.push(' ');
        }
        if index == 1
            && let Some((arrow, _)) = line.split_once(PLACEHOLDER)
        {
            text += arrow;
            text += &escape_controls(&diagnostic.place.to_string());
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}

/// The excerpt's text, escaped and cut to a readable length, and the underlined bytes within that.
fn shown_part(excerpt: &Excerpt) -> (String, Range<usize>) {
    let text = &excerpt.text;
    let start = text.floor_char_boundary(excerpt.range.start);
    let end = text.ceil_char_boundary(excerpt.range.end.clamp(start, start + MAX_PART_BYTES));
    let before = escape_controls(&text[text.floor_char_boundary(start.saturating_sub(MAX_PART_BYTES))..start]);
    let marked = escape_controls(&text[start..end]);
    let after = escape_controls(&text[end..text.ceil_char_boundary(end + MAX_PART_BYTES)]);
    (format!("{before}{marked}{after}"), before.len()..before.len() + marked.len())
}

/// `file:line:column` as far as they are known, and the cell in a spreadsheet.
impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.file.as_deref().unwrap_or("<input>"))?;
        match (self.line, self.column, self.cell_name()) {
            (0, ..) => Ok(()),
            (line, _, Some(cell)) => write!(formatter, ":{line} (cell {cell})"),
            (line, 0, None) => write!(formatter, ":{line}"),
            (line, column, None) => write!(formatter, ":{line}:{column}"),
        }
    }
}

/// The compiler-style text, without colour.
impl fmt::Display for released::Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(render_worded(self, false).trim_end())
    }
}

impl std::error::Error for released::Diagnostic {}

/// The compiler-style text, without colour.
impl fmt::Display for Diagnostic {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(render(self, false).trim_end())
    }
}

impl std::error::Error for Diagnostic {}

/// The same JSON as [`parlor::Diagnostic`](crate::Diagnostic) has.
impl serde::Serialize for Diagnostic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        released::Diagnostic::from(self.clone()).serialize(serializer)
    }
}

/// `severity`, `code` and `message`; then `file`, `sheet`, `line`, `column`, `cell`, `notes` and `help` where there are any.
impl serde::Serialize for released::Diagnostic {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        map.serialize_entry("severity", &self.severity)?;
        map.serialize_entry("code", self.code)?;
        map.serialize_entry("message", &self.message)?;
        for (key, name) in [("file", self.place.path()), ("sheet", self.place.sheet())] {
            if let Some(name) = name {
                map.serialize_entry(key, name)?;
            }
        }
        for (key, number) in [("line", self.place.line), ("column", self.place.column)] {
            if number > 0 {
                map.serialize_entry(key, &number)?;
            }
        }
        if let Some(cell) = self.place.cell_name() {
            map.serialize_entry("cell", &cell)?;
        }
        for (key, texts) in [("notes", &self.notes), ("help", &self.help)] {
            if !texts.is_empty() {
                map.serialize_entry(key, texts)?;
            }
        }
        map.end()
    }
}

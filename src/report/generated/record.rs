//! One generated puzzle in each format.

use std::io::{self, Write};
use std::sync::LazyLock;

use regex::Regex;
use serde_json::{Map, Value};

use super::Format;
use crate::base::escape::escape_controls;
use crate::family::generate::{Field, Written};
use crate::report::findings::csv_cell;
use crate::report::solution::plain;

/// A line of a record whose value, such as the code `NO`, PyYAML would take for a yes or no. Lines of longer texts are
/// indented further.
static LIKE_A_BOOLEAN: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?mi)^(  (?:- )?\w+: )(y|n|yes|no|on|off)$").expect("a fixed pattern"));

pub(super) struct Record {
    pub id: String,
    pub puzzle: Written,
    pub answer: Value,
    /// What follows the answer. The readers have no use for it.
    pub notes: Vec<Field>,
}

impl Record {
    pub fn write(self, format: Format, is_first: bool, out: &mut impl Write) -> io::Result<()> {
        match format {
            Format::Text => self.write_text(is_first, out),
            Format::Csv => self.write_row(is_first, out),
            Format::Yaml => {
                let yaml = serde_yaml::to_string(&[self.into_object()]).map_err(io::Error::other)?;
                out.write_all(LIKE_A_BOOLEAN.replace_all(&yaml, "$1'$2'").as_bytes())
            }
            Format::Jsonl => writeln!(out, "{}", serde_json::to_string(&self.into_object())?),
            Format::Json => {
                let before = if is_first { "[" } else { "," };
                write!(out, "{before}\n{}", serde_json::to_string(&self.into_object())?)
            }
        }
    }

    fn into_fields(self) -> Vec<Field> {
        let mut fields = vec![Field::new("id", self.id)];
        fields.extend(self.puzzle.settings);
        fields.extend(self.puzzle.content);
        fields.push(Field { text: Some(plain(&self.answer)), ..Field::new("answer", self.answer) });
        fields.extend(self.notes);
        fields
    }

    fn into_object(self) -> Map<String, Value> {
        self.into_fields().into_iter().map(|field| (field.key, field.value)).collect()
    }

    fn write_row(self, is_first: bool, out: &mut impl Write) -> io::Result<()> {
        let fields = self.into_fields();
        let mut table = csv::Writer::from_writer(Vec::new());
        if is_first {
            table.write_record(fields.iter().map(|field| csv_cell(&field.key)))?;
        }
        table.write_record(fields.iter().map(|field| csv_cell(&as_text(field))))?;
        out.write_all(&table.into_inner().map_err(io::Error::other)?)
    }

    fn write_text(&self, is_first: bool, out: &mut impl Write) -> io::Result<()> {
        if !is_first {
            writeln!(out, "{}", if self.puzzle.spans_paragraphs { "---" } else { "" })?;
        }
        writeln!(out, "id: {}", self.id)?;
        for setting in &self.puzzle.settings {
            writeln!(out, "{}: {}", setting.key, escape_controls(&as_text(setting)))?;
        }
        for line in &self.puzzle.lines {
            writeln!(out, "{}", escape_controls(line))?;
        }
        write_trimmed(out, "answer: ", &plain(&self.answer))?;
        // The notes are comments, since in a story a line with an unknown key would be taken for speech.
        for note in &self.notes {
            let text = as_text(note);
            if text.contains('\n') {
                writeln!(out, "# {}:", note.key)?;
                for line in text.lines() {
                    write_trimmed(out, "#   ", line)?;
                }
            } else {
                write_trimmed(out, &format!("# {}: ", note.key), &text)?;
            }
        }
        Ok(())
    }
}

/// Writes a line that does not end in a space, even if the text is empty.
fn write_trimmed(out: &mut impl Write, prefix: &str, text: &str) -> io::Result<()> {
    let line = format!("{prefix}{}", escape_controls(text));
    writeln!(out, "{}", line.trim_end())
}

/// A field's value without JSON's marks, and with a line for each item of a list.
pub(super) fn as_text(field: &Field) -> String {
    if let Some(text) = &field.text {
        return text.clone();
    }
    match &field.value {
        Value::Null => String::new(),
        Value::Array(items) => {
            let as_line = |item: &Value| if item.is_object() { item.to_string() } else { plain(item) };
            items.iter().map(as_line).collect::<Vec<_>>().join("\n")
        }
        value => plain(value),
    }
}

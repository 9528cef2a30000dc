//! Writes generated puzzles in the formats that `validate` reads.

use std::io::{self, Write};
use std::path::Path;

use serde_json::{Map, Value};

use crate::base::escape::escape_controls;
use crate::engine::puzzle::Body;
use crate::report::findings::formats::csv_cell;
use crate::report::solution::plain;
use crate::tools::generate::{Extras, Generated, Generator};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Format {
    /// As you would type them
    Text,
    /// A list
    Yaml,
    /// A row for each puzzle
    Csv,
    /// A JSON object on a line for each puzzle
    Jsonl,
    /// The same objects in one list
    Json,
}

impl Format {
    pub fn of_name(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_lowercase().as_str() {
            "yaml" | "yml" => Some(Self::Yaml),
            "csv" => Some(Self::Csv),
            "jsonl" | "ndjson" => Some(Self::Jsonl),
            "json" => Some(Self::Json),
            _ => None,
        }
    }
}

/// A puzzle or its twin, ready but for its id, which depends on the puzzles before it.
pub(super) struct Ready {
    record: Map<String, Value>,
    /// The puzzle as a text file has it.
    lines: Vec<String>,
    is_story: bool,
}

pub(super) struct Writer<'a> {
    pub generator: &'a Generator,
    pub format: Format,
    pub extras: Extras,
    pub twins: bool,
}

impl Writer<'_> {
    pub fn prepare(&self, generated: &Generated) -> Vec<Ready> {
        let ready = |generated: &Generated| Ready {
            record: self.generator.record(generated, "", self.extras),
            lines: self.generator.lines(generated),
            is_story: matches!(generated.puzzle.body, Body::Story { .. }),
        };
        [generated].into_iter().chain(generated.twin.as_deref()).map(ready).collect()
    }

    /// `number` counts from 1.
    pub fn write(&self, number: u64, pair: Vec<Ready>, out: &mut impl Write) -> io::Result<()> {
        for (mut ready, is_twin) in pair.into_iter().zip([false, true]) {
            let is_first = number == 1 && !is_twin;
            ready.record["id"] = if is_twin { format!("{number}-twin") } else { number.to_string() }.into();
            if self.twins && (is_twin || self.format == Format::Csv) {
                ready.record.insert("twin_of".into(), is_twin.then(|| number.to_string()).into());
            }
            let record = &ready.record;
            match self.format {
                Format::Text => write_text(&ready, is_first, out)?,
                Format::Yaml => {
                    out.write_all(serde_yaml::to_string(&[record]).map_err(io::Error::other)?.as_bytes())?
                }
                Format::Csv => write_row(&ready, is_first, out)?,
                Format::Jsonl => writeln!(out, "{}", serde_json::to_string(record)?)?,
                Format::Json => {
                    write!(out, "{}\n{}", if is_first { "[" } else { "," }, serde_json::to_string(record)?)?
                }
            }
        }
        Ok(())
    }

    /// Follows the last of one or more puzzles.
    pub fn end(&self, out: &mut impl Write) -> io::Result<()> {
        if self.format == Format::Json { out.write_all(b"\n]\n") } else { Ok(()) }
    }
}

/// A value on one line or several.
fn flat(key: &str, value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::Array(items) if key != "answer" => {
            let item = |item: &Value| if item.is_object() { item.to_string() } else { plain(item) };
            items.iter().map(item).collect::<Vec<_>>().join(if key == "tags" { ", " } else { "\n" })
        }
        _ => plain(value),
    }
}

fn write_text(ready: &Ready, is_first: bool, out: &mut impl Write) -> io::Result<()> {
    if !is_first {
        out.write_all(if ready.is_story { b"---\n" } else { b"\n" })?;
    }
    let mut fields = ready.record.iter().peekable();
    while let Some((key, value)) = fields.next_if(|(key, _)| *key != "answer") {
        if ["id", "scene", "symbols", "repeats"].contains(&key.as_str()) {
            writeln!(out, "{key}: {}", escape_controls(&plain(value)))?;
        }
    }
    ready.lines.iter().try_for_each(|line| writeln!(out, "{}", escape_controls(line)))?;
    for (key, value) in fields {
        // What the reader has no key for is a comment, since in a story it would be taken for speech.
        let mark = if key == "answer" { "" } else { "# " };
        let text = flat(key, value);
        if text.contains('\n') {
            writeln!(out, "# {key}:")?;
            text.lines()
                .try_for_each(|line| writeln!(out, "{}", format!("#   {}", escape_controls(line)).trim_end()))?;
        } else {
            writeln!(out, "{}", format!("{mark}{key}: {}", escape_controls(&text)).trim_end())?;
        }
    }
    Ok(())
}

fn write_row(ready: &Ready, is_first: bool, out: &mut impl Write) -> io::Result<()> {
    let mut table = csv::Writer::from_writer(Vec::new());
    if is_first {
        table.write_record(ready.record.keys().map(|key| csv_cell(key)))?;
    }
    let cell = |(key, value): (&String, &Value)| if key == "clues" { ready.lines.join("\n") } else { flat(key, value) };
    table.write_record(ready.record.iter().map(|field| csv_cell(&cell(field))))?;
    out.write_all(&table.into_inner().map_err(io::Error::other)?)
}

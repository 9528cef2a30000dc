//! A puzzle written down, so that its family's reader takes it back.

use serde_json::Value;

/// A puzzle's own part of a record, for every format.
#[derive(Clone, Default)]
pub(crate) struct Written {
    /// Fields that every format has. A text file gives each a line, above the puzzle.
    pub settings: Vec<Field>,
    /// The puzzle itself, for the formats that are made of fields.
    pub content: Vec<Field>,
    /// The puzzle itself, for a text file.
    pub lines: Vec<String>,
    /// A blank line does not end a puzzle of this kind, so a text file needs `---` between two.
    pub spans_paragraphs: bool,
}

#[derive(Clone)]
pub(crate) struct Field {
    pub key: String,
    pub value: Value,
    /// The value as plain text, as for a spreadsheet's cell, where the usual line for each item will not do.
    pub text: Option<String>,
}

impl Field {
    pub fn new(key: &str, value: impl Into<Value>) -> Self {
        Self { key: key.to_owned(), value: value.into(), text: None }
    }
}

//! The keys and values of one record, whatever format they came in.

use super::account::{Account, Reason, SetAside};
use super::keys::{Key, Keys, Numbered};
use super::{Dialect, Row, sentences};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::sorting::CompactSort;
use crate::base::yaml::{Node, Style, Value};

/// How many of a record's unknown keys are checked for slips.
const MAX_UNKNOWN_KEYS: usize = 64;

/// A record that no family has read yet.
pub(crate) struct Fields {
    pub place: Place,
    pub values: Vec<(Numbered, Node)>,
    /// Names that are no keys: the user's notes, or slips.
    pub unknown_keys: Vec<Text>,
    /// Notes under a name such as `blue (extra)`, each with that name. One that holds a statement is refused.
    pub notes_on_speakers: Vec<(Text, String)>,
    pub account: Account,
    pub diagnostics: Vec<Diagnostic>,
    /// Why the rest of the record was not read. Anything else that seems wrong with it may only follow from this.
    pub stopped_by: Option<Box<Diagnostic>>,
    pub row: Option<Row>,
    pub dialect: Option<Dialect>,
    /// It is a section's title, or a puzzle that has only a name so far.
    pub is_placeholder: bool,
}

impl Fields {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            values: Vec::with_capacity(6),
            unknown_keys: Vec::new(),
            notes_on_speakers: Vec::new(),
            account: Account::default(),
            dialect: None,
            diagnostics: Vec::new(),
            stopped_by: None,
            row: None,
            is_placeholder: false,
        }
    }

    pub fn set(&mut self, key: Numbered, value: Node) {
        self.values.push((key, value));
    }

    /// Sets aside a value under a key of the user's own.
    pub fn add_note(&mut self, name: Text, value: &str, keys: &Keys) {
        if !value.is_empty() {
            self.set_note_aside(&name, value, Reason::Key, keys);
        }
        if self.unknown_keys.len() < MAX_UNKNOWN_KEYS {
            self.unknown_keys.push(name);
        }
    }

    /// The same for a name that is not checked for slips, such as a heading that a whole table has.
    pub fn set_note_aside(&mut self, name: &Text, value: &str, reason: Reason, keys: &Keys) {
        self.account.set_aside.push(SetAside::labelled(&name.text, value, name.place.clone(), reason));
        if keys.speaker_in(&name.text).is_some() {
            self.notes_on_speakers.push((name.clone(), value.to_owned()));
        }
    }

    /// Puts `blue 1` before `blue 2`, wherever they were written.
    pub fn sort_by_number(&mut self) {
        if self.values.iter().any(|((_, number), _)| *number > 0) {
            self.values.compact_sort_by_key(|((_, number), _)| *number);
        }
    }

    /// Whether a key has a value that is not empty.
    pub fn has(&self, key: Key) -> bool {
        self.filled(key).next().is_some()
    }

    /// Whether someone says something in it. Beside that, words such as `text`, `grid` and `clue` are more likely to
    /// head the user's own notes than another puzzle.
    pub fn has_sentences(&self) -> bool {
        self.values.iter().any(|((key, _), node)| key.holds_sentences() && !is_empty(node))
    }

    /// The values of a key that are not empty.
    pub fn filled(&self, key: Key) -> impl Iterator<Item = &Node> {
        self.numbered(key).map(|(_, node)| node).filter(|node| !is_empty(node))
    }

    /// The values of a key, empty or not, each with the number after the key.
    pub fn numbered(&self, key: Key) -> impl Iterator<Item = (u32, &Node)> {
        self.values.iter().filter(move |((known, _), _)| *known == key).map(|((_, number), node)| (*number, node))
    }

    /// The value of a key that takes only one.
    pub fn single(&self, key: Key) -> Result<Option<&Node>, Diagnostic> {
        let mut values = self.filled(key);
        let Some(first) = values.next() else { return Ok(None) };
        match values.find(|other| other.as_str().is_none() || other.as_str() != first.as_str()) {
            None => Ok(Some(first)),
            Some(second) => Err(invalid(format!("this puzzle has a second `{}`", key.name), second)
                .help("keep one; if a new puzzle starts above it, put a line of `---` between them")),
        }
    }

    pub fn text(&self, key: Key) -> Result<Option<Text>, Diagnostic> {
        self.single(key)?.map(|node| scalar(node, key.name)).transpose()
    }

    /// The lines under a key, whether they are one text or a list.
    pub fn lines(&self, key: Key) -> Result<Vec<Text>, Diagnostic> {
        let mut lines = Vec::new();
        for item in self.filled(key).flat_map(Node::items) {
            lines.extend(sentences::lines(&written(item, key.name)?, item.style));
        }
        Ok(lines)
    }
}

fn is_empty(node: &Node) -> bool {
    match &node.value {
        Value::Null => true,
        Value::Scalar(text) => text.trim_start().is_empty() && node.style != Style::Tagged,
        Value::List(items) => items.is_empty(),
        Value::Map(_) => false,
    }
}

pub(crate) fn invalid(message: String, node: &Node) -> Diagnostic {
    Diagnostic::error("record", message).at(&node.place)
}

/// An error unless a value is text, and the text that its author typed.
pub(crate) fn check_written(node: &Node, key: &str) -> Result<(), Diagnostic> {
    let error = || invalid(format!("`{key}` needs text here, and has {}", node.kind()), node);
    match node.value {
        Value::Scalar(_) => node.mangled().map_or(Ok(()), Err),
        Value::Map(_) => Err(error().help("if the text holds `: `, put it in quotes")),
        Value::Null | Value::List(_) => Err(error()),
    }
}

/// A value's text, with its spaces.
fn written(node: &Node, key: &str) -> Result<Text, Diagnostic> {
    check_written(node, key).map(|()| node.text().unwrap_or_default())
}

/// A value's text, without the spaces around it.
pub(crate) fn scalar(node: &Node, key: &str) -> Result<Text, Diagnostic> {
    let text = written(node, key)?;
    let range = sentences::trimmed(&text.text, 0..text.text.len());
    Ok(if range.len() == text.text.len() { text } else { text.slice(range) })
}

/// A count. Spreadsheets may save 2 as `2.0`.
pub(crate) fn count(node: &Node, key: &str) -> Result<u32, Diagnostic> {
    let text = scalar(node, key)?.text;
    let digits = text.strip_suffix(".0").unwrap_or(&text);
    digits.parse().map_err(|_| invalid(format!("`{key}` needs a whole number, and has \"{text}\""), node))
}

/// A value on one line, as far as a list of what was set aside shows it.
pub(crate) fn outline(node: &Node) -> String {
    const MAX_ITEMS: usize = 8;
    let items: Vec<_> = match &node.value {
        Value::Null => Vec::new(),
        Value::Scalar(text) => vec![text.trim().to_owned()],
        Value::List(items) => items.iter().take(MAX_ITEMS).map(outline).collect(),
        Value::Map(entries) => entries
            .iter()
            .take(MAX_ITEMS)
            .map(|(name, value)| format!("{}: {}", outline(name), outline(value)))
            .collect(),
    };
    items.join("; ")
}

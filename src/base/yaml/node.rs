//! A YAML value that knows its place.

use serde::{Deserialize, Serialize};

use crate::base::diagnostic::{Diagnostic, Place, Text};

/// A value and where its content starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Node {
    pub place: Place,
    pub value: Value,
    pub style: Style,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Value {
    Null,
    /// As written: `042` and `true` are text.
    Scalar(String),
    List(Vec<Node>),
    /// In order, with repeated keys kept.
    Map(Vec<(Node, Node)>),
}

/// How a scalar was written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Style {
    Inline,
    /// Each line of the text is a line of the file.
    Block,
    /// Unquoted, and followed by something like `#3`, which YAML drops as a comment.
    CutShort,
    /// In double quotes, with backslash escapes.
    Escaped,
    /// After a tag such as `!person`, which YAML drops.
    Tagged,
    /// As a number in a workbook, which keeps no leading zeros.
    Number,
}

impl Node {
    pub fn new(place: Place, value: Value) -> Self {
        Self { place, value, style: Style::Inline }
    }

    pub fn as_str(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar(text) => Some(text),
            _ => None,
        }
    }

    pub fn is_map(&self) -> bool {
        matches!(self.value, Value::Map(_))
    }

    /// The first value under a key, if this is a map.
    pub fn get(&self, key: &str) -> Option<&Node> {
        let Value::Map(entries) = &self.value else { return None };
        entries.iter().find(|(name, _)| name.as_str() == Some(key)).map(|(_, value)| value)
    }

    /// A scalar with its place.
    pub fn text(&self) -> Option<Text> {
        self.as_str().map(|text| Text { text: text.to_owned(), place: self.place.clone() })
    }

    /// The items of a list. Null has none, and anything else is its own only item.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::Null => &[],
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// What sort of value this is, for a message.
    pub fn kind(&self) -> &'static str {
        match self.value {
            Value::Null => "nothing",
            Value::Scalar(_) => "text",
            Value::List(_) => "a list",
            Value::Map(_) => "a map of keys and values",
        }
    }

    /// An error if YAML has probably changed what the author typed.
    pub fn mangled(&self) -> Option<Diagnostic> {
        let is_stray = |character: char| character.is_control() && !matches!(character, '\n' | '\t' | '\r');
        let text = self.as_str()?;
        let (message, range, label) = match self.style {
            Style::CutShort => {
                let last = text.char_indices().next_back()?.0;
                ("YAML drops the rest of this text, because ` #` starts a comment", last..text.len(), "it ends here")
            }
            Style::Escaped => {
                let (start, stray) = text.char_indices().find(|&(_, character)| is_stray(character))?;
                let message = "YAML turns a backslash in double quotes into a control character";
                (message, start..start + stray.len_utf8(), "this was an escape such as \\b")
            }
            Style::Tagged => ("YAML takes a leading `!` for a tag", 0..text.len(), "this is what is left"),
            Style::Inline | Style::Block | Style::Number => return None,
        };
        Some(Diagnostic::error("yaml", message).pointing(&self.text()?, range, label).help("put it in single quotes"))
    }
}

impl From<Text> for Node {
    fn from(text: Text) -> Self {
        Self::new(text.place, Value::Scalar(text.text))
    }
}

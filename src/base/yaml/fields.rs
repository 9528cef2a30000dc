//! Takes the fields out of a user's YAML, reporting each problem and going on.
//!
//! A [`Record`] declares the keys of one kind of map. The checks here and the JSON Schema are both made from it.

use std::borrow::Cow;

use super::Node;
use crate::base::diagnostic::{Diagnostic, Place, Text};

/// Only so many keys of a map are checked, so that a wrong file does not give thousands of messages.
const MAX_CHECKED_KEYS: usize = 100;

/// A kind of map whose keys are fixed.
pub(crate) struct Record {
    /// What messages call it, such as "a phrase".
    pub what: &'static str,
    pub keys: &'static [Key],
}

pub(crate) struct Key {
    pub name: &'static str,
    pub holds: Holds,
    /// What an editor shows for it.
    pub about: &'static str,
    pub is_required: bool,
}

impl Key {
    pub const fn optional(name: &'static str, holds: Holds, about: &'static str) -> Self {
        Self { name, holds, about, is_required: false }
    }

    pub const fn required(name: &'static str, holds: Holds, about: &'static str) -> Self {
        Self { name, holds, about, is_required: true }
    }
}

/// What may be written under a key.
pub(crate) enum Holds {
    Text,
    /// One text, or a list of them.
    Texts,
    Flag,
    WholeNumber,
    /// The version of the file's format, which is 1.
    Version,
    /// A map from text to text.
    Pairs,
    TextOrPairs,
    /// A list of groups of texts.
    Groups,
    /// A map from text to a list of groups, with what each group is.
    NamedGroups(&'static str),
    Record(&'static Record),
    Records(&'static Record),
    TextsOrRecords(&'static Record),
    /// Several shapes, which its loader checks.
    Any,
}

/// A map whose keys have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a> {
    node: &'a Node,
    record: &'static Record,
}

impl<'a> Fields<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        debug_assert!(self.record.keys.iter().any(|known| known.name == key), "`{key}` is not declared");
        self.node.get(key)
    }

    pub fn items(self, key: &str) -> &'a [Node] {
        self.get(key).map_or(&[], Node::items)
    }
}

/// Something wrong with a field. `found` is a [`Node::kind`].
pub(crate) enum Problem<'a> {
    NotAMap {
        what: &'a str,
        found: &'a str,
    },
    NotText {
        found: &'a str,
    },
    NotAFlag,
    UnknownKey {
        record: &'a Record,
        written: &'a str,
    },
    RepeatedKey(&'a str),
    MissingKey(&'a str),
    /// YAML has probably changed what the author typed.
    Mangled(Diagnostic),
}

/// Loads fields. Each kind of file implements this to put the problems in its own words.
///
/// A method that takes an `Option` gives nothing for `None`, and reports nothing: most keys may be left out.
pub(crate) trait FieldLoader {
    fn report(&mut self, place: &Place, problem: Problem);

    /// The declared name that a key stands for, in a file that allows other spellings.
    fn key_name(written: &str) -> Cow<'_, str> {
        Cow::Borrowed(written)
    }

    /// The name of the record's key that the node spells.
    fn known_key(&mut self, key: &Node, record: &Record) -> Option<&'static str> {
        let written = key.as_str().unwrap_or("");
        let name = Self::key_name(written);
        let known = record.keys.iter().find(|known| known.name == name);
        if known.is_none() {
            self.report(&key.place, Problem::UnknownKey { record, written });
        }
        known.map(|known| known.name)
    }

    /// Checks that a map has only the record's keys, and each of them once.
    fn fields<'a>(&mut self, node: &'a Node, record: &'static Record) -> Fields<'a> {
        let mut seen = Vec::new();
        for (key, _) in self.entries(Some(node), record.what).iter().take(MAX_CHECKED_KEYS) {
            let Some(name) = self.known_key(key, record) else { continue };
            if seen.contains(&name) {
                self.report(&key.place, Problem::RepeatedKey(name));
            }
            seen.push(name);
        }
        Fields { node, record }
    }

    /// The keys and values of any map.
    fn entries<'a>(&mut self, node: Option<&'a Node>, what: &str) -> &'a [(Node, Node)] {
        let Some(node) = node else { return &[] };
        match &node.value {
            super::Value::Map(entries) => entries,
            super::Value::Null => &[],
            _ => {
                self.report(&node.place, Problem::NotAMap { what, found: node.kind() });
                &[]
            }
        }
    }

    /// A map from text to text.
    fn pairs(&mut self, node: Option<&Node>, what: &str) -> Vec<(Text, Text)> {
        let mut pairs = Vec::new();
        for (key, value) in self.entries(node, what) {
            if let (Some(key), Some(value)) = (self.text(Some(key)), self.text(Some(value))) {
                pairs.push((key, value));
            }
        }
        pairs
    }

    fn text(&mut self, node: Option<&Node>) -> Option<Text> {
        let node = node?;
        if let Some(diagnostic) = node.mangled() {
            self.report(&node.place, Problem::Mangled(diagnostic));
        }
        if node.as_str().is_none() {
            self.report(&node.place, Problem::NotText { found: node.kind() });
        }
        node.text()
    }

    fn string(&mut self, node: Option<&Node>) -> Option<String> {
        self.text(node).map(|text| text.text)
    }

    fn texts(&mut self, nodes: &[Node]) -> Vec<Text> {
        nodes.iter().filter_map(|node| self.text(Some(node))).collect()
    }

    fn strings(&mut self, nodes: &[Node]) -> Vec<String> {
        nodes.iter().filter_map(|node| self.string(Some(node))).collect()
    }

    /// The text under a key that must be there.
    fn required(&mut self, fields: Fields, key: &str) -> Option<Text> {
        debug_assert!(fields.record.keys.iter().any(|known| known.name == key && known.is_required));
        // Something that is not a map has been reported already.
        if fields.get(key).is_none() && fields.node.is_map() {
            self.report(&fields.node.place, Problem::MissingKey(key));
        }
        self.text(fields.get(key))
    }

    /// False when it is left out.
    fn flag(&mut self, node: Option<&Node>) -> bool {
        let Some(text) = self.text(node) else { return false };
        if text.text != "true" && text.text != "false" {
            self.report(&text.place, Problem::NotAFlag);
        }
        text.text == "true"
    }
}

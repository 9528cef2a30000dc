//! Takes values out of a phrasebook's YAML, noting each fault and going on.

use crate::base::diagnostic::{Diagnostic, Place, Text, nearest};
use crate::base::yaml::{Node, Value};
use crate::language::meaning::Mistake;

/// The faults found so far.
#[derive(Default)]
pub(crate) struct Faults(pub Vec<Diagnostic>);

/// A map whose keys have been checked.
#[derive(Clone, Copy)]
pub(crate) struct Fields<'a>(&'a [(Node, Node)]);

impl<'a> Fields<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.0.iter().find(|entry| entry.0.as_str() == Some(key)).map(|entry| &entry.1)
    }

    pub fn items(self, key: &str) -> &'a [Node] {
        self.get(key).map_or(&[], Node::items)
    }
}

impl Faults {
    pub fn add(&mut self, place: &Place, message: impl Into<String>) {
        self.0.push(Diagnostic::error("phrasebook", message).at(place));
    }

    /// A fault at a byte of a pattern or term.
    pub fn add_within(&mut self, text: &Text, mistake: Mistake) {
        let start = text.text.floor_char_boundary(mistake.offset);
        let end = text.text.ceil_char_boundary(start + 1);
        self.0.push(Diagnostic::error("phrasebook", mistake.message).pointing(text, start..end, ""));
    }

    pub fn fields<'a>(&mut self, node: &'a Node, what: &str, keys: &[&str]) -> Fields<'a> {
        let entries = self.entries(Some(node), what);
        for (index, (key, _)) in entries.iter().enumerate().take(100) {
            let name = key.as_str().unwrap_or("");
            if !keys.contains(&name) {
                self.add(&key.place, unknown(&format!("key of {what}"), name, keys.iter().copied()));
            } else if entries[..index].iter().any(|earlier| earlier.0.as_str() == Some(name)) {
                self.add(
                    &key.place,
                    format!("`{name}` is given twice; join the two, or start the next entry with `- `"),
                );
            }
        }
        Fields(entries)
    }

    pub fn entries<'a>(&mut self, node: Option<&'a Node>, what: &str) -> &'a [(Node, Node)] {
        match node {
            Some(Node { value: Value::Map(entries), .. }) => return entries,
            None | Some(Node { value: Value::Null, .. }) => {}
            Some(other) => {
                self.add(&other.place, format!("{what} is written as `key: value` lines, but this is {}", other.kind()))
            }
        }
        &[]
    }

    /// A map from text to text.
    pub fn pairs(&mut self, node: Option<&Node>, what: &str) -> Vec<(Text, Text)> {
        let entries = self.entries(node, what);
        entries.iter().filter_map(|(key, value)| self.text(Some(key)).zip(self.text(Some(value)))).collect()
    }

    pub fn text(&mut self, node: Option<&Node>) -> Option<Text> {
        let node = node?;
        self.0.extend(node.mangled());
        if node.as_str().is_none() {
            self.add(
                &node.place,
                format!("expected text, but YAML reads this as {}; put it in 'single quotes'", node.kind()),
            );
        }
        node.text()
    }

    pub fn string(&mut self, node: Option<&Node>) -> Option<String> {
        self.text(node).map(|text| text.text)
    }

    pub fn texts(&mut self, nodes: &[Node]) -> Vec<Text> {
        nodes.iter().filter_map(|node| self.text(Some(node))).collect()
    }

    pub fn strings(&mut self, nodes: &[Node]) -> Vec<String> {
        self.texts(nodes).into_iter().map(|text| text.text).collect()
    }

    pub fn required(&mut self, fields: Fields, key: &str, owner: &Node) -> Option<Text> {
        if fields.get(key).is_none() && matches!(owner.value, Value::Map(_)) {
            self.add(&owner.place, format!("this entry needs `{key}`"));
        }
        self.text(fields.get(key))
    }

    pub fn flag(&mut self, node: Option<&Node>) -> bool {
        let Some(text) = self.text(node) else { return false };
        text.text.parse().unwrap_or_else(|_| {
            self.add(&text.place, "expected `true` or `false`");
            false
        })
    }
}

/// "No such thing", with the nearest name or else all of them.
pub(crate) fn unknown<'a>(what: &str, name: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    match nearest(name, known.clone()) {
        Some(near) => format!("`{name}` is no {what}; did you mean `{near}`?"),
        None => format!("`{name}` is no {what}; the choices are: {}", known.collect::<Vec<_>>().join(", ")),
    }
}

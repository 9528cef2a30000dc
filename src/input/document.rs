//! Finds the records in YAML documents.

use std::collections::BTreeMap;

use super::account::{Reason, SetAside};
use super::fields::{Fields, outline};
use super::format::is_fence;
use super::keys::{Key, Keys};
use super::words::WORDS;
use super::{Item, Part};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::yaml::{self, Node, Value};

/// A value that stands where a puzzle may, and the name that it stands under.
struct Entry {
    name: Option<Node>,
    node: Node,
}

pub(super) fn parts<'a>(
    text: &str,
    file: &Place,
    keys: Keys<'a>,
) -> Result<impl Iterator<Item = Part> + use<'a>, Diagnostic> {
    // Text pasted from a web page has fences around it and no-break spaces in it, which YAML does not take for spaces.
    let tidy = |line| if is_fence(line) { "\n" } else { line };
    let text = text.split_inclusive('\n').map(tidy).collect::<String>().replace('\u{a0}', " ");
    let mut found = Vec::new();
    let key_name = |name: &str| match keys.find(name) {
        Some((key, number)) => format!("{} {number}", keys.name(key)),
        None => name.to_owned(),
    };
    for document in yaml::load(file.file.as_ref(), &text, &key_name)? {
        gather(None, document, &keys, &mut found);
    }
    // An alias brings the places of its anchor's keys with it.
    let mut uses = BTreeMap::<_, usize>::new();
    if text.contains("<<") {
        for (name, _) in found.iter().flat_map(|entry| entries(&entry.node)) {
            *uses.entry((name.place.line, name.place.column)).or_default() += 1;
        }
    }
    Ok(found.into_iter().map(move |Entry { name, node }| {
        let is_merged =
            |(key, _): &(Node, Node)| uses.get(&(key.place.line, key.place.column)).is_some_and(|&uses| uses > 1);
        match name.as_ref().and_then(Node::text) {
            Some(label) if !is_meant_as_puzzle(&label.text, &node, entries(&node).iter().all(is_merged), &keys) => {
                Part::Aside(SetAside::labelled(&label.text, &outline(&node), label.place, Reason::Key))
            }
            _ => Part::Item(item(name, node, &keys)),
        }
    }))
}

/// Whether what stands under a name, beside puzzles, is one too. It may be a title, or what the puzzles share.
fn is_meant_as_puzzle(name: &str, node: &Node, is_merged: bool, keys: &Keys) -> bool {
    if !node.is_map() {
        let is_keyed =
            |line: &str| line.split_once(':').is_some_and(|(name, _)| keys.key(name).is_some_and(Key::is_body));
        return node.items().iter().filter_map(Node::as_str).flat_map(str::lines).any(is_keyed);
    }
    let found: Vec<_> = entries(node).iter().filter_map(|(name, _)| key_of(name, keys)).collect();
    let has_other_body = found.iter().any(|key| key.is_body() && !key.holds_sentences());
    let is_whole = has_other_body || keys.speakers().all(|(_, key)| found.contains(&key));
    let is_template = || WORDS.templates.has(name.trim_start_matches(['.', '_']).trim_start_matches("x-"));
    if is_whole { name != "defaults" } else { !is_merged && !is_template() }
}

/// Collects the records under a node: itself, the items of a list, or puzzles and lists of them under names.
fn gather(name: Option<Node>, node: Node, keys: &Keys, found: &mut Vec<Entry>) {
    match node.value {
        Value::Null => {}
        // A phrasebook or scene file that is kept among the puzzles.
        Value::Map(entries)
            if entries.iter().any(|(name, _)| name.as_str() == Some("phrases")) && !has_body(&entries, keys) => {}
        Value::List(items)
            if items.len() > 1
                && items.iter().any(|item| is_one_speaker(item, keys))
                && items.iter().all(|item| entries(item).len() == 1) =>
        {
            let entries = items.iter().flat_map(entries).cloned().collect();
            found.push(Entry { name, node: Node::new(node.place, Value::Map(entries)) });
        }
        Value::List(items) if name.is_none() || items.iter().any(Node::is_map) => {
            items.into_iter().for_each(|item| gather(None, item, keys, found));
        }
        Value::Map(entries) if is_collection(&entries, keys) => {
            entries.into_iter().for_each(|(name, value)| gather(Some(name), value, keys, found));
        }
        _ => found.push(Entry { name, node }),
    }
}

fn entries(node: &Node) -> &[(Node, Node)] {
    match &node.value {
        Value::Map(entries) => entries,
        _ => &[],
    }
}

fn key_of(name: &Node, keys: &Keys) -> Option<Key> {
    keys.key(name.as_str()?)
}

/// An item such as `- blue: This box is empty`, which is a bullet and not a whole puzzle.
fn is_one_speaker(item: &Node, keys: &Keys) -> bool {
    matches!(entries(item), [(name, _)] if key_of(name, keys).is_some_and(Key::holds_sentences))
}

fn has_body(entries: &[(Node, Node)], keys: &Keys) -> bool {
    entries.iter().any(|(name, _)| key_of(name, keys).is_some_and(Key::is_body))
}

/// Whether a map is no puzzle itself, but has puzzles somewhere under its keys.
fn is_collection(pairs: &[(Node, Node)], keys: &Keys) -> bool {
    let holds_puzzles = |item| has_body(entries(item), keys) || is_collection(entries(item), keys);
    let is_part_of_a_puzzle = |key: Key| key.is_body() || key == Key::ANSWER;
    !pairs.iter().any(|(name, _)| key_of(name, keys).is_some_and(is_part_of_a_puzzle))
        && pairs.iter().flat_map(|(_, value)| value.items()).any(holds_puzzles)
}

fn item(name: Option<Node>, node: Node, keys: &Keys) -> Item {
    let kind = node.kind();
    let Value::Map(entries) = node.value else {
        let error = not_a_record(kind, keys).at(&node.place);
        return Item::Broken(match name.as_ref().and_then(Node::as_str) {
            Some(name) => {
                error.note(format!("it stands under \"{name}\"; a `|` after a name makes text of all below it"))
            }
            None => error,
        });
    };
    let mut fields = Fields::new(node.place);
    for (name, value) in entries {
        let Value::Scalar(text) = name.value else { continue };
        match keys.find(&text) {
            Some(key) => fields.set(key, value),
            None => fields.add_note(Text { text, place: name.place }, &outline(&value), keys),
        }
    }
    if let Some(name) = name.filter(|_| !fields.has(Key::ID)) {
        fields.set((Key::ID, 0), name);
    }
    Item::Fields(fields)
}

pub(super) fn not_a_record(kind: &str, keys: &Keys) -> Diagnostic {
    Diagnostic::error("no-puzzle", format!("a puzzle is a map of keys and values, and this is {kind}"))
        .help(format!("give it the keys {}, each followed by `: `", keys.speaker_names()))
}

//! Finds the records in YAML documents.

use super::fields::Fields;
use super::format::is_fence;
use super::keys::{Key, Keys};
use super::{Item, Items};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::yaml::{self, Node, Value};

pub(super) fn items<'a>(text: &str, file: &Place, keys: Keys<'a>) -> Result<Items<'a>, Diagnostic> {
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
    Ok(Box::new(found.into_iter().map(move |(name, node)| item(name, node, &keys))))
}

/// Collects the records under a node: itself, the items of a list, or puzzles and lists of them under names.
fn gather(name: Option<Node>, node: Node, keys: &Keys, found: &mut Vec<(Option<Node>, Node)>) {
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
            found.push((name, Node::new(node.place, Value::Map(entries))));
        }
        Value::List(items) => items.into_iter().for_each(|item| gather(None, item, keys, found)),
        Value::Map(entries) if is_collection(&entries, keys) => {
            for (name, value) in entries {
                if value.items().iter().any(|item| matches!(item.value, Value::Map(_))) {
                    gather(Some(name), value, keys, found);
                }
            }
        }
        _ => found.push((name, node)),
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
    let Value::Map(entries) = node.value else { return Item::Broken(not_a_record(kind, keys).at(&node.place)) };
    let mut fields = Fields::new(node.place);
    for (name, value) in entries {
        let Value::Scalar(text) = name.value else { continue };
        match keys.find(&text) {
            Some(key) => fields.set(key, value),
            None => fields.add_unknown_key(Text { text, place: name.place }),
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

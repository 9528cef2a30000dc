//! Finds the records in YAML documents.

use super::draft::Draft;
use super::format::is_fence;
use super::keys::Key;
use super::{Options, Record, Records};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::yaml::{self, Node, Value};

pub(super) fn records<'a>(text: &str, file: &Place, options: &'a Options) -> Result<Records<'a>, Diagnostic> {
    // Text pasted from a web page has fences around it and no-break spaces in it, which YAML does not take for spaces.
    let tidy = |line| if is_fence(line) { "\n" } else { line };
    let text = text.split_inclusive('\n').map(tidy).collect::<String>().replace('\u{a0}', " ");
    let mut found = Vec::new();
    let key_name = |name: &str| match options.key(name) {
        Some((key, number)) => format!("{} {number}", key.name(options)),
        None => name.to_owned(),
    };
    for document in yaml::load(file.file.as_ref(), &text, &key_name)? {
        gather(None, document, options, &mut found);
    }
    Ok(Box::new(found.into_iter().map(|(name, node)| record(name, node, options))))
}

/// Collects the records under a node: itself, the items of a list, or puzzles and lists of them under names.
fn gather(name: Option<Node>, node: Node, options: &Options, found: &mut Vec<(Option<Node>, Node)>) {
    match node.value {
        Value::Null => {}
        // A phrasebook or scene file that is kept among the puzzles.
        Value::Map(entries)
            if entries.iter().any(|(name, _)| name.as_str() == Some("phrases")) && !has_body(&entries, options) => {}
        Value::List(items)
            if items.len() > 1
                && items.iter().any(|item| is_one_box(item, options))
                && items.iter().all(|item| entries(item).len() == 1) =>
        {
            let entries = items.iter().flat_map(entries).cloned().collect();
            found.push((name, Node::new(node.place, Value::Map(entries))));
        }
        Value::List(items) => items.into_iter().for_each(|item| gather(None, item, options, found)),
        Value::Map(entries) if is_collection(&entries, options) => {
            for (name, value) in entries {
                if value.items().iter().any(|item| matches!(item.value, Value::Map(_))) {
                    gather(Some(name), value, options, found);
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

fn key_of(name: &Node, options: &Options) -> Option<Key> {
    options.key(name.as_str()?).map(|(key, _)| key)
}

/// An item such as `- blue: This box is empty`, which is a bullet and not a whole puzzle.
fn is_one_box(item: &Node, options: &Options) -> bool {
    matches!(entries(item), [(name, _)] if matches!(key_of(name, options), Some(Key::Box(_))))
}

fn has_body(entries: &[(Node, Node)], options: &Options) -> bool {
    entries.iter().any(|(name, _)| key_of(name, options).is_some_and(Key::is_body))
}

/// Whether a map is no puzzle itself, but has puzzles somewhere under its keys.
fn is_collection(pairs: &[(Node, Node)], options: &Options) -> bool {
    let holds_puzzles = |item| has_body(entries(item), options) || is_collection(entries(item), options);
    let is_part_of_a_puzzle = |key: Key| key.is_body() || key == Key::Answer;
    !pairs.iter().any(|(name, _)| key_of(name, options).is_some_and(is_part_of_a_puzzle))
        && pairs.iter().flat_map(|(_, value)| value.items()).any(holds_puzzles)
}

fn record(name: Option<Node>, node: Node, options: &Options) -> Record {
    let kind = node.kind();
    let Value::Map(entries) = node.value else { return Record::broken(not_a_record(kind, options).at(&node.place)) };
    let mut draft = Draft::new(node.place, options);
    for (name, value) in entries {
        let Value::Scalar(text) = name.value else { continue };
        match options.key(&text) {
            Some(key) => draft.set(key, value),
            None => draft.stranger(Text { text, place: name.place }),
        }
    }
    if let Some(name) = name.filter(|_| !draft.has(Key::Id)) {
        draft.set((Key::Id, 0), name);
    }
    draft.finish()
}

pub(super) fn not_a_record(kind: &str, options: &Options) -> Diagnostic {
    Diagnostic::error("no-puzzle", format!("a puzzle is a map of keys and values, and this is {kind}"))
        .help(format!("give it the keys {}, each followed by `: `", options.boxes.join(", ")))
}

//! Applies `<<: *defaults`.

use rustc_hash::FxHashSet;

use super::{Node, Value};
use crate::base::diagnostic::Diagnostic;

/// Gives one spelling for all the spellings of a key, such as `blue` and `Blue box`.
pub(crate) type KeyName<'a> = &'a dyn Fn(&str) -> String;

/// A map's own keys win over those that it takes from others, and an earlier source wins over a later one.
pub(super) fn merged(mut entries: Vec<(Node, Node)>, key_name: KeyName) -> Result<Vec<(Node, Node)>, Diagnostic> {
    let sources: Vec<_> = entries.extract_if(.., |(key, _)| key.as_str() == Some("<<")).collect();
    if sources.is_empty() {
        return Ok(entries);
    }
    let name = |(key, _): &(Node, Node)| key.as_str().map(key_name);
    let mut taken: FxHashSet<_> = entries.iter().map(name).collect();
    for (key, maps) in &sources {
        for source in maps.items() {
            let Value::Map(defaults) = &source.value else {
                let error =
                    Diagnostic::error("yaml", format!("`<<` takes the keys of a map, and has {}", source.kind()));
                return Err(error.at(&key.place).help("put `&name` before a map, and write `<<: *name`"));
            };
            // A source may repeat a key, as for a box's second statement, so its keys count as taken only afterwards.
            entries.extend(defaults.iter().filter(|entry| !taken.contains(&name(entry))).cloned());
            taken.extend(defaults.iter().map(name));
        }
    }
    Ok(entries)
}

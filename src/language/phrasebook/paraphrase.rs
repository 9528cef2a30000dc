//! What phrases say of their own meaning, in `plain` and `note`, under the readings in force.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::Phrasebook;
use super::chart::Tree;
use super::fields::{Faults, unknown};
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;

/// A `plain` may use a slot twice, and so double at each level. Past this many bytes the words are left as written.
const MAX_PLAIN_BYTES: usize = 10_000;

/// A text for the default readings, and texts for other values of them.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct ByReading {
    default: Option<String>,
    others: Vec<Alternative>,
}

/// The text for one value of one reading, which are given by their indices.
#[derive(Serialize, Deserialize)]
struct Alternative {
    reading: usize,
    value: u8,
    text: String,
}

impl ByReading {
    /// `changed` has a bit for each reading that gives the phrase another meaning than its default one.
    fn text(&self, changed: u64, chosen: &[u8]) -> Option<&str> {
        for Alternative { reading, value, text } in &self.others {
            let is_in_force = chosen.get(*reading).unwrap_or(&0) == value;
            // It was written for this one change, and may be wrong if another reading has changed too.
            if is_in_force && changed & !(1 << reading) == 0 {
                return Some(text);
            }
        }
        if changed == 0 { self.default.as_deref() } else { None }
    }
}

/// The paraphrase of a tree, and those of its slots.
struct Reworded {
    words: String,
    slots: Vec<Reworded>,
}

impl Phrasebook {
    /// Reads a text, or a map of texts under `default` and keys such as `number=at-least`.
    pub(super) fn read_by_reading(&self, node: Option<&Node>, faults: &mut Faults) -> ByReading {
        if !node.is_some_and(Node::is_map) {
            return ByReading { default: faults.string(node), others: Vec::new() };
        }
        let mut choices = Vec::new();
        for (index, reading) in self.language.readings.iter().enumerate() {
            for (value, name) in reading.values.iter().enumerate() {
                choices.push((format!("{}={name}", reading.name), index, value as u8));
            }
        }
        let mut texts = ByReading::default();
        for (key, text) in faults.pairs(node, "a text for each reading") {
            if key.text == "default" {
                texts.default = Some(text.text);
            } else if let Some((_, reading, value)) = choices.iter().find(|(name, ..)| *name == key.text) {
                texts.others.push(Alternative { reading: *reading, value: *value, text: text.text });
            } else {
                let names = choices.iter().map(|(name, ..)| name.as_str());
                faults.add(&key.place, unknown("reading", &key.text, std::iter::once("default").chain(names)));
            }
        }
        texts
    }

    /// The note of the phrase at the top of a tree, if it has one that holds under the chosen readings.
    pub fn note(&self, tree: &Tree, chosen: &[u8]) -> Option<&str> {
        let id = tree.phrase_id()?;
        self.phrases[id].note.text(self.changed_readings(tree, chosen), chosen)
    }

    /// The sentence in its own words, but for the phrases that put their meaning more plainly.
    pub fn paraphrase(&self, tree: &Tree, text: &str, chosen: &[u8]) -> String {
        self.reworded(tree, text, chosen).words
    }

    fn reworded(&self, tree: &Tree, text: &str, chosen: &[u8]) -> Reworded {
        let slots: Vec<_> = tree.children.iter().map(|child| self.reworded(child, text, chosen)).collect();
        let changed = self.changed_readings(tree, chosen);
        let plain = tree.phrase_id().and_then(|id| self.phrases[id].plain.text(changed, chosen));
        let words = match plain {
            Some(plain) => self.filled_in(plain, tree, &slots),
            None if changed == 0 => around_slots(tree, text, &slots),
            // The reading may have changed what the slots mean too, as from "at least one box" to every box.
            None => None,
        };
        Reworded { words: words.unwrap_or_else(|| own_words(tree, text, tree.written.clone())), slots }
    }

    /// A bit for each reading that the tree's own phrase depends on and that does not have its default value.
    fn changed_readings(&self, tree: &Tree, chosen: &[u8]) -> u64 {
        let Some((id, template)) = tree.phrase else { return 0 };
        let mut changed = 0;
        for (reading, &value) in chosen.iter().enumerate() {
            if value != 0 {
                changed |= 1 << reading;
            }
        }
        changed & self.language.readings_of(&self.phrases[id].templates[template].term)
    }

    /// A `plain` with its slots paraphrased. None if it names a slot that this parse does not have.
    fn filled_in(&self, plain: &str, tree: &Tree, slots: &[Reworded]) -> Option<String> {
        let mut parts = plain.split('{');
        let mut filled = self.themed(parts.next().unwrap_or(""));
        for part in parts {
            let (path, after) = part.split_once('}')?;
            filled += self.words_at(path, tree, slots)?;
            filled += &self.themed(after);
            if filled.len() > MAX_PLAIN_BYTES {
                return None;
            }
        }
        Some(filled)
    }

    /// The paraphrase of a slot or, for `s.n`, of the slot `n` of the phrase that fills `s`.
    fn words_at<'a>(&self, path: &str, tree: &Tree, slots: &'a [Reworded]) -> Option<&'a str> {
        let (name, rest) = path.split_once('.').unwrap_or((path, ""));
        let id = tree.phrase_id()?;
        let slot = self.phrases[id].slots.iter().position(|slot| slot.name == name)?;
        if rest.is_empty() {
            Some(&slots[slot].words)
        } else {
            self.words_at(rest, &tree.children[slot], &slots[slot].slots)
        }
    }
}

/// The phrase's own words with its slots paraphrased.
fn around_slots(tree: &Tree, text: &str, slots: &[Reworded]) -> Option<String> {
    let mut plain = String::new();
    let mut at = tree.written.start;
    for (child, slot) in tree.children.iter().zip(slots) {
        // The tokens of one written word, such as "isn't", may belong to two phrases.
        if child.written.start < at {
            return None;
        }
        plain += &own_words(tree, text, at..child.written.start);
        plain += &slot.words;
        at = child.written.end;
    }
    Some(plain + &own_words(tree, text, at..tree.written.end))
}

/// Some of the text in lower case, unless it is a name or quotation, which keeps its capitals.
fn own_words(tree: &Tree, text: &str, range: Range<usize>) -> String {
    let words = text.get(range).unwrap_or("");
    if tree.phrase.is_some() { words.to_lowercase() } else { words.to_owned() }
}

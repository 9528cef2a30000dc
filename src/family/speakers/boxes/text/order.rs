//! What a post says of the order of its boxes. An order other than the theme's is refused.

use crate::base::diagnostic::{Diagnostic, Text};
use crate::family::speakers::boxes::read::box_key;
use crate::input::keys::Keys;
use crate::input::sentences::word_ranges;
use crate::input::text::Found;
use crate::input::words::{WORDS, bare};

/// The boxes in the order in which a sentence lists them, if it names each once and says nothing else of them.
pub(super) fn order_in(sentence: &str, keys: &Keys) -> Option<Vec<usize>> {
    let words: Vec<_> = word_ranges(sentence, 0..sentence.len()).map(|word| sentence[word].to_lowercase()).collect();
    let order: Vec<_> =
        words.iter().filter_map(|word| keys.options.boxes.iter().position(|name| name == word)).collect();
    let is_each_once = order.len() == keys.options.boxes.len() && (0..order.len()).all(|index| order.contains(&index));
    let normal = keys.normal(sentence);
    let is_about_order = WORDS.boxes.orders.find(&normal) && !WORDS.corrections.find(&normal);
    Some(order).filter(|_| is_each_once && is_about_order)
}

pub(super) fn other_order(text: &Text, keys: &Keys) -> Diagnostic {
    let names = keys.speaker_names();
    Diagnostic::error("layout", format!("this gives another order than {names}, from left to right"))
        .pointing(text, 0..text.text.len(), "")
        .help("correct it, or list the names in their true order under `theme` in parlor.yaml")
}

/// Whether a sentence puts one box out of its place, or says that boxes listed out of order stand as they are listed.
pub(super) fn implies_other_order(sentence: &str, found: &Found, keys: &Keys) -> bool {
    let (normal, names) = (keys.normal(sentence), &keys.options.boxes);
    if WORDS.boxes.listed_in_order.find(&normal) {
        let position = |index| found.values.iter().position(|((key, _), _)| *key == box_key(index));
        return !(0..names.len()).filter_map(position).is_sorted();
    }
    if !WORDS.boxes.placings.find(&normal) {
        return false;
    }
    let mut named = None;
    for word in bare(sentence).split(' ') {
        let place = if WORDS.boxes.first.has(word) {
            0
        } else if WORDS.boxes.middle.has(word) {
            names.len() / 2
        } else if WORDS.boxes.last.has(word) {
            names.len() - 1
        } else {
            named = names.iter().position(|name| name == word).or(named);
            continue;
        };
        if named.take().is_some_and(|index| index != place) {
            return true;
        }
    }
    false
}

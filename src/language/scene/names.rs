//! The words that a designer brings to a game must not be words that the grammar already reads.

use super::{House, Scene};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::Node;
use crate::base::yaml::fields::FieldLoader;
use crate::language::phrasebook::chart::Chart;
use crate::language::phrasebook::fields::Faults;
use crate::language::phrasebook::tokens::Tokens;
use crate::language::phrasebook::words::{Known, Lexicon};
use crate::language::phrasebook::{Open, Phrasebook, SENTENCE};

const MAX_NAME_BYTES: usize = 60;

/// Names of traits or of hidden things, in lower case.
pub(super) fn load(nodes: &[Node], faults: &mut Faults) -> Vec<Text> {
    let mut names = Vec::new();
    for name in faults.texts(nodes) {
        let text = name.text.trim().to_lowercase();
        let is_words = text.chars().all(|letter| letter.is_alphanumeric() || " -'".contains(letter));
        if is_words && text.starts_with(char::is_alphabetic) && text.len() <= MAX_NAME_BYTES {
            names.push(Text { text, ..name });
        } else {
            let message = format!(
                "a name is a word or a few, within {MAX_NAME_BYTES} bytes; write several as a list: `[golden, small]`"
            );
            faults.add(&name.place, message);
        }
    }
    names
}

impl Scene {
    /// Refuses each name that would give some sentence a second meaning.
    pub fn check_names(&self, house: Option<&House>, book: &Phrasebook, faults: &mut Faults) {
        let hidden = house.map_or(&[][..], |house| &house.hidden);
        let mut checked = Vec::new();
        for name in self.traits.iter().map(|(_, name)| name).chain(hidden) {
            if checked.contains(&&name.text) {
                continue;
            }
            checked.push(&name.text);
            // Where the words name only this, the lexicon has one entry for them.
            let known = book.lexicon.find(&name.text, &book.spellings);
            if known.iter().any(|known| matches!(known, Known::Member(_))) {
                faults.push(clash(name, "one of the cast has that name"));
            } else if known.len() > 1 {
                faults.push(clash(name, "something else in this game has that name"));
            } else if let Some(why) = grammars_use(&name.text, book, |_| true) {
                faults.push(clash(name, &why));
            }
        }
        // Boxes are often called "left", "first" or "A", and the grammar tells those from its own words.
        let can_clash = |kind: &str| book.words.is_listed("kinds_that_clash_with_boxes", kind);
        for name in house.iter().flat_map(|house| &house.boxes).filter(|name| name.text.len() > 1) {
            if let Some(why) = grammars_use(&name.text, book, can_clash) {
                faults.push(clash(name, &why));
            }
        }
    }
}

fn clash(name: &Text, why: &str) -> Diagnostic {
    let error = Diagnostic::error("config", format!("\"{}\" cannot be a name: {why}", name.text));
    error.at(&name.place).help("choose another word for it")
}

/// How the grammar reads some words when they stand alone, if it does so as a kind that `matters`.
fn grammars_use(name: &str, book: &Phrasebook, matters: impl Fn(&str) -> bool) -> Option<String> {
    if book.words.is_listed("function_words", name) {
        return Some("the grammar uses that word to join others".into());
    }
    let (no_names, tokens) = (Lexicon::default(), Tokens::of_sentence(name, &book.spellings));
    if tokens.list.is_empty() {
        return None;
    }
    let chart = Chart::new(book, &no_names, name, &tokens, SENTENCE, &[]);
    chart.items_at(0).iter().find_map(|item| {
        let kind = &book.kinds[item.kind].name;
        let is_whole_name = item.span.end == tokens.list.len() && Open::of(item.kind).is_none();
        if !is_whole_name || !matters(kind) {
            return None;
        }
        // A phrase that takes any word, such as the "mentions X" of wordplay, does not know this one.
        let phrase = &book.phrases[chart.tree(item).phrase_id()?];
        phrase.slots.is_empty().then(|| format!("the phrase `{}` already reads it", phrase.id))
    })
}

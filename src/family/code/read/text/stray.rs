//! What a sentence is that stands near a lock and has no guess.

use super::table::{are_bare_counts, unknown_counts};
use super::{digit_count, reads};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::base::yaml::Value;
use crate::family::code::condition;
use crate::family::code::read::{CLUES, guess};
use crate::input::keys::Keys;
use crate::input::syntax::Stray;
use crate::input::text::Found;
use crate::input::words::{WORDS, bare};
use crate::language::phrasebooks::CODE;

pub(in crate::family::code::read) fn stray(sentence: &Text, found: &Found, keys: &Keys) -> Stray {
    let first_clue = found.values.iter().find_map(|(_, clue)| match &clue.value {
        Value::Map(entries) => entries.first(),
        _ => None,
    });
    let length = first_clue.and_then(|(guess, _)| guess.as_str()).map_or(0, digit_count);
    let parses = condition::parses(&sentence.text, keys.book(CODE));
    if parses.iter().any(|parse| condition::rules_nothing_out(parse, length)) {
        return Stray::Restatement;
    }
    let words = bare(&sentence.text);
    if !parses.is_empty() && !WORDS.locks.idioms.find(&words) {
        return Stray::Clue(CLUES);
    }
    let has_bare_counts = first_clue.and_then(|(_, says)| says.as_str()).is_some_and(are_bare_counts);
    if has_bare_counts && WORDS.locks.other_counts.find(&words) {
        return Stray::Conflict(unknown_counts(sentence));
    }
    let error = |message: &str| Diagnostic::error("unlabelled", message).pointing(sentence, 0..sentence.text.len(), "");
    let words: Vec<_> = words.split(' ').collect();
    let stated = words.windows(2).filter(|pair| WORDS.locks.length_nouns.has(pair[1]));
    let mut stated = stated.filter_map(|pair| WORDS.locks.numbers.get(pair[0]).copied().or(pair[0].parse().ok()));
    if length > 0 && stated.any(|stated| stated > 1 && stated != length) {
        let message = format!("this gives another length than the {length} places of the guesses");
        return Stray::Conflict(error(&message).help("correct the number, or the guesses"));
    }
    let says =
        guess::of_digits(&sentence.text, 0..sentence.text.len()).map_or(0..sentence.text.len(), |split| split.says);
    if words.len() > 1 && reads(sentence.text[says].trim(), keys) {
        let help = "write it among the other clues, as in `682: …`; or start its line with `#`";
        return Stray::Ownerless(error("this reads as a clue, and stands apart from the guesses").help(help));
    }
    Stray::Unread
}

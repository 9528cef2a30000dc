//! Writes sentences that a phrase accepts.
//!
//! The examples of all phrases are cut up into parts. Parts fill the phrase's slots, the result takes the place of
//! a part of its own kind, and the sentence is kept if reading it reaches the phrase.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;

use super::trees;
use crate::base::diagnostic::{Diagnostic, Text, nearest};
use crate::engine::Engine;
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{Element, KindId, PhraseId, Phrasebook};

const TRIES_PER_SENTENCE: usize = 40;

/// Some words of an example, as they were read.
struct Part {
    sentence: String,
    written: Range<usize>,
    kind: KindId,
    phrase: Option<PhraseId>,
    /// The bytes that fill each of the phrase's slots.
    slots: Vec<Range<usize>>,
}

/// Up to `count` different sentences that use the phrase with this id, sorted. The same seed gives the same sentences.
///
/// It is an error if there is no such phrase, or if no sentence is found.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let sentences = parlor::authoring::sample(&engine, "next-to", 3, 0).unwrap();
/// assert_eq!(sentences.len(), 3);
/// ```
pub fn sample(engine: &Engine, id: &str, count: usize, seed: u64) -> Result<Vec<String>, Diagnostic> {
    let book = engine.phrasebook();
    let phrase = book.phrases.find_id(|phrase| phrase.id == id).ok_or_else(|| no_such_phrase(book, id))?;
    let parts = parts_of_examples(book);
    let of_phrase: Vec<_> = parts.iter().filter(|part| part.phrase == Some(phrase)).collect();
    let of_kind: Vec<_> = parts.iter().filter(|part| part.kind == book.phrases[phrase].kind).collect();
    let mut sampler = Sampler { book, phrase, parts: &parts, rng: Rng::with_seed(seed) };
    let mut found = BTreeSet::new();
    for _ in 0..count.saturating_mul(TRIES_PER_SENTENCE) {
        let candidates = if !of_phrase.is_empty() && sampler.rng.bool() { &of_phrase } else { &of_kind };
        if let Some(part) = sampler.rng.choice(candidates)
            && let Some(sentence) = sampler.sentence_replacing(part)
            && book.check_example(phrase, &Text::new(&sentence)).is_ok()
        {
            found.insert(sentence);
        }
        if found.len() == count {
            break;
        }
    }
    if found.is_empty() && count > 0 {
        let error = Diagnostic::error("phrasebook", format!("found no sentence that `{id}` reads"));
        return Err(error
            .at(&book.phrases[phrase].place)
            .help("give it an example, and run `parlor phrasebook check`"));
    }
    Ok(found.into_iter().collect())
}

fn no_such_phrase(book: &Phrasebook, id: &str) -> Diagnostic {
    let help = match nearest(id, book.phrases.iter().map(|phrase| phrase.id.as_str())) {
        Some(near) => format!("did you mean `{near}`?"),
        None => "`parlor phrasebook list WORD` finds ids".to_owned(),
    };
    Diagnostic::error("usage", format!("no phrase has the id `{id}`")).help(help)
}

fn parts_of_examples(book: &Phrasebook) -> Vec<Part> {
    let mut parts = Vec::new();
    for phrase in &book.phrases {
        for example in &phrase.examples {
            let sentence = if phrase.built_in { book.themed(&example.text) } else { example.text.clone() };
            let read = trees(book, &sentence, &book.lexicon, book.whole_kind(phrase.kind), &[]).unwrap_or_default();
            let Some(tree) = read.first() else { continue };
            tree.visit(&mut |part| {
                parts.push(Part {
                    sentence: sentence.clone(),
                    written: part.written.clone(),
                    kind: part.kind,
                    phrase: part.phrase_id(),
                    slots: part.children.iter().map(|child| child.written.clone()).collect(),
                });
            });
        }
    }
    parts
}

struct Sampler<'a> {
    book: &'a Phrasebook,
    phrase: PhraseId,
    parts: &'a [Part],
    rng: Rng,
}

impl Sampler<'_> {
    /// The part's sentence, with a wording of the phrase in the part's place.
    fn sentence_replacing(&mut self, part: &Part) -> Option<String> {
        let (replaced, words) = match self.wording() {
            Some(words) => (part.written.clone(), words),
            // An open-ended regex has no list of wordings, so only the slots of the phrase's own example can vary.
            None if part.phrase != Some(self.phrase) => return None,
            None => match self.rng.choice(0..part.slots.len()) {
                Some(slot) => (part.slots[slot].clone(), self.filler(slot)?),
                None => (0..0, String::new()),
            },
        };
        let mut sentence = part.sentence.clone();
        sentence.replace_range(replaced, &words);
        Some(tidied(&sentence))
    }

    /// Some words for each element of the phrase.
    fn wording(&mut self) -> Option<String> {
        let book = self.book;
        let mut pieces = Vec::new();
        for element in &book.phrases[self.phrase].elements {
            pieces.push(match *element {
                Element::Slot(slot) => self.filler(slot)?,
                Element::Run(run) => self.words_of_run(run)?,
            });
        }
        Some(pieces.join(" "))
    }

    fn words_of_run(&mut self, run: usize) -> Option<String> {
        let book = self.book;
        let run = &book.runs.list[run];
        if run.optional && self.rng.bool() {
            return Some(String::new());
        }
        let words: Vec<_> =
            self.rng.choice(run.wordings().collect::<Vec<_>>())?.iter().map(|&word| book.runs.spelling(word)).collect();
        let words = words.join(" ");
        Some(if book.phrases[self.phrase].built_in { book.themed(&words) } else { words })
    }

    fn filler(&mut self, slot: usize) -> Option<String> {
        let kind = self.book.phrases[self.phrase].slots[slot].kind;
        let fitting: Vec<_> = self.parts.iter().filter(|part| part.kind == kind).collect();
        // Taking the shorter of two keeps the sentence short enough for the phrase to stand out.
        let first = self.rng.choice(&fitting)?;
        let second = self.rng.choice(&fitting)?;
        Some(mid_sentence(self.book, if second.written.len() < first.written.len() { second } else { first }))
    }
}

/// With a capital, single spaces, and none before a mark.
fn tidied(sentence: &str) -> String {
    let mut tidy = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
    for mark in [",", ";", ":", "?", "!", "'s"] {
        tidy = tidy.replace(&format!(" {mark}"), mark);
    }
    capitalised(&tidy)
}

/// A part's words without the capital that it has only for starting a sentence.
fn mid_sentence(book: &Phrasebook, part: &Part) -> String {
    let words = &part.sentence[part.written.clone()];
    let (first, rest) = words.split_at(words.find([' ', '\'', ',']).unwrap_or(words.len()));
    let is_name = first == "I" || part.phrase.is_none() || book.lexicon.cast.iter().any(|name| name == first);
    if part.written.start > 0 || is_name { words.to_owned() } else { first.to_lowercase() + rest }
}

//! Writes sentences that a phrase accepts.
//!
//! The examples of all phrases are cut up into parts. Parts fill the phrase's slots, the result takes the place of
//! a part of its own kind, and the sentence is kept if reading it reaches the phrase.

use std::collections::BTreeSet;
use std::ops::Range;

use fastrand::Rng;

use super::trees;
use crate::base::diagnostic::{Diagnostic, Text, nearest};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{Element, Phrasebook};

/// How many sentences are tried for each one that is wanted.
const TRIES: usize = 40;

/// Some words of an example, as they were read.
struct Part {
    sentence: String,
    written: Range<usize>,
    kind: usize,
    phrase: Option<usize>,
    children: Vec<Range<usize>>,
}

/// Up to `count` different sentences, sorted.
pub(crate) fn sample(book: &Phrasebook, id: &str, count: usize, seed: u64) -> Result<Vec<String>, Diagnostic> {
    let index = book.phrases.iter().position(|phrase| phrase.id == id).ok_or_else(|| {
        let near = nearest(id, book.phrases.iter().map(|phrase| phrase.id.as_str()));
        let help =
            near.map_or("`parlor phrasebook list WORD` finds ids".into(), |near| format!("did you mean `{near}`?"));
        Diagnostic::error("usage", format!("no phrase has the id `{id}`")).help(help)
    })?;
    let (parts, mut rng, mut found) = (parts(book), Rng::with_seed(seed), BTreeSet::new());
    let own: Vec<_> = parts.iter().filter(|part| part.phrase == Some(index)).collect();
    let alike: Vec<_> = parts.iter().filter(|part| part.kind == book.phrases[index].kind).collect();
    for _ in 0..count * TRIES {
        let frames = if !own.is_empty() && rng.bool() { &own } else { &alike };
        let sentence = rng.choice(frames).and_then(|frame| vary(book, index, frame, &parts, &mut rng));
        found.extend(sentence.filter(|sentence| book.check_example(index, &Text::new(sentence)).is_ok()));
        if found.len() == count {
            break;
        }
    }
    if found.is_empty() {
        let error = Diagnostic::error("phrasebook", format!("found no sentence that `{id}` reads"));
        return Err(error.at(&book.phrases[index].place).help("give it an example, and run `parlor phrasebook check`"));
    }
    Ok(found.into_iter().collect())
}

fn parts(book: &Phrasebook) -> Vec<Part> {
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
                    phrase: part.phrase.map(|phrase| phrase.0),
                    children: part.children.iter().map(|child| child.written.clone()).collect(),
                });
            });
        }
    }
    parts
}

/// The frame's sentence, with a wording of the phrase in the frame's place.
fn vary(book: &Phrasebook, index: usize, frame: &Part, parts: &[Part], rng: &mut Rng) -> Option<String> {
    let phrase = &book.phrases[index];
    let filler = |slot: usize, rng: &mut Rng| {
        let fitting: Vec<_> = parts.iter().filter(|part| part.kind == phrase.slots[slot].kind).collect();
        // The shorter of two keeps the phrase itself in view.
        let part = [rng.choice(&fitting)?, rng.choice(&fitting)?].into_iter().min_by_key(|part| part.written.len())?;
        Some(mid_sentence(book, part))
    };
    let pieces = phrase.elements.iter().map(|element| match *element {
        Element::Slot(slot) => filler(slot, rng),
        Element::Run(run) if book.runs.list[run].optional && rng.bool() => Some(String::new()),
        Element::Run(run) => {
            let words =
                rng.choice(&book.runs.list[run].wordings)?.iter().map(|&word| &*book.runs.vocabulary[word as usize]);
            let words = words.collect::<Vec<_>>().join(" ");
            Some(if phrase.built_in { book.themed(&words) } else { words })
        }
    });
    let (replaced, words) = match pieces.collect::<Option<Vec<_>>>() {
        Some(pieces) => (frame.written.clone(), pieces.join(" ")),
        // An open-ended regex has no list of wordings, so only the slots of the phrase's own example can vary.
        None if frame.phrase != Some(index) => return None,
        None => match rng.choice(0..frame.children.len()) {
            Some(slot) => (frame.children[slot].clone(), filler(slot, rng)?),
            None => (0..0, String::new()),
        },
    };
    let sentence = [&frame.sentence[..replaced.start], &words, &frame.sentence[replaced.end..]].concat();
    let spaced = sentence.split_whitespace().collect::<Vec<_>>().join(" ");
    let tidy =
        [",", ";", ":", "?", "!", "'s"].iter().fold(spaced, |text, mark| text.replace(&format!(" {mark}"), mark));
    Some(capitalised(&tidy))
}

/// A part's words without the capital that it has only for starting a sentence.
fn mid_sentence(book: &Phrasebook, part: &Part) -> String {
    let words = &part.sentence[part.written.clone()];
    let (first, rest) = words.split_at(words.find([' ', '\'', ',']).unwrap_or(words.len()));
    let is_name = first == "I" || part.phrase.is_none() || book.lexicon.cast.iter().any(|name| name == first);
    if part.written.start > 0 || is_name { words.to_owned() } else { first.to_lowercase() + rest }
}

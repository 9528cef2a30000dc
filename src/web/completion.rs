//! The words to offer next. The grammar says which may come, the phrases' examples say which are likely, and a word
//! is offered only when a readable statement that starts with it has been found.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use crate::language::phrasebook::chart::Chart;
use crate::language::phrasebook::tokens::{Shape, Tokens, pieces};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{Open, Phrasebook, SENTENCE};

const MAX_CHIPS: usize = 14;
const MAX_SENTENCES: usize = 3;
/// Each try is a parse, so these keep a keystroke quick.
const MAX_WORDS_TRIED: usize = 30;
const MAX_ENDINGS_TRIED: usize = 12;
const LONGEST_TEXT: usize = 30;
/// How many words are followed into a phrase that no example shows.
const LONGEST_WALK: usize = 5;
/// How many words before the cursor are compared with the examples.
const CONTEXT: usize = 4;
/// A whole statement is offered only if it ends with words that at least this many examples use.
const COMMON: usize = 12;
const LONGEST_ENDING: usize = 5;
/// Stands before the first word and after the last.
const EDGE: &str = "";

#[derive(Default, Serialize)]
pub(super) struct Completions {
    next: Vec<Chip>,
    /// Whole statements that start with the text.
    sentences: Vec<String>,
}

#[derive(Serialize)]
struct Chip {
    word: String,
    /// The statement once the word is taken.
    text: String,
}

/// The examples of a phrasebook's statements.
pub(super) struct Corpus {
    /// In lower case, each between two edges.
    examples: Vec<Vec<String>>,
    /// The commonest last words, to finish a statement that no one example does.
    endings: Vec<Vec<String>>,
    common_words: BTreeSet<String>,
}

/// A word that may come next, and the words that follow it in the examples, best first.
struct Candidate<'a> {
    word: &'a str,
    score: f64,
    endings: Vec<(usize, &'a [String])>,
}

impl Corpus {
    pub fn new(book: &Phrasebook) -> Self {
        let phrases = book.phrases.iter().filter(|phrase| book.whole_kind(phrase.kind) == SENTENCE);
        let examples = phrases.flat_map(|phrase| &phrase.examples).map(|example| {
            let mut words = words_of(example.text.trim_end_matches(['.', '!']));
            words.push(EDGE.into());
            words
        });
        let examples: Vec<_> = examples.collect();
        let mut endings = vec![Vec::new()];
        for length in 1..=3 {
            let mut counts = BTreeMap::<_, usize>::new();
            for words in examples.iter().filter(|words| words.len() > length + 2) {
                *counts.entry(&words[words.len() - 1 - length..words.len() - 1]).or_default() += 1;
            }
            let mut counts: Vec<_> = counts.into_iter().collect();
            counts.sort_by_key(|&(_, count)| std::cmp::Reverse(count));
            endings.extend(counts.iter().take(3).map(|(words, _)| words.to_vec()));
        }
        let mut counts = BTreeMap::<_, usize>::new();
        examples.iter().flatten().for_each(|word| *counts.entry(word).or_default() += 1);
        let common_words =
            counts.into_iter().filter(|&(_, count)| count >= COMMON).map(|(word, _)| word.clone()).collect();
        Self { examples, endings, common_words }
    }

    pub fn complete(&self, book: &Phrasebook, typed: &str) -> Completions {
        let mut found = Completions::default();
        if typed.split_whitespace().nth(LONGEST_TEXT).is_some() || typed.trim_end().ends_with(['.', '!']) {
            return found;
        }
        // The last word may be whole, or only begun.
        let last = pieces(typed, true).last().filter(|(shape, last)| *shape == Shape::Word && last.end == typed.len());
        let begun = last.map(|(_, last)| (&typed[..last.start], typed[last].to_lowercase()));
        let is_whole = begun.as_ref().is_none_or(|(before, begun)| {
            self.candidates(book, before).iter().any(|candidate| candidate.word == begun)
        });
        let is_loud = typed.chars().filter(char::is_ascii_uppercase).count() > 2 && !typed.contains(char::is_lowercase);
        let cased = |text: String| if is_loud { text.to_uppercase() } else { capitalised(&text) };
        for (before, begun) in is_whole.then(|| (typed, String::new())).into_iter().chain(begun) {
            let candidates = self.candidates(book, before);
            let fitting = candidates.iter().filter(|next| next.word.starts_with(&begun) && next.word != begun);
            for candidate in fitting.take(MAX_WORDS_TRIED) {
                if found.next.len() == MAX_CHIPS {
                    break;
                }
                let text = followed(before, [candidate.word]);
                let like_example = example_ending(book, &text, candidate);
                if like_example.is_none() && !self.can_end(book, &text, candidate) {
                    continue;
                }
                if found.sentences.len() < MAX_SENTENCES && !before.trim().is_empty() {
                    let plain = like_example.filter(|ending| !ending.is_empty() && self.is_plain(ending));
                    let plain = plain.filter(|_| !begun.is_empty() || self.common_words.contains(candidate.word));
                    found.sentences.extend(plain.map(|ending| cased(followed(&text, ending))));
                }
                found.next.push(Chip { word: candidate.word.to_owned(), text: cased(text) + " " });
            }
        }
        found
    }

    /// The words that the grammar may allow after some text, likeliest first.
    fn candidates<'a>(&'a self, book: &'a Phrasebook, text: &str) -> Vec<Candidate<'a>> {
        let Some((allowed, takes_any_word)) = allowed_after(book, text) else { return Vec::new() };
        let typed = words_of(text);
        let mut seen = BTreeMap::<&str, Vec<(usize, &[String])>>::new();
        let mut totals = [0_u32; CONTEXT + 1];
        for example in &self.examples {
            for at in 1..example.len() - 1 {
                let before = example[..at].iter().rev().zip(typed.iter().rev()).take(CONTEXT);
                let shared = before.take_while(|(known, typed)| known == typed).count();
                totals[shared] += 1;
                seen.entry(&example[at]).or_default().push((shared, &example[at + 1..example.len() - 1]));
            }
        }
        // Any word may be spoken of, so there only the examples of such places tell what is worth offering.
        seen.retain(|word, endings| {
            allowed.contains(word) || takes_any_word && endings.iter().any(|&(shared, _)| shared >= 2)
        });
        for word in allowed {
            seen.entry(word).or_default();
        }
        // A longer match with the examples counts for more, and less so the rarer it is.
        let weight = |shared: usize| 4_f64.powi(shared as i32) / f64::from(totals[shared] + 3);
        let candidate = |(word, mut endings): (&'a str, Vec<(usize, &'a [String])>)| {
            endings.sort_by_cached_key(|&(shared, ending)| {
                (CONTEXT - shared, !self.is_plain(ending), ending.len(), ending)
            });
            let score = endings.iter().map(|&(shared, _)| weight(shared)).sum();
            endings.dedup_by_key(|ending| ending.1);
            Candidate { word, score, endings }
        };
        let mut candidates: Vec<_> = seen.into_iter().map(candidate).collect();
        candidates.sort_by(|a, b| b.score.total_cmp(&a.score));
        candidates
    }

    fn is_plain(&self, ending: &[String]) -> bool {
        ending.len() <= LONGEST_ENDING && ending.iter().all(|word| self.common_words.contains(word))
    }

    /// Whether a common ending finishes the text, at once or after a few more words.
    fn can_end(&self, book: &Phrasebook, text: &str, candidate: &Candidate) -> bool {
        let ends = |text: &str| self.endings.iter().any(|ending| reads(book, &followed(text, ending)));
        if let Some((_, words)) = candidate.endings.first() {
            return (0..=words.len().min(2)).any(|length| ends(&followed(text, &words[..length])));
        }
        let walk = std::iter::successors(Some(text.to_owned()), |text| {
            Some(followed(text, [self.candidates(book, text).first()?.word]))
        });
        walk.take(LONGEST_WALK).any(|text| ends(&text))
    }
}

/// The end of some example that also finishes the text.
fn example_ending<'a>(book: &Phrasebook, text: &str, candidate: &Candidate<'a>) -> Option<&'a [String]> {
    let mut endings = candidate.endings.iter().take(MAX_ENDINGS_TRIED).map(|&(_, ending)| ending);
    endings.find(|&ending| reads(book, &followed(text, ending)))
}

/// The fixed words that may follow, and whether an open kind may. None if the text has already gone wrong.
fn allowed_after<'a>(book: &'a Phrasebook, text: &str) -> Option<(Vec<&'a str>, bool)> {
    let tokens = Tokens::of_sentence(text, &book.spellings);
    let frontier = Chart::new(book, &book.lexicon, text, &tokens, SENTENCE, &[]).frontier(tokens.list.len());
    let expects = |open: Open| frontier.kinds >> open as usize & 1 == 1;
    let fixed = frontier.words.iter().map(|&word| &*book.runs.vocabulary[word as usize]);
    let cast = book.lexicon.cast.iter().map(String::as_str).filter(|_| expects(Open::Member));
    let words = fixed.chain(cast).filter(|word| *word == "," || word.starts_with(char::is_alphanumeric));
    (frontier.token == tokens.list.len()).then(|| (words.collect(), expects(Open::Word) || expects(Open::Letter)))
}

fn reads(book: &Phrasebook, text: &str) -> bool {
    book.reads(text, &book.lexicon, SENTENCE)
}

/// An edge, then the words, marks and quotations of a text in lower case.
fn words_of(text: &str) -> Vec<String> {
    std::iter::once(EDGE.into()).chain(pieces(text, true).map(|(_, piece)| text[piece].to_lowercase())).collect()
}

fn followed(text: &str, words: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    words.into_iter().fold(text.trim().to_owned(), |text, word| {
        let space = if text.is_empty() || word.as_ref().starts_with([',', ';', ':']) { "" } else { " " };
        text + space + word.as_ref()
    })
}

//! The words to offer next. The grammar says which may come, the phrases' examples say which are likely, and a word
//! is offered only when a readable statement that starts with it has been found.

mod corpus;

use std::collections::BTreeSet;
use std::sync::Arc;

use self::corpus::{Candidate, Corpus};
use crate::base::sorting::CompactCollect;
use crate::engine::Engine;
use crate::language::phrasebook::chart::Chart;
use crate::language::phrasebook::tokens::{Shape, Tokens, pieces};
use crate::language::phrasebook::words::capitalised;
use crate::language::phrasebook::{Kinds, Open, Phrasebook, SENTENCE};
use crate::language::phrasebooks::PARLOR;

const MAX_WORDS_OFFERED: usize = 18;
/// Words that no example has in this place only fill a list that would be shorter than this.
const MAX_WITH_UNATTESTED: usize = 10;
const MAX_SENTENCES_OFFERED: usize = 3;
const MAX_DIGITS_OFFERED: usize = 30;
// Each try is a parse, so these three keep a keystroke quick.
const MAX_WORDS_TRIED: usize = 30;
const MAX_ENDINGS_TRIED: usize = 12;
const MAX_WORDS_TYPED: usize = 30;
/// How many words are followed into a phrase that no example shows.
const MAX_WORDS_FOLLOWED: usize = 5;

/// How a statement may go on.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Completions {
    /// The likeliest first.
    pub next: Vec<NextWord>,
    /// Whole statements that start with the text.
    pub sentences: Vec<String>,
}

/// A word that may come next, or that finishes the last one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextWord {
    /// In lower case, unless it is a name.
    pub word: String,
    /// The statement once the word is taken, with a space after it.
    pub text: String,
}

/// Offers ways to go on with the statement of a box. Making one reads every example, so keep it between keystrokes.
///
/// ```
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let completer = parlor::authoring::Completer::new(&engine);
/// let completions = completer.complete("This box is em");
/// assert_eq!(completions.next[0].text, "This box is empty ");
/// ```
pub struct Completer {
    book: Arc<Phrasebook>,
    corpus: Corpus,
}

impl Completer {
    /// A completer for the engine's phrases.
    pub fn new(engine: &Engine) -> Self {
        let book = engine.phrasebooks.built_in(PARLOR).clone();
        Self { corpus: Corpus::new(&book), book }
    }

    /// What may follow the text. There is nothing after a full stop, or after thirty words.
    pub fn complete(&self, typed: &str) -> Completions {
        let mut found = Completions::default();
        if typed.split_whitespace().nth(MAX_WORDS_TYPED).is_some() || typed.trim_end().ends_with(['.', '!']) {
            return found;
        }
        match pieces(typed, true).last() {
            // With no space after it, the last word may be whole, or only begun.
            Some((Shape::Word, last)) if last.end == typed.len() => {
                let before = &typed[..last.start];
                let begun = typed[last].to_lowercase();
                if self.candidates(before).iter().any(|candidate| candidate.word == begun) {
                    self.add_offers(typed, "", typed, &mut found);
                }
                self.add_offers(before, &begun, typed, &mut found);
            }
            _ => self.add_offers(typed, "", typed, &mut found),
        }
        found
    }

    /// Every word that the grammar may allow next, in its every spelling. Unlike those of [`Completer::complete`], they
    /// are not known to lead to a readable statement.
    pub fn all_next(&self, typed: &str) -> Vec<NextWord> {
        let Some((allowed, frontier)) = self.allowed(typed) else { return Vec::new() };
        let mut words: BTreeSet<String> = allowed.iter().map(|&word| word.to_owned()).compact_collect();
        let variants = self.book.spellings.variants().filter(|(_, read_as)| allowed.contains(read_as));
        words.extend(variants.map(|(written, _)| written.to_owned()));
        if frontier.has(Open::Digits.kind()) {
            words.extend((0..=MAX_DIGITS_OFFERED).map(|number| number.to_string()));
        }
        let vocabulary = self.book.runs.vocabulary.iter().filter(|word| word.starts_with(char::is_alphabetic));
        if takes_any_word(frontier) {
            let letters = ('a'..='z').map(|letter| format!("\"{letter}\""));
            words.extend(vocabulary.clone().map(|word| format!("\"{word}\"")).chain(letters));
        }
        let offer = |word: String, text: String| NextWord { word, text: in_case_of(typed, text) + " " };
        let mut offers: Vec<_> = words.into_iter().map(|word| offer(word.clone(), followed(typed, &[word]))).collect();
        // A quotation may take more words.
        if let Some(open) = typed.trim_end().strip_suffix('"') {
            offers.extend(vocabulary.map(|word| offer(format!("{word}\""), format!("{open} {word}\""))));
        }
        offers
    }

    /// Offers words that can follow `before`, and that start with `begun`.
    fn add_offers(&self, before: &str, begun: &str, typed: &str, found: &mut Completions) {
        let cased = |text: String| in_case_of(typed, text);
        let candidates = self.candidates(before);
        let fitting = candidates.iter().filter(|next| next.word.starts_with(begun) && next.word != begun);
        for candidate in fitting.take(MAX_WORDS_TRIED) {
            let most = if candidate.is_attested || !begun.is_empty() { MAX_WORDS_OFFERED } else { MAX_WITH_UNATTESTED };
            if found.next.len() >= most {
                break;
            }
            let text = followed(before, &[candidate.word]);
            let mut endings = candidate.endings.iter().take(MAX_ENDINGS_TRIED);
            let ending = endings.find(|ending| self.reads(&followed(&text, ending)));
            if ending.is_none() && !self.can_end(&text, candidate) {
                continue;
            }
            let wants_sentence = found.sentences.len() < MAX_SENTENCES_OFFERED && !before.trim().is_empty();
            let is_likely = !begun.is_empty() || self.corpus.is_common(candidate.word);
            if let Some(ending) = ending
                && wants_sentence
                && is_likely
                && !ending.is_empty()
                && self.corpus.is_plain(ending)
            {
                found.sentences.push(cased(followed(&text, ending)));
            }
            found.next.push(NextWord { word: candidate.word.to_owned(), text: cased(text) + " " });
        }
    }

    /// The words that the grammar may allow after some text, likeliest first.
    fn candidates(&self, text: &str) -> Vec<Candidate<'_>> {
        let Some((allowed, kinds)) = self.allowed(text) else { return Vec::new() };
        self.corpus.rank(text, allowed, takes_any_word(kinds))
    }

    /// The words and the kinds of phrase that the grammar may allow after some text. None if it has gone wrong.
    fn allowed(&self, text: &str) -> Option<(Vec<&str>, Kinds)> {
        let book = &*self.book;
        let tokens = Tokens::of_start(text, &book.spellings);
        let frontier = Chart::new(book, &book.lexicon, text, &tokens, SENTENCE, &[]).frontier();
        if frontier.token != tokens.list.len() {
            return None;
        }
        let expects = |open: Open| frontier.kinds.has(open.kind());
        let mut allowed: Vec<_> = frontier.words.iter().map(|&word| book.runs.spelling(word)).collect();
        if expects(Open::Member) {
            allowed.extend(book.lexicon.cast.iter().map(String::as_str));
        }
        for kind in [Open::Trait, Open::Hidden].into_iter().filter(|&kind| expects(kind)) {
            allowed.extend(book.scene.iter().flat_map(|scene| scene.words_of(kind)).map(String::as_str));
        }
        allowed.retain(|word| [",", "'s"].contains(word) || word.starts_with(char::is_alphanumeric));
        Some((allowed, frontier.kinds))
    }

    /// Whether a common ending finishes the text, at once or after a few more words.
    fn can_end(&self, text: &str, candidate: &Candidate) -> bool {
        let ends = |text: &str| self.corpus.common_endings.iter().any(|ending| self.reads(&followed(text, ending)));
        if let Some(words) = candidate.endings.first() {
            return (0..=words.len().min(2)).any(|length| ends(&followed(text, &words[..length])));
        }
        let mut text = text.to_owned();
        for _ in 0..MAX_WORDS_FOLLOWED {
            if ends(&text) {
                return true;
            }
            let Some(likeliest) = self.candidates(&text).into_iter().next() else { break };
            text = followed(&text, &[likeliest.word]);
        }
        false
    }

    fn reads(&self, text: &str) -> bool {
        self.book.reads(text, &self.book.lexicon, SENTENCE)
    }
}

fn takes_any_word(kinds: Kinds) -> bool {
    kinds.has(Open::Word.kind()) || kinds.has(Open::Letter.kind())
}

/// A text in capitals if what was typed is, and otherwise as a sentence.
fn in_case_of(typed: &str, text: String) -> String {
    let is_upper_case =
        typed.chars().filter(char::is_ascii_uppercase).count() > 2 && !typed.contains(char::is_lowercase);
    if is_upper_case { text.to_uppercase() } else { capitalised(&text) }
}

/// The text with more words after it.
fn followed(text: &str, words: &[impl AsRef<str>]) -> String {
    let mut text = text.trim().to_owned();
    for word in words {
        if !text.is_empty() && !word.as_ref().starts_with([',', ';', ':', '\'']) {
            text.push(' ');
        }
        text.push_str(word.as_ref());
    }
    text
}

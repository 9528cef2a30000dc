//! What to tell the author of a sentence that cannot be read: where it stopped, and how to go on.

use std::ops::Range;

use super::chart::Chart;
use super::files::PARLOR;
use super::gap::{Gap, OFFERED_KINDS};
use super::suggestion::{MAX_MENDED_TOKENS, nearest_example, one_word_away};
use super::tokens::{Shape, Tokens};
use super::words::Lexicon;
use super::{KindId, Open, Phrasebook};
use crate::base::diagnostic::{Diagnostic, Fix, Text};

/// The label under a word that the phrasebook lacks.
pub(crate) const UNKNOWN_WORD: &str = "no phrase uses this word";
/// Words longer than this are only underlined, and not quoted in the message as well.
const MAX_QUOTED_CHARACTERS: usize = 60;
const MAX_UNDERLINED_TOKENS: usize = 3;
const MAX_PHRASES_READ_SO_FAR: usize = 4;

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// The first bytes that do not fit.
    pub written: Range<usize>,
    pub label: String,
    /// The first word that no phrase uses.
    pub unknown_word: Option<String>,
    /// The phrases before that place, each as `"this box" as a subject`.
    pub read_so_far: Vec<String>,
    /// A readable sentence that is like this one.
    pub nearest: Option<String>,
    /// `nearest` is this sentence with a typing slip mended, and not just a similar example.
    pub is_slip: bool,
    /// A phrasebook entry to paste, where it is certain what kind of phrase is missing.
    pub entry: Option<String>,
    /// How to teach the sentence, if it lacks only a phrase.
    teach: Option<Fix>,
    help: Option<String>,
}

impl Refusal {
    pub fn new(written: Range<usize>, label: &str) -> Self {
        Self {
            written,
            label: label.to_owned(),
            unknown_word: None,
            read_so_far: Vec::new(),
            nearest: None,
            is_slip: false,
            entry: None,
            teach: None,
            help: None,
        }
    }

    pub(super) fn help(self, help: &str) -> Self {
        Self { help: Some(help.to_owned()), ..self }
    }

    /// `whose` names the sentence: "the white box's statement".
    pub fn diagnostic(&self, text: &Text, whose: &str) -> Diagnostic {
        let words = &text.text[self.written.clone()];
        let message = if (self.teach.is_some() || self.is_slip) && words.chars().count() <= MAX_QUOTED_CHARACTERS {
            format!("cannot read \"{words}\" in {whose}")
        } else {
            format!("cannot read {whose}")
        };
        let mut diagnostic = Diagnostic::error("unreadable", message).pointing(text, self.written.clone(), &self.label);
        if !self.read_so_far.is_empty() {
            diagnostic = diagnostic.note(format!("read so far: {}", self.read_so_far.join(", ")));
        }
        let caveat = if self.is_slip { "" } else { ", which may mean something else" };
        if let Some(nearest) = &self.nearest {
            diagnostic = diagnostic.help(format!("the nearest readable sentence is \"{nearest}\"{caveat}"));
        }
        if let Some(help) = &self.help {
            diagnostic = diagnostic.help(help);
        }
        if let Some(teach) = &self.teach {
            diagnostic = diagnostic.fix(teach.clone());
        }
        if let Some(entry) = &self.entry {
            diagnostic = diagnostic.fix(Fix::AddPhrase(entry.clone()));
        }
        diagnostic
    }

    pub(super) fn of_unparsed(book: &Phrasebook, text: &str, lexicon: &Lexicon, kind: KindId) -> Self {
        let tokens = Tokens::of_sentence(text, &book.spellings);
        let length = tokens.list.len();
        if length == 0 {
            return Self::new(0..text.len(), "there are no words here");
        }
        let chart = Chart::new(book, lexicon, text, &tokens, kind, &[]);
        let stop = chart.frontier().token;
        // A word just before the stop may have been taken only because any word fills an open kind.
        let unknown =
            (stop.min(length - 1)..length).chain(stop.checked_sub(1)).find(|&token| is_unknown(&chart, token));
        let (token, label) = match unknown {
            Some(token) => (token, UNKNOWN_WORD),
            None if stop == length => (length - 1, "the sentence cannot end here"),
            None => (stop, "no phrase fits from here"),
        };
        let end = if unknown.is_some() { token + 1 } else { length.min(token + MAX_UNDERLINED_TOKENS) };
        let mut refusal = Self::new(tokens.written(token..end), label);
        refusal.unknown_word = unknown.map(|token| text[tokens.written(token..token + 1)].to_lowercase());
        refusal.read_so_far = read_before(&chart, stop.min(token));
        let mut gap = Gap::whole_sentence(&chart);
        if length <= MAX_MENDED_TOKENS {
            refusal.nearest = one_word_away(&chart, token);
            gap = Gap::around(&chart, token).unwrap_or(gap);
        }
        refusal.is_slip = refusal.nearest.is_some();
        if !refusal.is_slip {
            refusal.nearest = nearest_example(&chart);
        }
        // What looks like a slip may be a real word, so teaching that one word is still worth offering.
        if !refusal.is_slip || gap.span.len() == 1 {
            let scene = book.scene.as_ref().map(|scene| scene.name.clone()).filter(|name| name != PARLOR);
            refusal.teach = (length <= MAX_MENDED_TOKENS).then(|| Fix::Teach { sentence: text.to_owned(), scene });
            refusal.entry = gap.has_certain_kind(book).then(|| gap.entry(&chart));
        }
        refusal
    }
}

/// Whether a token is a word that is in no pattern, and is not a name, role or number.
pub(super) fn is_unknown(chart: &Chart, token: usize) -> bool {
    if chart.tokens.list[token].shape != Shape::Word || chart.words[token].is_some() {
        return false;
    }
    let is_known = |kind| Open::of(kind).is_some_and(|open| open == Open::Digits || Open::NAMED.contains(&open));
    !chart.items.iter().any(|item| is_known(item.kind) && item.span.contains(&token))
}

/// The largest phrases before a token, left to right.
fn read_before(chart: &Chart, stop: usize) -> Vec<String> {
    let shown = |kind: KindId| kind == chart.goal || OFFERED_KINDS.contains(&chart.book.kinds[kind].name.as_str());
    let mut found = Vec::new();
    let mut at = 0;
    while at < stop && found.len() < MAX_PHRASES_READ_SO_FAR {
        let candidates = chart.items_at(at).iter().filter(|item| item.span.end <= stop && shown(item.kind));
        let Some(item) = candidates.max_by_key(|item| (item.span.end, chart.book.kinds[item.kind].name == "subject"))
        else {
            at += 1;
            continue;
        };
        let words = &chart.text[chart.tokens.written(item.span.clone())];
        found.push(format!("\"{words}\" as a {}", chart.book.kinds[item.kind].name));
        at = item.span.end;
    }
    found
}

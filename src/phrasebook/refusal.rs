//! What to tell the author of a sentence that cannot be read: where it stopped, and how to go on.

use std::ops::Range;

use super::chart::{Chart, Hole};
use super::tokens::{Shape, Tokens, written_words};
use super::words::Lexicon;
use super::{Open, Phrasebook, SENTENCE};
use crate::diagnostic::{Diagnostic, Text};

/// Suggestions are sought only in sentences up to this many tokens, since each try is a parse.
const LONGEST_MENDED: usize = 40;
/// The kinds that authors write phrases of, in the order to offer them.
const OFFERED_KINDS: [&str; 7] = ["colour", "number", "property", "noun", "prize", "subject", "predicate"];

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// The first bytes that do not fit.
    pub written: Range<usize>,
    pub label: String,
    /// The first word that no phrase uses.
    pub unknown_word: Option<String>,
    pub read_so_far: Vec<String>,
    pub nearest: Option<String>,
    /// A phrasebook entry to paste.
    pub entry: Option<String>,
    help: Option<String>,
}

impl Refusal {
    pub(super) fn new(written: Range<usize>, label: &str) -> Self {
        Self {
            written,
            label: label.to_owned(),
            unknown_word: None,
            read_so_far: Vec::new(),
            nearest: None,
            entry: None,
            help: None,
        }
    }

    pub(super) fn help(self, help: &str) -> Self {
        Self { help: Some(help.to_owned()), ..self }
    }

    /// `whose` names the sentence: "the white box's statement".
    pub fn diagnostic(&self, text: &Text, whose: &str) -> Diagnostic {
        let words = &text.text[self.written.clone()];
        let message = if self.entry.is_some() && words.chars().count() <= 60 {
            format!("cannot read \"{words}\" in {whose}")
        } else {
            format!("cannot read {whose}")
        };
        let mut diagnostic = Diagnostic::error("unreadable", message).pointing(text, self.written.clone(), &self.label);
        if !self.read_so_far.is_empty() {
            diagnostic = diagnostic.note(format!("read so far: {}", self.read_so_far.join(", ")));
        }
        diagnostic
            .help
            .extend(self.nearest.iter().map(|nearest| format!("the nearest readable sentence is \"{nearest}\"")));
        diagnostic.help.extend(self.help.clone());
        diagnostic.help.extend(
            self.entry.iter().map(|entry| {
                format!("to teach these words, put this in a file and pass it with --phrasebook:\n{entry}")
            }),
        );
        diagnostic
    }

    pub(super) fn of_unparsed(book: &Phrasebook, text: &str, lexicon: &Lexicon, kind: usize) -> Self {
        let tokens = Tokens::of_sentence(text, &book.spellings);
        let length = tokens.list.len();
        if length == 0 {
            return Self::new(0..text.len(), "there are no words here");
        }
        let chart = Chart::new(book, lexicon, text, &tokens, kind, &[]);
        let stop = chart.frontier(length).token;
        // A word just before the stop may have been taken only because any word fills an open kind.
        let unknown =
            (stop.min(length - 1)..length).chain(stop.checked_sub(1)).find(|&token| is_unknown(&chart, token));
        let (token, label) = match unknown {
            Some(token) => (token, "no phrase uses this word"),
            None if stop == length => (length - 1, "the sentence cannot end here"),
            None => (stop, "no phrase fits from here"),
        };
        let end = if unknown.is_some() { token + 1 } else { length.min(token + 3) };
        let mut refusal = Self::new(tokens.written(token..end), label);
        refusal.unknown_word = unknown.map(|token| text[tokens.written(token..token + 1)].to_lowercase());
        refusal.read_so_far = read_before(&chart, stop.min(token));
        let mended = length <= LONGEST_MENDED;
        refusal.nearest = mended.then(|| one_word_away(&chart, token)).flatten().or_else(|| nearest_example(&chart));
        let (span, kind) = mended.then(|| missing_phrase(&chart, token)).flatten().unwrap_or((0..length, kind));
        refusal.entry = Some(entry(book, &text[tokens.written(span)], kind));
        refusal
    }
}

fn is_unknown(chart: &Chart, token: usize) -> bool {
    let named = |item: &super::chart::Item| {
        [Open::Member, Open::Role, Open::Digits].iter().any(|&open| open as usize == item.kind)
            && item.span.contains(&token)
    };
    chart.tokens.list[token].shape == Shape::Word && chart.words[token].is_none() && !chart.items.iter().any(named)
}

/// The largest phrases before a token, left to right.
fn read_before(chart: &Chart, stop: usize) -> Vec<String> {
    let shown = |kind: usize| kind == chart.goal || OFFERED_KINDS.contains(&chart.book.kinds[kind].name.as_str());
    let (mut found, mut at) = (Vec::new(), 0);
    while at < stop && found.len() < 4 {
        let candidates = chart.items_at(at).iter().filter(|item| item.span.end <= stop && shown(item.kind));
        let Some(item) = candidates.max_by_key(|item| item.span.end) else {
            at += 1;
            continue;
        };
        found.push(format!(
            "\"{}\" as a {}",
            &chart.text[chart.tokens.written(item.span.clone())],
            chart.book.kinds[item.kind].name
        ));
        at = item.span.end;
    }
    found
}

/// The sentence with a slip mended near the token, or with that token left out, if it then reads.
fn one_word_away(chart: &Chart, token: usize) -> Option<String> {
    let Chart { book, text, tokens, .. } = *chart;
    let replaced = |token: usize, word: &str| {
        let written = tokens.written(token..token + 1);
        let (before, after) = (&text[..written.start], &text[written.end..]);
        let word = if text.contains(char::is_lowercase) { word.to_owned() } else { word.to_uppercase() };
        format!("{before}{word}{after}").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut near: Vec<_> = (token.saturating_sub(1)..=token)
        .flat_map(|token| {
            let typed = tokens.word(token);
            let known =
                book.runs.vocabulary.iter().map(|word| &**word).chain(chart.lexicon.words().map(|entry| entry.0));
            let close = known.filter(move |word| word.len().abs_diff(typed.len()) <= 2 && word.len() > 1);
            let reach = if typed.len() > 4 { 2 } else { 1 };
            close
                .map(move |word| (strsim::osa_distance(typed, word), token, word))
                .filter(move |near| (1..=reach).contains(&near.0))
        })
        .collect();
    near.sort_unstable_by_key(|&(distance, at, word)| (at != token, distance, word));
    let slips = near.into_iter().take(12).map(|(_, token, word)| replaced(token, word));
    slips.chain([replaced(token, "")]).find(|sentence| book.reads(sentence, chart.lexicon, chart.goal))
}

/// The phrase example that shares most with the sentence.
fn nearest_example(chart: &Chart) -> Option<String> {
    let typed: Vec<_> = written_words(chart.text).take(LONGEST_MENDED).collect();
    let examples =
        chart.book.phrases.iter().flat_map(|phrase| &phrase.examples).map(|example| chart.book.themed(&example.text));
    let distance = |example: &str| strsim::generic_levenshtein(&typed, &written_words(example).collect::<Vec<_>>());
    let mut ranked: Vec<_> = examples.map(|example| (distance(&example), example)).collect();
    ranked.sort_unstable();
    ranked
        .into_iter()
        .take(60)
        .map(|(_, example)| example)
        .find(|example| chart.book.reads(example, chart.lexicon, chart.goal))
}

/// The shortest span around a token that, as one phrase of some kind, would let the sentence be read.
fn missing_phrase(chart: &Chart, token: usize) -> Option<(Range<usize>, usize)> {
    let length = chart.words.len();
    let spans = (1..length.min(8)).flat_map(|width| {
        (token.saturating_sub(width - 1)..=token.min(length - width)).rev().map(move |start| start..start + width)
    });
    let kinds: Vec<_> = OFFERED_KINDS.iter().filter_map(|name| chart.book.kind(name)).collect();
    spans.flat_map(|span| kinds.iter().map(move |&kind| (span.clone(), kind))).find(|(span, kind)| {
        let hole = Hole { span: span.clone(), kind: *kind, slot: 0, features: 0 };
        !Chart::new(chart.book, chart.lexicon, chart.text, chart.tokens, chart.goal, &[hole]).parses().is_empty()
    })
}

fn entry(book: &Phrasebook, words: &str, kind: usize) -> String {
    let id = written_words(words).take(3).map(|word| word.replace('\'', "")).collect::<Vec<_>>().join("-");
    let pattern = regex::escape(&words.to_lowercase()).replace("\\-", "-").replace('\'', "''");
    let name = &book.kinds[kind].name;
    let kind_line = if kind == SENTENCE { String::new() } else { format!("\n    kind: {name}") };
    format!(
        "phrases:\n  - id: {id}{kind_line}\n    match: '{pattern}'\n    same_as: ...  # a {name} that means the same and is already read"
    )
}

//! What to tell the author of a sentence that cannot be read: where it stopped, and how to go on.

use std::ops::Range;

use super::chart::{Chart, Hole, Item};
use super::tokens::{Shape, Tokens, written_words};
use super::words::{Lexicon, capitalised};
use super::{Open, PLURAL, Phrasebook, SENTENCE};
use crate::base::diagnostic::{Diagnostic, Fix, Text};
use crate::language::meaning::Term;

/// Suggestions are sought only in sentences up to this many tokens, since each try is a parse.
const LONGEST_MENDED: usize = 40;
/// The kinds that authors write phrases of, in the order to offer them.
const OFFERED_KINDS: [&str; 7] = ["property", "predicate", "prize", "noun", "subject", "number", "colour"];
/// The label under a word that the phrasebook lacks.
pub(crate) const UNKNOWN_WORD: &str = "no phrase uses this word";
/// What stands in an entry where its author is to write.
pub(super) const BLANK: &str = "...";

#[derive(Clone, Debug)]
pub(crate) struct Refusal {
    /// The first bytes that do not fit.
    pub written: Range<usize>,
    pub label: String,
    /// The first word that no phrase uses.
    pub unknown_word: Option<String>,
    pub read_so_far: Vec<String>,
    pub nearest: Option<String>,
    /// The nearest sentence differs by a typing slip, and is no mere example.
    is_slip: bool,
    /// A phrasebook entry to paste.
    pub entry: Option<String>,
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
            help: None,
        }
    }

    pub(super) fn help(self, help: &str) -> Self {
        Self { help: Some(help.to_owned()), ..self }
    }

    /// `whose` names the sentence: "the white box's statement".
    pub fn diagnostic(&self, text: &Text, whose: &str) -> Diagnostic {
        let words = &text.text[self.written.clone()];
        let message = if (self.entry.is_some() || self.is_slip) && words.chars().count() <= 60 {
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
        diagnostic.fixes.extend(self.help.clone().map(Fix::Advice));
        diagnostic.fixes.extend(self.entry.clone().map(Fix::AddPhrase));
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
            Some(token) => (token, UNKNOWN_WORD),
            None if stop == length => (length - 1, "the sentence cannot end here"),
            None => (stop, "no phrase fits from here"),
        };
        let end = if unknown.is_some() { token + 1 } else { length.min(token + 3) };
        let mut refusal = Self::new(tokens.written(token..end), label);
        refusal.unknown_word = unknown.map(|token| text[tokens.written(token..token + 1)].to_lowercase());
        refusal.read_so_far = read_before(&chart, stop.min(token));
        let mended = length <= LONGEST_MENDED;
        refusal.nearest = mended.then(|| one_word_away(&chart, token)).flatten();
        refusal.is_slip = refusal.nearest.is_some();
        refusal.nearest = refusal.nearest.or_else(|| nearest_example(&chart));
        let gap = mended.then(|| missing_phrase(&chart, token)).flatten();
        let gap = gap.unwrap_or(Gap { span: 0..length, kinds: vec![kind], is_alone: true });
        if gap.span.len() > 1 {
            refusal.help = unknown.filter(|_| mended).and_then(|token| synonym(&chart, token));
        }
        refusal.entry = (!refusal.is_slip || gap.span.len() == 1).then(|| entry(&chart, &gap));
        refusal
    }
}

fn is_unknown(chart: &Chart, token: usize) -> bool {
    let named = |item: &Item| {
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
        let Some(item) = candidates.max_by_key(|item| (item.span.end, chart.book.kinds[item.kind].name == "subject"))
        else {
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

/// The sentence with a slip mended near the token, if it then reads. Only a doubled word is ever left out.
fn one_word_away(chart: &Chart, token: usize) -> Option<String> {
    let Chart { book, text, tokens, .. } = *chart;
    let replaced = |token: usize, word: &str| {
        let written = tokens.written(token..token + 1);
        let (before, after) = (&text[..written.start], &text[written.end..]);
        let word = if text.contains(char::is_lowercase) { word.to_owned() } else { word.to_uppercase() };
        let word = if text[written].starts_with(char::is_uppercase) { capitalised(&word) } else { word };
        format!("{before}{word}{after}").split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let mut near: Vec<_> = (token.saturating_sub(1)..=token)
        .flat_map(|token| {
            let typed = tokens.word(token);
            let known =
                book.runs.vocabulary.iter().map(|word| &**word).chain(chart.lexicon.words().map(|entry| entry.0));
            let close = known.filter(move |word| word.len().abs_diff(typed.len()) <= 2 && word.len() > 1);
            let reach = if typed.len() > 5 { 2 } else { 1 };
            close
                .map(move |word| (strsim::osa_distance(typed, word), token, word))
                .filter(move |near| (1..=reach).contains(&near.0))
        })
        .collect();
    near.sort_unstable_by_key(|&(distance, at, word)| (at != token, distance, word));
    let slips = near.into_iter().take(12).map(|(_, token, word)| replaced(token, word));
    let doubled = (token > 0 && tokens.word(token - 1) == tokens.word(token)).then(|| replaced(token, ""));
    slips.chain(doubled).find(|sentence| book.reads(sentence, chart.lexicon, chart.goal))
}

/// A new word for a box is wanted in dozens of phrases, and one spelling serves them all.
fn synonym(chart: &Chart, token: usize) -> Option<String> {
    let Chart { book, text, tokens, .. } = *chart;
    let (written, word, container) =
        (tokens.written(token..token + 1), tokens.word(token), book.words.wording("container"));
    let known = if book.words.is_plural(word) { book.words.plural(container) } else { container.to_owned() };
    // A spelling gives the built-in word, which a scene or a theme may keep out of sight.
    let reads = book.reads(&[&text[..written.start], &known, &text[written.end..]].concat(), chart.lexicon, chart.goal);
    (reads && book.themed(&known) == known)
        .then(|| format!("if \"{word}\" just means \"{known}\", the file needs only `spellings: {{{word}: {known}}}`"))
}

/// The phrase example that shares most with the sentence.
fn nearest_example(chart: &Chart) -> Option<String> {
    let typed: Vec<_> = written_words(chart.text).take(LONGEST_MENDED).collect();
    let examples = chart
        .book
        .phrases
        .iter()
        .filter(|phrase| !phrase.fallback)
        .flat_map(|phrase| &phrase.examples)
        .map(|example| chart.book.themed(&example.text));
    let distance = |example: &str| strsim::generic_levenshtein(&typed, &written_words(example).collect::<Vec<_>>());
    // One that only leaves words out would suggest that they do not matter.
    let is_shortened = |example: &String| {
        let mut rest = typed.iter();
        written_words(example).all(|word| rest.any(|typed| *typed == word))
    };
    let mut ranked: Vec<_> =
        examples.filter(|example| !is_shortened(example)).map(|example| (distance(&example), example)).collect();
    ranked.sort_unstable();
    ranked
        .into_iter()
        .take(60)
        .map(|(_, example)| example)
        .find(|example| chart.book.reads(example, chart.lexicon, chart.goal))
}

/// Words that no phrase reads.
struct Gap {
    span: Range<usize>,
    /// The kinds of phrase that would fit there, likeliest first.
    kinds: Vec<usize>,
    /// Nothing else keeps the sentence from being read.
    is_alone: bool,
}

/// The shortest span around a token that, as one phrase of some kind, would let the sentence be read.
fn missing_phrase(chart: &Chart, token: usize) -> Option<Gap> {
    let length = chart.words.len();
    let kinds: Vec<_> = OFFERED_KINDS.iter().filter_map(|name| chart.book.kind(name)).collect();
    let hole = |span: Range<usize>, kind| Hole { span, kind, slot: 0, features: 0 };
    let unknown: Vec<_> = (0..length).filter(|&token| is_unknown(chart, token)).collect();
    // Unknown words side by side most likely make one phrase, and those further on will each need their own.
    let stretches: Vec<_> = unknown.chunk_by(|a, b| a + 1 == *b).map(|run| run[0]..run[run.len() - 1] + 1).collect();
    let core = stretches.iter().find(|run| run.contains(&token)).cloned().unwrap_or(token..token + 1);
    let mut spans = (core.len()..length.min(8)).flat_map(|width| {
        (core.end.saturating_sub(width)..=core.start.min(length - width)).rev().map(move |start| start..start + width)
    });
    spans.find_map(|span| {
        let later: Vec<_> = stretches.iter().filter(|run| run.start >= span.end).collect();
        let fits = |kind: &usize| {
            let others = later.iter().flat_map(|&run| kinds.iter().map(|&kind| hole(run.clone(), kind)));
            let holes: Vec<_> = others.chain([hole(span.clone(), *kind)]).collect();
            let filled = Chart::new(chart.book, chart.lexicon, chart.text, chart.tokens, chart.goal, &holes);
            // A hole passes for anything, but the words will be a plural only if they look like one.
            let is_plural = span.clone().any(|token| chart.book.words.is_plural(chart.tokens.word(token)));
            let asks_too_much = |item: &Item| {
                let mut needs = 0;
                filled.tree(item).visit(&mut |part| {
                    if let Term::Slot(_, guard) = part.term {
                        needs |= guard.needs;
                    }
                });
                needs & PLURAL != 0 && !is_plural
            };
            (span.len() == 1 || chart.book.kinds[*kind].name != "colour")
                && !filled.parses().into_iter().all(asks_too_much)
        };
        let kinds: Vec<_> = kinds.iter().copied().filter(fits).collect();
        (!kinds.is_empty()).then_some(Gap { span, kinds, is_alone: later.is_empty() })
    })
}

fn entry(chart: &Chart, gap: &Gap) -> String {
    let Chart { book, text, tokens, .. } = *chart;
    let quoted =
        |text: &str| format!("'{}'", text.split_whitespace().collect::<Vec<_>>().join(" ").replace('\'', "''"));
    let words = &text[tokens.written(gap.span.clone())];
    let mut id = written_words(words).take(3).map(|word| word.replace('\'', "")).collect::<Vec<_>>().join("-");
    // An id that is taken would replace that phrase.
    while id.is_empty() || id == "null" || book.phrases.iter().any(|phrase| phrase.id == id) {
        id.insert_str(0, "my-");
    }
    let names: Vec<_> = gap.kinds.iter().map(|&kind| book.kinds[kind].name.as_str()).collect();
    let others = if names.len() > 1 { format!("  # or: {}", names[1..].join(", ")) } else { String::new() };
    let mut lines = vec!["phrases:".to_owned(), format!("  - id: {id}")];
    lines.extend((gap.kinds[0] != SENTENCE).then(|| format!("    kind: {}{others}", names[0])));
    lines.push(format!("    match: {}", quoted(&regex::escape(&words.to_lowercase()).replace("\\-", "-"))));
    let such_as = known_words(chart, gap.kinds[0]).map_or(String::new(), |words| format!(", such as: {words}"));
    lines.push(format!("    same_as: {BLANK}  # the same in words that are already read{such_as}"));
    lines.extend(
        (gap.is_alone && gap.span.len() < tokens.list.len()).then(|| format!("    examples: [{}]", quoted(text))),
    );
    lines.join("\n")
}

/// Some words that are already read as this kind, from the first example that has any.
fn known_words(chart: &Chart, kind: usize) -> Option<String> {
    let book = chart.book;
    let examples = book.phrases.iter().filter(|phrase| phrase.kind == kind).flat_map(|phrase| &phrase.examples);
    examples.take(20).find_map(|example| {
        let (example, mut words) = (book.themed(&example.text), None);
        book.read(&example, &book.lexicon, &[]).ok()?[0].tree.visit(&mut |part| {
            if part.kind == kind && words.is_none() {
                words = Some(example[part.written.clone()].to_lowercase());
            }
        });
        words
    })
}

//! Cuts a reply into sentences, and tells its own claims from what it supposes or quotes.

use std::mem::discriminant;
use std::ops::Range;

use super::claim::without_reasons;
use super::tokens::{Sense, Token, joined};
use super::words::WORDS;

/// A numbered line with no more words than this may be an answer, as in "1. Ann".
const MAX_WORDS_OF_ITEM: usize = 4;
/// So many words in quotes are a statement, and not a name or a key of JSON.
const MIN_WORDS_OF_QUOTATION: usize = 3;

pub(super) struct Sentence {
    /// Without a bullet, a list's number, double quotes or the mark at its end.
    pub tokens: Vec<Token>,
    /// The same as patterns see them.
    pub words: String,
    /// Where it stands in the reply.
    pub range: Range<usize>,
    pub starts_paragraph: bool,
    /// It has a full stop or the like.
    pub is_ended: bool,
    pub asks: bool,
    /// It supposes or asks something, or heads a case.
    pub supposes: bool,
    /// It says that a case fails.
    pub refutes: bool,
    /// It gives someone else's words.
    pub quotes: bool,
}

impl Sentence {
    fn new(tokens: &[Token], starts_paragraph: bool, reply: &str) -> Option<Self> {
        let tokens = without_bullet(tokens);
        let kept: Vec<_> = tokens.iter().filter(|token| !is_quote(token) && !is_stop(token)).cloned().collect();
        if kept.iter().all(|token| !token.is_word() && !token.has_sense() && !WORDS.nobody.has(&token.word)) {
            return None;
        }
        let range = tokens.first()?.range.start..tokens.last()?.range.end;
        let words = joined(&kept);
        let main_clause = joined(&without_reasons(&kept));
        let asks = tokens.iter().any(|token| token.word == "?");
        let heads_case =
            kept.iter().any(Token::has_sense) && is_heading(tokens, reply) && !WORDS.markers.are_in(&words);
        let mut quoted = tokens.split(is_quote).skip(1).step_by(2);
        let has_quotation =
            quoted.any(|words| words.iter().filter(|token| token.is_word()).count() >= MIN_WORDS_OF_QUOTATION);
        Some(Self {
            starts_paragraph,
            is_ended: tokens.iter().rev().take(2).any(is_stop),
            asks,
            supposes: asks || heads_case || WORDS.suppositions.are_in(&words),
            refutes: WORDS.failures.are_in(&words) && !WORDS.successes.are_in(&words),
            quotes: has_quotation || WORDS.reports.are_in(&main_clause) || is_labelled_speech(&kept),
            tokens: kept,
            words,
            range,
        })
    }

    pub fn concludes(&self) -> bool {
        WORDS.conclusions.are_in(&self.words)
    }

    pub fn corrects(&self) -> bool {
        WORDS.corrections.are_in(&self.words) || self.retracts()
    }

    pub fn retracts(&self) -> bool {
        WORDS.retractions.are_in(&self.words)
    }

    pub fn offers_another(&self) -> bool {
        WORDS.hedges.are_in(&self.words)
    }

    pub fn hedges(&self) -> bool {
        self.offers_another() || WORDS.refusals.are_in(&self.words)
    }
}

pub(super) fn sentences(tokens: &[Token], reply: &str) -> Vec<Sentence> {
    let mut sentences = Vec::new();
    let mut starts_paragraph = true;
    for line in tokens.split(|token| token.word == "\n") {
        starts_paragraph |= line.is_empty();
        let mut start = 0;
        for end in (1..=line.len()).filter(|&end| ends_sentence(line, end, reply)) {
            if let Some(sentence) = Sentence::new(&line[start..end], starts_paragraph, reply) {
                sentences.push(sentence);
                starts_paragraph = false;
            }
            start = end;
        }
    }
    sentences
}

fn ends_sentence(line: &[Token], end: usize, reply: &str) -> bool {
    let Some(next) = line.get(end) else { return true };
    let is_joined = line[end - 1].range.end == next.range.start;
    match &line[..end] {
        [number, _] if number.is_number() && reply[number.range.clone()].len() <= 2 => false,
        [.., stop, quote] if is_quote(quote) => is_stop(stop),
        [.., stop] => is_stop(stop) && !(is_joined && (is_quote(next) || next.is_word())),
        [] => false,
    }
}

/// Follows the suppositions of a reply, sentence by sentence. In doubt, it keeps one open.
#[derive(Default)]
pub(super) struct Suppositions {
    /// For each that is open, whether it and all around it are known to hold in fact.
    open: Vec<bool>,
    /// One failure is often told in two sentences, and then ends only one case.
    has_just_failed: bool,
}

impl Suppositions {
    /// Whether a sentence here says only what would follow from something that may be false.
    pub fn are_open(&self) -> bool {
        self.open.last() == Some(&false)
    }

    /// `holds` is whether what the sentence supposes is known to be true.
    pub fn pass(&mut self, sentence: &Sentence, holds: bool) {
        if sentence.supposes {
            self.open.push(holds && !self.are_open());
        }
        if sentence.refutes && (sentence.supposes || !self.has_just_failed) {
            self.open.pop();
        }
        self.has_just_failed = sentence.refutes;
    }
}

fn is_stop(token: &Token) -> bool {
    [".", "!", "?", "…"].contains(&token.word.as_str())
}

fn is_quote(token: &Token) -> bool {
    token.word == "\""
}

/// The number of a list's item stays where it may be a place or a door, as in "1. Ann" or "2) tiger".
fn without_bullet(mut tokens: &[Token]) -> &[Token] {
    while let [first, rest @ ..] = tokens
        && ["-", ">", "|", "+", ")"].contains(&first.word.as_str())
    {
        tokens = rest;
    }
    match tokens {
        [number, mark, rest @ ..]
            if number.is_number() && [".", ")"].contains(&mark.word.as_str()) && !rest.is_empty() =>
        {
            let is_like_number = |token: &Token| discriminant(&token.sense) == discriminant(&number.sense);
            let is_short = rest.iter().filter(|token| token.is_word()).count() <= MAX_WORDS_OF_ITEM;
            if number.has_sense() && is_short && !rest.iter().any(is_like_number) { tokens } else { rest }
        }
        _ => tokens,
    }
}

/// Whether a sentence ends with a colon, or is a heading in Markdown.
fn is_heading(tokens: &[Token], reply: &str) -> bool {
    let before = reply[..tokens[0].range.start].trim_end_matches([' ', '*']);
    tokens[tokens.len() - 1].word == ":" || before.ends_with('#')
}

/// Whether it is of the form "Blue: The white box is empty".
fn is_labelled_speech(tokens: &[Token]) -> bool {
    let Some(colon) = tokens.iter().take(5).position(|token| token.word == ":") else { return false };
    let is_speaker = |token: &Token| matches!(token.sense, Sense::Answer(_) | Sense::Name(_));
    let speech = &tokens[colon + 1..];
    // In "Ann: knight, Bo: knave", a role comes at once.
    tokens[..colon].iter().any(is_speaker)
        && speech.iter().take_while(|token| token.is_word()).count() > 2
        && !speech.iter().take(2).any(Token::is_role)
}

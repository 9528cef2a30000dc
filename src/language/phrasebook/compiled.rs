//! The few runs that accept too many wordings to spell out, and so are matched by the regex engine.

use std::cmp::Reverse;
use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;
use regex_syntax::hir::literal::{ExtractKind, Extractor, Literal};
use regex_syntax::hir::{Class, Hir, HirKind, Look};
use serde::{Deserialize, Serialize};

use super::tokens::Tokens;
use crate::base::sorting::CompactSort;

/// How many ways to start, or to end, are spelt out for one regex, and how long they may be. Past that they are cut short.
const MAX_AFFIXES: usize = 2_000;
const MAX_AFFIX_BYTES: usize = 12;

#[derive(Serialize, Deserialize)]
pub(super) struct Compiled {
    pub run: usize,
    source: String,
    /// A stored phrasebook compiles it when a word first calls for it.
    #[serde(skip)]
    regex: OnceLock<Regex>,
    /// Trying a regex at every span is slow, so it is tried only where the words start and end as a match must.
    prefixes: Affixes,
    suffixes: Affixes,
}

/// A compiled run, and some tokens that it matches.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Match {
    pub run: usize,
    pub span: Range<usize>,
}

/// The first eight bytes of some text, read from one of its ends, as a number that sorts as they do. They are in lower
/// case and without spaces, since one space of a text may stand for several of a regex.
type Key = u64;

/// A sentence, with the keys of the text from each token on: respelled, and as written.
pub(super) struct Subject<'a> {
    text: &'a str,
    tokens: &'a Tokens,
    keys: Vec<[Key; 2]>,
}

impl<'a> Subject<'a> {
    pub fn new(text: &'a str, tokens: &'a Tokens) -> Self {
        let length = tokens.list.len();
        let keys = (0..length).map(|start| forms(text, tokens, start..length).map(|rest| key(rest.bytes())));
        Self { text, tokens, keys: keys.collect() }
    }
}

/// Some tokens respelled, and as written.
fn forms<'a>(text: &'a str, tokens: &'a Tokens, span: Range<usize>) -> [&'a str; 2] {
    [tokens.words(span.clone()), text.get(tokens.written(span)).unwrap_or("")]
}

#[inline]
fn key(bytes: impl Iterator<Item = u8>) -> Key {
    let mut key = [0; 8];
    for (place, byte) in key.iter_mut().zip(bytes.filter(|byte| !byte.is_ascii_whitespace())) {
        *place = byte.to_ascii_lowercase();
    }
    Key::from_be_bytes(key)
}

impl Compiled {
    pub fn new(run: usize, source: &str) -> Result<Self, regex::Error> {
        let (prefixes, suffixes) = (Affixes::of(source, ExtractKind::Prefix), Affixes::of(source, ExtractKind::Suffix));
        Ok(Self { run, source: source.to_owned(), regex: compile(source)?.into(), prefixes, suffixes })
    }

    pub fn matches_no_words(&self) -> bool {
        self.regex().is_match(" ")
    }

    /// Adds each span that it matches, either respelled or as written.
    pub fn add_matches(&self, subject: &Subject, found: &mut Vec<Match>) {
        let is_match = |form: &str| {
            !form.is_empty()
                && self.suffixes.admit(key(form.bytes().rev()))
                && self.regex().is_match(&format!(" {form} "))
        };
        for (start, &[respelled, written]) in subject.keys.iter().enumerate() {
            if self.prefixes.admit(respelled) || written != respelled && self.prefixes.admit(written) {
                for end in start + 1..=subject.keys.len() {
                    if forms(subject.text, subject.tokens, start..end).into_iter().any(is_match) {
                        found.push(Match { run: self.run, span: start..end });
                    }
                }
            }
        }
    }

    fn regex(&self) -> &Regex {
        self.regex.get_or_init(|| compile(&self.source).expect("it was compiled when it was loaded"))
    }
}

fn compile(source: &str) -> Result<Regex, regex::Error> {
    let parser = regex_syntax::ParserBuilder::new().case_insensitive(true).build().parse(source);
    let hir = parser.map_err(|error| regex::Error::Syntax(error.to_string()))?;
    Regex::new(&format!("^ *(?:{}) *$", with_shared_spaces(&hir)))
}

/// Lets one space of the text stand for several of the regex, as it does in a spelt-out run. Otherwise
/// `is (?:not)? true` would need two spaces to match "is true".
fn with_shared_spaces(hir: &Hir) -> Hir {
    let each = |parts: &[Hir]| parts.iter().map(with_shared_spaces).collect();
    match hir.kind() {
        HirKind::Literal(literal) => {
            let mut parts = Vec::new();
            for (index, piece) in literal.0.split(|&byte| byte == b' ').enumerate() {
                if index > 0 {
                    parts.push(Hir::alternation(vec![Hir::literal(*b" "), Hir::look(Look::WordStartHalfAscii)]));
                }
                parts.push(Hir::literal(piece));
            }
            Hir::concat(parts)
        }
        HirKind::Concat(parts) => Hir::concat(each(parts)),
        HirKind::Alternation(parts) => Hir::alternation(each(parts)),
        HirKind::Capture(capture) => with_shared_spaces(&capture.sub),
        HirKind::Repetition(repetition) => Hir::repetition(repetition.with(with_shared_spaces(&repetition.sub))),
        HirKind::Empty | HirKind::Class(_) | HirKind::Look(_) => hir.clone(),
    }
}

/// How many ranges of characters a regex has, with its repeats written out. Its memory grows with that.
pub(super) fn regex_size(hir: &Hir) -> usize {
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Class(Class::Unicode(class)) => class.ranges().len(),
        HirKind::Repetition(repetition) => {
            let copies = repetition.max.unwrap_or(repetition.min).max(1);
            regex_size(&repetition.sub).saturating_mul(copies as usize)
        }
        other => other.subs().iter().map(regex_size).fold(1, usize::saturating_add),
    }
}

/// What a match must start with, or else end with.
#[derive(Serialize, Deserialize)]
struct Affixes {
    /// For each, the least and the greatest key of a text that has it. They are sorted, and do not overlap.
    ranges: Vec<(Key, Key)>,
    /// A bit for each byte that one may start with. Bytes share bits.
    initials: u32,
}

impl Affixes {
    fn of(source: &str, kind: ExtractKind) -> Self {
        let is_suffix = kind.is_suffix();
        let mut extractor = Extractor::new();
        extractor.kind(kind).limit_total(MAX_AFFIXES).limit_literal_len(MAX_AFFIX_BYTES);
        let found = regex_syntax::parse(source).ok().map(|hir| extractor.extract(&hir));
        let anything = [Literal::inexact(Vec::new())];
        let mut ranges = Vec::new();
        let mut initials = 0;
        for literal in found.as_ref().and_then(|found| found.literals()).unwrap_or(&anything) {
            let mut bytes = literal.as_bytes().to_vec();
            if is_suffix {
                bytes.reverse();
            }
            // Beyond ASCII, letter case is the regex engine's to judge.
            let ascii = bytes.into_iter().take_while(u8::is_ascii);
            let (least, greatest) = (key(ascii.clone()), key(ascii.chain([u8::MAX; 8])));
            initials |= if least == 0 { u32::MAX } else { initial(least) };
            ranges.push((least, greatest));
        }
        // Two ranges overlap only if one holds the other, and then the wider comes first.
        ranges.compact_sort_by_key(|&(least, greatest)| (least, Reverse(greatest)));
        ranges.dedup_by(|later, earlier| later.1 <= earlier.1);
        Self { ranges, initials }
    }

    #[inline]
    fn admit(&self, key: Key) -> bool {
        if self.initials & initial(key) == 0 {
            return false;
        }
        let first_to_reach = self.ranges.partition_point(|&(_, greatest)| greatest < key);
        self.ranges.get(first_to_reach).is_some_and(|&(least, _)| least <= key)
    }
}

fn initial(key: Key) -> u32 {
    1 << (key.to_be_bytes()[0] % 32)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::phrasebook::tokens::Spellings;

    #[test]
    fn the_affixes_rule_out_no_span_that_the_regex_matches() {
        let sources =
            ["is (?:not )?[a-z]+ish", "(?:a|an|ANY)? \\d+(?: ?%)?", "é[a-z]* (?:box|b)", "[a-z]+", "isn't .+", "a|ab+"];
        let words = ["is", "IS", "not", "isn't", "bluish", "a", "any", "abb", "12", "%", "É", "été", "box", "b"];
        let mut spellings = Spellings::default();
        spellings.add("isn't", "is not");
        let mut rng = fastrand::Rng::with_seed(1);
        for source in sources {
            let compiled = Compiled::new(0, source).unwrap();
            let mut matches = 0;
            for _ in 0..300 {
                let text = [(); 5].map(|()| words[rng.usize(..words.len())]).join(" ");
                let tokens = Tokens::of_sentence(&text, &spellings);
                let length = tokens.list.len();
                let mut expected: Vec<_> =
                    (0..length).flat_map(|start| (start + 1..=length).map(move |end| start..end)).collect();
                expected.retain(|span| {
                    forms(&text, &tokens, span.clone())
                        .iter()
                        .any(|form| compiled.regex().is_match(&format!(" {form} ")))
                });
                let mut found = Vec::new();
                compiled.add_matches(&Subject::new(&text, &tokens), &mut found);
                assert_eq!(
                    found.into_iter().map(|found| found.span).collect::<Vec<_>>(),
                    expected,
                    "{source} in {text}"
                );
                matches += expected.len();
            }
            assert!(matches > 0, "{source}");
        }
    }
}

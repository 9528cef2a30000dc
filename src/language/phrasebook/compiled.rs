//! The few runs that accept too many wordings to spell out, and so are matched by the regex engine.

use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;
use regex_syntax::hir::literal::{ExtractKind, Extractor};
use regex_syntax::hir::{Class, Hir, HirKind, Look};
use serde::{Deserialize, Serialize};

use super::tokens::Tokens;
use crate::base::sorting::CompactSort;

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

/// A sentence in one of the forms that a regex may match: respelled, or as written.
pub(super) struct Form<'a> {
    text: &'a str,
    /// Each token's bytes in the text.
    tokens: Vec<Range<usize>>,
    /// The text, [`squeezed`].
    squeezed: Vec<u8>,
    /// For each byte of the text, and one past the last, where it comes in that.
    places: Vec<u32>,
}

impl<'a> Form<'a> {
    pub fn both(text: &'a str, tokens: &'a Tokens) -> [Self; 2] {
        let respelled = tokens.list.iter().map(|token| token.respelled.clone());
        let written = tokens.list.iter().map(|token| token.written.clone());
        [Self::new(tokens.words(0..tokens.list.len()), respelled.collect()), Self::new(text, written.collect())]
    }

    fn new(text: &'a str, tokens: Vec<Range<usize>>) -> Self {
        let mut places = vec![0; text.len() + 1];
        let mut count = 0;
        for (after, byte) in places[1..].iter_mut().zip(text.bytes()) {
            count += u32::from(!byte.is_ascii_whitespace());
            *after = count;
        }
        let mut bytes = Vec::with_capacity(text.len());
        bytes.extend(squeezed(text.bytes()));
        Self { text, tokens, squeezed: bytes, places }
    }

    fn bytes(&self, span: Range<usize>) -> Range<usize> {
        self.tokens[span.start].start..self.tokens[span.end - 1].end
    }

    fn words(&self, span: Range<usize>) -> &str {
        self.text.get(self.bytes(span)).unwrap_or("")
    }

    fn squeezed(&self, span: Range<usize>) -> &[u8] {
        let Range { start, end } = self.bytes(span);
        self.squeezed.get(self.places[start] as usize..self.places[end] as usize).unwrap_or(&[])
    }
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
    pub fn add_matches(&self, forms: &[Form; 2], found: &mut Vec<Match>) {
        let length = forms[0].tokens.len();
        for start in 0..length {
            if !forms.iter().any(|form| self.prefixes.admit(form.squeezed(start..length).iter().copied())) {
                continue;
            }
            for end in start + 1..=length {
                let is_match = |form: &Form| {
                    self.suffixes.admit(form.squeezed(start..end).iter().copied().rev())
                        && !form.words(start..end).is_empty()
                        && self.regex().is_match(&[" ", form.words(start..end), " "].concat())
                };
                if forms.iter().any(is_match) {
                    found.push(Match { run: self.run, span: start..end });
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

/// What a match must start with, or else end with, read from that end. They are in lower case, without spaces, and
/// sorted. None is the start of another, so a binary search finds the one that a text starts with.
#[derive(Serialize, Deserialize)]
struct Affixes {
    list: Vec<Box<[u8]>>,
    /// For each byte that one may start with, a bit for each that may come next. Bytes share bits, as the cases do.
    pairs: [u32; 32],
}

impl Affixes {
    fn of(source: &str, kind: ExtractKind) -> Self {
        let is_suffix = kind.is_suffix();
        let found = regex_syntax::parse(source).ok().map(|hir| Extractor::new().kind(kind).extract(&hir));
        let mut list: Vec<Box<[u8]>> = Vec::new();
        match found.as_ref().and_then(|found| found.literals()) {
            None => list.push(Box::default()),
            Some(literals) => {
                for literal in literals {
                    let mut bytes = literal.as_bytes().to_vec();
                    if is_suffix {
                        bytes.reverse();
                    }
                    // Beyond ASCII, letter case is the regex engine's to judge.
                    list.push(squeezed(bytes.into_iter()).take_while(u8::is_ascii).collect());
                }
            }
        }
        list.compact_sort();
        list.dedup_by(|later, earlier| later.starts_with(earlier));
        let mut pairs = [0; 32];
        for affix in &list {
            match affix[..] {
                [] => pairs = [u32::MAX; 32],
                [first] => pairs[usize::from(first % 32)] = u32::MAX,
                [first, second, ..] => pairs[usize::from(first % 32)] |= 1 << (second % 32),
            }
        }
        Self { list, pairs }
    }

    /// The text must be [`squeezed`].
    #[inline]
    fn admit(&self, text: impl Iterator<Item = u8> + Clone) -> bool {
        let mut start = text.clone();
        if let (Some(first), Some(second)) = (start.next(), start.next())
            && self.pairs[usize::from(first % 32)] >> (second % 32) & 1 == 0
        {
            return false;
        }
        self.list.binary_search_by(|affix| affix.iter().copied().cmp(text.clone().take(affix.len()))).is_ok()
    }
}

/// In lower case, and without spaces, since one space of a text may stand for several of the regex.
fn squeezed(bytes: impl Iterator<Item = u8>) -> impl Iterator<Item = u8> {
    bytes.filter(|byte| !byte.is_ascii_whitespace()).map(|byte| byte.to_ascii_lowercase())
}

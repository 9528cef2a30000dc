//! The few runs that accept too many wordings to spell out, and so are matched by the regex engine.

use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;
use regex_syntax::hir::literal::Extractor;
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
    /// Trying a regex at every span is slow, so it is tried only from a word that it could start with.
    prefixes: Prefixes,
}

/// A compiled run, and some tokens that it matches.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Match {
    pub run: usize,
    pub span: Range<usize>,
}

impl Compiled {
    pub fn new(run: usize, source: &str) -> Result<Self, regex::Error> {
        Ok(Self { run, source: source.to_owned(), regex: compile(source)?.into(), prefixes: Prefixes::of(source) })
    }

    pub fn matches_no_words(&self) -> bool {
        self.regex().is_match(" ")
    }

    /// Adds each span that it matches, either respelled or as written. `padded` is a buffer to reuse.
    pub fn add_matches(&self, text: &str, tokens: &Tokens, padded: &mut String, found: &mut Vec<Match>) {
        let length = tokens.list.len();
        for start in 0..length {
            let forms = |end| [tokens.words(start..end), text.get(tokens.written(start..end)).unwrap_or("")];
            if !forms(length).iter().any(|rest| self.prefixes.admit(rest)) {
                continue;
            }
            let regex = self.regex();
            let mut is_match = |form: &str| {
                padded.clear();
                padded.extend([" ", form, " "]);
                !form.is_empty() && regex.is_match(padded)
            };
            for end in start + 1..=length {
                if forms(end).into_iter().any(&mut is_match) {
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

/// What a match must start with, spaces aside. They are in lower case and sorted, and none is the start of another,
/// so a binary search finds the one that a text starts with.
#[derive(Serialize, Deserialize)]
struct Prefixes {
    list: Vec<Box<[u8]>>,
    /// A bit for each byte that one may start with, letter case aside. Bytes may share a bit.
    initials: u32,
}

impl Prefixes {
    fn of(source: &str) -> Self {
        let prefixes = regex_syntax::parse(source).ok().map(|hir| Extractor::new().extract(&hir));
        let Some(literals) = prefixes.as_ref().and_then(|prefixes| prefixes.literals()) else {
            return Self { list: vec![Box::default()], initials: u32::MAX };
        };
        // Beyond ASCII, letter case is the regex engine's to judge.
        let prefix = |bytes: &[u8]| {
            let ascii = bytes.iter().take_while(|byte| byte.is_ascii()).count();
            let trimmed = bytes[..ascii].trim_ascii();
            // Two spaces are where a word is left out, and the text has only one.
            let end = trimmed.windows(2).position(|pair| pair == b"  ").unwrap_or(trimmed.len());
            trimmed[..end].to_ascii_lowercase().into()
        };
        let mut prefixes: Vec<Box<[u8]>> = literals.iter().map(|literal| prefix(literal.as_bytes())).collect();
        prefixes.compact_sort();
        prefixes.dedup_by(|later, earlier| later.starts_with(earlier));
        let mut initials = 0;
        for prefix in &prefixes {
            initials |= prefix.first().map_or(u32::MAX, |byte| 1 << (byte % 32));
        }
        Self { list: prefixes, initials }
    }

    fn admit(&self, text: &str) -> bool {
        let lower = |length| text.bytes().take(length).map(|byte| byte.to_ascii_lowercase());
        text.bytes().next().is_none_or(|byte| self.initials >> (byte % 32) & 1 == 1)
            && self.list.binary_search_by(|prefix| prefix.iter().copied().cmp(lower(prefix.len()))).is_ok()
    }
}

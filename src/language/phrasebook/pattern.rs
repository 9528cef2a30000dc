//! Patterns: regexes with slots. The runs of regex between the slots are matched against whole words.
//!
//! Nearly every run accepts a short list of wordings. Those are spelt out into one trie, which costs no regex
//! compilation and tells which words the phrasebook knows. The few others are compiled as regexes.

use std::ops::Range;
use std::sync::OnceLock;

use regex::Regex;
use regex_syntax::hir::literal::Extractor;
use regex_syntax::hir::{Class, Hir, HirKind, Look};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::tokens::{Spellings, Tokens};
use super::{Kinds, Start};
use crate::language::meaning::Mistake;

/// A run that accepts more wordings than this is left to the regex engine.
const MAX_WORDINGS: usize = 2_000;
/// So is one with a wording of this many bytes.
const LONGEST_WORDING: usize = 2_000;
/// The most words in all the wordings of a phrasebook.
const MAX_WORDS: usize = 2_000_000;
/// The most [`regex_size`] of all its compiled runs. The regex engine bounds only each one.
const MAX_COMPILED: usize = 4_000_000;

/// A part of a pattern, with its byte offset.
pub(super) enum Part<'a> {
    Run(usize, &'a str),
    /// `{name:kind}` or `{name:kind[feature -feature]}`.
    Slot {
        offset: usize,
        name: &'a str,
        kind: &'a str,
        features: &'a str,
    },
}

/// Splits a pattern at its slots, and leaves `{2,3}` and `\p{L}` alone.
pub(super) fn split(pattern: &str) -> Result<Vec<Part<'_>>, Mistake> {
    let mistake = |offset, message: &str| Mistake { offset, message: message.to_owned() };
    let bytes = pattern.as_bytes();
    let (mut parts, mut start, mut index, mut depth, mut in_class, mut choice) = (Vec::new(), 0, 0, 0, false, None);
    while let Some(&byte) = bytes.get(index) {
        match byte {
            b'\\' if matches!(bytes.get(index + 1..index + 3), Some([b'p' | b'P' | b'x' | b'u' | b'b', b'{'])) => {
                index += 2
            }
            b'\\' => index += 1,
            b'[' | b']' => in_class = byte == b'[',
            _ if in_class => {}
            b'(' => depth += 1,
            b')' => depth -= 1,
            b'|' if depth == 0 => choice = Some(index),
            b'{' if bytes.get(index + 1).is_some_and(|next| next.is_ascii_alphabetic() || *next == b'_') => {
                let (inner, rest) = pattern[index + 1..]
                    .split_once('}')
                    .ok_or_else(|| mistake(index, "this slot has no closing `}`"))?;
                let (name, kind) = inner
                    .split_once(':')
                    .ok_or_else(|| mistake(index, "a slot needs a kind, as in `{where:subject}`"))?;
                if depth > 0 || rest.starts_with(['?', '*', '+']) {
                    return Err(mistake(index, "a slot cannot be optional or stand inside a group; write two phrases"));
                }
                let (kind, features) = kind.split_once('[').unwrap_or((kind, ""));
                parts.push(Part::Run(start, &pattern[start..index]));
                parts.push(Part::Slot {
                    offset: index,
                    name: name.trim(),
                    kind: kind.trim(),
                    features: features.trim_end_matches(']'),
                });
                index += inner.len() + 1;
                start = index + 1;
            }
            _ => {}
        }
        index += 1;
    }
    if let Some(offset) = choice.filter(|_| !parts.is_empty()) {
        return Err(mistake(offset, "in a pattern with slots, `|` must stand inside a group, as in `(?:in|inside)`"));
    }
    parts.push(Part::Run(start, &pattern[start..]));
    parts.retain(|part| !matches!(part, Part::Run(_, run) if run.trim().is_empty()));
    Ok(parts)
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Run {
    /// The wordings that it accepts, as indices into the vocabulary. Empty for a compiled run.
    pub wordings: Vec<Box<[u32]>>,
    pub optional: bool,
    /// The phrases that start with it.
    pub(super) starts: Vec<Start>,
    /// The kinds of all the phrases that have it.
    pub(super) kinds: Kinds,
    /// The kinds that can start straight after it.
    pub(super) precedes: Kinds,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Runs {
    pub list: Vec<Run>,
    /// Every word of every wording.
    pub vocabulary: Vec<Box<str>>,
    by_word: FxHashMap<Box<str>, u32>,
    #[serde(skip)]
    by_source: FxHashMap<String, usize>,
    /// The words of each piece between spaces; none for one that cannot be read alone.
    #[serde(skip)]
    by_piece: FxHashMap<Box<str>, Option<Box<[u32]>>>,
    /// From a node and a word to the next node. Node 0 is the root.
    trie: FxHashMap<(u32, u32), u32>,
    /// For each node after the root, the runs that end at it.
    ends: Vec<Vec<usize>>,
    compiled: Vec<Compiled>,
    #[serde(skip)]
    words_spelt_out: usize,
    #[serde(skip)]
    size_compiled: usize,
}

#[derive(Serialize, Deserialize)]
struct Compiled {
    run: usize,
    source: String,
    /// A stored phrasebook compiles it when a word first calls for it.
    #[serde(skip)]
    regex: OnceLock<Regex>,
    /// Trying a regex at every span is slow, so it is tried only from a word that it could start with.
    openings: Prefixes,
}

impl Runs {
    pub fn word(&self, word: &str) -> Option<u32> {
        self.by_word.get(word).copied()
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.words_spelt_out > MAX_WORDS || self.size_compiled > MAX_COMPILED
    }

    /// Returns the run's index.
    pub(super) fn add(&mut self, source: &str, spellings: &Spellings) -> Result<usize, Mistake> {
        if let Some(&index) = self.by_source.get(source) {
            return Ok(index);
        }
        let is_plain = source.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" |,'-".contains(&byte));
        let wordings = match is_plain {
            true => Some(source.split('|').map(str::to_owned).collect()),
            false => wordings(&regex_syntax::parse(source).map_err(regex_mistake)?),
        };
        let index = self.list.len();
        let mut run = Run { wordings: Vec::new(), optional: false, starts: Vec::new(), kinds: 0, precedes: 0 };
        if let Some(wordings) = wordings {
            // Nothing is planted until all of it is known to fit, or the trie would lead to a run that is not there.
            let mut spelt_out = Vec::new();
            for wording in wordings {
                let words = self.words_of(&wording, spellings);
                self.words_spelt_out += words.len();
                if self.is_past_limit() {
                    let message = format!("the wordings that patterns accept are past the limit of {MAX_WORDS} words");
                    return Err(Mistake { offset: 0, message });
                }
                spelt_out.push(words);
            }
            for words in spelt_out {
                if words.is_empty() {
                    run.optional = true;
                } else if self.plant(&words, index) {
                    run.wordings.push(words);
                }
            }
        } else {
            let size = regex_size(&regex_syntax::parse(source).map_err(regex_mistake)?);
            self.size_compiled = self.size_compiled.saturating_add(size);
            if self.is_past_limit() {
                let message = format!(
                    "the open-ended regexes are past the limit of {MAX_COMPILED} ranges of characters; \
                    `[a-z]` is one range, and `\\w` is hundreds"
                );
                return Err(Mistake { offset: 0, message });
            }
            let regex =
                compile(source).map_err(|error| Mistake { offset: 0, message: format!("bad regex: {error}") })?;
            run.optional = regex.is_match(" ");
            self.compiled.push(Compiled {
                run: index,
                source: source.to_owned(),
                regex: regex.into(),
                openings: Prefixes::of(source),
            });
        }
        self.list.push(run);
        self.by_source.insert(source.to_owned(), index);
        Ok(index)
    }

    /// Adds each spelt-out run of the wanted kinds that matches from a word, with the word after the match.
    pub(super) fn listed_matches(
        &self,
        words: &[Option<u32>],
        start: usize,
        wanted: Kinds,
        hits: &mut Vec<(usize, usize)>,
    ) {
        let mut node = 0;
        for (index, word) in words.iter().enumerate().skip(start) {
            let Some(&next) = word.and_then(|word| self.trie.get(&(node, word))) else { break };
            node = next;
            let runs = self.ends[node as usize - 1].iter().filter(|&&run| self.list[run].kinds & wanted != 0);
            hits.extend(runs.map(|&run| (run, index + 1)));
        }
    }

    /// Each compiled run of the wanted kinds with each span that it matches, in the order of their starts.
    pub(super) fn compiled_matches(&self, text: &str, tokens: &Tokens, wanted: Kinds) -> Vec<(usize, Range<usize>)> {
        let (mut found, mut padded) = (Vec::new(), String::new());
        for Compiled { run, source, regex, openings } in
            self.compiled.iter().filter(|one| self.list[one.run].kinds & wanted != 0)
        {
            for start in 0..tokens.list.len() {
                let forms = |end| [tokens.words(start..end), text.get(tokens.written(start..end)).unwrap_or("")];
                if !forms(tokens.list.len()).iter().any(|rest| openings.admit(rest)) {
                    continue;
                }
                let regex = regex.get_or_init(|| compile(source).expect("it was compiled when it was loaded"));
                let mut is_match = |form: &str| {
                    padded.clear();
                    padded.extend([" ", form, " "]);
                    !form.is_empty() && regex.is_match(&padded)
                };
                let ends = (start + 1..=tokens.list.len()).filter(|&end| forms(end).into_iter().any(&mut is_match));
                found.extend(ends.map(|end| (*run, start..end)));
            }
        }
        found.sort_by_key(|(_, span)| span.start);
        found
    }

    /// Most wordings are a few common words, each of which is respelled once.
    fn words_of(&mut self, wording: &str, spellings: &Spellings) -> Box<[u32]> {
        let mut words = Vec::new();
        for piece in wording.split(' ').filter(|piece| !piece.is_empty()) {
            if let Some(Some(known)) = self.by_piece.get(piece) {
                words.extend_from_slice(known);
                continue;
            }
            if self.by_piece.contains_key(piece) || piece.contains(['"', '“', '‘']) || spellings.looks_past(piece) {
                self.by_piece.insert(piece.into(), None);
                return self.respelled(wording, spellings);
            }
            let known = self.respelled(piece, spellings);
            words.extend_from_slice(&known);
            self.by_piece.insert(piece.into(), Some(known));
        }
        words.into()
    }

    fn respelled(&mut self, wording: &str, spellings: &Spellings) -> Box<[u32]> {
        let tokens = Tokens::of_fragment(wording, spellings);
        (0..tokens.list.len()).map(|token| self.intern(tokens.word(token))).collect()
    }

    /// Must be called before runs are added under other spellings.
    pub(super) fn forget_spellings(&mut self) {
        self.by_piece.clear();
        self.by_source.clear();
    }

    fn intern(&mut self, word: &str) -> u32 {
        self.word(word).unwrap_or_else(|| {
            self.by_word.insert(word.into(), self.vocabulary.len() as u32);
            self.vocabulary.push(word.into());
            self.vocabulary.len() as u32 - 1
        })
    }

    /// Returns whether the wording is new to the run.
    fn plant(&mut self, words: &[u32], run: usize) -> bool {
        let node = words.iter().fold(0, |node, &word| {
            *self.trie.entry((node, word)).or_insert_with(|| {
                self.ends.push(Vec::new());
                self.ends.len() as u32
            })
        });
        let ends = &mut self.ends[node as usize - 1];
        let new = ends.last() != Some(&run);
        ends.extend(new.then_some(run));
        new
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
fn regex_size(hir: &Hir) -> usize {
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

fn regex_mistake(error: regex_syntax::Error) -> Mistake {
    let (offset, cause) = match &error {
        regex_syntax::Error::Parse(error) => (error.span().start.offset, error.kind().to_string()),
        regex_syntax::Error::Translate(error) => (error.span().start.offset, error.kind().to_string()),
        _ => (0, error.to_string()),
    };
    Mistake { offset, message: format!("bad regex: {cause}") }
}

/// Every string that a regex accepts, when they are few.
fn wordings(hir: &Hir) -> Option<Vec<String>> {
    let longest = |wordings: &[String]| wordings.iter().map(String::len).max().unwrap_or(0);
    let product = |heads: Vec<String>, tails: &[String]| {
        let fits = heads.len() * tails.len() <= MAX_WORDINGS && longest(&heads) + longest(tails) < LONGEST_WORDING;
        fits.then(|| {
            heads.iter().flat_map(|head| tails.iter().map(move |tail| [head.as_str(), tail].concat())).collect()
        })
    };
    let all: Vec<String> = match hir.kind() {
        HirKind::Empty | HirKind::Look(Look::Start | Look::End) => vec![String::new()],
        HirKind::Literal(literal) => vec![String::from_utf8(literal.0.to_vec()).ok()?],
        HirKind::Class(Class::Unicode(class)) => {
            let members: Vec<_> =
                class.iter().flat_map(|range| range.start()..=range.end()).take(27).map(String::from).collect();
            (members.len() <= 26).then_some(members)?
        }
        HirKind::Capture(capture) => wordings(&capture.sub)?,
        HirKind::Concat(parts) => {
            parts.iter().try_fold(vec![String::new()], |heads, part| product(heads, &wordings(part)?))?
        }
        HirKind::Alternation(parts) => {
            let mut all = Vec::new();
            for part in parts {
                all.extend(wordings(part)?);
                if all.len() > MAX_WORDINGS {
                    return None;
                }
            }
            all
        }
        HirKind::Repetition(repetition) => {
            let (once, most) = (wordings(&repetition.sub)?, repetition.max.filter(|&most| most <= 4)?);
            let repeated = |times| (0..times).try_fold(vec![String::new()], |heads, _| product(heads, &once));
            (repetition.min..=most).map(repeated).collect::<Option<Vec<_>>>()?.concat()
        }
        HirKind::Class(Class::Bytes(_)) | HirKind::Look(_) => return None,
    };
    (all.len() <= MAX_WORDINGS && longest(&all) < LONGEST_WORDING).then_some(all)
}

/// What a match must start with, spaces aside: in lower case, sorted, and none the start of another.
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
        prefixes.sort_unstable();
        prefixes.dedup_by(|later, earlier| later.starts_with(earlier));
        let initial = |prefix: &[u8]| prefix.first().map_or(u32::MAX, |byte| 1 << (byte % 32));
        Self { initials: prefixes.iter().fold(0, |bits, prefix| bits | initial(prefix)), list: prefixes }
    }

    fn admit(&self, text: &str) -> bool {
        let lower = |length| text.bytes().take(length).map(|byte| byte.to_ascii_lowercase());
        text.bytes().next().is_none_or(|byte| self.initials >> (byte % 32) & 1 == 1)
            && self.list.binary_search_by(|prefix| prefix.iter().copied().cmp(lower(prefix.len()))).is_ok()
    }
}

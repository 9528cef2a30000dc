//! Runs: the stretches of regex between a pattern's slots, which are matched against whole words.
//!
//! Nearly every run accepts a short list of [`wordings`]. Those are spelt out into one trie, which costs no regex
//! compilation and tells which words the phrasebook knows. The few others are [`Compiled`].

use std::cell::LazyCell;

use regex_syntax::hir::Hir;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Kinds;
use super::compiled::{Compiled, Match, Subject, regex_size};
use super::neighbours::Sides;
use super::starts::Start;
use super::tokens::{Spellings, Tokens};
use super::wordings::wordings;
use crate::language::meaning::Mistake;

/// The most words in all the wordings of a phrasebook.
const MAX_WORDS: usize = 2_000_000;
/// The most [`regex_size`] of all its compiled runs. The regex engine bounds only each one.
const MAX_COMPILED: usize = 4_000_000;

/// Ends a wording, or a chain of endings.
const END: u32 = u32::MAX;

/// A run that matches from some token, and the token after the match.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    pub run: usize,
    pub end: usize,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Run {
    /// See [`Run::wordings`]. Each is ended by [`END`]. One list is much quicker to load than a list for each.
    words: Vec<u32>,
    /// It also matches no words at all.
    pub optional: bool,
    /// The phrases that start with it.
    pub(super) starts: Vec<Start>,
    /// The kinds of all the phrases that have it.
    pub(super) kinds: Kinds,
    /// The kinds that can end just before it, and start just after it.
    pub(super) neighbours: Sides,
}

impl Run {
    /// The wordings that it accepts, as indices into the vocabulary. None for a compiled run.
    pub fn wordings(&self) -> impl Iterator<Item = &[u32]> + Clone {
        self.words.split(|&word| word == END).filter(|wording| !wording.is_empty())
    }
}

/// A run that ends at some node of the trie.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Ending {
    run: u32,
    /// The one that was added to that node before it, or [`END`].
    earlier: u32,
}

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Runs {
    pub list: Vec<Run>,
    /// Every word of every wording.
    pub vocabulary: Vec<Box<str>>,
    by_word: FxHashMap<Box<str>, u32>,
    #[serde(skip)]
    by_source: FxHashMap<String, usize>,
    /// A cache of what each piece of a wording, between spaces, is respelled as. None where that depends on the
    /// pieces round it.
    #[serde(skip)]
    by_piece: FxHashMap<Box<str>, Option<Box<[u32]>>>,
    /// From a node and a word to the next node. Node 0 is the root.
    trie: FxHashMap<(u32, u32), u32>,
    /// For each node after the root, the last of its `endings`, or [`END`].
    last_endings: Vec<u32>,
    endings: Vec<Ending>,
    compiled: Vec<Compiled>,
    words_spelt_out: usize,
    size_compiled: usize,
}

impl Runs {
    /// A word's place in the vocabulary.
    pub fn word(&self, word: &str) -> Option<u32> {
        self.by_word.get(word).copied()
    }

    /// The word at a place in the vocabulary.
    pub fn spelling(&self, word: u32) -> &str {
        &self.vocabulary[word as usize]
    }

    pub(super) fn is_past_limit(&self) -> bool {
        self.words_spelt_out > MAX_WORDS || self.size_compiled > MAX_COMPILED
    }

    /// Returns the run's index. Patterns that have the same regex share one run.
    pub(super) fn add(&mut self, source: &str, spellings: &Spellings) -> Result<usize, Mistake> {
        if let Some(&index) = self.by_source.get(source) {
            return Ok(index);
        }
        // Most runs are plain words with `|` between them, which need no regex parser.
        let is_plain = source.bytes().all(|byte| byte.is_ascii_alphanumeric() || b" |,'-".contains(&byte));
        let index = self.list.len();
        let run = if is_plain {
            self.spell_out(index, source.split('|'), spellings)?
        } else {
            let hir = regex_syntax::parse(source).map_err(regex_mistake)?;
            match wordings(&hir) {
                Some(wordings) => self.spell_out(index, wordings.iter().map(String::as_str), spellings)?,
                None => self.compile(index, source, &hir)?,
            }
        };
        self.list.push(run);
        self.by_source.insert(source.to_owned(), index);
        Ok(index)
    }

    fn spell_out<'a>(
        &mut self,
        index: usize,
        wordings: impl Iterator<Item = &'a str>,
        spellings: &Spellings,
    ) -> Result<Run, Mistake> {
        // Nothing goes into the trie until all of it is known to fit, or the trie would lead to a run that is not there.
        let mut spelt_out = Vec::new();
        for wording in wordings {
            let words = self.words_of(wording, spellings);
            self.words_spelt_out += words.len();
            if self.is_past_limit() {
                let message = format!("the wordings that patterns accept are past the limit of {MAX_WORDS} words");
                return Err(Mistake { offset: 0, message });
            }
            spelt_out.push(words);
        }
        let mut run = Run::default();
        for words in spelt_out {
            if words.is_empty() {
                run.optional = true;
            } else if self.add_to_trie(&words, index) {
                run.words.extend(words.into_iter().chain([END]));
            }
        }
        Ok(run)
    }

    fn compile(&mut self, index: usize, source: &str, hir: &Hir) -> Result<Run, Mistake> {
        self.size_compiled = self.size_compiled.saturating_add(regex_size(hir));
        if self.is_past_limit() {
            let message = format!(
                "the open-ended regexes are past the limit of {MAX_COMPILED} ranges of characters; \
                `[a-z]` is one range, and `\\w` is hundreds"
            );
            return Err(Mistake { offset: 0, message });
        }
        let compiled = Compiled::new(index, source)
            .map_err(|error| Mistake { offset: 0, message: format!("bad regex: {error}") })?;
        let optional = compiled.matches_no_words();
        self.compiled.push(compiled);
        Ok(Run { optional, ..Run::default() })
    }

    /// Adds each spelt-out run of the wanted kinds that matches from a word.
    pub(super) fn listed_matches(&self, words: &[Option<u32>], start: usize, wanted: Kinds, hits: &mut Vec<Hit>) {
        let mut node = 0;
        for (index, word) in words.iter().enumerate().skip(start) {
            let Some(&next) = word.and_then(|word| self.trie.get(&(node, word))) else { break };
            node = next;
            let first = hits.len();
            let mut ending = self.last_endings[node as usize - 1];
            while let Some(&Ending { run, earlier }) = self.endings.get(ending as usize) {
                if self.list[run as usize].kinds.overlaps(wanted) {
                    hits.push(Hit { run: run as usize, end: index + 1 });
                }
                ending = earlier;
            }
            hits[first..].reverse();
        }
    }

    /// Every match of a compiled run of the wanted kinds, in the order of their starts.
    pub(super) fn compiled_matches(&self, text: &str, tokens: &Tokens, wanted: Kinds) -> Vec<Match> {
        let mut found = Vec::new();
        let subject = LazyCell::new(|| Subject::new(text, tokens));
        for compiled in &self.compiled {
            if self.list[compiled.run].kinds.overlaps(wanted) {
                compiled.add_matches(&subject, &mut found);
            }
        }
        found.sort_by_key(|found| found.span.start);
        found
    }

    /// A wording as indices into the vocabulary. Respelling is slow and wordings share most of their words, so each
    /// piece between spaces is respelled only once, where it can be respelled alone.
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

    /// Forgets which phrases have each run, so that they can be indexed anew.
    pub(super) fn forget_phrases(&mut self) {
        for run in &mut self.list {
            run.starts.clear();
            (run.kinds, run.neighbours) = Default::default();
        }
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
    fn add_to_trie(&mut self, words: &[u32], run: usize) -> bool {
        let mut node = 0;
        for &word in words {
            node = *self.trie.entry((node, word)).or_insert_with(|| {
                self.last_endings.push(END);
                self.last_endings.len() as u32
            });
        }
        let last = &mut self.last_endings[node as usize - 1];
        if self.endings.get(*last as usize).is_some_and(|ending| ending.run as usize == run) {
            return false;
        }
        self.endings.push(Ending { run: run as u32, earlier: *last });
        *last = self.endings.len() as u32 - 1;
        true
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

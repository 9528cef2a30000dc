//! Gathers the sentences that cannot be read, by the word that each one lacks.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::parse::parse;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::sorting::CompactSort;
use crate::engine::Engine;
use crate::family::Puzzle;
use crate::language::phrasebook::refusal::UNKNOWN_WORD;

const MAX_SENTENCES_KEPT: usize = 1_000;

/// How much of some puzzles and sentences can be read, and which words the rest need.
///
/// ```
/// use parlor::Text;
/// use parlor::authoring::Coverage;
///
/// # let engine = parlor::Engine::load(&parlor::Setup::default()).unwrap();
/// let mut coverage = Coverage::default();
/// coverage.add_sentence(&engine, &Text::new("This box is empty"));
/// coverage.add_sentence(&engine, &Text::new("This box is bereft of gems"));
/// assert_eq!((coverage.read(), coverage.total()), (1, 2));
/// assert_eq!(coverage.groups()[0].word.as_deref(), Some("bereft"));
/// ```
#[derive(Clone, Debug, Default)]
pub struct Coverage {
    total: usize,
    read: usize,
    groups: BTreeMap<Option<String>, UnreadGroup>,
}

/// The unread sentences that lack the same word.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UnreadGroup {
    /// In lower case. None for sentences whose words are known but do not fit together.
    pub word: Option<String>,
    /// How many there are.
    pub count: usize,
    /// How many puzzles, or lone sentences, have no unread sentence but these.
    pub unblocks: usize,
    /// The first thousand of them.
    pub sentences: Vec<UnreadSentence>,
}

/// A sentence that cannot be read.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct UnreadSentence {
    /// As it was written.
    pub text: String,
    /// What is wrong at `place`.
    pub cause: String,
    /// Where the first words that do not fit stand.
    pub place: Place,
}

impl Coverage {
    /// Counts a puzzle, and returns those of its faults that are not about English.
    pub fn add_puzzle(&mut self, engine: &Engine, puzzle: &Puzzle) -> Vec<Diagnostic> {
        let faults = engine.ground(puzzle).err().unwrap_or_default();
        let (unread, others) =
            faults.into_iter().partition(|fault| fault.code == "unreadable" && fault.excerpt.is_some());
        self.add(unread);
        others
    }

    /// Counts a sentence that stands alone. It is read as [`parse`] reads it.
    pub fn add_sentence(&mut self, engine: &Engine, sentence: &Text) {
        let mut faults = parse(engine, &sentence.text, &[]).diagnostics;
        for fault in &mut faults {
            let start = fault.excerpt.as_ref().map_or(0, |excerpt| excerpt.range.start);
            fault.place = sentence.place_at(start);
        }
        self.add(faults);
    }

    /// How many puzzles and lone sentences have been added.
    pub fn total(&self) -> usize {
        self.total
    }

    /// How many of those were read in full.
    pub fn read(&self) -> usize {
        self.read
    }

    /// First the word that would unblock most puzzles, then the commonest, and the group with no missing word last.
    pub fn groups(&self) -> Vec<&UnreadGroup> {
        let mut groups: Vec<_> = self.groups.values().collect();
        groups.compact_sort_by_key(|group| (group.word.is_none(), Reverse(group.unblocks), Reverse(group.count)));
        groups
    }

    fn add(&mut self, faults: Vec<Diagnostic>) {
        self.total += 1;
        if faults.is_empty() {
            self.read += 1;
        }
        let mut words = BTreeSet::new();
        for Diagnostic { excerpt, place, .. } in faults {
            let Some(excerpt) = excerpt else { continue };
            let word = (excerpt.label == UNKNOWN_WORD).then(|| excerpt.text[excerpt.range].to_lowercase());
            words.insert(word.clone());
            let group = self.groups.entry(word.clone()).or_insert(UnreadGroup {
                word,
                count: 0,
                unblocks: 0,
                sentences: Vec::new(),
            });
            group.count += 1;
            if group.sentences.len() < MAX_SENTENCES_KEPT {
                group.sentences.push(UnreadSentence { text: excerpt.text, cause: excerpt.label, place });
            }
        }
        if let (1, Some(group)) = (words.len(), words.first().and_then(|word| self.groups.get_mut(word))) {
            group.unblocks += 1;
        }
    }
}

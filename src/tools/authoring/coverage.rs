//! Gathers the sentences that cannot be read, by the word that each one lacks.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{counted, parse};
use crate::Engine;
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::escape::escape_controls;
use crate::engine::puzzle::Puzzle;
use crate::language::phrasebook::refusal::UNKNOWN_WORD;

/// How many sentences of a group the text shows, and how many are kept for JSON.
const SHOWN: usize = 3;
const KEPT: usize = 1_000;

#[derive(Default)]
pub(crate) struct Coverage {
    /// Puzzles, and sentences that stand alone.
    total: usize,
    unreadable: usize,
    groups: BTreeMap<Option<String>, Group>,
}

#[derive(Default, Serialize)]
struct Group {
    /// None for sentences whose words are known but do not fit together.
    word: Option<String>,
    count: usize,
    sentences: Vec<Sentence>,
}

#[derive(Serialize)]
struct Sentence {
    text: String,
    cause: String,
    file: Option<String>,
    line: u32,
    column: u32,
    #[serde(skip)]
    place: Place,
}

impl Coverage {
    /// Returns the faults that are not about English.
    pub fn add_puzzle(&mut self, engine: &Engine, puzzle: &Puzzle) -> Vec<Diagnostic> {
        let faults = engine.ground(puzzle).err().unwrap_or_default();
        let (unread, others) =
            faults.into_iter().partition(|fault| fault.code == "unreadable" && fault.excerpt.is_some());
        self.add(unread);
        others
    }

    pub fn add_sentence(&mut self, engine: &Engine, sentence: &Text) {
        let faults = parse::parse(engine, &sentence.text, &[]).diagnostics.into_iter().map(|fault| {
            let place = sentence.place_at(fault.excerpt.as_ref().map_or(0, |excerpt| excerpt.range.start));
            fault.at(&place)
        });
        self.add(faults.collect());
    }

    fn add(&mut self, faults: Vec<Diagnostic>) {
        self.total += 1;
        self.unreadable += usize::from(!faults.is_empty());
        for Diagnostic { excerpt, place, .. } in faults {
            let Some(excerpt) = excerpt else { continue };
            let word = (excerpt.label == UNKNOWN_WORD).then(|| excerpt.text[excerpt.range].to_lowercase());
            let group = self.groups.entry(word.clone()).or_insert(Group { word, ..Group::default() });
            group.count += 1;
            if group.sentences.len() < KEPT {
                let (file, line, column) = (place.file.as_deref().map(str::to_owned), place.line, place.column);
                group.sentences.push(Sentence { text: excerpt.text, cause: excerpt.label, file, line, column, place });
            }
        }
    }

    pub fn is_empty(&self) -> bool {
        self.total == 0
    }

    pub fn is_full(&self) -> bool {
        self.unreadable == 0
    }

    /// The commonest missing word first.
    fn ranked(&self) -> Vec<&Group> {
        let mut groups: Vec<_> = self.groups.values().collect();
        groups.sort_by_key(|group| (group.word.is_none(), std::cmp::Reverse(group.count)));
        groups
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::json!({ "total": self.total, "read": self.total - self.unreadable, "groups": self.ranked() })
    }

    pub fn text(&self) -> String {
        let mut lines = Vec::new();
        for group in self.ranked() {
            let title = group.word.as_ref().map_or("no one word is missing".into(), |word| format!("\"{word}\""));
            lines.push(format!("{title}: {}", counted(group.count, "sentence")));
            lines.extend(
                group.sentences.iter().take(SHOWN).map(|sentence| format!("  {}: {}", sentence.place, sentence.text)),
            );
            lines.extend((group.count > SHOWN).then(|| format!("  and {} more", group.count - SHOWN)));
        }
        lines.push(format!("{} of {} read in full", self.total - self.unreadable, self.total));
        lines.iter().map(|line| format!("{}\n", escape_controls(line))).collect()
    }
}

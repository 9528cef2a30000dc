//! Remembers what the rules derived for each statement, so that a set reads and grounds each only once.
//!
//! What is kept is the mask of the candidate worlds in which a statement's truth equals its meaning. Its [`key`] is the
//! meaning, where the statement stands, and whatever it [sees](dependencies) of the other statements. A puzzle's worlds are
//! then the masks of its statements and rules, ANDed. Anything unusual is left to the ordinary route.

mod analysis;
mod dependencies;
mod key;
mod learn;
mod runs;
mod subquery;
#[cfg(test)]
mod tests;

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxBuildHasher, FxHashMap};

use self::dependencies::Dependencies;
use self::key::Key;
use super::Dialogue;
use super::ground::wording_note;
use super::layout::length;
use crate::base::bounded::Bounded;
use crate::base::diagnostic::Diagnostic;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::tokens::written_words;
use crate::logic::program::Program;
use crate::solve::{Found, Space, intersect};

/// About the most bytes that are kept. When they are used up, everything is forgotten.
pub(crate) const CAPACITY: usize = 24 << 20;
/// Puzzles with more statements or speakers take the ordinary route.
const MAX_STATEMENTS: usize = 12;
const MAX_SPEAKERS: usize = 8;
/// So do those that count words or letters, if they have more or would then come near the limit on facts. The ordinary
/// route may refuse them, and that must not depend on what is remembered.
const MAX_WORDS: usize = 250;
const MAX_BYTES: usize = 1_500;
const LARGEST_SHARE: f64 = 0.5;

pub(crate) struct MaskCache {
    kept: Bounded<Kept>,
    next_id: AtomicU32,
    /// Part of the hash of each sentence met lately, in a place that the rest of its hash picks.
    met: Box<[AtomicU32]>,
}

#[derive(Default)]
struct Kept {
    sentences: FxHashMap<Box<str>, Arc<Sentence>>,
    senses: FxHashMap<Arc<[Meaning]>, Arc<Sense>>,
    /// Each subquery's id, which senses that ask the same share.
    subqueries: FxHashMap<Meaning, u32>,
    /// By shape.
    frames: FxHashMap<u32, Arc<Frame>>,
    /// What a view's subquery marks in a statement; none where the rules are in doubt.
    marks: FxHashMap<Box<[u32]>, Option<Box<[u16]>>>,
    rewritten: FxHashMap<Box<[u32]>, Rewritten>,
    masks: FxHashMap<Box<[u32]>, Box<[u64]>>,
}

struct Sentence {
    id: u32,
    sense: Arc<Sense>,
    words: usize,
    wording: OnceLock<Wording>,
}

/// All the sentences that have the same parses' meanings.
struct Sense {
    id: u32,
    meanings: Arc<[Meaning]>,
    /// None when it sees more than views can tell, or is not to be kept.
    dependencies: Option<Dependencies>,
    is_wordy: bool,
    /// Of the limit on facts, in the largest puzzle that is remembered; 0 unless it counts words or letters.
    share: f64,
}

/// A sentence as the rules are given it.
struct Wording {
    words: Vec<String>,
    /// For each word, the first of those that mean the same.
    alike: Vec<String>,
    shortest: i32,
    longest: i32,
}

/// A sentence with some words replaced.
enum Rewritten {
    Untouched,
    Unreadable,
    As(Arc<Sense>),
}

/// What is the same for all puzzles of one shape.
struct Frame {
    /// The choices and statements, and no constraints.
    program: Program,
    space: Space,
    /// The candidates that the standing rules allow.
    allowed: Vec<u64>,
}

/// A puzzle whose sentences are all known.
struct Setting<'a> {
    dialogue: &'a Dialogue,
    /// How many statements each speaker has, in four bits each.
    shape: u32,
    sentences: Vec<&'a Sentence>,
    /// The first statement that speaks of wording.
    wordy: Option<usize>,
}

/// A puzzle's worlds, with as much of its program as `likely` needs.
pub(crate) struct Recalled {
    pub found: Found,
    /// Present when there are several answers.
    pub frame: Option<Program>,
    pub note: Option<Diagnostic>,
}

impl MaskCache {
    pub fn new(capacity: usize) -> Self {
        let met = (0..capacity / 512).map(|_| AtomicU32::new(0)).collect();
        Self { kept: Bounded::new(capacity), next_id: AtomicU32::new(0), met }
    }

    /// None when the puzzle must take the ordinary route. `chosen` must be the same on every call.
    pub fn recall(&self, dialogue: &mut Dialogue, chosen: &[u8]) -> Option<Recalled> {
        let scene = dialogue.scene();
        if dialogue.statements.len() > MAX_STATEMENTS
            || dialogue.cast().len() > MAX_SPEAKERS
            || scene.unknowns.len() > 1
            || !scene.unknowns[0].values.is_empty()
        {
            return None;
        }
        dialogue.unknowns = vec![0];
        let shape = dialogue.statements.iter().map(|(speaker, _)| 1 << (4 * speaker)).sum();
        if let Some(recalled) = self.kept.read().recall(dialogue, shape) {
            return Some(recalled);
        }
        self.learn(dialogue, shape, chosen)
    }

    /// A sentence is kept only when it comes again, since keeping those that never do costs a tenth of their time.
    fn meets_again(&self, sentence: &str) -> bool {
        let hash = FxBuildHasher.hash_one(sentence);
        self.met[(hash >> 32) as usize % self.met.len()].swap(hash as u32, Ordering::Relaxed) == hash as u32
    }

    /// No id is given out twice, so a key that outlives a clearing still means what it did.
    fn fresh_id(&self) -> Option<u32> {
        self.next_id.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |id| id.checked_add(1)).ok()
    }
}

impl Kept {
    fn recall(&self, dialogue: &Dialogue, shape: u32) -> Option<Recalled> {
        let frame = self.frames.get(&shape)?;
        let mut sentences = Vec::with_capacity(dialogue.statements.len());
        for (_, text) in &dialogue.statements {
            sentences.push(&**self.sentences.get(text.text.as_str())?);
        }
        let setting = Setting::new(dialogue, shape, sentences)?;
        let (mut consistent, mut key) = (frame.allowed.clone(), Key::default());
        key.parts.reserve(32);
        for statement in 0..dialogue.statements.len() {
            self.key(&setting, statement, &mut key).ok()?;
            intersect(&mut consistent, self.masks.get(&key.parts[..])?);
        }
        Some(frame.conclude(&setting, consistent))
    }
}

impl<'a> Setting<'a> {
    fn new(dialogue: &'a Dialogue, shape: u32, sentences: Vec<&'a Sentence>) -> Option<Self> {
        for (statement, sentence) in sentences.iter().enumerate() {
            // What is kept is the sentence's meaning on its own.
            if !sentence.sense.meanings.iter().all(|meaning| dialogue.stands_alone(statement, meaning)) {
                return None;
            }
        }
        let wordy = sentences.iter().position(|sentence| sentence.sense.is_wordy);
        let share: f64 = sentences.iter().map(|sentence| sentence.sense.share).sum();
        let is_small = || {
            sentences.iter().map(|sentence| sentence.words).sum::<usize>() <= MAX_WORDS
                && dialogue.statements.iter().map(|(_, text)| text.text.len()).sum::<usize>() <= MAX_BYTES
        };
        (share == 0.0 || share <= LARGEST_SHARE && is_small()).then_some(Self { dialogue, shape, sentences, wordy })
    }

    fn wording(&self, statement: usize) -> &'a Wording {
        self.sentences[statement].wording.get_or_init(|| {
            let words: Vec<_> = written_words(&self.dialogue.statements[statement].1.text).collect();
            let lengths = words.iter().map(|word| length(word));
            Wording {
                alike: words.iter().map(|word| self.dialogue.book.words.first_alike(word).to_owned()).collect(),
                shortest: lengths.clone().min().unwrap_or(i32::MAX),
                longest: lengths.max().unwrap_or(0),
                words,
            }
        })
    }
}

impl Frame {
    fn conclude(&self, setting: &Setting, consistent: Vec<u64>) -> Recalled {
        let found = Found::listed(consistent, self.space.clone(), &self.program.shown);
        let frame = (found.answers().len() > 1).then(|| {
            let mut statements = self.program.statements.clone();
            statements
                .iter_mut()
                .zip(&setting.sentences)
                .for_each(|(statement, sentence)| statement.unknowable = sentence.sense.meanings[0].unknowable);
            Program { statements, shown: self.program.shown.clone(), ..Program::default() }
        });
        Recalled { found, frame, note: setting.wordy.map(|index| wording_note(&setting.dialogue.statements[index].1)) }
    }
}

//! Caches what the rules derive for each Parlor statement, so that a large set grounds each statement only once.
//!
//! [`MaskCache::recall`] is the only way in. It gives the same worlds as grounding the whole puzzle would, or else
//! `None`, and the caller then grounds the puzzle as usual. It never reports an error of its own.
//!
//! # A worked example
//!
//! ```text
//! blue:  The gems are in a box with the word "true"
//! white: This box is true
//! black: This box is empty
//! ```
//!
//! The puzzle's *shape* is how many statements each box has: one each. Every puzzle of that shape has the same 24
//! candidate worlds, since there are 3 places for the gems and 2 × 2 × 2 ways for the statements to be true or false.
//! A statement's *mask* has a bit for each candidate, which is set if the statement's truth there agrees with what it
//! says. The puzzle's worlds are the AND of its three masks and the mask of the game's own rules.
//!
//! Black's mask is the same in every puzzle of this shape, whatever the other boxes say. So its *key* is only its
//! meaning, the shape, and its position. The same goes for white.
//!
//! Blue's mask also depends on the other boxes' words. A key that held all those words would hardly ever come again,
//! so it holds only what blue can tell of them. That is called a *view*, and is found in three steps:
//!
//! 1. A *subquery* is cut out of blue's meaning: which of a statement's words are "true"?
//! 2. The rules answer it for each statement, and the answers are cached too. The words that it picks are *marked*.
//! 3. Blue asks only whether a box has such a word, so the marks are counted box by box, up to 1. That gives 1, 1, 0.
//!
//! So blue's key is its meaning, the shape, its position, and 1, 1, 0. Change black to "I am false" and blue's key is
//! the same, so only black is grounded. Change it to "This statement is true" and the view is 1, 1, 1: a new key.
//!
//! # The parts
//!
//! | Module | Job |
//! |---|---|
//! | [`dependencies`] | Finds a meaning's views, with the help of [`analysis`] and [`subquery`] |
//! | [`key`] | Builds a statement's key from what is cached |
//! | [`learn`] | Fills in whatever a lookup missed |
//! | [`runs`] | Runs the rules for that |
//!
//! Only the rules decide what is true. This module counts and compares their answers.
//!
//! # New primitives
//!
//! A key that left out something that a mask depends on would give wrong worlds, silently. So each match here over the
//! meaning language either lists every case, or takes an unlisted case to be uncacheable. Start at
//! [`Node::looks_at_statements`](crate::language::meaning::Node::looks_at_statements).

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
use super::fact_writer::length;
use super::ground::wording_note;
use crate::base::bounded::Bounded;
use crate::base::diagnostic::Diagnostic;
use crate::base::id::IdVec;
use crate::language::meaning::Meaning;
use crate::language::phrasebook::tokens::written_words;
use crate::language::scene;
use crate::logic::program::{Program, StatementId};
use crate::solve::{Found, Space, intersect};

/// A cache has one slot in `recent` for so many bytes of its capacity.
const BYTES_PER_RECENT_SLOT: usize = 512;

// Larger puzzles are not cached. A `Shape` has room for no more.
const MAX_STATEMENTS: usize = 12;
const MAX_SPEAKERS: usize = 8;

// Grounding refuses a puzzle that compares too many words or letters, and a refusal must not depend on what is cached.
// So a puzzle that looks at words or letters is cached only if it is well short of that limit.
const MAX_WORDS: usize = 250;
const MAX_BYTES: usize = 1_500;
const MAX_SHARE_OF_LIMIT: f64 = 0.5;

/// The masks of the statements met so far, under one choice of readings. Threads share it.
pub(crate) struct MaskCache {
    tables: Bounded<Tables>,
    next_id: AtomicU32,
    /// A lossy hash set of the sentences met lately. Empty when the cache is off.
    recent: Box<[AtomicU32]>,
}

/// The worlds of a puzzle that was solved from the cache.
pub(crate) struct Recalled {
    pub found: Found,
    /// As much of the program as is needed to pick a likely answer. Present only when there are several answers.
    pub frame: Option<Program>,
    /// The note that grounding would give, if the puzzle speaks of its own wording.
    pub note: Option<Diagnostic>,
}

/// All that is cached.
#[derive(Default)]
struct Tables {
    /// By their text.
    sentences: FxHashMap<Box<str>, Arc<Sentence>>,
    senses: FxHashMap<Arc<[Meaning]>, Arc<Sense>>,
    /// Senses that have the same subquery share its id, and so its answers.
    subquery_ids: FxHashMap<Meaning, u32>,
    frames: FxHashMap<Shape, Arc<Frame>>,
    /// The answer of a subquery for one statement.
    marks: FxHashMap<StoredKey, MarkedPlaces>,
    /// What a sentence becomes when a view replaces some of its words.
    rewritten: FxHashMap<StoredKey, Rewritten>,
    masks: FxHashMap<StoredKey, Box<[u64]>>,
}

type StoredKey = Box<[u32]>;

/// The places in a statement, from 0, of the things that a subquery marks. None if the rules could not settle them.
type MarkedPlaces = Option<Box<[u16]>>;

/// How many statements each speaker has, in four bits each.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Shape(u32);

/// The text of a statement, parsed.
struct Sentence {
    id: u32,
    sense: Arc<Sense>,
    /// An upper bound.
    word_count: usize,
    /// Worked out when some view first needs them.
    words: OnceLock<SentenceWords>,
}

/// What a sentence means. Paraphrases share one, and so share their masks.
struct Sense {
    id: u32,
    /// One for each parse.
    meanings: Arc<[Meaning]>,
    /// None if its masks are not cached, because no views can account for it or because its sentence is new.
    dependencies: Option<Dependencies>,
    depends_on_wording: bool,
    /// The part of the limit on facts that it would use in the largest puzzle that is cached. 0 unless it looks at words
    /// or letters.
    share_of_limit: f64,
}

/// A sentence's words, as the rules are given them.
struct SentenceWords {
    written: Vec<String>,
    /// The same, with one spelling for all words that mean the same: "one" for "1".
    canonical: Vec<String>,
    shortest_length: i32,
    longest_length: i32,
}

/// A sentence with some words replaced.
enum Rewritten {
    /// It does not have those words.
    Untouched,
    Unreadable,
    As(Arc<Sense>),
}

/// What all puzzles of one shape have in common.
struct Frame {
    /// The choices and statements, and no constraints.
    program: Program,
    /// The candidate worlds.
    space: Space,
    /// The mask of the scene's standing rules.
    allowed: Vec<u64>,
}

/// A puzzle whose statements are all parsed, and which the cache can take.
struct KnownPuzzle<'a> {
    dialogue: &'a Dialogue,
    shape: Shape,
    sentences: IdVec<StatementId, &'a Sentence>,
}

impl MaskCache {
    /// A cache of about so many bytes, which is emptied when it is full. With too few to hold anything, it is [off](Self::off).
    pub fn new(capacity: usize) -> Self {
        if capacity < BYTES_PER_RECENT_SLOT {
            return Self::off();
        }
        let recent = (0..capacity / BYTES_PER_RECENT_SLOT).map(|_| AtomicU32::new(0)).collect();
        Self { tables: Bounded::new(capacity), next_id: AtomicU32::new(0), recent }
    }

    /// A cache that recalls nothing, so that every puzzle is grounded whole.
    pub fn off() -> Self {
        Self { tables: Bounded::new(0), next_id: AtomicU32::new(0), recent: Box::default() }
    }

    /// A puzzle's worlds, for which only the statements that are not yet cached are grounded. None if the caller must
    /// ground the whole puzzle.
    ///
    /// It settles the dialogue's unknowns, as grounding would. Keys do not hold the phrasebook, the standing rules or
    /// the `chosen` readings, so those must be the same on every call.
    pub fn recall(&self, dialogue: &mut Dialogue, chosen: &[u8]) -> Option<Recalled> {
        let is_off = self.recent.is_empty();
        let is_small = dialogue.statements.len() <= MAX_STATEMENTS && dialogue.cast().len() <= MAX_SPEAKERS;
        let seeks_only_a_prize = matches!(&dialogue.scene().unknowns[..], [only] if only.shape == scene::Shape::One);
        if is_off || !is_small || !seeks_only_a_prize {
            return None;
        }
        dialogue.unknowns = vec![0];
        let shape = Shape::of(dialogue);
        // The read lock must be let go before learning writes.
        let hit = self.tables.read().look_up(dialogue, shape);
        hit.or_else(|| self.learn(dialogue, shape, chosen))
    }

    /// Notes that a sentence was met, and tells whether it was met lately too.
    ///
    /// A sentence is cached only when it comes again, since caching those that never do adds a tenth to their time.
    fn meets_again(&self, sentence: &str) -> bool {
        let hash = FxBuildHasher.hash_one(sentence);
        let slot = &self.recent[(hash >> 32) as usize % self.recent.len()];
        let fingerprint = hash as u32;
        slot.swap(fingerprint, Ordering::Relaxed) == fingerprint
    }

    /// No id is given out twice, so a key that a thread built before the cache was emptied still means what it did.
    /// None when the ids have run out.
    fn fresh_id(&self) -> Option<u32> {
        self.next_id.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |id| id.checked_add(1)).ok()
    }
}

impl Tables {
    /// The fast path, which runs no rules. None unless all that the puzzle needs is cached.
    fn look_up(&self, dialogue: &Dialogue, shape: Shape) -> Option<Recalled> {
        let frame = self.frames.get(&shape)?;
        let mut sentences = Vec::with_capacity(dialogue.statements.len());
        for text in dialogue.statement_texts() {
            sentences.push(&**self.sentences.get(text)?);
        }
        let puzzle = KnownPuzzle::new(dialogue, shape, sentences)?;
        let mut worlds = frame.allowed.clone();
        let mut key = Key::for_lookup();
        for statement in puzzle.statements() {
            self.build_key(&puzzle, statement, &mut key).ok()?;
            intersect(&mut worlds, self.masks.get(&key.parts[..])?);
        }
        Some(frame.conclude(&puzzle, worlds))
    }
}

impl Shape {
    fn of(dialogue: &Dialogue) -> Self {
        Self(dialogue.statements.iter().map(|(speaker, _)| 1 << (4 * speaker.index())).sum())
    }
}

impl<'a> KnownPuzzle<'a> {
    fn new(dialogue: &'a Dialogue, shape: Shape, sentences: Vec<&'a Sentence>) -> Option<Self> {
        for (line, sentence) in sentences.iter().enumerate() {
            // A sense is what a sentence means on its own, which "It is empty" may not after another statement.
            if !sentence.sense.meanings.iter().all(|meaning| dialogue.stands_alone(line, meaning)) {
                return None;
            }
        }
        let share: f64 = sentences.iter().map(|sentence| sentence.sense.share_of_limit).sum();
        if share != 0.0 {
            let words: usize = sentences.iter().map(|sentence| sentence.word_count).sum();
            let bytes: usize = dialogue.statement_texts().map(str::len).sum();
            let is_far_from_limit = share <= MAX_SHARE_OF_LIMIT && words <= MAX_WORDS && bytes <= MAX_BYTES;
            if !is_far_from_limit {
                return None;
            }
        }
        Some(Self { dialogue, shape, sentences: sentences.into() })
    }

    fn statements(&self) -> impl Iterator<Item = StatementId> + Clone + use<'a> {
        self.sentences.ids()
    }

    fn sense(&self, statement: StatementId) -> &'a Arc<Sense> {
        &self.sentences[statement].sense
    }

    fn words(&self, statement: StatementId) -> &'a SentenceWords {
        self.sentences[statement].words.get_or_init(|| {
            let written: Vec<_> = written_words(&self.dialogue.text_of(statement).text).collect();
            let lengths = written.iter().map(|word| length(word));
            SentenceWords {
                canonical: written.iter().map(|word| self.dialogue.book.words.first_alike(word).to_owned()).collect(),
                shortest_length: lengths.clone().min().unwrap_or(i32::MAX),
                longest_length: lengths.max().unwrap_or(0),
                written,
            }
        })
    }
}

impl Frame {
    /// The result for a puzzle, given the mask of its worlds.
    fn conclude(&self, puzzle: &KnownPuzzle, worlds: Vec<u64>) -> Recalled {
        let found = Found::listed(worlds, self.space.clone(), &self.program.shown);
        let frame = if found.answers().len() > 1 { Some(self.program_of(puzzle)) } else { None };
        let about_wording = puzzle.sentences.find_id(|sentence| sentence.sense.depends_on_wording);
        let note = about_wording.map(|statement| wording_note(puzzle.dialogue.text_of(statement)));
        Recalled { found, frame, note }
    }

    /// A program that tells only who says each statement, and which statements are unknowable.
    fn program_of(&self, puzzle: &KnownPuzzle) -> Program {
        let mut statements = self.program.statements.clone();
        for (statement, sentence) in statements.iter_mut().zip(&puzzle.sentences) {
            statement.unknowable = sentence.sense.meanings[0].unknowable;
        }
        Program { statements, shown: self.program.shown.clone(), ..Program::default() }
    }
}

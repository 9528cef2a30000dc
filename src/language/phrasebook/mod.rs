//! The only layer that knows English, all of which it learns from YAML.
//!
//! [`load`] reads phrasebook files into a [`Phrasebook`]. A sentence is split into [`tokens`], every phrase that
//! fits some span goes into a [`chart`], and the parses of the whole give meanings ([`reading`]) or a [`refusal`].

pub(crate) mod chart;
mod entry;
mod examples;
pub(crate) mod fields;
pub(crate) mod files;
mod fragments;
mod load;
mod neighbours;
mod outline;
mod paraphrase;
pub(crate) mod pattern;
pub(crate) mod prefix;
pub(crate) mod reading;
mod recent;
pub(crate) mod refusal;
mod same_as;
pub(crate) mod tokens;
pub(crate) mod words;

use crate::base::diagnostic::{Place, Text};
use crate::language::meaning::{Guard, Language, Term, Type};
use crate::language::scene::Scene;
use paraphrase::ByReading;
use pattern::Runs;
use recent::Recent;
use serde::{Deserialize, Serialize};
use tokens::Spellings;
use words::{Lexicon, Words};

/// Phrases, with all that they were declared with.
#[derive(Serialize, Deserialize)]
pub(crate) struct Phrasebook {
    pub language: Language,
    pub kinds: Vec<Kind>,
    pub features: Vec<String>,
    /// The features that say how loosely a phrase's own words are joined, which `same_as` does not pass on.
    pub precedence: u64,
    pub phrases: Vec<Phrase>,
    pub runs: Runs,
    pub spellings: Spellings,
    pub words: Words,
    pub scene: Option<Scene>,
    /// The scene's own cast and role words, which examples and `same_as` use.
    pub lexicon: Lexicon,
    #[serde(skip)]
    recent: Recent,
}

/// A set of kinds, as a bit for each.
pub(crate) type Kinds = u128;

/// The part that a phrase plays in a sentence.
#[derive(Serialize, Deserialize)]
pub(crate) struct Kind {
    pub name: String,
    /// The type of its phrases' meanings.
    pub meaning: Type,
    /// One that the user declares hides a built-in one of the same name, but only in the user's files.
    is_users: bool,
    /// The kinds that can stand anywhere inside it, itself included.
    contains: Kinds,
    /// The phrases that can start with this kind.
    starts: Vec<Start>,
    /// The kinds that it can start with, itself included.
    opens_with: Kinds,
    /// The kinds that can start straight after it.
    precedes: Kinds,
}

impl Kind {
    fn new(name: String, meaning: Type) -> Self {
        Self { name, meaning, is_users: false, contains: 0, starts: Vec::new(), opens_with: 0, precedes: 0 }
    }
}

/// A way for a phrase to start, with what the chart needs to pass over most phrases at a glance.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Start {
    phrase: u32,
    /// The element after the one that starts it.
    next: u32,
    kind: u32,
    /// A run further on without which the phrase cannot match.
    needs: Option<u32>,
    /// What can come straight after the first element.
    followers: Openings,
}

/// Some kinds and runs, as bits that they may share. Two sets that have no bit in common have nothing in common.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Openings([u64; 2]);

impl Openings {
    /// The end of a phrase, which can stand anywhere.
    const END: Self = Self([1, 0]);

    fn with_kind(self, kind: usize) -> Self {
        Self([self.0[0] | 2 << (kind % 63), self.0[1]])
    }

    fn with_run(self, run: usize) -> Self {
        Self([self.0[0], self.0[1] | 1 << (run % 64)])
    }

    fn meets(self, other: Self) -> bool {
        self.0[0] & other.0[0] | self.0[1] & other.0[1] != 0
    }
}

/// The kinds that words fill without any phrase. They are the first kinds of every phrasebook, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Open {
    /// Any word, or anything in quotation marks.
    Word,
    Letter,
    /// Up to three capitalised words.
    Name,
    Quote,
    /// All that is left of the sentence.
    Rest,
    Digits,
    /// One of the cast.
    Member,
    /// A word for a value of a speaker's unknown, such as "knight".
    Role,
}

impl Open {
    pub const ALL: [(Self, &str, Type); 8] = [
        (Self::Word, "word", Type::Text),
        (Self::Letter, "letter", Type::Text),
        (Self::Name, "name", Type::Text),
        (Self::Quote, "quote", Type::Text),
        (Self::Rest, "rest", Type::Text),
        (Self::Digits, "digits", Type::Number),
        (Self::Member, "member", Type::Thing),
        (Self::Role, "role", Type::Text),
    ];
}

/// The kind of a whole statement, which follows the open kinds.
pub(crate) const SENTENCE: usize = Open::ALL.len();
/// The features that every phrasebook starts with: a plural, and a word or letter in quotation marks.
pub(crate) const PLURAL: u64 = 1;
const QUOTED: u64 = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Phrase {
    pub id: String,
    pub kind: usize,
    pub place: Place,
    pub built_in: bool,
    pub pattern: Text,
    pub elements: Vec<Element>,
    pub slots: Vec<Slot>,
    /// One for `means`; one for each parse of `same_as`.
    pub templates: Vec<Template>,
    pub features: u64,
    /// The slots whose features the phrase takes as well.
    pub like: Vec<usize>,
    /// A run that must match somewhere in the sentence for the phrase to apply.
    pub given: Option<usize>,
    /// A run that must match nowhere in the sentence.
    pub unless: Option<usize>,
    /// A parse that uses this phrase counts only where no parse does without it.
    pub fallback: bool,
    /// The same, for a parse that attaches it past a nearer phrase of its own kind.
    pub nearest: bool,
    pub same_as: Option<Text>,
    /// Why a sentence is refused when one of its parses uses this phrase.
    pub refuse: Option<String>,
    pub examples: Vec<Text>,
    /// Its meaning in plain words, over its slots, where its own words leave room for doubt.
    pub plain: ByReading,
    /// A clause for explanations, where people often read it otherwise.
    pub note: ByReading,
    /// Its proper wording, for writing sentences: singular, then plural where that differs.
    pub say: Vec<Text>,
    /// How often it is chosen when writing, beside other phrases of its kind.
    pub weight: Option<u32>,
    pub tags: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Element {
    /// Fixed words, by their index in the phrasebook's runs.
    Run(usize),
    /// By its index in the phrase's slots.
    Slot(usize),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Slot {
    pub name: String,
    pub kind: usize,
    pub guard: Guard,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Template {
    pub term: Term,
    /// What the phrases behind a `same_as` ask of the slots' fillers.
    pub guards: Vec<(usize, Guard)>,
    pub features: u64,
    pub penalty: u8,
}

impl Phrasebook {
    pub fn kind(&self, name: &str) -> Option<usize> {
        self.kinds.iter().position(|kind| kind.name == name)
    }
}

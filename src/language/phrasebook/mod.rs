//! The only layer that knows English, all of which it learns from YAML.
//!
//! [`load`] reads phrasebook files into a [`Phrasebook`]. A sentence is split into [`tokens`], every phrase that
//! fits some span goes into a [`chart`], and the parses of the whole give meanings ([`reading`]) or a [`refusal`].

pub(crate) mod chart;
mod compiled;
mod entry;
mod examples;
pub(crate) mod fields;
pub(crate) mod files;
pub(crate) mod fragments;
pub(crate) mod gap;
mod ids;
mod load;
mod neighbours;
mod outline;
mod paraphrase;
mod pattern;
mod pieces;
mod prefix;
pub(crate) mod reading;
mod recent;
pub(crate) mod refusal;
mod runs;
mod same_as;
mod starts;
mod suggestion;
pub(crate) mod tokens;
mod wordings;
pub(crate) mod words;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub(crate) use self::ids::{KindId, Kinds, PhraseId};
use self::neighbours::Sides;
use self::paraphrase::ByReading;
use self::recent::Recent;
use self::runs::Runs;
use self::starts::Start;
use self::tokens::Spellings;
use self::words::{Lexicon, Words};
use crate::base::diagnostic::{Diagnostic, Place, Text};
use crate::base::id::IdVec;
use crate::language::meaning::{Guard, Language, Term, Type};
use crate::language::scene::Scene;

/// Phrases, with all that they were declared with.
#[derive(Serialize, Deserialize)]
pub(crate) struct Phrasebook {
    pub language: Language,
    pub kinds: IdVec<KindId, Kind>,
    /// The names of the features. A set of features is a `u64`, with a bit for each of these.
    pub features: Vec<String>,
    /// The features that say how loosely a phrase's own words are joined, which `same_as` does not pass on.
    pub precedence: u64,
    pub phrases: IdVec<PhraseId, Phrase>,
    pub runs: Runs,
    pub spellings: Spellings,
    pub words: Words,
    pub scene: Option<Scene>,
    /// The scene's own cast and role words, which examples and `same_as` use.
    pub lexicon: Lexicon,
    /// A warning for each of the user's phrases that has taken a built-in id without saying that it means to.
    #[serde(skip)]
    pub warnings: Vec<Diagnostic>,
    /// The user's phrases, each with the runs of `given` and `unless` that its `same_as` has. A sentence with "nary a"
    /// must count as one with "no", or the phrases that look out for a negation would miss it. They are listed
    /// under a run that they need.
    #[serde(skip)]
    implied: FxHashMap<usize, Vec<(PhraseId, Vec<usize>)>>,
    #[serde(skip)]
    recent: Recent,
}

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
    /// The kinds that it can start with and end with, itself included.
    edges: Sides,
    /// The kinds that can end just before it, and start just after it.
    neighbours: Sides,
}

impl Kind {
    fn new(name: String, meaning: Type) -> Self {
        Self {
            name,
            meaning,
            is_users: false,
            contains: Kinds::NONE,
            starts: Vec::new(),
            edges: Sides::default(),
            neighbours: Sides::default(),
        }
    }
}

/// The kinds that words fill without any phrase. They are the first kinds of every phrasebook, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
    /// A value of an unknown of the whole puzzle, such as "Monday".
    Value,
    /// Something that is known of some of the cast, such as "golden".
    Trait,
    /// Something besides the prize that one of the cast has, such as "mimic".
    Hidden,
}

impl Open {
    pub const ALL: [(Self, &str, Type); 11] = [
        (Self::Word, "word", Type::Text),
        (Self::Letter, "letter", Type::Text),
        (Self::Name, "name", Type::Text),
        (Self::Quote, "quote", Type::Text),
        (Self::Rest, "rest", Type::Text),
        (Self::Digits, "digits", Type::Number),
        (Self::Member, "member", Type::Thing),
        (Self::Role, "role", Type::Text),
        (Self::Value, "value", Type::Text),
        (Self::Trait, "trait", Type::Text),
        (Self::Hidden, "hidden", Type::Text),
    ];
    /// Those that a [`Lexicon`] fills.
    pub const NAMED: [Self; 5] = [Self::Member, Self::Role, Self::Value, Self::Trait, Self::Hidden];

    pub fn kind(self) -> KindId {
        KindId::new(self as usize)
    }

    /// None for a kind that phrases fill.
    pub fn of(kind: KindId) -> Option<Self> {
        Self::ALL.get(kind.index()).map(|&(open, ..)| open)
    }
}

/// The name of the kind that says what a story's question asks.
pub(crate) const QUERY: &str = "query";

/// The kind of a whole statement, which follows the open kinds.
pub(crate) const SENTENCE: KindId = KindId::new(Open::ALL.len());
/// The features that every phrasebook starts with: a plural, and a word or letter in quotation marks.
pub(crate) const PLURAL: u64 = 1;
const QUOTED: u64 = 2;

#[derive(Serialize, Deserialize)]
pub(crate) struct Phrase {
    pub id: String,
    pub kind: KindId,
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
    /// A parse that attaches this phrase past a nearer phrase of its own kind counts only where no other parse does.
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
    /// Fixed words, by their index in the phrasebook's [`Runs`].
    Run(usize),
    /// By its index in the phrase's slots.
    Slot(usize),
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Slot {
    pub name: String,
    pub kind: KindId,
    pub guard: Guard,
}

/// One meaning of a phrase, with its slots still open.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Template {
    pub term: Term,
    /// What the phrases behind a `same_as` ask of the slots' fillers, by the index of the slot.
    pub guards: Vec<(usize, Guard)>,
    pub features: u64,
    /// How many `fallback` or `nearest` preferences the parse of a `same_as` went against.
    pub penalty: u8,
}

impl Template {
    fn new(term: Term) -> Self {
        Self { term, guards: Vec::new(), features: 0, penalty: 0 }
    }

    fn guards_of(&self, slot: usize) -> impl Iterator<Item = Guard> {
        self.guards.iter().filter(move |(guarded, _)| *guarded == slot).map(|(_, guard)| *guard)
    }
}

impl Phrase {
    /// The runs of its pattern, in order.
    pub fn runs(&self) -> impl Iterator<Item = usize> {
        self.elements.iter().filter_map(|element| match *element {
            Element::Run(run) => Some(run),
            Element::Slot(_) => None,
        })
    }
}

impl Phrasebook {
    pub fn kind(&self, name: &str) -> Option<KindId> {
        self.kinds.find_id(|kind| kind.name == name)
    }

    /// The bit of a feature, or 0 if this phrasebook has none of that name.
    fn feature(&self, name: &str) -> u64 {
        self.features.iter().position(|known| known == name).map_or(0, |index| 1 << index)
    }

    /// Built-in wording, in the words of the scene or theme.
    pub fn themed(&self, wording: &str) -> String {
        self.words.reword(wording, self.scene.as_ref().map_or(&[], |scene| &scene.words))
    }
}

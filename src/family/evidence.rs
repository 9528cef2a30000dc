//! What a player would point at to show why a statement is true or false.

use crate::logic::program::{Literal, SpeakerId, StatementId};

pub(crate) struct Evidence {
    /// What can be seen without knowing any truth.
    pub observations: Vec<Observation>,
    /// What it asks of the things that are not known.
    pub outline: Outline,
}

/// Something that has words on it, or that can be true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bearer {
    Speaker(SpeakerId),
    Statement(StatementId),
    /// All the speakers together.
    Everyone,
}

pub(crate) enum Observation {
    /// Those statements of the `searched` that have a word or a letter.
    Occurs {
        unit: Unit,
        found: Vec<StatementId>,
        searched: Vec<Bearer>,
    },
    Counts {
        unit: Unit,
        counts: Vec<(Bearer, usize)>,
    },
    /// Of all the statements, those with so many words.
    Lengths {
        bound: Bound,
        words: usize,
        found: Vec<StatementId>,
    },
    /// In each statement that has the letter, the first word with it.
    Letter {
        letter: String,
        found: Vec<FoundWord>,
    },
    /// The words that a description picks out.
    Words {
        found: Vec<FoundWord>,
        searched: Vec<Bearer>,
        class: Option<String>,
        shows_lengths: bool,
    },
    /// The longest words, or the shortest.
    Extreme {
        is_longest: bool,
        found: Vec<FoundWord>,
        letters: usize,
    },
    /// What a statement becomes when a word is replaced, and its truth if that is the same in every world.
    Rewritten {
        statement: StatementId,
        text: String,
        truth: Option<bool>,
        holds: Literal,
    },
    /// The groups of statements that have one wording.
    Matching(Vec<Vec<StatementId>>),
    /// The other statements with the same wording as this one.
    Twins(Vec<StatementId>),
    /// The statements that make the claim which is spoken of.
    Claimants(Vec<StatementId>),
    /// All who have a trait.
    Trait {
        name: String,
        speakers: Vec<SpeakerId>,
    },
    /// What the story has told of its speakers, in its scene's words.
    Told(String),
    /// Those that have any words at all.
    Worded(Vec<SpeakerId>),
    Silent(SpeakerId),
    Neighbours(SpeakerId, Vec<SpeakerId>),
    /// Which speaker makes the statement.
    Identity(SpeakerId),
    /// Who stands where, from left to right. With `own`, it is that speaker's place that matters.
    Row {
        cast: Vec<SpeakerId>,
        own: Option<SpeakerId>,
    },
    /// Nothing but the names that it uses, as in "the black box is black".
    Names,
    /// Who is there.
    Cast(Vec<SpeakerId>),
    /// Where a statement stands among its speaker's, from 1, and how many those are.
    Rank {
        statement: StatementId,
        place: usize,
        of: usize,
    },
}

/// A word where it stands.
#[derive(Clone)]
pub(crate) struct FoundWord {
    pub text: String,
    pub letters: usize,
    pub statement: StatementId,
}

/// What is looked for, or counted.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Unit {
    Words,
    Letters,
    Statements,
    Word(String),
    Letter(String),
    /// These words, at the end of a statement.
    Ending(String),
    /// Words or letters of a class that the phrasebook names, such as "vowel".
    Class(String),
    /// Those that fit the statement's own description.
    Described,
}

/// A claim, less the parts that are the same in every world.
pub(crate) struct Outline {
    pub holds: Literal,
    pub form: Form,
}

pub(crate) enum Form {
    Plain,
    Not(Box<Outline>),
    /// An "and", or else an "or".
    Parts {
        needs_all: bool,
        parts: Vec<Outline>,
    },
    /// The same, where the statement's own words fall into two halves.
    Halves {
        needs_all: bool,
        halves: [(String, Literal); 2],
    },
    /// One of these is as described. Each comes with the literal that says so.
    Some(Vec<(Bearer, Literal)>),
    Count(Count),
    /// Two things are both so, or neither is.
    Alike,
}

/// How many things are as described is compared with a number.
pub(crate) struct Count {
    /// Each comes with the literal that says it is as described.
    pub members: Vec<(Bearer, Literal)>,
    /// None where it asks whether the count is odd.
    pub bound: Option<(Bound, usize)>,
    /// The description, if that is just to have this truth.
    pub truth: Option<bool>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Bound {
    Exactly,
    AtLeast,
    AtMost,
}

impl Bound {
    pub fn admits(self, count: usize, limit: usize) -> bool {
        match self {
            Self::Exactly => count == limit,
            Self::AtLeast => count >= limit,
            Self::AtMost => count <= limit,
        }
    }
}

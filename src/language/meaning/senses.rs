//! Lists the meanings of a term: one for each way to settle its doubtful words.

use bumpalo::Bump;

use super::evaluate::Evaluator;
use super::{Fault, Language, Meaning, Term, lower, resolve};
use crate::logic::program::SpeakerId;

/// How deep `senses` may stand inside one another.
const MAX_NESTED_SENSES: u8 = 3;

/// One meaning of a term.
pub(crate) struct Sense {
    pub meaning: Meaning,
    /// How it takes the doubtful words; empty if there are none.
    pub description: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Side {
    Before,
    After,
}

/// What the rest of a puzzle settles for one of its sentences.
#[derive(Clone, Copy, Default)]
pub(crate) struct Surroundings<'a> {
    /// The statement said just before, if someone else said it: their place in the cast, and its place among theirs.
    pub previous: Option<(SpeakerId, i32)>,
    /// The same for the statement said just after.
    pub next: Option<(SpeakerId, i32)>,
    /// Pronouns such as "she", each with the place in the cast of the one whom it stands for.
    pub referents: &'a [(&'a str, SpeakerId)],
}

impl Surroundings<'_> {
    pub(super) fn neighbour(&self, side: Side) -> Option<(SpeakerId, i32)> {
        if side == Side::Before { self.previous } else { self.next }
    }
}

/// A point at which a sentence can be taken in two ways.
#[derive(Clone, Copy)]
pub(super) enum Fork {
    /// `anchor` is the speaker, or the subject of the clause before.
    Anchor,
    /// A word refers to the subject of the clause before, or to its object.
    Object,
    /// A `senses` inside so many others. Those at one depth all go the same way, which is enough to show a difference.
    Senses(u8),
}

/// The way to go at each fork.
#[derive(Default)]
pub(super) struct Choices {
    /// A bit for each fork at which to go the second way.
    second_way: u8,
    /// The forks that have come up so far.
    met: u8,
    /// A bit for each value that `second_way` has had.
    tried: u32,
    descriptions: Vec<String>,
}

impl Choices {
    /// A value for `second_way` that it has not had, and that has only forks that have come up.
    fn untried_way(&self) -> Option<u8> {
        (0..=self.met).find(|way| way & !self.met == 0 && self.tried >> way & 1 == 0)
    }

    fn start(&mut self, way: u8) {
        self.tried |= 1 << way;
        self.second_way = way;
        self.descriptions.clear();
    }

    /// Whether to go the second way.
    pub fn take(&mut self, fork: Fork) -> Result<bool, Fault> {
        let bit = match fork {
            Fork::Anchor => 1,
            Fork::Object => 2,
            Fork::Senses(depth) if depth < MAX_NESTED_SENSES => 4 << depth,
            Fork::Senses(_) => return Err(Fault::TooComplex),
        };
        self.met |= bit;
        Ok(self.second_way & bit != 0)
    }

    pub fn describe(&mut self, description: &str) {
        if self.descriptions.iter().all(|known| known != description) {
            self.descriptions.push(description.to_owned());
        }
    }
}

impl Language {
    /// The meanings of a term of type `claim` that stands alone, given the index of each named reading's value.
    pub fn meanings(&self, term: &Term, chosen: &[u8]) -> Result<Vec<Meaning>, Fault> {
        let senses = self.senses(term, chosen, &Surroundings::default())?;
        Ok(senses.into_iter().map(|sense| sense.meaning).collect())
    }

    /// Tries each way through the forks. One that makes no sense is left out, and it is a fault only if all are.
    pub fn senses(&self, term: &Term, chosen: &[u8], surroundings: &Surroundings) -> Result<Vec<Sense>, Fault> {
        let mut senses: Vec<Sense> = Vec::new();
        let mut fault = Fault::MixedSorts;
        let mut choices = Choices::default();
        // Going the second way at one fork may bring up another, so the next way is sought afresh each time.
        while let Some(way) = choices.untried_way() {
            choices.start(way);
            match self.meaning(term, chosen, surroundings, &mut choices) {
                Ok(meaning) if senses.iter().any(|known| known.meaning == meaning) => {}
                Ok(meaning) => senses.push(Sense { meaning, description: choices.descriptions.join("; ") }),
                Err(Fault::MixedSorts) => {}
                Err(Fault::UnclearPronoun) => fault = Fault::UnclearPronoun,
                Err(other) => return Err(other),
            }
        }
        if senses.is_empty() { Err(fault) } else { Ok(senses) }
    }

    fn meaning(
        &self,
        term: &Term,
        chosen: &[u8],
        surroundings: &Surroundings,
        choices: &mut Choices,
    ) -> Result<Meaning, Fault> {
        let arena = Bump::with_capacity(4096);
        let (claim, variables) = Evaluator::new(self, &arena, chosen, surroundings, choices).claim_of(term)?;
        lower::lower(resolve::resolve(claim, variables, &arena, surroundings, choices)?)
    }
}

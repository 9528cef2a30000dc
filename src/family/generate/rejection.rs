//! Why candidates are not kept.

use std::collections::BTreeMap;

/// Why a candidate was not kept. The causes are in the order of the checks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Rejection {
    /// No statements were found that fit together.
    NoDraw,
    /// One speaker makes the same statement twice.
    SaidTwice,
    /// No statement has one of the required tags.
    MissingTag,
    /// It has several answers.
    Ambiguous,
    /// It has no answer.
    Contradictory,
    /// It could not be read or solved as a whole.
    Unsolved,
    /// Its answer is not the one that it was meant to have.
    OtherAnswer,
    /// It has several worlds, and one was asked for.
    SeveralWorlds,
    /// One of its statements tells the player nothing.
    VacuousStatement,
    /// It loses its answer under another reading.
    DependsOnReading,
    /// Its answer rests on a statement that a player cannot check.
    RestsOnUnknowable,
    /// It is easier or harder than was asked.
    OtherDifficulty,
    /// No twin with the same logic was found.
    NoTwin,
    /// The series already has it.
    Repeat,
    /// Its logic is kept out of the series.
    Excluded,
}

/// How many candidates were not kept, by cause.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rejections(BTreeMap<Rejection, u64>);

impl Rejections {
    /// Each cause that occurred, with its count, in the order of the checks.
    pub fn counts(&self) -> impl Iterator<Item = (Rejection, u64)> {
        self.0.iter().map(|(&rejection, &count)| (rejection, count))
    }

    pub(crate) fn add(&mut self, rejection: Rejection) {
        *self.0.entry(rejection).or_default() += 1;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (rejection, count) in other.counts() {
            *self.0.entry(rejection).or_default() += count;
        }
    }
}

impl From<Rejection> for Rejections {
    fn from(rejection: Rejection) -> Self {
        Self(BTreeMap::from([(rejection, 1)]))
    }
}

//! Why candidates are not kept.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Why a candidate was not kept.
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
    /// Its score is below the floor, or its proof was not found.
    LowScore,
    /// The puzzles before it would let its answer be guessed.
    Guessable,
}

/// How many candidates were not kept, by cause.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rejections {
    counts: BTreeMap<Rejection, u64>,
    /// The lowest and the highest.
    scores: Option<(usize, usize)>,
}

impl Rejections {
    /// Each cause that occurred, with its count, in the order of the causes.
    pub fn counts(&self) -> impl Iterator<Item = (Rejection, u64)> {
        self.counts.iter().map(|(&rejection, &count)| (rejection, count))
    }

    /// The difficulty scores of those that were too easy or too hard.
    pub fn scores(&self) -> Option<RangeInclusive<usize>> {
        self.scores.map(|(lowest, highest)| lowest..=highest)
    }

    pub(crate) fn add_score(&mut self, score: usize) {
        let (lowest, highest) = self.scores.unwrap_or((score, score));
        self.scores = Some((lowest.min(score), highest.max(score)));
    }

    pub(crate) fn add(&mut self, rejection: Rejection) {
        *self.counts.entry(rejection).or_default() += 1;
    }

    pub(crate) fn merge(&mut self, other: &Self) {
        for (rejection, count) in other.counts() {
            *self.counts.entry(rejection).or_default() += count;
        }
        if let Some((lowest, highest)) = other.scores {
            self.add_score(lowest);
            self.add_score(highest);
        }
    }
}

impl From<Rejection> for Rejections {
    fn from(rejection: Rejection) -> Self {
        Self { counts: BTreeMap::from([(rejection, 1)]), scores: None }
    }
}

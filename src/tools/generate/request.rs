//! What puzzles are wanted.

use std::time::Duration;

use super::{FamilyOptions, Rejection};
use crate::tools::explain::Level;

/// What puzzles are wanted: a family with its options, and what holds for every family.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    pub(super) family: FamilyOptions,
    pub(super) seed: u64,
    pub(super) difficulty: Option<Level>,
    pub(super) unique_world: bool,
    pub(super) robust: bool,
    pub(super) twins: bool,
    pub(super) min_score: Option<usize>,
    pub(super) balanced: bool,
    pub(super) timeout: Option<Duration>,
}

impl Request {
    /// Asks for robust puzzles of any difficulty, from the seed 0.
    pub fn new(family: impl Into<FamilyOptions>) -> Self {
        Self {
            family: family.into(),
            seed: 0,
            difficulty: None,
            unique_world: false,
            robust: true,
            twins: false,
            min_score: None,
            balanced: false,
            timeout: None,
        }
    }

    /// The same seed gives the same puzzles.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Keeps only the puzzles whose proof is this hard. None keeps all.
    pub fn difficulty(self, difficulty: Option<Level>) -> Self {
        Self { difficulty, ..self }
    }

    /// Whether to keep only the puzzles with one world, so that every statement's truth is settled.
    pub fn unique_world(self, unique_world: bool) -> Self {
        Self { unique_world, ..self }
    }

    /// Whether the answer must survive each other reading, and rest on no unknowable statement.
    pub fn robust(self, robust: bool) -> Self {
        Self { robust, ..self }
    }

    /// Whether each puzzle comes with a twin: the same logic in other words. One that can have none is not kept.
    pub fn twins(self, twins: bool) -> Self {
        Self { twins, ..self }
    }

    /// Keeps only the puzzles whose proof has at least this [score](crate::Difficulty::score). None keeps all.
    pub fn min_score(self, min_score: Option<usize>) -> Self {
        Self { min_score, ..self }
    }

    /// Whether a [`Series`](super::Series) balances the words of its statements across its answers, for a benchmark.
    pub fn balanced(self, balanced: bool) -> Self {
        Self { balanced, ..self }
    }

    /// How long a generator may go on, from when it is made. Its series then ends with the puzzles that it has.
    pub fn timeout(self, timeout: Option<Duration>) -> Self {
        Self { timeout, ..self }
    }

    /// How far a score is from those that are wanted. None if it is one of them.
    ///
    /// A puzzle with no score has a proof that was too long to find. That is hard, but is not known to reach a floor.
    pub(super) fn miss(&self, score: Option<usize>) -> Option<Miss> {
        let wanted = self.difficulty.map_or(0..=usize::MAX, Level::scores);
        let floor = self.min_score.unwrap_or(0);
        let (cause, distance) = match score {
            None if self.min_score.is_some() => (Rejection::LowScore, usize::MAX),
            None if wanted.contains(&usize::MAX) => return None,
            None => (Rejection::OtherDifficulty, usize::MAX),
            Some(score) if score < floor => (Rejection::LowScore, floor.max(*wanted.start()) - score),
            Some(score) if wanted.contains(&score) => return None,
            Some(score) => (Rejection::OtherDifficulty, score.abs_diff(score.clamp(*wanted.start(), *wanted.end()))),
        };
        Some(Miss { cause, distance, is_too_easy: score.is_some_and(|score| score < floor.max(*wanted.start())) })
    }
}

/// How a puzzle is too easy or too hard.
pub(super) struct Miss {
    pub cause: Rejection,
    pub distance: usize,
    pub is_too_easy: bool,
}

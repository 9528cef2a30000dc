//! What puzzles are wanted.

use super::FamilyOptions;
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
}

impl Request {
    /// Asks for robust puzzles of any difficulty, from the seed 0.
    pub fn new(family: impl Into<FamilyOptions>) -> Self {
        Self { family: family.into(), seed: 0, difficulty: None, unique_world: false, robust: true, twins: false }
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
}

//! The hash of a puzzle's logic.

use std::fmt;

use crate::base::diagnostic::Diagnostic;
use crate::base::hash::StableHasher;
use crate::engine::Engine;
use crate::family::{Grounded, Puzzle};
use crate::tools::fingerprint::logic_hash;

/// A hash of a puzzle's logic, which neither its wording nor any renaming of its boxes or people changes.
///
/// It is the same on every machine, and is displayed as the `logic` of a generated record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct LogicHash(u64);

impl LogicHash {
    /// Fails if the puzzle cannot be read.
    pub fn of(engine: &Engine, puzzle: &Puzzle) -> Result<Self, Vec<Diagnostic>> {
        Ok(Self::of_grounded(puzzle, &engine.ground(puzzle)?))
    }

    pub(super) fn of_grounded(puzzle: &Puzzle, grounded: &Grounded) -> Self {
        // The least is the same whichever of the forms the puzzle has.
        let least = puzzle.body.family().equivalent_forms(&puzzle.body).into_iter().map(hash).min();
        Self(least.unwrap_or_else(|| logic_hash(grounded)))
    }
}

impl fmt::Display for LogicHash {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:016x}", self.0)
    }
}

fn hash(numbers: Vec<u64>) -> u64 {
    let mut hasher = StableHasher::default();
    hasher.numbers(numbers);
    hasher.finish()
}

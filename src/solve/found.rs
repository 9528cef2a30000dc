//! The worlds that a search found.

use std::collections::BTreeSet;

use super::MAX_ANSWERS;
use super::space::{Space, contains, next_in};
use crate::logic::program::{ChoiceId, World};

/// Consistent worlds, in sorted order, and one of them for each answer.
pub(crate) struct Found {
    worlds: Worlds,
    answers: Vec<World>,
    coverage: Coverage,
}

/// How far a search got.
pub(super) struct Coverage {
    /// Wherever any two answers differ, two of those listed do.
    pub has_every_difference: bool,
    pub has_every_answer: bool,
    pub has_every_world: bool,
}

enum Worlds {
    /// The mask of the consistent candidates of a space.
    Listed(Space, Vec<u64>),
    Proposed(Vec<World>),
}

impl Found {
    /// From the mask of all consistent candidates, and the choices that make up the answer.
    pub fn listed(consistent: Vec<u64>, space: Space, shown: &[ChoiceId]) -> Self {
        // Candidates come in runs that share an answer, so only the first consistent one of each run is looked at.
        let last_shown = shown.iter().copied().max();
        let run = last_shown.map_or(space.candidates, |choice| space.stride(choice));
        let first_of_next_run = |index: &usize| next_in(&consistent, (index / run + 1) * run);
        let firsts = std::iter::successors(next_in(&consistent, 0), first_of_next_run);
        // Two runs can have the same answer only if a hidden choice comes before a shown one.
        let runs_differ = last_shown.is_none_or(|last| last.index() + 1 == shown.len());
        let mut seen = BTreeSet::<Vec<u16>>::new();
        let mut answers = firsts
            .map(|index| space.world(index))
            .filter(|world| runs_differ || seen.insert(shown.iter().map(|&choice| world[choice]).collect()));
        let listed = answers.by_ref().take(MAX_ANSWERS).collect();
        let has_every_answer = answers.next().is_none();
        let coverage = Coverage { has_every_difference: has_every_answer, has_every_answer, has_every_world: true };
        Self { worlds: Worlds::Listed(space, consistent), answers: listed, coverage }
    }

    pub(super) fn proposed(mut worlds: Vec<World>, mut answers: Vec<World>, coverage: Coverage) -> Self {
        worlds.sort_unstable();
        answers.sort_unstable();
        Self { worlds: Worlds::Proposed(worlds), answers, coverage }
    }

    /// A world for each answer.
    pub fn answers(&self) -> &[World] {
        &self.answers
    }

    /// Whether every world was counted and every answer listed.
    pub fn is_complete(&self) -> bool {
        self.coverage.has_every_answer && self.coverage.has_every_world
    }

    pub fn has_every_difference(&self) -> bool {
        self.coverage.has_every_difference
    }

    pub fn has_every_answer(&self) -> bool {
        self.coverage.has_every_answer
    }

    pub fn has_every_world(&self) -> bool {
        self.coverage.has_every_world
    }

    pub fn count(&self) -> usize {
        match &self.worlds {
            Worlds::Listed(_, mask) => mask.iter().map(|word| word.count_ones() as usize).sum(),
            Worlds::Proposed(worlds) => worlds.len(),
        }
    }

    pub fn worlds(&self) -> Box<dyn Iterator<Item = World> + '_> {
        match &self.worlds {
            Worlds::Listed(space, mask) => Box::new(
                std::iter::successors(next_in(mask, 0), |index| next_in(mask, index + 1))
                    .map(|index| space.world(index)),
            ),
            Worlds::Proposed(worlds) => Box::new(worlds.iter().cloned()),
        }
    }

    pub fn contains(&self, world: &World) -> bool {
        match &self.worlds {
            Worlds::Listed(space, mask) => contains(mask, space.index(world)),
            Worlds::Proposed(worlds) => worlds.binary_search(world).is_ok(),
        }
    }
}

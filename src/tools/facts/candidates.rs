//! Chooses the worlds and the rejected candidates that get names.

use std::collections::BTreeSet;

use crate::base::sorting::CompactCollect;
use crate::engine::outcome::Outcome;
use crate::logic::program::{Literal, Program, World};
use crate::solve::{Judge, Space};

/// The most values, over all named worlds, which limits the worlds of a large puzzle.
const MAX_VALUES_IN_WORLDS: usize = 100_000;
/// The most candidates that get names. Past this, only those one change away from a world do.
const MAX_CANDIDATES: usize = 2_048;
/// The same for the rejected candidates.
const MAX_VALUES: usize = 50_000;

pub(super) fn worlds(program: &Program, outcome: &Outcome) -> Vec<World> {
    outcome.worlds_up_to((MAX_VALUES_IN_WORLDS / program.choices.len().max(1)).max(1))
}

pub(super) struct Rejected {
    pub candidates: Vec<World>,
    /// Whether they are all the candidates that are no worlds.
    pub are_all: bool,
}

impl Rejected {
    pub fn choose(program: &Program, worlds: &[World]) -> Self {
        // A candidate has a fact for each choice, and for each constraint that it fails.
        let facts_each = program.choices.len().max(program.constraints.len() / 4).max(1);
        let limit = (MAX_VALUES / facts_each).clamp(2, MAX_CANDIDATES);
        let space = Space::of(program).filter(|space| space.candidates <= limit);
        let others = match &space {
            Some(space) => (0..space.candidates).map(|index| space.world(index)).collect(),
            None if worlds.is_empty() => neighbours(program, &[vec![0; program.choices.len()].into()], limit),
            None => neighbours(program, worlds, limit),
        };
        let constraints: Vec<_> = program.constraints.iter().map(|constraint| constraint.holds).collect();
        let accepted = CandidateSet::where_all_hold(program, &[&constraints], &others).swap_remove(0);
        let mut rejected = Vec::new();
        for (index, candidate) in others.into_iter().enumerate() {
            if !accepted.contains(index) {
                rejected.push(candidate);
            }
        }
        Self { candidates: rejected, are_all: space.is_some() }
    }
}

/// Up to `limit` candidates that differ from one of `starts` in at most one choice, sorted.
fn neighbours(program: &Program, starts: &[World], limit: usize) -> Vec<World> {
    let mut changes = Vec::new();
    for (choice, options) in program.choices.with_ids() {
        changes.extend((0..options.values.len() as u16).map(|value| (choice, value)));
    }
    let changed = starts.iter().flat_map(|start| {
        changes.iter().map(|&(choice, value)| {
            let mut candidate = start.clone();
            candidate[choice] = value;
            candidate
        })
    });
    let distinct: BTreeSet<_> = changed.take(limit).compact_collect();
    distinct.into_iter().collect()
}

/// A bit for each of a list of candidates.
pub(super) struct CandidateSet(pub Vec<u64>);

impl CandidateSet {
    /// For each group of literals, the candidates in which all of them hold.
    pub fn where_all_hold(program: &Program, groups: &[&[Literal]], candidates: &[World]) -> Vec<Self> {
        Judge::new(program, groups).check(candidates).into_iter().map(Self).collect()
    }

    pub fn contains(&self, candidate: usize) -> bool {
        self.0[candidate / 64] >> (candidate % 64) & 1 == 1
    }

    pub fn complement(self) -> Self {
        Self(self.0.into_iter().map(|word| !word).collect())
    }
}

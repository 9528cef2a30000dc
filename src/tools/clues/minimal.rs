//! Lists the minimal sets of clues that fix an answer, shortest first.

use std::collections::BTreeSet;

use super::{clues_and_rules, numbers};
use crate::base::sorting::CompactSort;
use crate::logic::program::{Label, Literal, Program, World};
use crate::solve::{Deadline, OutOfTime, Prover, Subsets, another_answer};

/// How many sets past the limit are searched for a clue that no listed set has.
const MAX_SETS_PAST_LIMIT: usize = 1_000;

/// Sets of clues that fix the answer, from which no clue can be dropped. The rules always apply.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MinimalSets {
    /// The numbers of the clues in each, shortest first.
    pub sets: Vec<Vec<usize>>,
    /// There are no other sets.
    pub is_complete: bool,
    /// The time ran out, so that a set may be shorter than the first one.
    pub timed_out: bool,
    /// The clues that are in no minimal set, when that is known.
    pub unused: Option<Vec<usize>>,
}

/// The first `limit` minimal sets of a program whose worlds all have the answer of `world`.
pub(super) fn minimal_sets(program: &Program, world: &World, limit: usize, deadline: Deadline) -> MinimalSets {
    let mut program = program.clone();
    let another_answer = another_answer(&mut program, world);
    let mut prover = Prover::new(&program, deadline);
    let (clues, rules) = clues_and_rules(&prover);
    // One set is far cheaper to find than a shortest one, and is what there is to show if the time runs out.
    let any_set = prover.minimal_conflict(&rules, &clues, &[another_answer]);

    let unused = clues.iter().copied().collect();
    let mut search = Search { prover, clues, rules, another_answer, sets: Vec::new(), unused };
    let end = search.run(limit, deadline);
    let Search { mut sets, unused, .. } = search;

    if sets.is_empty() {
        sets.extend(any_set.map(numbers));
    }
    let found_all = end == Ok(End::FoundAll);
    let is_within_limit = sets.len() <= limit;
    sets.compact_sort_by(|one, other| one.len().cmp(&other.len()).then_with(|| one.cmp(other)));
    sets.truncate(limit);
    MinimalSets {
        sets,
        is_complete: found_all && is_within_limit,
        timed_out: end.is_err() && is_within_limit,
        unused: (found_all || unused.is_empty()).then(|| numbers(unused)),
    }
}

/// While it is being tried, a set is a list of indices into `clues`.
struct Search<'p> {
    prover: Prover<'p>,
    clues: Vec<Label>,
    rules: Vec<Label>,
    another_answer: Literal,
    /// Those found so far, by the clues' numbers.
    sets: Vec<Vec<usize>>,
    /// The clues in none of them.
    unused: BTreeSet<Label>,
}

#[derive(PartialEq, Eq)]
enum End {
    FoundAll,
    FoundEnough,
}

impl Search<'_> {
    fn run(&mut self, limit: usize, deadline: Deadline) -> Result<End, OutOfTime> {
        let subsets = Subsets::new(self.clues.len());
        let mut walk = subsets.walk(deadline);
        while let Some(set) = walk.smallest()? {
            if !self.fixes_answer(&set)? {
                walk.require_one_of(&self.lacking(set)?);
                continue;
            }
            // Every smaller set has been ruled out, so this one is minimal.
            walk.forbid_all_of(&set);
            for &index in &set {
                self.unused.remove(&self.clues[index]);
            }
            self.sets.push(numbers(set.iter().map(|&index| self.clues[index])));
            let past_limit = self.sets.len().saturating_sub(limit);
            if past_limit > MAX_SETS_PAST_LIMIT || past_limit > 0 && self.unused.is_empty() {
                return Ok(End::FoundEnough);
            }
        }
        Ok(End::FoundAll)
    }

    fn fixes_answer(&mut self, set: &[usize]) -> Result<bool, OutOfTime> {
        let mut labels = self.rules.clone();
        labels.extend(set.iter().map(|&index| self.clues[index]));
        self.prover.refutes(&labels, &[self.another_answer])
    }

    /// Grows a set by all the clues that still leave another answer. Any set that will do has one of the rest.
    fn lacking(&mut self, mut set: Vec<usize>) -> Result<Vec<usize>, OutOfTime> {
        let mut rest = Vec::new();
        for index in 0..self.clues.len() {
            if set.contains(&index) {
                continue;
            }
            set.push(index);
            if self.fixes_answer(&set)? {
                set.pop();
                rest.push(index);
            }
        }
        Ok(rest)
    }
}

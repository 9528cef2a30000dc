//! The minimal sets of clues that fix an answer, or that conflict.

use std::collections::BTreeSet;

use crate::logic::program::{Atom, Label, Literal, Program, World};
use crate::solve::{Deadline, Proof, Prover, Subsets};

/// How many sets past the limit are searched for a clue that no listed set has.
const SETS_PAST_LIMIT: usize = 1_000;

/// Sets of clues that fix the answer, from which no clue can be dropped. Clues are numbered from 0.
#[derive(Debug, Default)]
pub(crate) struct MinimalSets {
    /// Shortest first.
    pub sets: Vec<Vec<usize>>,
    /// There are no other sets.
    pub is_complete: bool,
    /// The time ran out, so that a set may be shorter than the first one.
    pub timed_out: bool,
    /// The clues that are in no minimal set, when that is known.
    pub unused: Option<Vec<usize>>,
}

/// The first `limit` minimal sets of a program whose worlds all have the answer of `world`. The rules always apply.
pub(crate) fn minimal_sets(program: &Program, world: &World, limit: usize, deadline: Deadline) -> MinimalSets {
    let mut program = program.clone();
    let answer = program.shown.iter().map(|&choice| program.choices[choice].values[usize::from(world[choice])]);
    program.atoms.push(Atom::All(answer.collect()));
    let another_answer = [!Literal::of(program.atoms.len() - 1)];
    let mut prover = Prover::new(&program, deadline);
    let (clues, rules) = clues_and_rules(&prover);
    // One set is far cheaper to find than a shortest one, and is what there is to show if the time runs out.
    let any_set = prover.minimal_conflict(&rules, &clues, &another_answer);
    let mut fixes_answer = |set: &[usize]| {
        let labels: Vec<_> = rules.iter().copied().chain(set.iter().map(|&clue| clues[clue])).collect();
        match prover.ask(&labels, &another_answer) {
            Proof::OutOfTime => None,
            proof => Some(matches!(proof, Proof::Conflict { .. })),
        }
    };

    let subsets = Subsets::new(clues.len());
    let mut walk = subsets.walk(deadline);
    let (mut sets, mut unused) = (Vec::new(), clues.iter().copied().collect::<BTreeSet<_>>());
    let mut search = || {
        while let Some(mut set) = walk.smallest()? {
            if fixes_answer(&set)? {
                // Every smaller set has been ruled out, so this one is minimal.
                walk.forbid_all_of(&set);
                set.iter().for_each(|&clue| _ = unused.remove(&clues[clue]));
                sets.push(numbers(set.iter().map(|&clue| clues[clue])));
                if sets.len() > limit && (unused.is_empty() || sets.len() - limit > SETS_PAST_LIMIT) {
                    return Some(false);
                }
                continue;
            }
            // Add all the clues that still leave another answer: any set that will do has one of the rest.
            let mut rest = Vec::new();
            for clue in 0..clues.len() {
                if !set.contains(&clue) {
                    set.push(clue);
                    if fixes_answer(&set)? {
                        rest.extend(set.pop());
                    }
                }
            }
            walk.require_one_of(&rest);
        }
        Some(true)
    };
    let found_all = search();

    if sets.is_empty() {
        sets.extend(any_set.map(numbers));
    }
    let is_complete = found_all == Some(true) && sets.len() <= limit;
    let timed_out = found_all.is_none() && sets.len() <= limit;
    sets.sort_by(|one: &Vec<_>, other| (one.len(), one).cmp(&(other.len(), other)));
    sets.truncate(limit);
    let unused = (found_all == Some(true) || unused.is_empty()).then(|| numbers(unused));
    MinimalSets { sets, is_complete, timed_out, unused }
}

/// Clues that cannot all be true, and then the rules that they break; none can be dropped. None if the time ran out.
pub(crate) fn conflict(program: &Program, deadline: Deadline) -> Option<Vec<Label>> {
    let mut prover = Prover::new(program, deadline);
    let (clues, rules) = clues_and_rules(&prover);
    let clues = prover.minimal_conflict(&rules, &clues, &[])?;
    let rules = prover.minimal_conflict(&clues, &rules, &[])?;
    Some([clues, rules].concat())
}

/// The numbers of the clues among some labels.
pub(crate) fn numbers(labels: impl IntoIterator<Item = Label>) -> Vec<usize> {
    labels.into_iter().filter_map(|label| if let Label::Clue(clue) = label { Some(clue) } else { None }).collect()
}

fn clues_and_rules(prover: &Prover) -> (Vec<Label>, Vec<Label>) {
    prover.labels().partition(|label| matches!(label, Label::Clue(_)))
}

//! Finds the consistent worlds of a program.
//!
//! Candidates are listed where that is cheap, and proposed by a SAT solver where it is not. Either way the rules of
//! `rules/worlds.rs` judge them.

mod found;
mod judge;
mod likely;
mod prover;
mod quotas;
mod sat;
mod space;
mod subsets;
#[cfg(test)]
pub(crate) mod tests;

use std::time::Duration;

use web_time::Instant;

pub(crate) use found::Found;
pub(crate) use judge::Judge;
pub use likely::Argument;
pub(crate) use likely::likely;
pub(crate) use prover::{Proof, Prover, constraints_by_label};
use sat::{Counting, Proposer};
pub(crate) use space::{Space, intersect};
pub(crate) use subsets::Subsets;

use crate::logic::program::{Literal, Program, World};

/// The most answers that are listed.
pub(crate) const MAX_ANSWERS: usize = 1_000;
/// The most worlds that the SAT solver counts, unless more are to be shown.
const MAX_COUNTED: usize = 10_000;
/// Up to this many words of masks, listing is about as quick as asking the SAT solver.
const QUICK_LISTING: usize = 40_000;
/// Up to this many, listing beats asking the SAT solver for world after world.
const SLOW_LISTING: usize = 100_000_000;
/// About how many words are listed in the time that the SAT solver takes over one more world.
const WORDS_PER_PROPOSAL: usize = 2_000;
/// The conflicts that the SAT solver may spend on a verdict with quotas, before it starts again with totalizers.
const EFFORT_WITH_QUOTAS: u64 = 1_000;
/// The conflicts that the SAT solver may spend on more worlds once the verdict is known.
const EFFORT_AFTER_VERDICT: u64 = 100_000;

/// When a search must stop.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Deadline(Option<Instant>);

impl Deadline {
    pub fn after(timeout: Duration) -> Self {
        Self(Instant::now().checked_add(timeout))
    }

    pub fn has_passed(self) -> bool {
        self.0.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// How far a search goes on once the verdict is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// It may stop at a second answer.
    Verdict,
    /// It lists the answers, and counts at least so many worlds.
    Worlds(usize),
}

/// The consistent worlds, or none if the time ran out before the verdict was known.
pub(crate) fn search(program: &Program, extent: Extent, deadline: Deadline) -> Option<Found> {
    let constraints: Vec<_> = program.constraints.iter().map(|constraint| constraint.holds).collect();
    let judge = Judge::new(program, &[&constraints]);
    let list = |space: Space| Found::listed(judge.masks(&space).swap_remove(0), space, &program.shown);
    match (Space::of(program).filter(|space| judge.cost(space) <= SLOW_LISTING), extent) {
        (Some(space), _) if judge.cost(&space) <= QUICK_LISTING => Some(list(space)),
        (_, Extent::Verdict) => propose(program, &judge, extent, deadline),
        (Some(space), _) => {
            let few = Extent::Worlds((judge.cost(&space) / WORDS_PER_PROPOSAL).min(MAX_ANSWERS));
            let few = propose(program, &judge, few, deadline)?;
            Some(if few.is_complete() { few } else { list(space) })
        }
        (None, Extent::Worlds(most)) => propose(program, &judge, Extent::Worlds(most.max(MAX_COUNTED)), deadline),
    }
}

/// For each literal, the mask of the candidates in which it holds.
pub(crate) fn masks(program: &Program, space: &Space, literals: &[Literal]) -> Vec<Vec<u64>> {
    Judge::new(program, &literals.chunks(1).collect::<Vec<_>>()).masks(space)
}

fn propose(program: &Program, judge: &Judge, extent: Extent, deadline: Deadline) -> Option<Found> {
    match propose_by(Counting::Quotas, program, judge, extent, deadline) {
        None if !deadline.has_passed() => propose_by(Counting::Totalizers, program, judge, extent, deadline),
        found => found,
    }
}

/// Has the SAT solver propose worlds: one for each answer first, which settles the verdict, and then the others.
fn propose_by(
    counting: Counting,
    program: &Program,
    judge: &Judge,
    extent: Extent,
    deadline: Deadline,
) -> Option<Found> {
    let most = if let Extent::Worlds(most) = extent { most } else { 2 };
    let mut proposer = Proposer::new(program, deadline);
    proposer.require_all(counting);
    if counting == Counting::Quotas {
        proposer.limit_effort(EFFORT_WITH_QUOTAS);
    }
    let hides_choices = program.shown.len() < program.choices.len();
    let new_answers = hides_choices.then(|| proposer.fresh());
    let mut worlds: Vec<World> = Vec::new();
    let mut complete = loop {
        match proposer.solve(new_answers.as_slice()) {
            Some(true) if worlds.len() == most.min(MAX_ANSWERS) => break false,
            Some(true) => worlds.push(proposer.world()),
            Some(false) => break true,
            None if worlds.len() < 2 => return None,
            None => break false,
        }
        match (worlds.len(), extent) {
            (2, Extent::Verdict) => break false,
            (2, Extent::Worlds(_)) => proposer.limit_effort(EFFORT_AFTER_VERDICT),
            _ => {}
        }
        proposer.block(&worlds[worlds.len() - 1], program.shown.iter().copied(), new_answers);
    };
    let (answers, has_every_answer) = (worlds.clone(), complete);
    complete &= !(hides_choices && extent == Extent::Verdict);
    if let Some(new_answers) = new_answers.filter(|_| complete) {
        proposer.add([!new_answers]);
        proposer.limit_effort(EFFORT_AFTER_VERDICT);
        worlds.iter().for_each(|world| proposer.block(world, 0..world.len(), None));
        complete = loop {
            match proposer.solve(&[]) {
                Some(true) if worlds.len() < most => worlds.push(proposer.world()),
                result => break result == Some(false),
            }
            proposer.block(&worlds[worlds.len() - 1], 0..program.choices.len(), None);
        };
    }
    // The rules have the last word: a proposal that they reject is a fault of the encoding, and no verdict stands.
    let accepted = judge.check(&worlds).swap_remove(0);
    let all_accepted = (0..worlds.len()).all(|index| accepted[index / 64] >> (index % 64) & 1 == 1);
    debug_assert!(all_accepted, "the rules reject a world that the SAT solver proposed");
    all_accepted.then(|| Found::proposed(worlds, answers, has_every_answer, complete))
}

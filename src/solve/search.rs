//! The search for all the worlds of a puzzle.

use super::found::Coverage;
use super::sat::{Counting, Proposer};
use super::{Deadline, Found, Judge, MAX_ANSWERS, OutOfTime, Space, accepts_all};
use crate::logic::program::{Program, World};

/// The most worlds that the SAT solver counts, unless more are to be shown.
pub(super) const MAX_COUNTED: usize = 10_000;
/// The answers that [`Extent::Few`] lists. Up to this many, a message can give their exact number.
const FEW_ANSWERS: usize = 10;
/// Up to this many words of masks, listing is about as quick as asking the SAT solver.
const MAX_QUICK_LISTING: usize = 40_000;
/// Up to this many, listing beats asking the SAT solver for world after world.
const MAX_SLOW_LISTING: usize = 100_000_000;
/// About how many words are listed in the time that the SAT solver takes over one more world.
const WORDS_PER_PROPOSAL: usize = 2_000;
/// The conflicts that the SAT solver may spend on a verdict with quotas, before it starts again with totalizers.
const MAX_CONFLICTS_WITH_QUOTAS: u64 = 1_000;
/// The conflicts that the SAT solver may spend on more worlds once the verdict is known.
const MAX_CONFLICTS_AFTER_VERDICT: u64 = 100_000;

/// How far a search goes on once the verdict is known.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Extent {
    /// It may stop at a second answer.
    Verdict,
    /// It lists the answers, and counts at least so many worlds.
    Worlds(usize),
    /// It lists a few answers, which is all that a message shows.
    Few,
    /// The same, and then just enough to show each choice in which any answers differ, as a picture of them does.
    Differences,
}

/// The consistent worlds, or none if the time ran out before the verdict was known.
pub(crate) fn search(program: &Program, extent: Extent, deadline: Deadline) -> Option<Found> {
    let judge = Judge::new(program, &[&program.required()]);
    let list = |space: Space| Found::listed(judge.masks(&space).swap_remove(0), space, &program.shown);
    let listable = Space::of(program).filter(|space| judge.cost(space) <= MAX_SLOW_LISTING);
    match (listable, extent) {
        (Some(space), _) if judge.cost(&space) <= MAX_QUICK_LISTING => Some(list(space)),
        (_, Extent::Verdict | Extent::Few | Extent::Differences) => propose(program, &judge, extent, deadline),
        (Some(space), Extent::Worlds(_)) => {
            // Most puzzles have few worlds, so the SAT solver first gets about the time that listing would take.
            let affordable = (judge.cost(&space) / WORDS_PER_PROPOSAL).min(MAX_ANSWERS);
            let proposed = propose(program, &judge, Extent::Worlds(affordable), deadline)?;
            Some(if proposed.is_complete() { proposed } else { list(space) })
        }
        (None, Extent::Worlds(most)) => propose(program, &judge, Extent::Worlds(most.max(MAX_COUNTED)), deadline),
    }
}

pub(super) fn propose(program: &Program, judge: &Judge, extent: Extent, deadline: Deadline) -> Option<Found> {
    match propose_by(Counting::Quotas, program, judge, extent, deadline) {
        // The first attempt is short, so its work is not held against the second.
        None if !deadline.has_passed(0) => propose_by(Counting::Totalizers, program, judge, extent, deadline),
        found => found,
    }
}

/// Has the SAT solver propose worlds: one for each answer first, which settles the verdict, and then the others.
pub(super) fn propose_by(
    counting: Counting,
    program: &Program,
    judge: &Judge,
    extent: Extent,
    deadline: Deadline,
) -> Option<Found> {
    let max_worlds = match extent {
        Extent::Worlds(most) => most,
        Extent::Verdict => 2,
        Extent::Few | Extent::Differences => FEW_ANSWERS,
    };
    let mut proposer = Proposer::new(program, deadline);
    proposer.require_all(counting);
    if counting == Counting::Quotas {
        proposer.limit_conflicts(MAX_CONFLICTS_WITH_QUOTAS);
    }
    // Where an answer can have several worlds, the clauses that block the answers found hang on this assumption, so
    // that they can be switched off again.
    let answers_can_share = program.shown.len() < program.choices.len();
    let only_new_answers = answers_can_share.then(|| proposer.fresh());

    let mut answers: Vec<World> = Vec::new();
    let has_every_answer = loop {
        match proposer.solve(only_new_answers.as_slice()) {
            Ok(true) if answers.len() == max_worlds.min(MAX_ANSWERS) => break false,
            Ok(true) => answers.push(proposer.world()),
            Ok(false) => break true,
            Err(OutOfTime) if answers.len() < 2 => return None,
            Err(OutOfTime) => break false,
        }
        if answers.len() == 2 {
            if extent == Extent::Verdict {
                break false;
            }
            proposer.limit_conflicts(MAX_CONFLICTS_AFTER_VERDICT);
        }
        proposer.block(&answers[answers.len() - 1], program.shown.iter().copied(), only_new_answers);
    };

    let has_every_difference = has_every_answer
        || extent == Extent::Differences && add_differing_answers(&mut proposer, program, &mut answers);

    let mut worlds = answers.clone();
    let has_every_world = match only_new_answers {
        None => has_every_answer,
        Some(switch) if has_every_answer && extent != Extent::Verdict => {
            proposer.add([!switch]);
            add_other_worlds(&mut proposer, &mut worlds, max_worlds)
        }
        Some(_) => false,
    };

    // A proposal that the rules reject is a fault of the encoding, and no verdict stands.
    let are_accepted = accepts_all(judge, &worlds);
    debug_assert!(are_accepted, "the rules reject a world that the SAT solver proposed");
    are_accepted
        .then(|| Found::proposed(worlds, answers, Coverage { has_every_difference, has_every_answer, has_every_world }))
}

/// Adds answers, each of which differs in some choice on which all before it agree. Returns whether there is no more.
fn add_differing_answers(proposer: &mut Proposer, program: &Program, answers: &mut Vec<World>) -> bool {
    let first = answers[0].clone();
    let mut agreed = program.shown.clone();
    agreed.retain(|&choice| answers.iter().all(|answer| answer[choice] == first[choice]));
    // Left to itself the solver changes as little as it can, and a loose puzzle would take an answer for each choice.
    // So it is asked to change some at once, and twice as many each time that it easily does.
    let mut at_once = 2;
    let mut rng = fastrand::Rng::with_seed(0);
    while answers.len() < MAX_ANSWERS {
        proposer.block(&first, agreed.iter().copied(), None);
        rng.shuffle(&mut agreed);
        let changes: Vec<_> =
            agreed.iter().take(at_once).map(|&choice| !proposer.encode(program.takes_as_in(&first, choice))).collect();
        if proposer.finds_world_easily(&changes) {
            at_once = agreed.len().min(2 * at_once);
        } else {
            at_once = (at_once / 2).max(2);
            match proposer.solve(&[]) {
                Ok(true) => {}
                Ok(false) => return true,
                Err(OutOfTime) => return false,
            }
        }
        let answer = proposer.world();
        agreed.retain(|&choice| answer[choice] == first[choice]);
        answers.push(answer);
    }
    false
}

/// Adds worlds until there are `max_worlds`, and returns whether those are all.
fn add_other_worlds(proposer: &mut Proposer, worlds: &mut Vec<World>, max_worlds: usize) -> bool {
    proposer.limit_conflicts(MAX_CONFLICTS_AFTER_VERDICT);
    for world in worlds.iter() {
        proposer.block(world, world.ids(), None);
    }
    loop {
        match proposer.solve(&[]) {
            Ok(true) if worlds.len() < max_worlds => {
                let world = proposer.world();
                proposer.block(&world, world.ids(), None);
                worlds.push(world);
            }
            Ok(false) => return true,
            Ok(true) | Err(OutOfTime) => return false,
        }
    }
}

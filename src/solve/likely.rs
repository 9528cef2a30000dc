//! What a player who assumes that an ambiguous puzzle can be solved would answer.

use rustc_hash::FxHashMap;

use super::Found;
use crate::logic::program::{ChoiceId, Program, SpeakerId, World};

/// Why one answer of an ambiguous puzzle stands out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Argument {
    /// Only it is ever the sole answer once the unknowable statements have values.
    Unknowable,
    /// Only it is ever the sole answer once every statement has a value.
    Assignment,
    /// Each other answer can be swapped with another without changing the set of worlds.
    Symmetry,
}

/// The first argument that singles out an answer, with that answer's place in `found.answers()`.
///
/// The answer must be one choice, whose value `n` is speaker `n`.
pub(crate) fn likely(program: &Program, found: &Found) -> Option<(usize, Argument)> {
    let [shown] = program.shown[..] else { return None };
    let truths = |only_unknowable: bool| -> Vec<ChoiceId> {
        let statements = program.statements.iter().filter(|statement| statement.unknowable || !only_unknowable);
        statements.map(|statement| statement.truth).collect()
    };
    let (answer, argument) = if let Some(answer) = sole_answer_given(&truths(true), shown, found) {
        (answer, Argument::Unknowable)
    } else if let Some(answer) = sole_answer_given(&truths(false), shown, found) {
        (answer, Argument::Assignment)
    } else {
        (unswappable(program, shown, found)?, Argument::Symmetry)
    };
    let index = found.answers().iter().position(|world| world[shown] == answer)?;
    Some((index, argument))
}

/// Groups the worlds by the values of `truths`. If all groups that have one answer have the same one, gives it.
fn sole_answer_given(truths: &[ChoiceId], shown: ChoiceId, found: &Found) -> Option<u16> {
    // None stands for several answers.
    let mut answer_of_group = FxHashMap::<Vec<u16>, Option<u16>>::default();
    for world in found.worlds() {
        let group = truths.iter().map(|&truth| world[truth]).collect();
        let answer = answer_of_group.entry(group).or_insert(Some(world[shown]));
        if *answer != Some(world[shown]) {
            *answer = None;
        }
    }
    let mut sole_answers = answer_of_group.into_values().flatten();
    let first = sole_answers.next()?;
    sole_answers.all(|other| other == first).then_some(first)
}

/// The one answer that cannot be swapped with another, if there is just one.
fn unswappable(program: &Program, shown: ChoiceId, found: &Found) -> Option<u16> {
    let truths = |speaker: u16| {
        let statements =
            program.statements.iter().filter(move |statement| statement.speaker == SpeakerId::new(speaker.into()));
        statements.map(|statement| statement.truth)
    };
    // Two speakers trade all that is true of them: being the answer, and their statements' truths in order.
    let swapped = |mut world: World, one: u16, other: u16| {
        for (left, right) in truths(one).zip(truths(other)) {
            world.swap(left.index(), right.index());
        }
        if world[shown] == one {
            world[shown] = other;
        } else if world[shown] == other {
            world[shown] = one;
        }
        world
    };
    let can_swap = |one: u16, other: u16| {
        one != other
            && truths(one).count() == truths(other).count()
            && found.worlds().all(|world| found.contains(&swapped(world, one, other)))
    };
    let answers = || found.answers().iter().map(|world| world[shown]);
    let mut unswappable = answers().filter(|&one| !answers().any(|other| can_swap(one, other)));
    match (unswappable.next(), unswappable.next()) {
        (Some(only), None) => Some(only),
        _ => None,
    }
}

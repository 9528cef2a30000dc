//! What a player who assumes that an ambiguous puzzle can be solved would answer.

use rustc_hash::FxHashMap;

use super::Found;
use crate::logic::program::{Program, World};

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
    let [place] = program.shown[..] else { return None };
    let given = |unknowable_only: bool| {
        let statements = program.statements.iter().filter(|statement| statement.unknowable || !unknowable_only);
        sole_answer_given(&statements.map(|statement| statement.truth).collect::<Vec<_>>(), place, found)
    };
    let (answer, argument) = (given(true).map(|answer| (answer, Argument::Unknowable)))
        .or_else(|| Some((given(false)?, Argument::Assignment)))
        .or_else(|| Some((unswappable(program, place, found)?, Argument::Symmetry)))?;
    Some((found.answers().iter().position(|world| world[place] == answer)?, argument))
}

/// Keeps the values of `truths` under which one answer is possible, and gives that answer if they agree on it.
fn sole_answer_given(truths: &[usize], place: usize, found: &Found) -> Option<u16> {
    let mut answers = FxHashMap::<World, Option<u16>>::default();
    for world in found.worlds() {
        let answer = answers.entry(truths.iter().map(|&truth| world[truth]).collect()).or_insert(Some(world[place]));
        answer.take_if(|answer| *answer != world[place]);
    }
    let mut sole = answers.into_values().flatten();
    sole.next().filter(|&first| sole.all(|other| other == first))
}

fn unswappable(program: &Program, place: usize, found: &Found) -> Option<u16> {
    let truths = |speaker: u16| {
        let statements = program.statements.iter().filter(move |statement| statement.speaker == usize::from(speaker));
        statements.map(|statement| statement.truth)
    };
    // Two boxes trade places with all that is true of them: the gems, and their statements' truths in order.
    let swappable = |one: u16, other: u16| {
        truths(one).count() == truths(other).count()
            && found.worlds().all(|mut world| {
                truths(one).zip(truths(other)).for_each(|(left, right)| world.swap(left, right));
                if world[place] == one || world[place] == other {
                    world[place] ^= one ^ other;
                }
                found.contains(&world)
            })
    };
    let answers = || found.answers().iter().map(|world| world[place]);
    let mut left = answers().filter(|&one| !answers().any(|other| other != one && swappable(one, other)));
    left.next().filter(|_| left.next().is_none())
}

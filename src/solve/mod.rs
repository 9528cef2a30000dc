//! Finds the consistent worlds of a program, and answers questions about them.
//!
//! [`search()`] gives a puzzle's worlds. [`Prover`] is the oracle that every tool asks about some of the constraints.
//! Both list the candidate worlds where that is cheap, and have a SAT solver propose them where it is not. Either way,
//! no world leaves this module until the rules of `rules/worlds.rs` have accepted it.

mod answer;
mod deadline;
mod found;
mod judge;
mod likely;
mod prover;
mod quotas;
mod sat;
mod search;
mod space;
mod subsets;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use answer::{another_answer, forced_unknowables};
pub(crate) use deadline::{Deadline, OutOfTime, WORK_PER_SECOND};
pub(crate) use found::Found;
pub(crate) use judge::Judge;
pub use likely::Argument;
pub(crate) use likely::likely;
pub(crate) use prover::{Proof, Prover, constraints_by_label};
pub(crate) use search::{Extent, search};
pub(crate) use space::{Space, contains, intersect};
pub(crate) use subsets::Subsets;

use crate::logic::program::{Literal, Program, World};

/// The most answers that are listed.
const MAX_ANSWERS: usize = 1_000;

/// For each literal, the mask of the candidates in which it holds.
pub(crate) fn masks(program: &Program, space: &Space, literals: &[Literal]) -> Vec<Vec<u64>> {
    Judge::new(program, &literals.chunks(1).collect::<Vec<_>>()).masks(space)
}

/// Whether the rules find, in each of the worlds, all that the judge's one group of literals says.
fn accepts_all(judge: &Judge, worlds: &[World]) -> bool {
    let accepted = judge.check(worlds).swap_remove(0);
    (0..worlds.len()).all(|index| contains(&accepted, index))
}

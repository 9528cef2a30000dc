//! Questions about a puzzle's answer that several tools ask.

use super::{Deadline, OutOfTime, Prover};
use crate::logic::program::{Atom, Literal, Program, StatementId, World};

/// Adds to the program a literal that holds wherever the answer differs from this world's.
pub(crate) fn another_answer(program: &mut Program, world: &World) -> Literal {
    let answer = program.shown.iter().map(|&choice| program.takes_as_in(world, choice)).collect();
    program.atoms.push(Atom::All(answer));
    !Literal::of(program.atoms.len() - 1)
}

/// A statement that a player cannot check, and yet must take one particular way for any world to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ForcedUnknowable {
    pub statement: StatementId,
    /// The truth with which no world fits.
    pub impossible_truth: bool,
}

/// The unknowable statements that the answer rests on, in order.
pub(crate) fn forced_unknowables(program: &Program, deadline: Deadline) -> Result<Vec<ForcedUnknowable>, OutOfTime> {
    let mut forced = Vec::new();
    // Most puzzles have none, and need no prover.
    if !program.statements.iter().any(|statement| statement.unknowable) {
        return Ok(forced);
    }
    let mut prover = Prover::new(program, deadline);
    let labels: Vec<_> = prover.labels().collect();
    for statement in program.statements.ids().filter(|&id| program.statements[id].unknowable) {
        for truth in [false, true] {
            if prover.refutes(&labels, &[program.truth(statement).negated_if(!truth)])? {
                forced.push(ForcedUnknowable { statement, impossible_truth: truth });
                break;
            }
        }
    }
    Ok(forced)
}

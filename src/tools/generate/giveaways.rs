//! Finds the statements that tell too much by themselves, with only the rules beside them.

use crate::logic::program::{Label, Literal, Program, StatementId};
use crate::solve::{Deadline, Prover, constraints_by_label};

/// How much of the answer one statement may tell.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Telling {
    Anything,
    /// It settles no part.
    NoPart,
    /// Nor does it with any one supposition, as "Ann and Bo are alike" does not. Such statements make proofs deep.
    NoPartUnderSupposition,
    /// It rules out no value of any part.
    NoValue,
}

/// Those of some statements that tell more than they may.
pub(super) fn giveaways(
    program: &Program,
    statements: &[StatementId],
    telling: Telling,
    deadline: Deadline,
) -> Vec<StatementId> {
    if telling == Telling::Anything || statements.is_empty() {
        return Vec::new();
    }
    let values = program.shown.iter().flat_map(|&choice| &program.choices[choice].values);
    let conclusions: Vec<_> = values.map(|value| value.negated_if(telling == Telling::NoValue)).collect();
    let mut constraints = constraints_by_label(program);
    let rules: Vec<_> = constraints.split_off(&Label::Rule(0)).into_values().flatten().collect();
    let mut prover = Prover::new(program, deadline);
    let gives_away = |id: &StatementId| {
        let Some(own) = constraints.get(&id.label()) else { return false };
        let mut suppositions = vec![Literal::TRUE];
        if telling == Telling::NoPartUnderSupposition {
            let is_spoken_of = program.reachable(own.iter().copied());
            let values = program.choices.iter().flat_map(|choice| &choice.values);
            suppositions.extend(values.filter(|value| is_spoken_of[value.atom()]));
        }
        suppositions.into_iter().any(|supposed| {
            let mut told_by = |more: &[Literal]| prover.entailed(&[&rules, more, &[supposed]].concat(), &conclusions);
            told_by(own) != told_by(&[])
        })
    };
    statements.iter().copied().filter(gives_away).collect()
}

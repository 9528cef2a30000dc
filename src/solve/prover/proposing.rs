//! Answers a prover's questions with the SAT solver, which takes each premise as an assumption.

use batsat::Lit;
use rustc_hash::FxHashMap;

use super::{Premise, constraints_of};
use crate::logic::program::{Label, Literal, Program};
use crate::solve::sat::Proposer;
use crate::solve::{Deadline, OutOfTime};

pub(super) struct Proposing<'p> {
    program: &'p Program,
    pub proposer: Proposer<'p>,
    /// For each label that was asked about, the assumption that its constraints hold.
    label_assumptions: FxHashMap<Label, Lit>,
}

impl<'p> Proposing<'p> {
    pub fn new(program: &'p Program, deadline: Deadline) -> Self {
        Self { program, proposer: Proposer::new(program, deadline), label_assumptions: FxHashMap::default() }
    }

    /// If they can, the proposer has a world for them. If not, it has some of them that conflict.
    pub fn can_hold<P: Copy + Into<Premise>>(&mut self, premises: &[P]) -> Result<bool, OutOfTime> {
        if self.proposer.is_past_deadline() {
            return Err(OutOfTime);
        }
        let assumptions: Vec<_> = premises.iter().map(|&premise| self.assumption(premise.into())).collect();
        self.proposer.solve(&assumptions)
    }

    pub fn entailed(
        &mut self,
        premises: &[Literal],
        conclusions: &[Literal],
    ) -> Result<Option<Vec<Literal>>, OutOfTime> {
        if !self.can_hold(premises)? {
            return Ok(None);
        }
        // Each world that turns up rules out all the conclusions that fail in it, with no question of their own.
        let mut undecided: Vec<_> = conclusions.iter().rev().copied().collect();
        self.drop_those_that_fail(&mut undecided);
        let mut entailed = Vec::new();
        while let Some(conclusion) = undecided.pop() {
            if self.can_hold(&[premises, &[!conclusion]].concat())? {
                self.drop_those_that_fail(&mut undecided);
            } else {
                entailed.push(conclusion);
            }
        }
        Ok(Some(entailed))
    }

    pub fn shrink<F, P>(&mut self, fixed: &[F], optional: &mut Vec<P>) -> Result<bool, OutOfTime>
    where
        F: Copy + Into<Premise>,
        P: Copy + Eq + Into<Premise>,
    {
        let Some(conflict) = self.conflict(fixed, optional)? else { return Ok(false) };
        *optional = conflict.clone();
        for dropped in conflict.into_iter().rev() {
            if optional.contains(&dropped) {
                let others: Vec<_> = optional.iter().copied().filter(|&other| other != dropped).collect();
                if let Some(smaller) = self.conflict(fixed, &others)? {
                    *optional = smaller;
                }
            }
        }
        Ok(true)
    }

    /// Those of the `optional` premises that the solver used to reach a conflict, if there is one.
    fn conflict<F, P>(&mut self, fixed: &[F], optional: &[P]) -> Result<Option<Vec<P>>, OutOfTime>
    where
        F: Copy + Into<Premise>,
        P: Copy + Into<Premise>,
    {
        let mut premises: Vec<Premise> = fixed.iter().map(|&premise| premise.into()).collect();
        premises.extend(optional.iter().map(|&premise| -> Premise { premise.into() }));
        if self.can_hold(&premises)? {
            return Ok(None);
        }
        let is_blamed = |premise: &P| {
            let assumption = self.assumption((*premise).into());
            self.proposer.blames(assumption)
        };
        Ok(Some(optional.iter().copied().filter(is_blamed).collect()))
    }

    fn drop_those_that_fail(&self, literals: &mut Vec<Literal>) {
        literals.retain(|&literal| self.proposer.value(literal) != Some(false));
    }

    fn assumption(&mut self, premise: Premise) -> Lit {
        match premise {
            Premise::Literal(literal) => self.proposer.encode(literal),
            Premise::Label(label) => {
                let encode = || self.proposer.all(&constraints_of(self.program, label));
                *self.label_assumptions.entry(label).or_insert_with(encode)
            }
        }
    }
}

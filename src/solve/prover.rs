//! The oracle for many small questions about one program: can these constraints and these literals hold together?
//!
//! A question that gives a world has it checked by the rules. That costs far more than most questions do, so those
//! that only need to know what is impossible have methods of their own, which give no world.

mod listing;
mod proposing;

use std::collections::{BTreeMap, BTreeSet};

use super::{Deadline, Judge, OutOfTime, accepts_all};
use crate::base::sorting::CompactCollect;
use crate::logic::program::{Label, Literal, Program, World};
use listing::Listing;
use proposing::Proposing;

/// The most words of masks that are worked out once, to spare the SAT solver a few questions.
const MAX_LISTING_COST: usize = 2_000_000;

/// What [`Prover::ask`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A candidate in which all of it holds.
    World(World),
    /// There is no such candidate.
    Conflict,
    /// Nothing is known. This is also the answer if the rules reject the SAT solver's world, which would be a fault.
    OutOfTime,
}

/// One part of a question.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Premise {
    Literal(Literal),
    /// All the constraints that have this label.
    Label(Label),
}

impl From<Literal> for Premise {
    fn from(literal: Literal) -> Self {
        Self::Literal(literal)
    }
}

impl From<Label> for Premise {
    fn from(label: Label) -> Self {
        Self::Label(label)
    }
}

/// Keeps what it has worked out from one question to the next. No constraint applies unless its label is named.
///
/// The questions that name labels fail once the deadline has passed. The others fail only if they need the SAT
/// solver, so a caller that asks very many of them watches the deadline itself, with [`Prover::work`].
pub(crate) struct Prover<'p> {
    program: &'p Program,
    deadline: Deadline,
    method: Method<'p>,
}

enum Method<'p> {
    Listing(Listing<'p>),
    Proposing(Box<Proposing<'p>>),
}

impl<'p> Prover<'p> {
    /// A prover for a few questions about labels.
    pub fn new(program: &'p Program, deadline: Deadline) -> Self {
        Self::listing_up_to(MAX_LISTING_COST, program, deadline)
    }

    /// A prover for very many questions, mostly about the `expected` literals. Those make a larger listing pay.
    pub fn expecting(program: &'p Program, expected: &[Literal], deadline: Deadline) -> Self {
        match Listing::of_literals(program, expected) {
            Some(listing) => Self { program, deadline, method: Method::Listing(listing) },
            None => Self::new(program, deadline),
        }
    }

    pub(super) fn listing_up_to(max_cost: usize, program: &'p Program, deadline: Deadline) -> Self {
        let method = match Listing::of_labels(program, max_cost) {
            Some(listing) => Method::Listing(listing),
            None => Method::Proposing(Box::new(Proposing::new(program, deadline))),
        };
        Self { program, deadline, method }
    }

    /// The labels that have constraints, sorted.
    pub fn labels(&self) -> impl Iterator<Item = Label> + '_ {
        let labels: BTreeSet<_> = self.program.constraints.iter().map(|constraint| constraint.label).compact_collect();
        labels.into_iter()
    }

    /// Whether the constraints with these labels and these literals can all hold in one candidate world, and where.
    pub fn ask(&mut self, labels: &[Label], literals: &[Literal]) -> Proof {
        match self.check_deadline().and_then(|()| self.find_world(&premises(labels, literals))) {
            Ok(Some(world)) => Proof::World(world),
            Ok(None) => Proof::Conflict,
            Err(OutOfTime) => Proof::OutOfTime,
        }
    }

    /// Whether the constraints with these labels and these literals hold together in no candidate.
    pub fn refutes(&mut self, labels: &[Label], literals: &[Literal]) -> Result<bool, OutOfTime> {
        self.check_deadline()?;
        Ok(!self.can_hold(&premises(labels, literals))?)
    }

    /// A conflict among `labels` from which none can be dropped, given the `fixed` labels and the literals. None if
    /// there is no conflict, or no time. Earlier labels are kept in preference to later ones.
    pub fn minimal_conflict(&mut self, fixed: &[Label], labels: &[Label], literals: &[Literal]) -> Option<Vec<Label>> {
        self.check_deadline().ok()?;
        let mut conflict = labels.to_vec();
        let is_conflict = self.shrink(&premises(fixed, literals), &mut conflict).ok()?;
        is_conflict.then_some(conflict)
    }

    /// A candidate in which all the literals hold.
    pub fn witness(&mut self, literals: &[Literal]) -> Result<Option<World>, OutOfTime> {
        self.find_world(&premises(&[], literals))
    }

    /// Whether the premises were shown in time to entail the conclusion.
    pub fn entails(&mut self, premises: &[Literal], conclusion: Literal) -> bool {
        self.can_hold(&[premises, &[!conclusion]].concat()) == Ok(false)
    }

    /// The value that the premises give a literal, if they were shown in time to give it one.
    pub fn value(&mut self, premises: &[Literal], literal: Literal) -> Option<bool> {
        [true, false].into_iter().find(|&value| self.entails(premises, literal.negated_if(!value)))
    }

    /// Those of the `conclusions` that the premises entail, in order, or none if the premises cannot hold.
    pub fn entailed(
        &mut self,
        premises: &[Literal],
        conclusions: &[Literal],
    ) -> Result<Option<Vec<Literal>>, OutOfTime> {
        match &mut self.method {
            Method::Listing(listing) => Ok(listing.entailed(premises, conclusions)),
            Method::Proposing(proposing) => proposing.entailed(premises, conclusions),
        }
    }

    /// The same as [`Prover::minimal_conflict`], for literals that are known to conflict with the `fixed` ones. If the
    /// time runs out, or a literal is listed twice, the result may be larger than it need be, but is still a conflict.
    pub fn blame(&mut self, fixed: &[Literal], optional: &[Literal]) -> Vec<Literal> {
        let mut conflict = optional.to_vec();
        let _ = self.shrink(fixed, &mut conflict);
        conflict
    }

    /// The work done so far, as [`Deadline::after_work`] counts it.
    pub fn work(&self) -> u64 {
        match &self.method {
            Method::Listing(listing) => listing.work,
            Method::Proposing(proposing) => proposing.proposer.work(),
        }
    }

    /// Counts work that the caller does between questions against the same deadline.
    pub fn add_work(&mut self, work: u64) {
        match &mut self.method {
            Method::Listing(listing) => listing.work += work,
            Method::Proposing(proposing) => proposing.proposer.add_work(work),
        }
    }

    fn check_deadline(&self) -> Result<(), OutOfTime> {
        if self.deadline.has_passed(self.work()) { Err(OutOfTime) } else { Ok(()) }
    }

    fn can_hold<P: Copy + Into<Premise>>(&mut self, premises: &[P]) -> Result<bool, OutOfTime> {
        match &mut self.method {
            Method::Listing(listing) => Ok(listing.can_hold(premises)),
            Method::Proposing(proposing) => proposing.can_hold(premises),
        }
    }

    fn find_world(&mut self, premises: &[Premise]) -> Result<Option<World>, OutOfTime> {
        let proposing = match &mut self.method {
            // The rules themselves made the masks.
            Method::Listing(listing) => return Ok(listing.first_world(premises)),
            Method::Proposing(proposing) => proposing,
        };
        if !proposing.can_hold(premises)? {
            return Ok(None);
        }
        let world = proposing.proposer.world();
        let mut asked = Vec::new();
        for &premise in premises {
            match premise {
                Premise::Literal(literal) => asked.push(literal),
                Premise::Label(label) => asked.extend(constraints_of(self.program, label)),
            }
        }
        let judge = Judge::new(self.program, &[&asked]);
        if accepts_all(&judge, std::slice::from_ref(&world)) { Ok(Some(world)) } else { Err(OutOfTime) }
    }

    /// Drops from `optional` all that its conflict with `fixed` does not need. False if there is no conflict.
    fn shrink<F, P>(&mut self, fixed: &[F], optional: &mut Vec<P>) -> Result<bool, OutOfTime>
    where
        F: Copy + Into<Premise>,
        P: Copy + Eq + Into<Premise>,
    {
        match &mut self.method {
            Method::Listing(listing) => Ok(listing.shrink(fixed, optional)),
            Method::Proposing(proposing) => proposing.shrink(fixed, optional),
        }
    }
}

pub(crate) fn constraints_by_label(program: &Program) -> BTreeMap<Label, Vec<Literal>> {
    let mut constraints = BTreeMap::<_, Vec<_>>::new();
    for constraint in &program.constraints {
        constraints.entry(constraint.label).or_default().push(constraint.holds);
    }
    constraints
}

fn constraints_of(program: &Program, label: Label) -> Vec<Literal> {
    let labelled = program.constraints.iter().filter(|constraint| constraint.label == label);
    labelled.map(|constraint| constraint.holds).collect()
}

/// The order decides which world or conflict the SAT solver finds, and so which puzzles a seed generates.
fn premises(labels: &[Label], literals: &[Literal]) -> Vec<Premise> {
    let literals = literals.iter().copied().map(Premise::Literal);
    literals.chain(labels.iter().copied().map(Premise::Label)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::program::Builder;

    /// A program whose one rule says that its one choice takes this value.
    fn requiring(value: usize) -> Program {
        let mut builder = Builder::new();
        let choice = builder.choice(3);
        builder.require(Label::Rule(0), builder.takes(choice, value));
        builder.program
    }

    #[test]
    fn a_world_that_the_rules_reject_is_not_returned() {
        let (program, miscoded) = (requiring(1), requiring(2));
        let ask = |encoded: &Program| {
            let method = Method::Proposing(Box::new(Proposing::new(encoded, Deadline::Never)));
            Prover { program: &program, deadline: Deadline::Never, method }.ask(&[Label::Rule(0)], &[])
        };
        assert_eq!(ask(&program), Proof::World(vec![1].into()));
        assert_eq!(ask(&miscoded), Proof::OutOfTime);
    }
}

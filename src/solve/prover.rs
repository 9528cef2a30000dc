//! Answers many small questions about one program: can these constraints and these literals hold together?

use std::collections::BTreeMap;

use batsat::Lit;
use rustc_hash::FxHashMap;

use super::sat::Proposer;
use super::space::{Space, intersect, next_in};
use super::{Deadline, Judge};
use crate::logic::program::{Label, Literal, Program, World};

/// The most words of masks that are worked out once, to spare the SAT solver every question.
const LISTING_BUDGET: usize = 2_000_000;

/// What a [`Prover`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Proof {
    /// A candidate in which all of it holds.
    World(World),
    /// A part of the question that already cannot hold, in the order asked. It need not be minimal.
    Conflict {
        labels: Vec<Label>,
        literals: Vec<Literal>,
    },
    OutOfTime,
}

/// Keeps what it has worked out from one question to the next. No constraint applies unless its label is named.
pub(crate) struct Prover<'p> {
    program: &'p Program,
    deadline: Deadline,
    constraints: BTreeMap<Label, Vec<Literal>>,
    method: Method<'p>,
}

enum Method<'p> {
    Listing { space: Space, labels: FxHashMap<Label, Vec<u64>>, literals: FxHashMap<Literal, Vec<u64>> },
    Proposing { proposer: Box<Proposer<'p>>, labels: FxHashMap<Label, Lit> },
}

impl<'p> Prover<'p> {
    pub fn new(program: &'p Program, deadline: Deadline) -> Self {
        Self::listing_up_to(LISTING_BUDGET, program, deadline)
    }

    pub(super) fn listing_up_to(budget: usize, program: &'p Program, deadline: Deadline) -> Self {
        let constraints = constraints_by_label(program);
        let listing = Space::of(program).and_then(|space| {
            let judge = Judge::new(program, &constraints.values().map(Vec::as_slice).collect::<Vec<_>>());
            let masks = (judge.cost(&space) <= budget).then(|| judge.masks(&space))?;
            let labels = constraints.keys().copied().zip(masks).collect();
            Some(Method::Listing { space, labels, literals: FxHashMap::default() })
        });
        let method = listing.unwrap_or_else(|| Method::Proposing {
            proposer: Box::new(Proposer::new(program, deadline)),
            labels: FxHashMap::default(),
        });
        Self { program, deadline, constraints, method }
    }

    /// The labels that have constraints, sorted.
    pub fn labels(&self) -> impl Iterator<Item = Label> + '_ {
        self.constraints.keys().copied()
    }

    /// Whether the constraints with these labels and these literals can all hold in one candidate world.
    pub fn ask(&mut self, labels: &[Label], literals: &[Literal]) -> Proof {
        if self.deadline.has_passed() {
            return Proof::OutOfTime;
        }
        let blamed: Vec<bool> = match &mut self.method {
            Method::Listing { space, labels: of_label, literals: of_literal } => {
                let new: Vec<_> = literals.iter().copied().filter(|new| !of_literal.contains_key(new)).collect();
                if !new.is_empty() {
                    of_literal.extend(new.iter().copied().zip(super::masks(self.program, space, &new)));
                }
                let masks = literals.iter().map(|literal| of_literal.get(literal));
                let masks = masks.chain(labels.iter().map(|label| of_label.get(label)));
                match narrow(space, masks) {
                    Ok(world) => return Proof::World(world),
                    Err(blamed) => blamed,
                }
            }
            Method::Proposing { proposer, labels: of_label } => {
                let mut assumptions: Vec<_> = literals.iter().map(|&literal| proposer.encode(literal)).collect();
                for label in labels {
                    let constraints = self.constraints.get(label).map_or(&[][..], Vec::as_slice);
                    assumptions.push(*of_label.entry(*label).or_insert_with(|| proposer.all(constraints)));
                }
                match proposer.solve(&assumptions) {
                    None => return Proof::OutOfTime,
                    Some(true) => return Proof::World(proposer.world()),
                    Some(false) => assumptions.iter().map(|&assumption| proposer.blames(assumption)).collect(),
                }
            }
        };
        let (literals_blamed, labels_blamed) = blamed.split_at(literals.len());
        Proof::Conflict { labels: kept(labels, labels_blamed), literals: kept(literals, literals_blamed) }
    }

    /// A conflict among `labels` from which none can be dropped, given the `fixed` labels and the literals. None if
    /// there is no conflict, or no time. Earlier labels are kept in preference to later ones.
    pub fn minimal_conflict(&mut self, fixed: &[Label], labels: &[Label], literals: &[Literal]) -> Option<Vec<Label>> {
        let mut blame = |labels: &[Label]| match self.ask(&[fixed, labels].concat(), literals) {
            Proof::Conflict { labels: blamed, .. } => {
                Some(Some(labels.iter().copied().filter(|label| blamed.contains(label)).collect::<Vec<_>>()))
            }
            Proof::World(_) => Some(None),
            Proof::OutOfTime => None,
        };
        let mut conflict = blame(labels)??;
        for label in labels.iter().rev() {
            if conflict.contains(label) {
                let others: Vec<_> = conflict.iter().copied().filter(|other| other != label).collect();
                conflict = blame(&others)?.unwrap_or(conflict);
            }
        }
        Some(conflict)
    }
}

pub(crate) fn constraints_by_label(program: &Program) -> BTreeMap<Label, Vec<Literal>> {
    let mut constraints = BTreeMap::<_, Vec<_>>::new();
    for constraint in &program.constraints {
        constraints.entry(constraint.label).or_default().push(constraint.holds);
    }
    constraints
}

/// The first candidate in all the masks or, if there is none, which of the masks took candidates away.
fn narrow<'m>(space: &Space, masks: impl Iterator<Item = Option<&'m Vec<u64>>>) -> Result<World, Vec<bool>> {
    let mut left = space.everything();
    let mut narrows = |mask: &Vec<u64>| {
        let narrows = left.iter().zip(mask).any(|(left, mask)| left & !mask != 0);
        intersect(&mut left, mask);
        narrows
    };
    let blamed = masks.map(|mask| mask.is_some_and(&mut narrows)).collect();
    next_in(&left, 0).map(|index| space.world(index)).ok_or(blamed)
}

fn kept<T: Copy>(items: &[T], keep: &[bool]) -> Vec<T> {
    items.iter().zip(keep).filter(|(_, keep)| **keep).map(|(item, _)| *item).collect()
}

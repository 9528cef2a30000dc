//! The small questions of logic that finding a proof comes down to.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::listing::Listing;
use super::proof_graph::{Kind, ProofGraph, Source};
use crate::logic::program::{Literal, World};
use crate::solve::{Deadline, Proof, Prover};

pub(super) struct OutOfTime;

/// The new facts that follow, or none if what was given cannot hold.
pub(super) type Yield = Option<Rc<[Literal]>>;

pub(super) struct Logic<'g> {
    graph: &'g ProofGraph<'g>,
    method: Method<'g>,
    yields: FxHashMap<(usize, Vec<Literal>), Yield>,
}

enum Method<'g> {
    Listing(Listing<'g>),
    Proving(Prover<'g>),
}

impl<'g> Logic<'g> {
    pub fn new(graph: &'g ProofGraph<'g>, deadline: Deadline) -> Self {
        let program = graph.program;
        let parts = graph.sources.iter().flat_map(|source| source.parts.iter().map(|part| part.1));
        let meanings = program.statements.iter().map(|statement| statement.meaning);
        let constraints = program.constraints.iter().map(|constraint| constraint.holds);
        let expected: Vec<_> = graph
            .facts
            .keys()
            .copied()
            .chain(parts)
            .chain(meanings)
            .chain(constraints)
            .chain([Literal::TRUE])
            .collect();
        let method = Listing::new(program, &expected)
            .map_or_else(|| Method::Proving(Prover::new(program, deadline)), Method::Listing);
        Self { graph, method, yields: FxHashMap::default() }
    }

    /// A candidate in which all the literals hold.
    pub fn witness(&mut self, literals: &[Literal]) -> Result<Option<World>, OutOfTime> {
        match &mut self.method {
            Method::Listing(listing) => {
                let fitting = listing.fitting(literals);
                Ok(listing.first(&fitting))
            }
            Method::Proving(prover) => match prover.ask(&[], literals) {
                Proof::World(world) => Ok(Some(world)),
                Proof::Conflict { .. } => Ok(None),
                Proof::OutOfTime => Err(OutOfTime),
            },
        }
    }

    /// Whether the premises were shown in time to entail the conclusion.
    pub fn entails(&mut self, premises: &[Literal], conclusion: Literal) -> bool {
        matches!(self.witness(&[premises, &[!conclusion]].concat()), Ok(None))
    }

    /// The value that the premises give a literal, if they give it one.
    pub fn value(&mut self, premises: &[Literal], literal: Literal) -> Option<bool> {
        [true, false].into_iter().find(|&value| self.entails(premises, literal.negated_if(!value)))
    }

    /// Those of the facts that the premises entail, or none if the premises cannot hold.
    pub fn entailed(&mut self, premises: &[Literal], facts: &[Literal]) -> Result<Option<Vec<Literal>>, OutOfTime> {
        if let Method::Listing(listing) = &mut self.method {
            let fitting = listing.fitting(premises);
            let entailed = facts.iter().copied().filter(|&fact| listing.holds_in_all(&fitting, fact));
            return Ok((!fitting.is_empty()).then(|| entailed.collect()));
        }
        let Some(world) = self.witness(premises)? else { return Ok(None) };
        let graph = self.graph;
        let mut open: Vec<_> =
            facts.iter().rev().copied().filter(|&fact| graph.fact(fact).is_true_in(&world)).collect();
        let mut entailed = Vec::new();
        while let Some(fact) = open.pop() {
            match self.witness(&[premises, &[!fact]].concat())? {
                Some(world) => open.retain(|&fact| graph.fact(fact).is_true_in(&world)),
                None => entailed.push(fact),
            }
        }
        Ok(Some(entailed))
    }

    /// What one look at a source adds to the facts known of its scope.
    pub fn look(&mut self, index: usize, known: Vec<Literal>) -> Result<Yield, OutOfTime> {
        let key = (index, known);
        if let Some(found) = self.yields.get(&key) {
            return Ok(found.clone());
        }
        let (graph, known) = (self.graph, &self.graph.strongest(&key.1));
        let taken: Vec<_> = known.iter().copied().filter(|&old| graph.fact(old).holds).collect();
        let source = &graph.sources[index];
        let is_open = |&fact: &Literal| {
            !known.iter().any(|old| old.atom() == fact.atom())
                && !taken.iter().any(|&old| graph.is_stronger(old, fact) || graph.is_stronger(old, !fact))
        };
        let open: Vec<_> = source.facts.iter().copied().filter(is_open).collect();
        let premises: Vec<_> =
            source.parts.iter().chain(&source.ties).map(|part| part.1).chain(known.iter().copied()).collect();
        let found = self.entailed(&premises, &open)?.map(|mut facts| {
            if !graph.program.landmarks.is_empty() {
                facts.retain(|&fact| !self.entails(known, fact));
            }
            graph.strongest(&self.first_things(source, facts)).into()
        });
        self.yields.insert(key, found.clone());
        Ok(found)
    }

    /// A player settles whether a statement is true before drawing anything from it.
    fn first_things(&self, source: &Source, mut facts: Vec<Literal>) -> Vec<Literal> {
        let graph = self.graph;
        let only = |facts: &[Literal], choices: &[usize]| -> Vec<Literal> {
            let is_about = |fact| graph.fact(fact).single().is_some_and(|(choice, _)| choices.contains(&choice));
            facts.iter().copied().filter(|&fact| is_about(fact)).collect()
        };
        match source.kind {
            Kind::Statement(_) => {
                let (truth, roles) = source.own.split_at(1);
                let (of_truth, of_role) = (only(&facts, truth), only(&facts, roles));
                if !of_role.is_empty() {
                    return of_role;
                }
                facts.retain(|fact| !of_truth.contains(fact));
                if !of_truth.is_empty() && (roles.is_empty() || facts.is_empty()) { of_truth } else { facts }
            }
            Kind::Twins(first, second) => {
                let truths = [first, second].map(|statement| graph.program.statements[statement].truth);
                only(&facts, &truths)
            }
            Kind::Given(_) => facts,
        }
    }

    /// Few of the `optional` literals that still conflict with the `fixed` ones, the earlier in preference. They must
    /// conflict to begin with, so if time runs out the answer is larger but still right.
    pub fn blame(&mut self, fixed: &[Literal], optional: &[Literal]) -> Vec<Literal> {
        let prover = match &mut self.method {
            Method::Listing(listing) => return listing.blame(fixed, optional),
            Method::Proving(prover) => prover,
        };
        let mut narrowed = |kept: &[Literal]| match prover.ask(&[], &[fixed, kept].concat()) {
            Proof::Conflict { literals, .. } => {
                Some(kept.iter().copied().filter(|one| literals.contains(one)).collect())
            }
            _ => None,
        };
        let mut kept: Vec<_> = narrowed(optional).unwrap_or_else(|| optional.to_vec());
        for dropped in optional.iter().rev() {
            if kept.contains(dropped) {
                let others: Vec<_> = kept.iter().copied().filter(|other| other != dropped).collect();
                kept = narrowed(&others).unwrap_or(kept);
            }
        }
        kept
    }
}

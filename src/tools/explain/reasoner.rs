//! Works out what a player learns from one look at a source, and remembers it.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::proof::Reasoning;
use super::proof_graph::{Kind, ProofGraph, Source, literals_of};
use crate::logic::program::{ChoiceId, Literal};
use crate::solve::{Deadline, OutOfTime, Prover};

/// The work of a look apart from the prover's, and of each fact that it gathers or compares.
const WORK_PER_LOOK: u64 = 200;
const WORK_PER_FACT: u64 = 20;

/// What comes of a source, together with the facts that are known.
#[derive(Clone)]
pub(super) enum Consequences {
    /// New facts, if there are any.
    Facts(Rc<[Literal]>),
    /// They cannot hold together.
    Clash,
}

pub(super) struct Reasoner<'g> {
    graph: &'g ProofGraph<'g>,
    pub prover: Prover<'g>,
    /// By source and known facts. The search looks at the same again under each supposition.
    cache: FxHashMap<(usize, Vec<Literal>), Consequences>,
}

impl<'g> Reasoner<'g> {
    pub fn new(graph: &'g ProofGraph<'g>, deadline: Deadline) -> Self {
        let program = graph.program;
        let mut expected = program.required();
        expected.push(Literal::TRUE);
        expected.extend(graph.facts.keys());
        expected.extend(graph.sources.iter().flat_map(|source| literals_of(&source.constraints)));
        expected.extend(program.statements.iter().map(|statement| statement.meaning));
        Self { graph, prover: Prover::expecting(program, &expected, deadline), cache: FxHashMap::default() }
    }

    /// What a source adds to the facts known of its scope.
    pub fn look(&mut self, source: usize, known: Vec<Literal>) -> Result<Consequences, OutOfTime> {
        let fact_count = self.graph.sources[source].facts.len() as u64;
        self.prover.add_work(WORK_PER_LOOK + WORK_PER_FACT * fact_count);
        let key = (source, known);
        if let Some(consequences) = self.cache.get(&key) {
            return Ok(consequences.clone());
        }
        let (_, known) = &key;
        let consequences = self.derive(&self.graph.sources[source], known)?;
        self.cache.insert(key, consequences.clone());
        Ok(consequences)
    }

    /// How the facts, or else a clash, follow from a source with these ties and givens.
    pub fn reasoning(&mut self, source: &Source, ties: &[Literal], givens: &[Literal], facts: &[Literal]) -> Reasoning {
        let statement = match source.kind {
            Kind::Statement(statement) => statement,
            Kind::Twins(..) | Kind::Linked(_) | Kind::Given(_) => return Reasoning::Plain,
            Kind::Paired(..) => return Reasoning::Paired,
            Kind::Counting(..) => return Reasoning::Applied(false),
            Kind::Placing => return Reasoning::Elimination,
        };
        let program = self.graph.program;
        let truth = program.truth(statement);
        if let Some(value) = self.prover.value(&[ties, givens].concat(), truth)
            && facts != [truth.negated_if(!value)]
        {
            return Reasoning::Applied(value);
        }
        if facts.is_empty() || self.graph.go_beyond(facts, source) {
            return Reasoning::EitherWay;
        }
        match self.prover.value(givens, program.statements[statement].meaning) {
            Some(value) if givens.is_empty() => Reasoning::Fixed(value),
            Some(value) => Reasoning::Evaluated(value),
            None => Reasoning::SelfReferring,
        }
    }

    fn derive(&mut self, source: &Source, known: &[Literal]) -> Result<Consequences, OutOfTime> {
        let graph = self.graph;
        if matches!(source.kind, Kind::Counting(statement, _) if !known.contains(&!graph.program.truth(statement))) {
            return Ok(Consequences::Facts(Rc::new([])));
        }
        let known = graph.strongest(known);
        let taken: Vec<_> = known.iter().copied().filter(|&fact| graph.fact(fact).holds).collect();
        let is_settled = |fact: Literal| {
            known.iter().any(|old| old.atom() == fact.atom())
                || taken.iter().any(|&old| graph.is_stronger(old, fact) || graph.is_stronger(old, !fact))
        };
        let open: Vec<_> = source
            .facts
            .iter()
            .copied()
            .filter(|&fact| graph.is_drawn_from(fact, source) && !is_settled(fact))
            .collect();
        self.prover.add_work(WORK_PER_FACT * (source.facts.len() * (1 + taken.len())) as u64);

        let mut premises = literals_of(&source.constraints);
        premises.extend(literals_of(&source.ties));
        premises.extend(&known);
        let Some(mut facts) = self.prover.entailed(&premises, &open)? else { return Ok(Consequences::Clash) };
        if source.kind == Kind::Placing {
            return Ok(Consequences::Facts(self.plainest_place(&known, facts).into_iter().collect()));
        }
        if matches!(source.kind, Kind::Statement(_)) {
            self.keep_to_what_is_said(&premises, &mut facts);
        }
        if graph.has_compound_facts() && !facts.is_empty() {
            let old = self.prover.entailed(&known, &facts)?.unwrap_or_default();
            facts.retain(|fact| !old.contains(fact));
        }
        Ok(Consequences::Facts(graph.strongest(&self.noticed_first(source, facts)).into()))
    }

    /// Where a statement rules out the last box but one, that the prize is in the box which is left is a further step.
    fn keep_to_what_is_said(&mut self, premises: &[Literal], facts: &mut Vec<Literal>) {
        let graph = self.graph;
        let Some(answer) = facts.iter().copied().find(|&fact| graph.is_an_answer(fact)) else { return };
        let is_ruled_out = |&fact: &Literal| graph.facts.contains_key(&fact) && graph.is_an_answer(!fact);
        let without_those: Vec<_> = premises.iter().copied().filter(|fact| !is_ruled_out(fact)).collect();
        if facts.iter().any(is_ruled_out)
            && without_those.len() < premises.len()
            && !self.prover.entails(&without_those, answer)
        {
            facts.retain(|&fact| fact != answer);
        }
    }

    /// Of the facts that fill a place, the one that follows from the fewest of those known.
    fn plainest_place(&mut self, known: &[Literal], mut facts: Vec<Literal>) -> Option<Literal> {
        facts.retain(|&fact| self.graph.fact(fact).holds && !self.graph.fact(fact).is_presence);
        facts.into_iter().min_by_key(|&fact| self.prover.blame(&[!fact], known).len())
    }

    /// A player settles a speaker's role, or else whether its statement is true, before drawing anything from it.
    fn noticed_first(&self, source: &Source, facts: Vec<Literal>) -> Vec<Literal> {
        let graph = self.graph;
        let split = |choices: &[ChoiceId]| -> (Vec<Literal>, Vec<Literal>) {
            facts.iter().partition(|&&fact| graph.is_only_about(fact, choices))
        };
        match source.kind {
            Kind::Statement(_) => {
                let (truth, roles) = source.own_choices.split_at(1);
                let (of_roles, _) = split(roles);
                if !of_roles.is_empty() {
                    return of_roles;
                }
                let (of_truth, others) = split(truth);
                // Where speakers have roles, a statement's truth is worth a step only if nothing else follows.
                let truth_comes_first = roles.is_empty() || others.is_empty();
                if truth_comes_first && !of_truth.is_empty() { of_truth } else { others }
            }
            Kind::Twins(pair) => {
                let (of_truths, _) = split(&[pair.first, pair.second].map(|twin| graph.program.statements[twin].truth));
                of_truths
            }
            Kind::Linked(_) => facts.into_iter().filter(|&fact| graph.fact(fact).single().is_none()).collect(),
            Kind::Given(_) | Kind::Paired(..) | Kind::Counting(..) | Kind::Placing => facts,
        }
    }
}

//! The facts found so far, and the way back through them that keeps only what a conclusion needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::proof::{Case, Inference, Line, Path, Reasoning, Split};
use super::proof_graph::{Kind, ProofGraph, literals_of};
use super::reasoner::{Consequences, Reasoner};
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::logic::program::Literal;

#[derive(Clone)]
pub(super) enum Origin {
    Supposed,
    Source(usize),
    /// These facts leave nothing else, as when the other values of a choice are ruled out.
    Elimination(Vec<Literal>),
    Refuted(Rc<Case>),
    Split(Rc<Split>),
}

/// Facts that were found together.
struct Entry {
    facts: Vec<Literal>,
    origin: Origin,
}

pub(super) struct Trail<'g> {
    graph: &'g ProofGraph<'g>,
    entries: Vec<Entry>,
    /// For each literal, the index of the entry that has it, or [`NOT_FOUND`].
    entry_of: Vec<usize>,
}

/// Later than any entry.
const NOT_FOUND: usize = usize::MAX;

impl<'g> Trail<'g> {
    pub fn new(graph: &'g ProofGraph<'g>) -> Self {
        Self { graph, entries: Vec::new(), entry_of: vec![NOT_FOUND; graph.program.atoms.len() * 2] }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn has(&self, fact: Literal) -> bool {
        self.entry_of[fact.index()] != NOT_FOUND
    }

    pub fn facts_since(&self, start: usize) -> impl Iterator<Item = Literal> + '_ {
        self.entries[start..].iter().flat_map(|entry| entry.facts.iter().copied())
    }

    /// Adds facts, and then any value that they leave as the only one of its choice.
    pub fn push(&mut self, facts: Vec<Literal>, origin: Origin) {
        for fact in &facts {
            self.entry_of[fact.index()] = self.entries.len();
        }
        self.entries.push(Entry { facts: facts.clone(), origin });
        for takes in facts.into_iter().filter_map(|fact| self.graph.fact(fact).single()) {
            let values = &self.graph.program.choices[takes.choice].values;
            let left: Vec<_> = values.iter().copied().filter(|&value| !self.has(!value)).collect();
            if left.len() == 1 && !self.has(left[0]) {
                let givens = values.iter().filter(|&&value| value != left[0]).map(|&value| !value).collect();
                self.push(left, Origin::Elimination(givens));
            }
        }
    }

    pub fn truncate(&mut self, length: usize) {
        for fact in self.entries.drain(length..).flat_map(|entry| entry.facts) {
            self.entry_of[fact.index()] = NOT_FOUND;
        }
    }

    /// Forgets the search's own suppositions, and all that came after them. The first entry has the player's.
    pub fn drop_open_suppositions(&mut self) {
        if let Some(index) = (1..self.len()).find(|&index| matches!(self.entries[index].origin, Origin::Supposed)) {
            self.truncate(index);
        }
    }

    /// What the entries before `end` say of a source's scope.
    pub fn known(&self, source: usize, end: usize) -> Vec<Literal> {
        self.graph.sources[source].facts.iter().copied().filter(|fact| self.entry_of[fact.index()] < end).collect()
    }

    /// The lines from entry `start` on that the wanted facts need.
    pub fn trace(&self, reasoner: &mut Reasoner, start: usize, wanted: &[Literal]) -> Path {
        let mut needed: BTreeSet<_> = wanted.iter().copied().compact_collect();
        let mut lines = Vec::new();
        for (index, entry) in self.entries.iter().enumerate().skip(start).rev() {
            let used: Vec<_> = entry.facts.iter().copied().filter(|fact| needed.remove(fact)).collect();
            if used.is_empty() {
                continue;
            }
            let line = match &entry.origin {
                Origin::Supposed => continue,
                Origin::Refuted(case) => Line::Refuted(case.clone()),
                Origin::Split(split) => Line::Split(split.clone()),
                Origin::Elimination(givens) => Line::Direct(Inference {
                    source: None,
                    reasoning: Reasoning::Elimination,
                    is_intricate: false,
                    ties: Vec::new(),
                    givens: givens.clone(),
                    facts: used,
                    choices_told: 1,
                }),
                Origin::Source(source) => Line::Direct(self.easiest(reasoner, *source, index, &used, &needed)),
            };
            needed.extend(line.needs());
            lines.push(line);
        }
        lines.reverse();
        Path { lines, needs: needed.into_iter().collect() }
    }

    /// The lines from entry `start` on that end in a source's contradiction.
    pub fn trace_clash(&self, reasoner: &mut Reasoner, start: usize, source: usize) -> Path {
        let clash = self.justify(reasoner, source, self.len(), &[], &BTreeSet::new());
        let mut path = self.trace(reasoner, start, &clash.givens);
        path.lines.push(Line::Direct(clash));
        path
    }

    /// The source that found some facts need not be the one that shows them most simply.
    fn easiest(
        &self,
        reasoner: &mut Reasoner,
        finder: usize,
        end: usize,
        facts: &[Literal],
        needed: &BTreeSet<Literal>,
    ) -> Inference {
        let mut best = self.justify(reasoner, finder, end, facts, needed);
        if !self.graph.has_statements() || best.givens.is_empty() {
            return best;
        }
        // A given that the proof needs anyway costs least.
        let cost = |inference: &Inference| {
            let new_givens = inference.givens.iter().filter(|given| !needed.contains(given)).count();
            [3 * new_givens + inference.effort(), inference.ties.len()]
        };
        for &source in &self.graph.sources_about[self.graph.fact(facts[0]).first().choice] {
            if source != finder
                && !matches!(self.graph.sources[source].kind, Kind::Counting(..))
                && let Ok(Consequences::Facts(found)) = reasoner.look(source, self.known(source, end))
                && facts.iter().all(|fact| found.contains(fact))
            {
                best = std::cmp::min_by_key(best, self.justify(reasoner, source, end, facts, needed), cost);
            }
        }
        best
    }

    /// Finds few ties, and few facts from before entry `end`, with which a source shows the facts or else a clash.
    fn justify(
        &self,
        reasoner: &mut Reasoner,
        index: usize,
        end: usize,
        facts: &[Literal],
        needed: &BTreeSet<Literal>,
    ) -> Inference {
        let prover = &mut reasoner.prover;
        let source = &self.graph.sources[index];
        let constraints = literals_of(&source.constraints);
        let ties = literals_of(&source.ties);
        let mut known = self.best_givens_first(index, end, needed);
        let mut givens = Vec::new();
        let mut used_ties = Vec::new();
        // It is easier to use a statement's known truth than to see that it makes no difference.
        if let Kind::Statement(statement) = source.kind
            && (facts.is_empty() || self.graph.go_beyond(facts, source))
        {
            let truth = self.graph.program.truth(statement);
            if let Some(value) = prover.value(&[&ties[..], &known].concat(), truth) {
                let denial = truth.negated_if(value);
                givens = prover.blame(&[&ties[..], &[denial]].concat(), &known);
                used_ties = prover.blame(&[&givens[..], &[denial]].concat(), &ties);
            }
        }
        if let Kind::Counting(statement, _) = source.kind {
            givens.push(!self.graph.program.truth(statement));
        }
        // A fact follows from whatever conflicts with its denial. A clash is a conflict with nothing denied.
        let denials = if facts.is_empty() { vec![Literal::TRUE] } else { facts.iter().map(|&fact| !fact).collect() };
        for denial in denials {
            known.retain(|fact| !givens.contains(fact));
            givens.extend(prover.blame(&[&constraints[..], &ties, &givens, &[denial]].concat(), &known));
            used_ties.extend(prover.blame(&[&constraints[..], &used_ties, &givens, &[denial]].concat(), &ties));
        }
        // Logic may not need the prize's place, but a reader does, to see which box is at fault.
        let is_of_prize = |fact: &Literal| self.graph.is_about(*fact, &self.graph.program.shown);
        if facts.is_empty() && self.graph.mixes_prize_and_truths(index) && !givens.iter().any(is_of_prize) {
            givens.extend(self.graph.strongest(&known).into_iter().find(is_of_prize));
        }
        givens.compact_sort_by_key(|&fact| (self.entry_of[fact.index()], fact));
        let reasoning = reasoner.reasoning(source, &used_ties, &givens, facts);
        let ties = source.ties.iter().copied().filter(|tie| used_ties.contains(&tie.holds)).collect();
        let is_intricate = match source.kind {
            // "This is as true as that" is soon tried both ways.
            Kind::Statement(_) if reasoning == Reasoning::EitherWay => {
                let is_a_truth = |&choice: &_| self.graph.program.statement_with_truth(choice).is_some();
                source.scope.len() > 2 || !source.scope.iter().all(is_a_truth)
            }
            Kind::Statement(statement) => !self.graph.is_plain(statement),
            Kind::Paired(..) => self.graph.has_several,
            Kind::Counting(..) => true,
            _ => false,
        };
        let choices_told =
            facts.iter().map(|&fact| self.graph.fact(fact).first().choice).compact_collect::<BTreeSet<_>>().len();
        Inference { source: Some(index), reasoning, is_intricate, ties, givens, facts: facts.to_vec(), choices_told }
    }

    /// What is known of a source's scope, in the order in which a player would turn to it.
    fn best_givens_first(&self, index: usize, end: usize, needed: &BTreeSet<Literal>) -> Vec<Literal> {
        let source = &self.graph.sources[index];
        let mut known = self.known(index, end);
        if !self.graph.has_statements() {
            known = self.graph.strongest(&known);
        }
        known.compact_sort_by_key(|&fact| {
            // Where a speaker has a role, players reason from that and not from the truth that goes with it.
            let is_tied_truth = !source.ties.is_empty() && self.graph.statement_of(fact).is_some();
            let is_about_others = !self.graph.is_about(fact, &source.own_choices);
            let is_new = !needed.contains(&fact);
            let is_about_a_place = self.graph.has_presences() && !self.graph.fact(fact).is_presence;
            let is_denied_place = is_about_a_place && !self.graph.fact(fact).holds;
            // What is known of a whole speaker has been proved for some use already.
            let is_of_a_part = !(self.graph.fact(fact).landmark.is_some() && self.graph.fact(fact).holds);
            (
                [
                    is_tied_truth,
                    is_about_others,
                    is_denied_place,
                    is_new,
                    is_of_a_part && source.own_choices.is_empty(),
                ],
                self.entry_of[fact.index()],
            )
        });
        known
    }
}

//! The facts found so far, and the way back through them that keeps only what a conclusion needs.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::logic::Logic;
use super::proof_graph::{Kind, ProofGraph};
use crate::logic::program::{Label, Literal};

/// One use of a source. With no facts, it shows that its givens cannot all hold.
#[derive(Clone, Debug)]
pub(super) struct Move {
    /// None when a choice has just one value left.
    pub source: Option<usize>,
    /// Those of the source's ties that it needs.
    pub ties: Vec<(Label, Literal)>,
    pub givens: Vec<Literal>,
    pub facts: Vec<Literal>,
}

/// A supposition, followed to a contradiction.
#[derive(Debug)]
pub(super) struct Refutation {
    pub supposed: Literal,
    /// The last is the contradiction.
    pub lines: Vec<Line>,
    /// The facts from outside that it uses.
    pub needs: Vec<Literal>,
}

#[derive(Clone, Debug)]
pub(super) enum Line {
    Direct(Move),
    Refuted(Rc<Refutation>),
}

/// How much there is to read in some lines.
pub(super) fn effort(lines: &[Line]) -> usize {
    let effort = |line: &Line| match line {
        Line::Direct(step) => 4 + step.givens.len().min(6) + step.facts.len().saturating_sub(1).min(2),
        Line::Refuted(refutation) => 3 + effort(&refutation.lines) * 9 / 8,
    };
    lines.iter().map(effort).sum()
}

#[derive(Clone)]
pub(super) enum Origin {
    Supposed,
    Source(usize),
    /// The other values of a choice are ruled out.
    Elimination,
    Refuted(Rc<Refutation>),
}

pub(super) struct Trail<'g> {
    graph: &'g ProofGraph<'g>,
    pub entries: Vec<(Vec<Literal>, Origin)>,
    /// For each literal, the entry that has it.
    ages: Vec<usize>,
}

fn slot(literal: Literal) -> usize {
    literal.atom() * 2 + usize::from(literal.is_negated())
}

impl<'g> Trail<'g> {
    pub fn new(graph: &'g ProofGraph<'g>) -> Self {
        Self { graph, entries: Vec::new(), ages: vec![usize::MAX; graph.program.atoms.len() * 2] }
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn has(&self, fact: Literal) -> bool {
        self.ages[slot(fact)] != usize::MAX
    }

    pub fn facts_since(&self, start: usize) -> impl Iterator<Item = Literal> + '_ {
        self.entries[start..].iter().flat_map(|entry| entry.0.iter().copied())
    }

    /// Adds facts, and then any value that they leave as the only one of its choice.
    pub fn push(&mut self, facts: Vec<Literal>, origin: Origin) {
        facts.iter().for_each(|&fact| self.ages[slot(fact)] = self.entries.len());
        self.entries.push((facts.clone(), origin));
        for (choice, _) in facts.into_iter().filter_map(|fact| self.graph.fact(fact).single()) {
            let values = &self.graph.program.choices[choice].values;
            let left: Vec<_> = values.iter().copied().filter(|&value| !self.has(!value)).collect();
            if left.len() == 1 && !self.has(left[0]) {
                self.push(left, Origin::Elimination);
            }
        }
    }

    pub fn truncate(&mut self, length: usize) {
        for fact in self.entries.drain(length..).flat_map(|entry| entry.0) {
            self.ages[slot(fact)] = usize::MAX;
        }
    }

    /// What the entries before `end` say of a source's scope.
    pub fn known(&self, source: usize, end: usize) -> Vec<Literal> {
        self.graph.sources[source].facts.iter().copied().filter(|&fact| self.ages[slot(fact)] < end).collect()
    }

    /// The lines from entry `start` on that the wanted facts need, and the earlier facts that those need.
    pub fn trace(&self, logic: &mut Logic, start: usize, wanted: &[Literal]) -> (Vec<Line>, Vec<Literal>) {
        let (mut needed, mut lines) = (wanted.iter().copied().collect::<BTreeSet<_>>(), Vec::new());
        for (age, (facts, origin)) in self.entries.iter().enumerate().skip(start).rev() {
            let used: Vec<_> = facts.iter().copied().filter(|fact| needed.remove(fact)).collect();
            let step = match origin {
                _ if used.is_empty() => continue,
                Origin::Supposed => continue,
                Origin::Refuted(refutation) => {
                    needed.extend(&refutation.needs);
                    lines.push(Line::Refuted(refutation.clone()));
                    continue;
                }
                Origin::Elimination => {
                    let values = &self.graph.program.choices[self.graph.fact(used[0]).takes[0].0].values;
                    let givens = values.iter().filter(|&&value| value != used[0]).map(|&value| !value).collect();
                    Move { source: None, ties: Vec::new(), givens, facts: used }
                }
                Origin::Source(source) => self.easiest_move(logic, *source, age, used, &needed),
            };
            needed.extend(&step.givens);
            lines.push(Line::Direct(step));
        }
        lines.reverse();
        (lines, needed.into_iter().collect())
    }

    /// The lines from entry `start` on that end in a source's contradiction, and the earlier facts that they need.
    pub fn trace_clash(&self, logic: &mut Logic, start: usize, source: usize) -> (Vec<Line>, Vec<Literal>) {
        let clash = self.justify(logic, source, self.len(), Vec::new(), &BTreeSet::new());
        let (mut lines, needs) = self.trace(logic, start, &clash.givens);
        lines.push(Line::Direct(clash));
        (lines, needs)
    }

    /// The source that found a fact need not be the one that shows it with least ado.
    fn easiest_move(
        &self,
        logic: &mut Logic,
        finder: usize,
        age: usize,
        facts: Vec<Literal>,
        needed: &BTreeSet<Literal>,
    ) -> Move {
        let cost = |step: &Move| {
            let new = step.givens.iter().filter(|given| !needed.contains(given)).count();
            (new, step.givens.len(), step.ties.len())
        };
        let mut best = self.justify(logic, finder, age, facts.clone(), needed);
        if self.graph.program.statements.is_empty() || best.givens.is_empty() {
            return best;
        }
        for &source in
            self.graph.watchers[self.graph.fact(facts[0]).takes[0].0].iter().filter(|&&other| other != finder)
        {
            if let Ok(Some(found)) = logic.look(source, self.known(source, age))
                && facts.iter().all(|fact| found.contains(fact))
            {
                let step = self.justify(logic, source, age, facts.clone(), needed);
                best = std::cmp::min_by_key(best, step, cost);
            }
        }
        best
    }

    fn justify(
        &self,
        logic: &mut Logic,
        index: usize,
        age: usize,
        facts: Vec<Literal>,
        needed: &BTreeSet<Literal>,
    ) -> Move {
        let source = &self.graph.sources[index];
        let mut known = self.known(index, age);
        if self.graph.program.statements.is_empty() {
            known = self.graph.strongest(&known);
        }
        let is_own = |fact| matches!(source.kind, Kind::Statement(_)) && self.graph.is_about(fact, &source.own);
        // Where a speaker has a role, players reason from that and not from the truth that goes with it.
        let is_tied_truth = |fact| !source.ties.is_empty() && self.graph.statement_of(fact).is_some();
        known.sort_by_key(|&fact| (is_tied_truth(fact), !is_own(fact), !needed.contains(&fact), self.ages[slot(fact)]));
        let parts: Vec<_> = source.parts.iter().map(|part| part.1).collect();
        let ties: Vec<_> = source.ties.iter().map(|tie| tie.1).collect();
        let denials = if facts.is_empty() { vec![Literal::TRUE] } else { facts.iter().map(|&fact| !fact).collect() };
        let (mut givens, mut used_ties) = (Vec::new(), Vec::new());
        // It is easier to use a statement's known truth than to see that it makes no difference.
        if let Kind::Statement(statement) = source.kind
            && (facts.is_empty() || source.goes_beyond(self.graph, &facts))
        {
            let truth = self.graph.truth(statement);
            if let Some(value) = logic.value(&[&ties[..], &known].concat(), truth) {
                let denial = truth.negated_if(value);
                givens = logic.blame(&[&ties[..], &[denial]].concat(), &known);
                used_ties = logic.blame(&[&givens[..], &[denial]].concat(), &ties);
            }
        }
        for denial in denials {
            known.retain(|fact| !givens.contains(fact));
            givens.extend(logic.blame(&[&parts[..], &ties, &givens, &[denial]].concat(), &known));
            used_ties.extend(logic.blame(&[&parts[..], &used_ties, &givens, &[denial]].concat(), &ties));
        }
        givens.sort_by_key(|&fact| (self.ages[slot(fact)], fact));
        let ties = source.ties.iter().copied().filter(|tie| used_ties.contains(&tie.1)).collect();
        Move { source: Some(index), ties, givens, facts }
    }
}

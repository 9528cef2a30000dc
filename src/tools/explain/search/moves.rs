//! The ways on that people use when no easy step is left.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::direct::{Reach, Stop};
use super::{Pick, Search};
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::logic::program::{ChoiceId, Literal};
use crate::solve::OutOfTime;
use crate::tools::explain::proof::{Case, Line, Path, Split};
use crate::tools::explain::proof_graph::Fact;
use crate::tools::explain::trail::Origin;

/// How many moves of one kind are compared.
const MAX_COMPARED: usize = 8;
/// Where moves are not compared, the best of the first so many failing suppositions is taken.
const ENOUGH_REFUTATIONS: usize = 12;

pub(super) enum Move {
    /// A direct step that is hard to see: this source gives these facts.
    Hard(usize, Vec<Literal>),
    /// Each of these suppositions fails. With several, this is "try each box".
    Refute(Vec<Rc<Case>>),
    Split(Rc<Split>),
}

/// What became of some suppositions under direct steps.
#[derive(Default)]
struct Tried {
    /// Easiest first.
    failed: Vec<Rc<Case>>,
    /// The others, those that lead to most facts first.
    survivors: Vec<Literal>,
}

impl Search<'_, '_> {
    /// Returns the sources that may now tell more.
    pub(super) fn make(&mut self, chosen: &Move) -> BTreeSet<usize> {
        match chosen {
            Move::Hard(source, facts) => self.add(facts.clone(), Origin::Source(*source)),
            Move::Split(split) => self.add(split.facts.clone(), Origin::Split(split.clone())),
            Move::Refute(cases) => cases
                .iter()
                .flat_map(|case| self.add(vec![!case.supposed], Origin::Refuted(case.clone())))
                .compact_collect(),
        }
    }

    /// The ways on, easiest first. One supposition is made inside another only if nothing else helps.
    pub(super) fn moves(&mut self, goal: Option<&[Literal]>, pick: Pick) -> Result<Vec<Move>, OutOfTime> {
        let compares = pick == Pick::EasiestProof;
        let doomed = self.worth_supposing(goal.is_some());
        let Tried { failed, mut survivors } = self.try_each(doomed, pick)?;
        let mut moves = Vec::new();
        if compares {
            let answers: Vec<_> = failed.iter().filter(|case| case.is_an_answer).cloned().collect();
            if answers.len() > 1 && goal.is_some() && !survivors.iter().any(|&fact| self.graph.is_an_answer(fact)) {
                moves.push(Move::Refute(in_order(answers)));
            }
            moves.extend(self.hard_steps()?);
        }
        moves.extend(failed.into_iter().take(MAX_COMPARED).map(|case| Move::Refute(vec![case])));
        if let Some(goal) = goal
            && (compares || moves.is_empty())
        {
            moves.extend(self.splits(goal)?);
        }
        if !moves.is_empty() {
            return Ok(moves);
        }

        survivors.truncate(if compares && self.graph.has_statements() { MAX_COMPARED } else { 1 });
        let length = self.trail.len();
        let mut nested = Vec::new();
        for supposed in survivors {
            let pending = self.add(vec![supposed], Origin::Supposed);
            let path = self.finish(pending, None, length, Pick::EasiestNow)?;
            nested.push(Rc::new(self.case(supposed, path)));
            self.trail.truncate(length);
        }
        nested.compact_sort_by_key(|case| case.path.effort_with_needs());
        Ok(nested.into_iter().map(|case| Move::Refute(vec![case])).collect())
    }

    /// Suppositions about whether a value is in the answer, which fail by direct steps.
    pub(super) fn moves_about_presences(&mut self, pick: Pick) -> Result<Vec<Move>, OutOfTime> {
        let mut doomed = self.worth_supposing(true);
        doomed.retain(|&fact| self.graph.fact(fact).is_presence);
        let failed = self.try_each(doomed, pick)?.failed;
        Ok(failed.into_iter().take(MAX_COMPARED).map(|case| Move::Refute(vec![case])).collect())
    }

    fn case(&self, supposed: Literal, path: Path) -> Case {
        let fact = self.graph.fact(supposed);
        let is_whole = fact.landmark.is_some() && self.graph.has_several;
        let is_a_true_speaker = fact.holds && is_whole && fact.first().value == 1;
        let is_linked =
            matches!(path.lines.first(), Some(Line::Direct(first)) if self.graph.link_followed(first).is_some());
        let starts_from_doubt = self.graph.asks_for_both()
            && (path.needs.is_empty() || self.graph.has_several)
            && fact.first().value == 0
            && self.graph.program.statement_with_truth(fact.first().choice).is_some();
        Case {
            supposed,
            is_an_answer: self.graph.is_an_answer(supposed),
            is_a_true_speaker,
            starts_from_doubt,
            is_linked,
            path,
        }
    }

    fn try_each(&mut self, doomed: Vec<Literal>, pick: Pick) -> Result<Tried, OutOfTime> {
        let length = self.trail.len();
        let mut failed = Vec::new();
        let mut survivors = Vec::new();
        for supposed in doomed {
            let pending = self.add(vec![supposed], Origin::Supposed);
            if let Stop::Clash(sources) = self.propagate(pending, None, Reach::All)? {
                let path = self.easiest_clash(&sources, length);
                failed.push(Rc::new(self.case(supposed, path)));
            } else {
                survivors.push((Reverse(self.trail.facts_since(length).count()), supposed));
            }
            self.trail.truncate(length);
            if pick == Pick::EasiestNow && failed.len() >= ENOUGH_REFUTATIONS {
                break;
            }
        }
        failed.compact_sort_by_key(|case| case.path.effort_with_needs());
        survivors.compact_sort();
        Ok(Tried { failed, survivors: survivors.into_iter().map(|(_, supposed)| supposed).collect() })
    }

    /// Easy steps have run out, so any source that still tells something is a hard one.
    fn hard_steps(&mut self) -> Result<Vec<Move>, OutOfTime> {
        let mut moves = Vec::new();
        for source in 0..self.graph.sources.len() {
            let facts = self.look(source, Reach::All)?.unwrap_or_default();
            if !facts.is_empty() && moves.len() < MAX_COMPARED {
                moves.push(Move::Hard(source, facts));
            }
        }
        Ok(moves)
    }

    /// The choices that may go either way, and that lead to the goal by direct steps whichever way they go.
    fn splits(&mut self, goal: &[Literal]) -> Result<Vec<Move>, OutOfTime> {
        let facts: Vec<_> = goal.iter().copied().filter(|&fact| !self.trail.has(fact)).collect();
        let mut splits = Vec::new();
        for choice in self.graph.program.choices.iter().filter(|_| self.graph.has_statements()) {
            let [no, yes] = choice.values[..] else { continue };
            if !self.is_certain(no)
                && !self.is_certain(yes)
                && let Some(first) = self.case_for(yes, &facts)?
                && let Some(second) = self.case_for(no, &facts)?
            {
                splits.push(Split { cases: [first, second], facts: facts.clone() });
            }
        }
        splits.compact_sort_by_key(|split| split.cases.iter().map(|case| case.path.effort_with_needs()).sum::<usize>());
        Ok(splits.into_iter().take(MAX_COMPARED).map(|split| Move::Split(Rc::new(split))).collect())
    }

    /// The case in which a supposition leads to the facts by direct steps, if it does.
    fn case_for(&mut self, supposed: Literal, facts: &[Literal]) -> Result<Option<Case>, OutOfTime> {
        let length = self.trail.len();
        let pending = self.add(vec![supposed], Origin::Supposed);
        let is_reached = matches!(self.propagate(pending, Some(facts), Reach::All)?, Stop::Goal);
        let mut wanted = facts.to_vec();
        // With one statement a box, a case is easier to picture if it names every truth that it has found.
        if self.graph.allows_one_or_two() {
            wanted.extend(self.trail.facts_since(length).filter(|&fact| self.graph.statement_of(fact).is_some()));
        }
        let path = is_reached.then(|| self.trail.trace(self.reasoner, length, &wanted));
        self.trail.truncate(length);
        Ok(path.map(|path| self.case(supposed, path)))
    }

    /// The open facts that are bound to fail. Where no world is left, that is all of them.
    fn worth_supposing(&mut self, has_world: bool) -> Vec<Literal> {
        let graph = self.graph;
        let mut open = Vec::new();
        for (&literal, fact) in &graph.facts {
            let is_bound_to_fail = !has_world || self.is_certain(!literal);
            if (fact.holds || fact.is_presence) && is_bound_to_fail && self.is_open(literal, fact) {
                open.push(literal);
            }
        }
        if graph.has_compound_facts() {
            let known: Vec<_> = self.trail.facts_since(0).collect();
            let both_ways: Vec<_> = open.iter().flat_map(|&fact| [fact, !fact]).collect();
            let settled = self.reasoner.prover.entailed(&known, &both_ways).ok().flatten().unwrap_or_default();
            open.retain(|fact| !settled.contains(fact) && !settled.contains(&!*fact));
        }
        // Players suppose that someone is a knight, not that what they say is true.
        let tied_sources = graph.sources.iter().filter(|source| !source.ties.is_empty());
        let tied_truths: Vec<_> = tied_sources.map(|source| source.own_choices[0]).collect();
        let untied: Vec<_> = open.iter().copied().filter(|&fact| !graph.is_about(fact, &tied_truths)).collect();
        if untied.is_empty() { open } else { untied }
    }

    fn is_open(&self, literal: Literal, fact: &Fact) -> bool {
        let choices = &self.graph.program.choices;
        let has_value = |choice: ChoiceId| choices[choice].values.iter().any(|&value| self.trail.has(value));
        !self.trail.has(literal) && !self.trail.has(!literal) && fact.takes.iter().any(|takes| !has_value(takes.choice))
    }
}

/// Answers are tried in the puzzle's order.
fn in_order(mut cases: Vec<Rc<Case>>) -> Vec<Rc<Case>> {
    cases.compact_sort_by_key(|case| case.supposed);
    cases
}

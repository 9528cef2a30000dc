//! Finds a proof as a player would: direct steps while there are any, then the supposition that fails soonest.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::proof_graph::{Fact, ProofGraph};
use super::reasoner::{Consequences, Reasoner};
use super::trail::{Line, Origin, Path, Refutation, Trail};
use crate::logic::program::{ChoiceId, Literal};
use crate::solve::{Deadline, OutOfTime};

/// Up to this many choices, several suppositions are each followed to the end of the proof, and the shortest kept.
const MAX_CHOICES_TO_COMPARE: usize = 16;
/// The same where there are no statements, and choices have more values.
const MAX_CELLS_TO_COMPARE: usize = 4;
/// How many suppositions are compared so.
const MAX_COMPARED: usize = 8;
/// In a larger puzzle, the best of the first so many failing suppositions is taken.
const ENOUGH_REFUTATIONS: usize = 12;

/// A proof, before it is put into words.
pub(super) struct Reasoning {
    pub lines: Vec<Line>,
    /// What holds of the answer in every world; none if there is no world.
    pub goal: Option<Vec<Literal>>,
    /// Whether the lines reach the goal, or the contradiction.
    pub is_complete: bool,
}

/// Proves all that can be proved of the answer, given the assumptions, which must not contradict each other.
pub(super) fn prove<'g>(
    graph: &'g ProofGraph<'g>,
    reasoner: &mut Reasoner<'g>,
    assumed: &[Literal],
    deadline: Deadline,
) -> Reasoning {
    let premises = [&graph.program.required(), assumed].concat();
    let facts: Vec<_> = graph.facts.keys().copied().collect();
    let Ok(certain) = reasoner.prover.entailed(&premises, &facts) else {
        return Reasoning { lines: Vec::new(), goal: Some(Vec::new()), is_complete: false };
    };
    let goal = certain.as_ref().map(|certain| worth_proving(graph, certain));

    let mut search = Search { graph, reasoner, trail: Trail::new(graph), certain, deadline };
    search.trail.push(assumed.to_vec(), Origin::Supposed);
    let every_source = (0..graph.sources.len()).collect();
    let max_choices = if graph.has_statements() { MAX_CHOICES_TO_COMPARE } else { MAX_CELLS_TO_COMPARE };
    let pick = if graph.program.choices.len() <= max_choices { Pick::ShortestProof } else { Pick::EasiestNow };
    match search.finish(every_source, goal.as_deref(), 0, pick) {
        Ok(path) => Reasoning { lines: path.lines, goal, is_complete: true },
        Err(OutOfTime) => Reasoning { lines: search.lines_so_far(), goal, is_complete: false },
    }
}

/// Those of the certain facts that make up the answer.
fn worth_proving(graph: &ProofGraph, certain: &[Literal]) -> Vec<Literal> {
    let shown = &graph.program.shown;
    let of_answer: Vec<_> = certain.iter().copied().filter(|&fact| graph.is_about(fact, shown)).collect();
    let mut goal = graph.strongest(&of_answer);
    // Of an answer in many parts, the values that are merely ruled out would take long to prove and tell little.
    if shown.len() != 1 {
        goal.retain(|&fact| graph.fact(fact).holds);
    }
    goal
}

struct Search<'s, 'g> {
    graph: &'g ProofGraph<'g>,
    reasoner: &'s mut Reasoner<'g>,
    trail: Trail<'g>,
    /// The facts that hold in every world, sorted; none if there is no world. Their opposites are worth supposing.
    certain: Option<Vec<Literal>>,
    deadline: Deadline,
}

/// How to choose between suppositions that all fail.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    /// Follow each to the end of the proof, which is slow.
    ShortestProof,
    EasiestNow,
}

/// Where direct steps lead.
enum Stop {
    Goal,
    /// Each of these sources cannot hold with what is known.
    Clash(Vec<usize>),
    Stuck,
}

/// A source that has something new to tell. Leads sort with the easiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    /// What it tells follows whether its statement is true or false, which is harder to see.
    is_either_way: bool,
    gain: Reverse<usize>,
    source: usize,
}

impl Search<'_, '_> {
    /// Goes on to the goal or, without one, to a contradiction, and traces the way back to entry `start`.
    ///
    /// `pending` are the sources that may have something new to tell.
    fn finish(
        &mut self,
        mut pending: BTreeSet<usize>,
        goal: Option<&[Literal]>,
        start: usize,
        pick: Pick,
    ) -> Result<Path, OutOfTime> {
        loop {
            match self.propagate(pending, goal)? {
                Stop::Goal => return Ok(self.trail.trace(self.reasoner, start, goal.unwrap_or_default())),
                Stop::Clash(sources) => return Ok(self.shortest_clash(&sources, start)),
                Stop::Stuck => {}
            }
            let mut refutations = self.refutations(goal.is_some(), pick)?;
            refutations.truncate(MAX_COMPARED);
            let mut best = 0;
            if pick == Pick::ShortestProof && refutations.len() > 1 {
                best = self.with_shortest_proof(&refutations, goal, start)?;
            }
            // Every choice is settled before suppositions run out, and then the goal or a clash is reached.
            let refutation = refutations.get(best).ok_or(OutOfTime)?;
            pending = self.add_refuted(refutation);
        }
    }

    /// The index of the refutation after which the whole proof is shortest.
    fn with_shortest_proof(
        &mut self,
        refutations: &[Rc<Refutation>],
        goal: Option<&[Literal]>,
        start: usize,
    ) -> Result<usize, OutOfTime> {
        let length = self.trail.len();
        let mut efforts = Vec::new();
        for refutation in refutations {
            let pending = self.add_refuted(refutation);
            efforts.push(self.finish(pending, goal, start, Pick::EasiestNow)?.effort());
            self.trail.truncate(length);
        }
        Ok((0..efforts.len()).min_by_key(|&index| efforts[index]).unwrap_or(0))
    }

    /// All that was proved before the time ran out.
    fn lines_so_far(mut self) -> Vec<Line> {
        self.trail.drop_open_suppositions();
        let found: Vec<_> = self.trail.facts_since(0).collect();
        self.trail.trace(self.reasoner, 0, &found).lines
    }

    fn add_refuted(&mut self, refutation: &Rc<Refutation>) -> BTreeSet<usize> {
        self.add(!refutation.supposed, Origin::Refuted(refutation.clone()))
    }

    /// Adds a fact, and returns the sources that may now tell more.
    fn add(&mut self, fact: Literal, origin: Origin) -> BTreeSet<usize> {
        self.trail.push(vec![fact], origin);
        self.sources_about(&[fact]).collect()
    }

    fn sources_about(&self, facts: &[Literal]) -> impl Iterator<Item = usize> {
        let values = facts.iter().flat_map(|&fact| &self.graph.fact(fact).takes);
        values.flat_map(|takes| self.graph.sources_about[takes.choice].iter().copied())
    }

    fn look(&mut self, source: usize) -> Result<Consequences, OutOfTime> {
        self.reasoner.look(source, self.trail.known(source, self.trail.len()))
    }

    fn has_reached(&self, goal: Option<&[Literal]>) -> bool {
        goal.is_some_and(|goal| goal.iter().all(|&fact| self.trail.has(fact)))
    }

    /// Takes direct steps in rounds, so that what is nearest to hand is found first.
    fn propagate(&mut self, mut pending: BTreeSet<usize>, goal: Option<&[Literal]>) -> Result<Stop, OutOfTime> {
        while !self.has_reached(goal) {
            if pending.is_empty() {
                return Ok(Stop::Stuck);
            }
            let mut leads = Vec::new();
            let mut clashing = Vec::new();
            for source in self.take_round(&mut pending) {
                if self.deadline.has_passed(self.reasoner.prover.work()) {
                    return Err(OutOfTime);
                }
                match self.look(source)? {
                    Consequences::Clash => clashing.push(source),
                    Consequences::Facts(facts) if facts.is_empty() => {}
                    Consequences::Facts(facts) => leads.push(self.lead(source, &facts)),
                }
            }
            if !clashing.is_empty() {
                return Ok(Stop::Clash(clashing));
            }
            // The harder leads wait until there are no others.
            if leads.iter().any(|lead| !lead.is_either_way) {
                pending.extend(leads.extract_if(.., |lead| lead.is_either_way).map(|lead| lead.source));
            }
            leads.sort_unstable();
            for Lead { source, .. } in leads {
                // The leads before it may have changed what it tells.
                let Consequences::Facts(facts) = self.look(source)? else { return Ok(Stop::Clash(vec![source])) };
                if facts.is_empty() {
                    continue;
                }
                pending.extend(self.sources_about(&facts));
                self.trail.push(facts.to_vec(), Origin::Source(source));
                if self.has_reached(goal) {
                    break;
                }
            }
        }
        Ok(Stop::Goal)
    }

    /// Takes out the sources to look at next. Among plain clues, one about few cells is easier than one about many.
    fn take_round(&self, pending: &mut BTreeSet<usize>) -> BTreeSet<usize> {
        if self.graph.has_statements() {
            return std::mem::take(pending);
        }
        let width = |source: &usize| self.graph.sources[*source].scope.len();
        let narrowest = pending.iter().map(width).min();
        pending.extract_if(.., |source| Some(width(source)) == narrowest).collect()
    }

    fn lead(&self, index: usize, facts: &[Literal]) -> Lead {
        let graph = self.graph;
        let source = &graph.sources[index];
        let settles_truth = |&fact: &Literal| {
            self.trail.has(fact) && graph.fact(fact).holds && graph.is_about(fact, &source.own_choices)
        };
        let is_statement = !source.own_choices.is_empty();
        let is_either_way = is_statement && graph.go_beyond(facts, source) && !source.facts.iter().any(settles_truth);
        // Statements are taken in the puzzle's order, and plain clues by how much they tell.
        let gain = if graph.has_statements() { 0 } else { facts.len() };
        Lead { is_either_way, gain: Reverse(gain), source: index }
    }

    fn shortest_clash(&mut self, sources: &[usize], start: usize) -> Path {
        let paths = sources.iter().map(|&source| self.trail.trace_clash(self.reasoner, start, source));
        paths.min_by_key(Path::effort_with_needs).unwrap_or_default()
    }

    /// Suppositions that fail, easiest first. One is made inside another only if none fails by direct steps.
    fn refutations(&mut self, has_world: bool, pick: Pick) -> Result<Vec<Rc<Refutation>>, OutOfTime> {
        let length = self.trail.len();
        let mut found = Vec::new();
        // Those that do not fail so, each with how many facts it leads to.
        let mut survivors = Vec::new();
        for supposed in self.worth_supposing(has_world) {
            let pending = self.add(supposed, Origin::Supposed);
            if let Stop::Clash(sources) = self.propagate(pending, None)? {
                found.push(Rc::new(Refutation { supposed, path: self.shortest_clash(&sources, length) }));
            } else {
                survivors.push((Reverse(self.trail.facts_since(length).count()), supposed));
            }
            self.trail.truncate(length);
            if pick == Pick::EasiestNow && found.len() >= ENOUGH_REFUTATIONS {
                break;
            }
        }
        if found.is_empty() {
            survivors.sort_unstable();
            let compares = pick == Pick::ShortestProof && self.graph.has_statements();
            survivors.truncate(if compares { MAX_COMPARED } else { 1 });
            for (_, supposed) in survivors {
                let pending = self.add(supposed, Origin::Supposed);
                let path = self.finish(pending, None, length, Pick::EasiestNow)?;
                found.push(Rc::new(Refutation { supposed, path }));
                self.trail.truncate(length);
            }
        }
        found.sort_by_cached_key(|refutation| refutation.path.effort_with_needs());
        Ok(found)
    }

    /// The open facts that are bound to fail. Where no world is left, that is all of them.
    fn worth_supposing(&mut self, has_world: bool) -> Vec<Literal> {
        let graph = self.graph;
        let certain = self.certain.as_ref().filter(|_| has_world);
        let is_bound_to_fail = |fact: Literal| certain.is_none_or(|certain| certain.binary_search(&!fact).is_ok());
        let mut open = Vec::new();
        for (&literal, fact) in &graph.facts {
            // "Suppose the gems are not here" is how two cases that agree on the answer are told.
            let may_deny = has_world && graph.program.shown == [fact.first().choice];
            if (fact.holds || may_deny) && self.is_open(literal, fact) && is_bound_to_fail(literal) {
                open.push(literal);
            }
        }
        if graph.has_landmarks() {
            let known: Vec<_> = self.trail.facts_since(0).collect();
            open.retain(|&fact| self.reasoner.prover.value(&known, fact).is_none());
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

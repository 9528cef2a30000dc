//! Finds a proof as a player would: direct steps while there are any, then the supposition that fails soonest.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::rc::Rc;

use super::logic::{Logic, OutOfTime};
use super::proof_graph::{Fact, ProofGraph};
use super::trail::{Line, Origin, Refutation, Trail, effort};
use crate::logic::program::Literal;
use crate::solve::Deadline;

/// Up to this many choices, several suppositions are each followed to the end of the proof, and the shortest kept.
const FEW_CHOICES: usize = 16;
/// The same where there are no statements, and choices have more values.
const FEW_CELLS: usize = 4;
/// How many are followed so.
const RIVALS: usize = 8;
/// In a larger puzzle, the best of the first so many failing suppositions is taken.
const ENOUGH_REFUTATIONS: usize = 12;

pub(super) struct Argument {
    pub lines: Vec<Line>,
    /// What holds of the answer in every world; none if there is no world.
    pub goal: Option<Vec<Literal>>,
    /// Whether the lines reach the goal, or the contradiction.
    pub is_complete: bool,
}

/// Proves all that can be proved of the answer, given the assumptions, which must not contradict each other.
pub(super) fn argue<'g>(
    graph: &'g ProofGraph<'g>,
    logic: &mut Logic<'g>,
    assumed: &[Literal],
    deadline: Deadline,
) -> Argument {
    let program = graph.program;
    let premises: Vec<_> =
        program.constraints.iter().map(|constraint| constraint.holds).chain(assumed.iter().copied()).collect();
    let Ok(certain) = logic.entailed(&premises, &graph.facts.keys().copied().collect::<Vec<_>>()) else {
        return Argument { lines: Vec::new(), goal: Some(Vec::new()), is_complete: false };
    };
    let goal = certain.as_ref().map(|certain| {
        let shown: Vec<_> = certain.iter().copied().filter(|&fact| graph.is_about(fact, &program.shown)).collect();
        // Of an answer in many parts, the values that are merely ruled out would take long to prove and tell little.
        let is_worth_proving = |&fact: &Literal| program.shown.len() == 1 || graph.fact(fact).holds;
        graph.strongest(&shown).into_iter().filter(is_worth_proving).collect::<Vec<_>>()
    });
    let mut search = Search { graph, logic, trail: Trail::new(graph), certain, deadline };
    search.trail.push(assumed.to_vec(), Origin::Supposed);
    let everything = (0..graph.sources.len()).collect();
    match search.finish(everything, goal.as_deref(), 0, true) {
        Ok((lines, _)) => Argument { lines, goal, is_complete: true },
        Err(OutOfTime) => {
            let Search { mut trail, logic, .. } = search;
            let supposing = trail.entries.iter().skip(1).position(|entry| matches!(entry.1, Origin::Supposed));
            trail.truncate(supposing.map_or(trail.len(), |index| index + 1));
            let (lines, _) = trail.trace(logic, 0, &trail.facts_since(0).collect::<Vec<_>>());
            Argument { lines, goal, is_complete: false }
        }
    }
}

struct Search<'s, 'g> {
    graph: &'g ProofGraph<'g>,
    logic: &'s mut Logic<'g>,
    trail: Trail<'g>,
    /// The facts that hold in every world, whose opposites are worth supposing; none if there is no world.
    certain: Option<Vec<Literal>>,
    deadline: Deadline,
}

/// Where direct steps lead.
enum Stop {
    Goal,
    /// These sources cannot hold with what is known.
    Clash(Vec<usize>),
    Stuck,
}

/// Lines, and the earlier facts that they need.
type Traced = (Vec<Line>, Vec<Literal>);

impl Search<'_, '_> {
    /// Goes on to the goal or, without one, to a contradiction, and traces the way back to entry `start`.
    fn finish(
        &mut self,
        mut pending: BTreeSet<usize>,
        goal: Option<&[Literal]>,
        start: usize,
        compare: bool,
    ) -> Result<Traced, OutOfTime> {
        loop {
            match self.propagate(pending, goal)? {
                Stop::Goal => return Ok(self.trail.trace(self.logic, start, goal.unwrap_or_default())),
                Stop::Clash(sources) => return Ok(self.shortest_clash(&sources, start)),
                Stop::Stuck => {}
            }
            let program = self.graph.program;
            let compare =
                compare && program.choices.len() <= if program.statements.is_empty() { FEW_CELLS } else { FEW_CHOICES };
            let mut refutations = self.refutations(goal.is_some(), compare)?;
            refutations.truncate(if compare { RIVALS } else { 1 });
            let mut best = (usize::MAX, 0);
            for (index, refutation) in refutations.iter().enumerate().filter(|_| refutations.len() > 1) {
                let length = self.trail.len();
                let pending = self.add(!refutation.supposed, Origin::Refuted(refutation.clone()));
                best = best.min((effort(&self.finish(pending, goal, start, false)?.0), index));
                self.trail.truncate(length);
            }
            // Every choice is settled before suppositions run out, and then the goal or a clash is reached.
            let refutation = refutations.get(best.1).ok_or(OutOfTime)?;
            pending = self.add(!refutation.supposed, Origin::Refuted(refutation.clone()));
        }
    }

    /// Adds a fact, and returns the sources that may now say more.
    fn add(&mut self, fact: Literal, origin: Origin) -> BTreeSet<usize> {
        self.trail.push(vec![fact], origin);
        self.watching(&[fact]).collect()
    }

    fn watching(&self, facts: &[Literal]) -> impl Iterator<Item = usize> {
        let choices = facts.iter().flat_map(|&fact| &self.graph.fact(fact).takes);
        choices.flat_map(|&(choice, _)| self.graph.watchers[choice].iter().copied())
    }

    /// Takes direct steps in rounds, so that what is nearest to hand is found first.
    fn propagate(&mut self, mut pending: BTreeSet<usize>, goal: Option<&[Literal]>) -> Result<Stop, OutOfTime> {
        let is_reached = |trail: &Trail| goal.is_some_and(|goal| goal.iter().all(|&fact| trail.has(fact)));
        let has_statements = !self.graph.program.statements.is_empty();
        // Among plain clues, one about few cells is easier than one about many.
        let width = |source: usize| if has_statements { 0 } else { self.graph.sources[source].scope.len() };
        while !is_reached(&self.trail) {
            let Some(narrowest) = pending.iter().map(|&source| width(source)).min() else { return Ok(Stop::Stuck) };
            let (mut fruitful, mut clashing) = (Vec::new(), Vec::new());
            for source in pending.extract_if(.., |&source| width(source) == narrowest) {
                if self.deadline.has_passed() {
                    return Err(OutOfTime);
                }
                match self.logic.look(source, self.trail.known(source, self.trail.len()))? {
                    None => clashing.push(source),
                    Some(facts) if facts.is_empty() => {}
                    Some(facts) => {
                        let gain = Reverse(if has_statements { 0 } else { facts.len() });
                        fruitful.push((self.is_either_way(source, &facts), gain, source));
                    }
                }
            }
            if !clashing.is_empty() {
                return Ok(Stop::Clash(clashing));
            }
            // What follows whether a statement is true or false is harder to see, and waits for the rest.
            if !fruitful.iter().all(|fruit| fruit.0) {
                pending.extend(fruitful.extract_if(.., |fruit| fruit.0).map(|fruit| fruit.2));
            }
            fruitful.sort_unstable();
            for (.., source) in fruitful {
                match self.logic.look(source, self.trail.known(source, self.trail.len()))? {
                    None => return Ok(Stop::Clash(vec![source])),
                    Some(facts) if facts.is_empty() => {}
                    Some(facts) => {
                        pending.extend(self.watching(&facts));
                        self.trail.push(facts.to_vec(), Origin::Source(source));
                        if is_reached(&self.trail) {
                            break;
                        }
                    }
                }
            }
        }
        Ok(Stop::Goal)
    }

    fn is_either_way(&self, source: usize, facts: &[Literal]) -> bool {
        let (graph, source) = (self.graph, &self.graph.sources[source]);
        let tells_of_own =
            |&fact: &Literal| self.trail.has(fact) && graph.fact(fact).holds && graph.is_about(fact, &source.own);
        !source.own.is_empty() && source.goes_beyond(graph, facts) && !source.facts.iter().any(tells_of_own)
    }

    fn shortest_clash(&mut self, sources: &[usize], start: usize) -> Traced {
        let traced = sources.iter().map(|&source| self.trail.trace_clash(self.logic, start, source));
        traced.min_by_key(|(lines, needs)| effort(lines) + needs.len()).unwrap_or_default()
    }

    /// Suppositions that fail, easiest first. One is made inside another only if none fails by direct steps.
    fn refutations(&mut self, has_world: bool, compare: bool) -> Result<Vec<Rc<Refutation>>, OutOfTime> {
        let (length, mut found, mut survivors) = (self.trail.len(), Vec::new(), Vec::new());
        for supposed in self.worth_supposing(has_world) {
            let pending = self.add(supposed, Origin::Supposed);
            if let Stop::Clash(sources) = self.propagate(pending, None)? {
                let (lines, needs) = self.shortest_clash(&sources, length);
                found.push(Rc::new(Refutation { supposed, lines, needs }));
            } else {
                survivors.push((Reverse(self.trail.facts_since(length).count()), supposed));
            }
            self.trail.truncate(length);
            if found.len() >= ENOUGH_REFUTATIONS && !compare {
                break;
            }
        }
        if found.is_empty() {
            survivors.sort_unstable();
            let has_statements = !self.graph.program.statements.is_empty();
            for (_, supposed) in survivors.into_iter().take(if compare && has_statements { RIVALS } else { 1 }) {
                let pending = self.add(supposed, Origin::Supposed);
                let (lines, needs) = self.finish(pending, None, length, false)?;
                found.push(Rc::new(Refutation { supposed, lines, needs }));
                self.trail.truncate(length);
            }
        }
        found.sort_by_cached_key(|refutation| effort(&refutation.lines) + refutation.needs.len());
        Ok(found)
    }

    fn worth_supposing(&mut self, has_world: bool) -> Vec<Literal> {
        let (graph, known) = (self.graph, self.trail.facts_since(0).collect::<Vec<_>>());
        let certain = self.certain.as_ref().filter(|_| has_world);
        let is_fixed = |choice: usize| graph.program.choices[choice].values.iter().any(|&value| self.trail.has(value));
        // "Suppose the gems are not here" is how two cases that agree on the answer are told.
        let is_denial_of_answer = |fact: &Fact| has_world && graph.program.shown == [fact.takes[0].0];
        let mut open: Vec<_> = (graph.facts.iter())
            .filter(|(_, fact)| {
                (fact.holds || is_denial_of_answer(fact)) && !fact.takes.iter().all(|takes| is_fixed(takes.0))
            })
            .map(|(&literal, _)| literal)
            .filter(|&fact| {
                !self.trail.has(!fact)
                    && !self.trail.has(fact)
                    && certain.is_none_or(|certain| certain.binary_search(&!fact).is_ok())
            })
            .collect();
        if !graph.program.landmarks.is_empty() {
            open.retain(|&fact| self.logic.value(&known, fact).is_none());
        }
        // Players suppose that someone is a knight, not that what they say is true.
        let is_tied =
            |fact| graph.sources.iter().any(|source| !source.ties.is_empty() && graph.is_about(fact, &source.own[..1]));
        let untied: Vec<_> = open.iter().copied().filter(|&fact| !is_tied(fact)).collect();
        if untied.is_empty() { open } else { untied }
    }
}

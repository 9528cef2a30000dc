//! Takes the steps that need no supposition.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Search;
use crate::base::sorting::{CompactCollect, CompactSort};
use crate::logic::program::Literal;
use crate::solve::OutOfTime;
use crate::tools::explain::proof_graph::Kind;
use crate::tools::explain::reasoner::Consequences;
use crate::tools::explain::trail::Origin;

/// Which steps to take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Those that show a value to be in the answer, or not to be.
    Presences,
    /// All but the hard ones. A contradiction is taken however hard it is.
    Easy,
    All,
}

/// Where direct steps lead.
pub(super) enum Stop {
    Goal,
    /// Each of these sources cannot hold with what is known.
    Clash(Vec<usize>),
    Stuck,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Hardness {
    Easy,
    /// A box's statement that says more than plain facts is drawn on. It is easier to find those facts and test it.
    Intricate,
    /// A wrong count and a rule leave one count.
    Counting,
    /// A statement settles its own truth.
    Awkward,
    /// A statement must be tried both ways, or a pair of them linked.
    Hard,
}

/// A source that has something new to tell. Leads sort with the easiest first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Lead {
    hardness: Hardness,
    gain: Reverse<usize>,
    source: usize,
}

impl Search<'_, '_> {
    /// Takes direct steps in rounds, so that what is nearest to hand is found first.
    pub(super) fn propagate(
        &mut self,
        mut pending: BTreeSet<usize>,
        goal: Option<&[Literal]>,
        reach: Reach,
    ) -> Result<Stop, OutOfTime> {
        // The sources with no easy step to offer wait here until there are no others.
        let mut waiting = BTreeSet::new();
        while !self.has_reached(goal) {
            let takes_hard = pending.is_empty();
            let round = if takes_hard { std::mem::take(&mut waiting) } else { self.take_round(&mut pending) };
            if round.is_empty() {
                return Ok(Stop::Stuck);
            }
            let mut leads = Vec::new();
            let mut clashing = Vec::new();
            for source in round {
                if self.deadline.has_passed(self.reasoner.prover.work()) {
                    return Err(OutOfTime);
                }
                let found = self.look(source, reach)?;
                if found.as_ref().is_some_and(Vec::is_empty) {
                    continue;
                }
                let hardness = self.hardness(source, found.as_deref());
                match found {
                    _ if !takes_hard && hardness > Hardness::Easy => {
                        waiting.insert(source);
                    }
                    None => clashing.push(source),
                    Some(facts) if self.graph.has_statements() => {
                        leads.push(Lead { hardness, gain: Reverse(self.readiness(source, &facts)), source });
                    }
                    // Plain clues are taken by how much they tell.
                    Some(facts) => leads.push(Lead { hardness, gain: Reverse(facts.len()), source }),
                }
            }
            if let [source] = clashing[..]
                && let Some((finder, facts)) = self.placing_first(source, &leads)?
            {
                self.add(facts, Origin::Source(finder));
            }
            if !clashing.is_empty() {
                return Ok(Stop::Clash(clashing));
            }
            leads.compact_sort();
            if takes_hard {
                if leads.first().is_none_or(|lead| lead.hardness == Hardness::Hard && reach == Reach::Easy) {
                    return Ok(Stop::Stuck);
                }
                waiting.extend(leads.drain(1..).map(|lead| lead.source));
            }
            for Lead { source, .. } in leads {
                // The leads before it may have changed what it tells. If so, the next round looks again.
                let Some(facts) = self.look(source, reach)?.filter(|facts| !facts.is_empty()) else { continue };
                pending.extend(self.add(facts, Origin::Source(source)));
                // Facts can clash among themselves, and then every source would seem to clash with them.
                if self.has_reached(goal) || self.graph.has_presences() {
                    break;
                }
            }
        }
        Ok(Stop::Goal)
    }

    /// A lead that places the prize, where a contradiction turns on that: a reader can then see which box is at fault.
    fn placing_first(&mut self, clashing: usize, leads: &[Lead]) -> Result<Option<(usize, Vec<Literal>)>, OutOfTime> {
        let graph = self.graph;
        if !graph.mixes_prize_and_truths(clashing) {
            return Ok(None);
        }
        for lead in leads {
            let facts = self.look(lead.source, Reach::All)?.unwrap_or_default();
            if matches!(facts[..], [fact] if graph.is_an_answer(fact)) {
                return Ok(Some((lead.source, facts)));
            }
        }
        Ok(None)
    }

    /// Players see what is so at a glance, take a true box at its word, follow a link, mark the other statements, and
    /// only then draw on those.
    fn readiness(&self, index: usize, facts: &[Literal]) -> usize {
        let source = &self.graph.sources[index];
        let is_fixed = |statement| self.graph.program.statements[statement].meaning.is_constant();
        if matches!(source.kind, Kind::Statement(statement) if is_fixed(statement)) && self.graph.has_landmarks() {
            return 4;
        }
        let is_wholly_true = |&landmark: &Literal| {
            self.trail.has(landmark)
                && self.graph.fact(landmark).single().is_none()
                && self.graph.is_about(landmark, &source.own_choices)
        };
        if self.graph.program.landmarks.iter().step_by(2).any(is_wholly_true) {
            return 3;
        }
        if self.graph.is_a_link(index) {
            return 2;
        }
        usize::from(self.graph.has_landmarks() && source.ties.is_empty() && !self.graph.go_beyond(facts, source))
    }

    /// Adds facts, and returns the sources that may now tell more.
    pub(super) fn add(&mut self, facts: Vec<Literal>, origin: Origin) -> BTreeSet<usize> {
        let values = facts.iter().flat_map(|&fact| &self.graph.fact(fact).takes);
        let sources = values.flat_map(|takes| self.graph.sources_about[takes.choice].iter().copied()).compact_collect();
        self.trail.push(facts, origin);
        sources
    }

    /// The new facts that a source gives, or none if it clashes with what is known.
    pub(super) fn look(&mut self, source: usize, reach: Reach) -> Result<Option<Vec<Literal>>, OutOfTime> {
        let known = self.trail.known(source, self.trail.len());
        let Consequences::Facts(facts) = self.reasoner.look(source, known)? else { return Ok(None) };
        let is_within_reach = |&fact: &Literal| {
            let fact = self.graph.fact(fact);
            reach != Reach::Presences || fact.is_presence || fact.holds
        };
        Ok(Some(facts.iter().copied().filter(is_within_reach).collect()))
    }

    fn has_reached(&self, goal: Option<&[Literal]>) -> bool {
        goal.is_some_and(|goal| goal.iter().all(|&fact| self.trail.has(fact)))
    }

    /// Takes out the sources to look at next. Among plain clues, one about few cells is easier than one about many.
    fn take_round(&self, pending: &mut BTreeSet<usize>) -> BTreeSet<usize> {
        if self.graph.has_statements() {
            return std::mem::take(pending);
        }
        let width = |&source: &usize| match &self.graph.sources[source] {
            source if source.kind == Kind::Placing => 0,
            source => source.scope.len(),
        };
        let narrowest = pending.iter().map(width).min();
        pending.extract_if(.., |source| Some(width(source)) == narrowest).compact_collect()
    }

    /// How hard it is to see that a source gives the facts, or else a clash.
    fn hardness(&mut self, index: usize, facts: Option<&[Literal]>) -> Hardness {
        let graph = self.graph;
        let source = &graph.sources[index];
        let statement = match source.kind {
            Kind::Statement(statement) => statement,
            Kind::Paired(..) => return Hardness::Hard,
            Kind::Counting(..) => return Hardness::Counting,
            Kind::Twins(..) | Kind::Linked(_) | Kind::Given(_) | Kind::Placing => return Hardness::Easy,
        };
        let known = self.trail.known(index, self.trail.len());
        if known.iter().any(|&fact| graph.fact(fact).holds && graph.is_about(fact, &source.own_choices)) {
            let is_intricate = graph.has_landmarks() && source.ties.is_empty() && !graph.is_plain(statement);
            if is_intricate && facts.is_some() { Hardness::Intricate } else { Hardness::Easy }
        } else if facts.is_none_or(|facts| graph.go_beyond(facts, source)) {
            Hardness::Hard
        } else if known.is_empty() && graph.has_landmarks() && graph.program.shown.len() == 1 {
            // A box's statement that refutes itself outright is among the first things that players see.
            Hardness::Easy
        } else if self.reasoner.prover.value(&known, graph.program.statements[statement].meaning).is_none() {
            Hardness::Awkward
        } else if graph.allows_one_or_two() && graph.bears_on_itself(statement) {
            // Where the rules give its truth too, it is easier to take that and see it contradicted.
            Hardness::Intricate
        } else {
            Hardness::Easy
        }
    }
}

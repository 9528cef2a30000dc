//! Finds a proof as a player would: direct steps while there are any, and then the easiest way on.

mod direct;
mod moves;

use std::collections::BTreeSet;

use super::proof::{Line, Path};
use super::proof_graph::ProofGraph;
use super::reasoner::Reasoner;
use super::trail::{Origin, Trail};
use crate::base::sorting::CompactCollect;
use crate::logic::program::Literal;
use crate::solve::{Deadline, OutOfTime};
use direct::{Reach, Stop};
use moves::Move;

/// Up to this many choices, several moves are each followed to the end of the proof, and the easiest proof is kept.
const MAX_CHOICES_TO_COMPARE: usize = 16;
/// The same where there are no statements, and choices have more values.
const MAX_CELLS_TO_COMPARE: usize = 4;

/// A proof, before it is put into words.
pub(super) struct Proof {
    pub lines: Vec<Line>,
    /// What was to be proved, all of which holds in every world; none if there is no world.
    pub goal: Option<Vec<Literal>>,
    /// Whether the lines reach the goal, or the contradiction.
    pub is_complete: bool,
}

/// What to prove.
#[derive(Clone, Copy)]
pub(super) enum Aim {
    /// All that can be proved of the answer.
    Answer,
    /// The same, and the truths that can be proved.
    AnswerAndTruths,
    /// This fact or its opposite, if either can be proved.
    Settle(Literal),
}

/// The assumptions must not contradict each other.
pub(super) fn prove<'g>(
    graph: &'g ProofGraph<'g>,
    reasoner: &mut Reasoner<'g>,
    aim: Aim,
    assumed: &[Literal],
    deadline: Deadline,
) -> Proof {
    let premises = [&graph.program.required(), assumed].concat();
    let facts: Vec<_> = graph.facts.keys().copied().collect();
    let Ok(certain) = reasoner.prover.entailed(&premises, &facts) else {
        return Proof { lines: Vec::new(), goal: Some(Vec::new()), is_complete: false };
    };
    let mut goal = certain.as_ref().map(|certain| match aim {
        Aim::Answer => of_answer(graph, certain),
        Aim::AnswerAndTruths => {
            let is_new_truth = |fact: &Literal| graph.statement_of(*fact).is_some() && !assumed.contains(fact);
            certain.iter().copied().filter(is_new_truth).chain(of_answer(graph, certain)).collect()
        }
        Aim::Settle(asked) => certain.iter().copied().filter(|fact| fact.atom() == asked.atom()).collect(),
    });
    let seeks_a_box = matches!(aim, Aim::Answer) && graph.has_landmarks() && graph.program.shown.len() == 1;
    if let Some(goal) = goal.as_mut().filter(|_| seeks_a_box && assumed.is_empty())
        && !goal.iter().any(|&fact| graph.is_an_answer(fact))
    {
        goal.extend(fixed_truths(graph, reasoner));
    }

    let mut search = Search { graph, reasoner, trail: Trail::new(graph), certain, deadline };
    search.trail.push(assumed.to_vec(), Origin::Supposed);
    let max_choices = if graph.has_statements() { MAX_CHOICES_TO_COMPARE } else { MAX_CELLS_TO_COMPARE };
    let pick = if graph.program.choices.len() <= max_choices { Pick::EasiestProof } else { Pick::EasiestNow };
    match search.finish(search.every_source(), goal.as_deref(), 0, pick) {
        Ok(path) => Proof { lines: path.lines, goal, is_complete: true },
        Err(OutOfTime) => Proof { lines: search.lines_so_far(), goal, is_complete: false },
    }
}

/// Those of the certain facts that make up the answer.
fn of_answer(graph: &ProofGraph, certain: &[Literal]) -> Vec<Literal> {
    let shown = &graph.program.shown;
    let of_answer: Vec<_> = certain.iter().copied().filter(|&fact| graph.is_about(fact, shown)).collect();
    let mut goal = graph.strongest(&of_answer);
    // Of an answer in many parts, the values that are merely ruled out would take long to prove and tell little.
    if shown.len() != 1 {
        goal.retain(|&fact| graph.fact(fact).holds && !graph.fact(fact).is_presence);
    }
    goal
}

/// Where the box is left open, the statements that have one truth in any world are told too: they narrow the cases.
fn fixed_truths(graph: &ProofGraph, reasoner: &mut Reasoner) -> Vec<Literal> {
    let program = graph.program;
    let mut truths = Vec::new();
    for (id, statement) in program.statements.with_ids() {
        if let Some(value) = reasoner.prover.value(&[], statement.meaning).filter(|_| !statement.unknowable) {
            truths.push(program.truth(id).negated_if(!value));
        }
    }
    truths
}

struct Search<'s, 'g> {
    graph: &'g ProofGraph<'g>,
    reasoner: &'s mut Reasoner<'g>,
    trail: Trail<'g>,
    /// The facts that hold in every world, sorted; none if there is no world. Their opposites are worth supposing.
    certain: Option<Vec<Literal>>,
    deadline: Deadline,
}

/// How to choose between moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pick {
    /// Follow each to the end of the proof, which is slow.
    EasiestProof,
    EasiestNow,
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
            // Players find which digits a code has before they place them.
            let seeks_presences = goal.is_some() && self.lacks_a_presence();
            if seeks_presences {
                if let Stop::Goal = self.propagate(self.every_source(), goal, Reach::Presences)? {
                    return Ok(self.trail.trace(self.reasoner, start, goal.unwrap_or_default()));
                }
                let moves = if self.lacks_a_presence() { self.moves_about_presences(pick)? } else { Vec::new() };
                pending = self.every_source();
                if !moves.is_empty() {
                    self.make_best(&moves, goal, start, pick)?;
                    continue;
                }
            }
            // Where moves are compared, a hard step is one of them.
            let reach = if pick == Pick::EasiestProof { Reach::Easy } else { Reach::All };
            match self.propagate(pending, goal, reach)? {
                Stop::Goal => return Ok(self.trail.trace(self.reasoner, start, goal.unwrap_or_default())),
                Stop::Clash(sources) => return Ok(self.easiest_clash(&sources, start)),
                Stop::Stuck => {}
            }
            if self.spell_out(goal.unwrap_or_default()) {
                pending = BTreeSet::new();
                continue;
            }
            let moves = self.moves(goal, pick)?;
            pending = self.make_best(&moves, goal, start, pick)?;
        }
    }

    /// Makes one of the moves, which come easiest first, and returns the sources that may now tell more.
    fn make_best(
        &mut self,
        moves: &[Move],
        goal: Option<&[Literal]>,
        start: usize,
        pick: Pick,
    ) -> Result<BTreeSet<usize>, OutOfTime> {
        let mut best = 0;
        if pick == Pick::EasiestProof && moves.len() > 1 {
            let length = self.trail.len();
            // Three statements have so few proofs that the later moves can be compared too.
            let later_pick = if self.graph.allows_one_or_two() { pick } else { Pick::EasiestNow };
            let mut efforts = Vec::new();
            for tried in moves {
                self.make(tried);
                efforts.push(self.finish(self.every_source(), goal, start, later_pick)?.effort());
                self.trail.truncate(length);
            }
            best = (0..efforts.len()).min_by_key(|&index| efforts[index]).unwrap_or(0);
        }
        // Every choice is settled before moves run out, and then the goal or a clash is reached.
        Ok(self.make(moves.get(best).ok_or(OutOfTime)?))
    }

    /// Adds a part of the goal that is only implied so far, as "blue 2 is true" is by "blue is entirely true".
    fn spell_out(&mut self, goal: &[Literal]) -> bool {
        let known: Vec<_> = self.trail.facts_since(0).collect();
        for &fact in goal.iter().filter(|_| self.graph.has_landmarks()) {
            if !self.trail.has(fact) && self.reasoner.prover.entails(&known, fact) {
                let givens = self.reasoner.prover.blame(&[!fact], &known);
                self.trail.push(vec![fact], Origin::Elimination(givens));
                return true;
            }
        }
        false
    }

    /// Whether some value is sure to be in the answer, and is not yet known to be.
    fn lacks_a_presence(&self) -> bool {
        let is_known = |presence: Literal| {
            self.trail.has(presence) || self.trail.facts_since(0).any(|fact| self.graph.is_stronger(fact, presence))
        };
        let mut presences = self.graph.extended.presences.iter().copied();
        presences.any(|presence| self.is_certain(presence) && !is_known(presence))
    }

    fn is_certain(&self, fact: Literal) -> bool {
        self.certain.as_ref().is_some_and(|certain| certain.binary_search(&fact).is_ok())
    }

    fn every_source(&self) -> BTreeSet<usize> {
        (0..self.graph.sources.len()).compact_collect()
    }

    /// All that was proved before the time ran out.
    fn lines_so_far(mut self) -> Vec<Line> {
        self.trail.drop_open_suppositions();
        let found: Vec<_> = self.trail.facts_since(0).collect();
        self.trail.trace(self.reasoner, 0, &found).lines
    }

    fn easiest_clash(&mut self, sources: &[usize], start: usize) -> Path {
        let paths = sources.iter().map(|&source| self.trail.trace_clash(self.reasoner, start, source));
        paths.min_by_key(Path::effort_with_needs).unwrap_or_default()
    }
}

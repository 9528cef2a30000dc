//! Explains an answer as a good player would, for every family.
//!
//! [`graph`] turns a program into facts and sources, [`search`] finds a way from them to the answer, and [`trail`]
//! keeps the part of it that is needed. [`prose`] words each step, with the templates of `phrasebooks/explain.yaml`.

mod assume;
mod conclusion;
mod difficulty;
mod listing;
mod logic;
mod proof_graph;
mod prose;
mod search;
mod sentences;
#[cfg(test)]
mod tests;
mod trail;
mod wording;

use std::time::Duration;

use serde::Serialize;

pub use difficulty::{Difficulty, Level};

use crate::base::diagnostic::Diagnostic;
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::engine::puzzle::{Puzzle, Verdict};
use crate::family::Legend;
use crate::logic::program::{Constraint, Label, Literal};
use crate::solve::Deadline;
use assume::Topics;
use logic::Logic;
use proof_graph::ProofGraph;
use wording::Wording;

/// The time past its limit that a search has for putting the steps that it found in order.
const GRACE: Duration = Duration::from_secs(1);

/// The label of the constraints that [`Engine::solve_assuming`] adds. No legend has words for it.
const ASSUMED: Label = Label::Rule(usize::MAX);

/// What a player wants explained.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Question {
    /// The answer, or why there is not exactly one.
    #[default]
    Answer,
    /// Why this answer fails: `blue`, `043`, or a part of one such as `Ann=knight`.
    Not(String),
    /// What follows from these, or what they break: `blue=false`, `blue.2=true`, `gems!=white`.
    Assuming(Vec<String>),
}

/// A proof in English.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Explanation {
    /// In order.
    pub steps: Vec<Step>,
    /// What the steps come to, where the last one does not say it: a paragraph each.
    pub conclusion: Vec<String>,
    /// Whether the steps end in a contradiction: no world fits the puzzle, or what was assumed.
    pub contradiction: bool,
    /// False when the time ran out, and the steps are only those found so far.
    pub complete: bool,
    /// Only for the whole proof of a puzzle's one answer.
    pub difficulty: Option<Difficulty>,
    /// To be shown one more at a time. None gives the answer.
    pub hints: Vec<Hint>,
}

/// One step of a proof.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Step {
    /// From 1.
    pub number: usize,
    /// The step in English.
    pub text: String,
    /// All that it follows from.
    pub because: Vec<Citation>,
    /// What it shows, wherever all that is being supposed holds. Empty if it only supposes, or ends in a contradiction.
    pub concludes: Vec<Claim>,
    /// What it starts to suppose.
    pub supposes: Vec<Claim>,
    /// The steps whose suppositions are still open after it, outermost first.
    pub supposing: Vec<usize>,
    /// How far to indent it.
    pub depth: usize,
}

/// Something that a step leans on.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Citation {
    /// What sort of thing it is.
    pub kind: Cited,
    /// From 1, among those of its kind. Statements are counted through the whole puzzle.
    pub number: usize,
    /// "the blue box's second statement", "step 2".
    pub name: String,
    /// Its own words; for a step, the facts taken from it.
    pub text: String,
}

/// The sorts of thing that a step can lean on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Cited {
    /// A statement, which may be true or false.
    Statement,
    /// A clue, which is true.
    Clue,
    /// A rule of the game, or a premise of the story.
    Rule,
    /// An earlier step.
    Step,
}

/// A fact, for people and for programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Claim {
    /// "the gems are not in the blue box".
    pub text: String,
    /// As `export` writes them: `gems(blue)`.
    pub atoms: Vec<String>,
    /// Whether the atoms all hold, or do not all hold.
    pub holds: bool,
}

/// A nudge that stops short of the answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    /// The hint in English.
    pub text: String,
    /// What it points at.
    pub because: Vec<Citation>,
    /// The step that it gives, if it does more than point.
    pub step: Option<usize>,
}

impl Engine {
    /// Explains a puzzle, given what [`Engine::solve`] made of it. Fails if it is unreadable or the question is.
    pub fn explain(
        &self,
        puzzle: &Puzzle,
        outcome: &Outcome,
        question: &Question,
        timeout: Duration,
    ) -> Result<Explanation, Vec<Diagnostic>> {
        let grounded = outcome.grounded().ok_or_else(|| outcome.full_diagnostics().to_vec())?;
        let (graph, deadline) = (ProofGraph::new(&grounded.program), Deadline::after(timeout));
        let mut logic = Logic::new(&graph, Deadline::after(timeout.saturating_add(GRACE)));
        let assumed = assumed(question, &graph, &*grounded.legend).map_err(|error| vec![error])?;
        if !assumed.is_empty() && matches!(logic.witness(&assumed), Ok(None)) {
            let error =
                Diagnostic::error("assumption", "these assumptions contradict each other, whatever the puzzle says");
            return Err(vec![error.help("leave one of them out")]);
        }
        let argument = search::argue(&graph, &mut logic, &assumed, deadline);
        let wording = Wording::new(self, puzzle, &graph, &*grounded.legend);
        // An answer that does not fail has no refutation to show.
        let stands = matches!(question, Question::Not(_)) && argument.is_complete && argument.goal.is_some();
        let written = if stands { Vec::new() } else { prose::write(&wording, &mut logic, &assumed, &argument.lines) };
        let is_asked_plainly = assumed.is_empty();
        let is_rated = is_asked_plainly && argument.is_complete && outcome.verdict() == Verdict::Unique;
        Ok(Explanation {
            conclusion: conclusion::conclusion(&wording, &mut logic, outcome, question, &assumed, &argument),
            contradiction: argument.is_complete && argument.goal.is_none(),
            complete: argument.is_complete,
            difficulty: is_rated.then(|| Difficulty::of(&argument.lines, graph.program)),
            hints: if is_asked_plainly {
                conclusion::hints(&wording, &written, &argument, outcome.verdict())
            } else {
                Vec::new()
            },
            steps: written.into_iter().map(|written| written.step).collect(),
        })
    }

    /// Solves a puzzle in just the worlds where the assumptions hold. They are those of [`Question::Assuming`].
    pub fn solve_assuming(
        &self,
        puzzle: &Puzzle,
        assumptions: &[String],
        limits: &Limits,
    ) -> Result<Outcome, Diagnostic> {
        let mut grounded = self.ground(puzzle);
        if let Ok(grounded) = &mut grounded {
            let question = Question::Assuming(assumptions.to_vec());
            let assumed = assumed(&question, &ProofGraph::new(&grounded.program), &*grounded.legend)?;

            grounded.program.constraints.extend(assumed.into_iter().map(|holds| Constraint { label: ASSUMED, holds }));
        }
        Ok(Outcome::search(grounded, self.family(puzzle), limits))
    }
}

impl Outcome {
    /// How hard the puzzle is, without the cost of wording its proof. None unless it has one answer, proved in time.
    pub fn difficulty(&self, timeout: Duration) -> Option<Difficulty> {
        let grounded = (self.verdict() == Verdict::Unique).then(|| self.grounded())??;
        let graph = ProofGraph::new(&grounded.program);
        let deadline = Deadline::after(timeout);
        let assumed = assumed(&Question::Answer, &graph, &*grounded.legend).ok()?;
        let argument = search::argue(&graph, &mut Logic::new(&graph, deadline), &assumed, deadline);
        argument.is_complete.then(|| Difficulty::of(&argument.lines, graph.program))
    }
}

fn assumed(question: &Question, graph: &ProofGraph, legend: &dyn Legend) -> Result<Vec<Literal>, Diagnostic> {
    let mut literals = match question {
        Question::Answer => Vec::new(),
        Question::Not(answer) => Topics::new(graph, legend).answer(answer)?,
        Question::Assuming(written) => {
            let topics = Topics::new(graph, legend);
            written.iter().map(|written| topics.assumption(written)).collect::<Result<Vec<_>, _>>()?.concat()
        }
    };
    let earlier = graph.program.constraints.iter().filter(|constraint| constraint.label == ASSUMED);
    literals.extend(earlier.map(|constraint| constraint.holds));
    if literals.contains(&Literal::FALSE) {
        return Err(Diagnostic::error("assumption", "this rules out the only value that there is"));
    }
    let mut seen = std::collections::BTreeSet::from([Literal::TRUE]);
    literals.retain(|&literal| seen.insert(literal));
    Ok(literals)
}

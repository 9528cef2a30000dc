//! Explains an answer as a good player would, gives hints, and tests a player's own assumptions.
//!
//! ```
//! use std::time::Duration;
//!
//! use parlor::explain::{Question, explain};
//! use parlor::{Body, Engine, Limits, Puzzle, Setup, Text};
//!
//! let engine = Engine::load(&Setup::default()).unwrap();
//! let boxes = ["You are in the parlor", "This box is empty", "The blue box is true"];
//! let puzzle = Puzzle::new(Body::Boxes(boxes.map(|statement| vec![Text::new(statement)]).into()));
//! let outcome = engine.solve(&puzzle, &Limits::default());
//!
//! let question = Question::Not("blue".into());
//! let explanation = explain(&engine, &puzzle, &outcome, &question, Duration::from_secs(30)).unwrap();
//! assert!(explanation.contradiction);
//! println!("{}", parlor::report::explanation::proof(&explanation));
//! ```

// `proof_graph` turns a program into facts and sources. `search` finds a way from them to the answer, and `trail` keeps
// the part of it that is needed. `prose` words each step, with the templates of `phrasebooks/explain.yaml`.

mod assume;
mod conclusion;
mod difficulty;
mod hints;
mod proof_graph;
mod prose;
mod reasoner;
mod released;
mod search;
mod sentences;
#[cfg(test)]
mod tests;
mod trail;
mod types;
mod wording;

use std::time::Duration;

pub use difficulty::{Difficulty, Level};
pub use types::{Citation, Cited, Claim, Explanation, Hint, Question, Step};

use crate::base::diagnostic::{Diagnostic, Fix};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::{Puzzle, Verdict};
use crate::logic::program::{Constraint, Label};
use crate::solve::Deadline;
use assume::assumed_literals;
use proof_graph::ProofGraph;
use reasoner::Reasoner;
use wording::Wording;

/// How long past its deadline a search may take to tidy and word the steps that it has found.
const GRACE_SECONDS: u64 = 1;

/// Explains a puzzle, given what [`Engine::solve`] made of it. Fails if the puzzle or the question is unreadable.
///
/// # Panics
/// It may if the outcome is another puzzle's. After an edit, solve the puzzle again.
pub fn explain(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    question: &Question,
    timeout: Duration,
) -> Result<Explanation, Vec<Diagnostic>> {
    explain_until(engine, puzzle, outcome, question, Deadline::after(timeout))
}

/// The same as [`explain`]. With a budget of work for its deadline, it gives the same on every machine.
pub(crate) fn explain_until(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    question: &Question,
    deadline: Deadline,
) -> Result<Explanation, Vec<Diagnostic>> {
    let Some(grounded) = outcome.grounded() else { return Err(outcome.full_diagnostics().to_vec()) };
    let assumed = assumed_literals(question, grounded).map_err(|error| vec![error])?;
    let graph = ProofGraph::new(&grounded.program);
    let mut reasoner = Reasoner::new(&graph, deadline.extended(GRACE_SECONDS));
    if !assumed.is_empty() && reasoner.prover.witness(&assumed) == Ok(None) {
        let message = "these assumptions contradict each other, whatever the puzzle says";
        return Err(vec![Diagnostic::error("assumption", message).help("leave one of them out")]);
    }
    let reasoning = search::prove(&graph, &mut reasoner, &assumed, deadline);

    let speech = engine.speech(puzzle);
    let wording = Wording::new(&graph, &*grounded.legend, speech.as_deref());
    // An answer that does not fail has no refutation to show.
    let answer_stands = matches!(question, Question::Not(_)) && reasoning.is_complete && reasoning.goal.is_some();
    let written =
        if answer_stands { Vec::new() } else { prose::write(&wording, &mut reasoner, &assumed, &reasoning.lines) };
    let conclusion = conclusion::paragraphs(&wording, &mut reasoner.prover, outcome, question, &assumed, &reasoning);

    let mut difficulty = None;
    let mut hints = Vec::new();
    if assumed.is_empty() {
        hints = hints::hints(&wording, &written, &reasoning, outcome.verdict());
        if reasoning.is_complete && outcome.verdict() == Verdict::Unique {
            difficulty = Some(Difficulty::of(&reasoning.lines, graph.program));
        }
    }
    Ok(Explanation {
        steps: written.into_iter().map(|written| written.step).collect(),
        conclusion,
        contradiction: reasoning.is_complete && reasoning.goal.is_none(),
        complete: reasoning.is_complete,
        difficulty,
        hints,
    })
}

/// The error for a proof that ran out of time. None if it is complete, or the outcome's own messages say why not.
pub fn timeout_error(outcome: &Outcome, explanation: &Explanation) -> Option<Diagnostic> {
    if explanation.complete || matches!(outcome.verdict(), Verdict::Unreadable | Verdict::Undecided) {
        return None;
    }
    Some(Diagnostic::error("undecided", "the proof is too large for the time allowed").fix(Fix::AllowMoreTime))
}

/// Solves a puzzle in just the worlds where the assumptions hold. They are those of [`Question::Assuming`].
pub fn solve_assuming(
    engine: &Engine,
    puzzle: &Puzzle,
    assumptions: &[String],
    limits: &Limits,
) -> Result<Outcome, Diagnostic> {
    let mut grounded = engine.ground(puzzle);
    if let Ok(grounded) = &mut grounded {
        for holds in assumed_literals(&Question::Assuming(assumptions.to_vec()), grounded)? {
            grounded.program.constraints.push(Constraint { label: Label::ASSUMED, holds });
        }
    }
    Ok(Outcome::search(grounded, engine.family(puzzle), limits))
}

/// What became of a player's assumptions.
#[non_exhaustive]
pub struct Trial {
    /// The worlds that they leave.
    pub outcome: Outcome,
    /// What follows from them, or what they break.
    pub explanation: Explanation,
}

impl Trial {
    /// Whether some world fits the assumptions.
    pub fn fits(&self) -> bool {
        matches!(self.outcome.verdict(), Verdict::Unique | Verdict::Ambiguous)
    }

    /// The assumptions, as they were understood.
    pub fn assumed(&self) -> &[Claim] {
        self.explanation.steps.first().map_or(&[], |step| &step.supposes)
    }
}

/// Solves and explains a puzzle under some assumptions, given its `outcome` without them, whose messages it keeps.
pub fn try_assumptions(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    assumptions: &[String],
    limits: &Limits,
) -> Result<Trial, Vec<Diagnostic>> {
    let explanation = explain(engine, puzzle, outcome, &Question::Assuming(assumptions.to_vec()), limits.timeout)?;
    let mut narrowed = solve_assuming(engine, puzzle, assumptions, limits).map_err(|error| vec![error])?;
    if narrowed.verdict() != Verdict::Undecided {
        narrowed.diagnostics = outcome.full_diagnostics().to_vec();
    }
    Ok(Trial { outcome: narrowed, explanation })
}

impl Outcome {
    /// How hard the puzzle is, without the cost of wording its proof. None unless it has one answer, proved in time.
    pub fn difficulty(&self, timeout: Duration) -> Option<Difficulty> {
        self.difficulty_until(Deadline::after(timeout))
    }

    /// The same. With a budget of work for its deadline, it gives the same on every machine.
    pub(crate) fn difficulty_until(&self, deadline: Deadline) -> Option<Difficulty> {
        if self.verdict() != Verdict::Unique {
            return None;
        }
        let grounded = self.grounded()?;
        let assumed = assumed_literals(&Question::Answer, grounded).ok()?;
        let graph = ProofGraph::new(&grounded.program);
        let reasoning = search::prove(&graph, &mut Reasoner::new(&graph, deadline), &assumed, deadline);
        reasoning.is_complete.then(|| Difficulty::of(&reasoning.lines, graph.program))
    }
}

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

// `proof_graph` turns a program into facts and sources. `search` finds ways from them to the answer, `trail` keeps the
// part of each that is needed, and `proof` weighs them. `prose` words each step, with the evidence that `reasons` finds
// and the templates of `phrasebooks/explain.yaml`.

mod about;
mod assume;
mod closing;
mod conclusion;
mod difficulty;
mod hints;
mod pictures;
mod proof;
mod proof_graph;
mod prose;
mod reasoner;
mod reasons;
mod released;
mod search;
mod sentences;
#[cfg(test)]
mod tests;
mod trail;
mod trial;
mod types;
mod wording;

use std::time::Duration;

pub use difficulty::{Difficulty, Level};
pub use pictures::pictures;
pub use trial::{Trial, solve_assuming, try_assumptions};
pub use types::{Citation, Cited, Claim, Explanation, Hint, Question, Step};

use crate::base::diagnostic::{Diagnostic, Fix};
use crate::engine::Engine;
use crate::engine::outcome::Outcome;
use crate::family::{Puzzle, Verdict};
use crate::logic::program::StatementId;
use crate::solve::Deadline;
use assume::assumed_literals;
use proof_graph::{Extended, ProofGraph};
use prose::{Part, Prose, Told};
use reasoner::Reasoner;
use reasons::{Exhibits, Reasons};
use search::Aim;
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

/// Explains why one statement is true, is false, or may be either.
///
/// `statement` is its name, as in `blue` or `blue.2`, its number in the puzzle from 1, or its own words.
///
/// # Panics
/// As [`explain`].
pub fn explain_statement(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    statement: &str,
    timeout: Duration,
) -> Result<Explanation, Vec<Diagnostic>> {
    let Some(grounded) = outcome.grounded() else { return Err(outcome.full_diagnostics().to_vec()) };
    let statement = about::statement_named(statement, grounded).map_err(|error| vec![error])?;
    prove_and_word(engine, puzzle, outcome, &Question::Answer, Some(statement), Deadline::after(timeout))
}

/// The same as [`explain`]. With a budget of work for its deadline, it gives the same on every machine.
pub(crate) fn explain_until(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    question: &Question,
    deadline: Deadline,
) -> Result<Explanation, Vec<Diagnostic>> {
    prove_and_word(engine, puzzle, outcome, question, None, deadline)
}

/// With a statement, the proof is `about` that and not the answer.
fn prove_and_word(
    engine: &Engine,
    puzzle: &Puzzle,
    outcome: &Outcome,
    question: &Question,
    about: Option<StatementId>,
    deadline: Deadline,
) -> Result<Explanation, Vec<Diagnostic>> {
    let Some(grounded) = outcome.grounded() else { return Err(outcome.full_diagnostics().to_vec()) };
    let assumed = assumed_literals(question, grounded).map_err(|error| vec![error])?;
    let extended = Extended::new(grounded);
    let graph = ProofGraph::new(&extended);
    let mut reasoner = Reasoner::new(&graph, deadline.extended(GRACE_SECONDS));
    if !assumed.is_empty() && reasoner.prover.witness(&assumed) == Ok(None) {
        let message = "these assumptions contradict each other, whatever the puzzle says";
        return Err(vec![Diagnostic::error("assumption", message).help("leave one of them out")]);
    }
    let aim = about.map_or(Aim::Answer, |statement| Aim::Settle(graph.program.truth(statement)));
    let proof = search::prove(&graph, &mut reasoner, aim, &assumed, deadline);
    let has_world = proof.is_complete && proof.goal.is_some();

    let speech = engine.speech(puzzle);
    let wording = Wording::new(&graph, &*grounded.legend, speech.as_deref());
    let exhibits = Exhibits::new(&wording, speech.as_deref(), deadline.extended(GRACE_SECONDS));
    let reasons = || Reasons::new(&wording, &exhibits, deadline.extended(GRACE_SECONDS));
    // An answer that does not fail has no refutation to show.
    let answer_stands = matches!(question, Question::Not(_)) && has_world;
    let (supposed, lines) = if answer_stands { (&[][..], &[][..]) } else { (&assumed[..], &proof.lines[..]) };
    let is_open = assumed.is_empty() && about.is_none() && has_world && outcome.verdict() == Verdict::Ambiguous;
    let part = if is_open { Part::OpenProof } else { Part::Proof };
    let mut told = Told::default();
    let Prose { steps: written, unused_evidence } =
        prose::write(&wording, reasons(), &mut reasoner.prover, supposed, lines, part, &mut told);
    let mut argue = |reasoner: &mut _, truths: &[_]| {
        // Where the answer rests on which cases can be, a reader needs to see why each of their truths is so.
        let aim = if graph.allows_one_or_two() { Aim::AnswerAndTruths } else { Aim::Answer };
        let lines = search::prove(&graph, reasoner, aim, &[truths, &told.facts].concat(), deadline).lines;
        prose::paragraphs(
            &prose::write(&wording, reasons(), &mut reasoner.prover, truths, &lines, Part::Case, &mut told).steps,
        )
    };
    let mut conclusion = match about {
        Some(statement) if has_world => about::paragraphs(&wording, &mut reasoner.prover, statement, &proof),
        _ => conclusion::paragraphs(&wording, &mut reasoner, &mut argue, outcome, question, &assumed, &proof),
    };
    if !unused_evidence.is_empty() {
        conclusion.insert(0, unused_evidence);
    }

    let mut difficulty = None;
    let mut hints = Vec::new();
    if assumed.is_empty() && about.is_none() {
        let reply = hints::Reply::of(grounded, graph.program, &mut reasoner.prover);
        hints = hints::hints(&wording, &written, &proof, &mut reasoner.prover, outcome.verdict(), &reply);
        if proof.is_complete && outcome.verdict() == Verdict::Unique {
            difficulty = Some(Difficulty::of(&proof.lines, graph.program));
        }
    }
    Ok(Explanation {
        steps: written.into_iter().map(|written| written.step).collect(),
        conclusion,
        contradiction: proof.is_complete && proof.goal.is_none(),
        complete: proof.is_complete,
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
        let extended = Extended::new(grounded);
        let graph = ProofGraph::new(&extended);
        let proof = search::prove(&graph, &mut Reasoner::new(&graph, deadline), Aim::Answer, &assumed, deadline);
        proof.is_complete.then(|| Difficulty::of(&proof.lines, graph.program))
    }
}

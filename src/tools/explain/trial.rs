//! Solves a puzzle under what a player supposes.

use super::assume::assumed_literals;
use super::{Claim, Explanation, Question, explain};
use crate::base::diagnostic::{Diagnostic, Text};
use crate::engine::Engine;
use crate::engine::outcome::{Limits, Outcome};
use crate::family::{Puzzle, Verdict};
use crate::logic::program::{Constraint, Label};

/// Solves a puzzle in just the worlds where the assumptions hold.
///
/// Each is one of those of [`Question::Assuming`], or else a sentence about the boxes, the cast or the code.
pub fn solve_assuming(
    engine: &Engine,
    puzzle: &Puzzle,
    assumptions: &[String],
    limits: &Limits,
) -> Result<Outcome, Diagnostic> {
    let (engine, values) = split(engine, puzzle, assumptions);
    let mut grounded = engine.ground(puzzle);
    if let Ok(grounded) = &mut grounded {
        for holds in assumed_literals(&Question::Assuming(values), grounded)? {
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
    assumed: Vec<Claim>,
}

impl Trial {
    /// Whether some world fits the assumptions.
    pub fn fits(&self) -> bool {
        matches!(self.outcome.verdict(), Verdict::Unique | Verdict::Ambiguous)
    }

    /// The assumptions, as they were understood. One in English is quoted, and has no atoms.
    pub fn assumed(&self) -> &[Claim] {
        &self.assumed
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
    let (assuming, values) = split(engine, puzzle, assumptions);
    let sentences = assuming.context().assumed;
    let with_sentences = (!sentences.is_empty()).then(|| assuming.solve(puzzle, limits));
    let has_values = !values.is_empty();
    let question = Question::Assuming(values);
    let explanation =
        explain(&assuming, puzzle, with_sentences.as_ref().unwrap_or(outcome), &question, limits.timeout)?;
    let quoted = |sentence: &Text| Claim { text: format!("\"{}\"", sentence.text), atoms: Vec::new(), holds: true };
    let mut assumed: Vec<_> = sentences.iter().map(quoted).collect();
    if let Some(first) = explanation.steps.first().filter(|_| has_values) {
        assumed.extend_from_slice(&first.supposes);
    }
    let mut narrowed = solve_assuming(engine, puzzle, assumptions, limits).map_err(|error| vec![error])?;
    if narrowed.verdict() == Verdict::Unreadable {
        return Err(narrowed.full_diagnostics().to_vec());
    }
    if narrowed.verdict() != Verdict::Undecided {
        narrowed.diagnostics = outcome.full_diagnostics().to_vec();
    }
    Ok(Trial { outcome: narrowed, explanation, assumed })
}

/// An engine that holds the assumptions that are English, and then the others.
fn split(engine: &Engine, puzzle: &Puzzle, assumptions: &[String]) -> (Engine, Vec<String>) {
    let is_english = |written: &String| {
        puzzle.body.family().reads_assumptions()
            && !written.contains('=')
            && written.split_whitespace().nth(1).is_some()
    };
    let (sentences, values): (Vec<_>, _) = assumptions.iter().cloned().partition(is_english);
    (engine.assuming(sentences.iter().map(|sentence| Text::new(sentence.trim())).collect()), values)
}
